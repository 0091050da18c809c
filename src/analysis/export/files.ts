import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fstatSync,
  openSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { t } from '@vscode/l10n';
import { InputError } from '../../core/errors';
import { isSameFile, renameOver, statsOf } from './disk';

type Pieces = Iterable<string | Uint8Array>;

/** The user's table is never written, by whatever name or link it is reached. */
export function refuseSource(path: string, source: string): void {
  if (isSameFile(path, source)) throw sourceError(path);
}

export function sourceError(name: string): InputError {
  return new InputError(
    'overwrite',
    t('{0} is the table itself, which Kindred never writes. Choose another file.', name),
  );
}

export function writeError(name: string, error: unknown): InputError {
  return new InputError('file', t("Can't write {0}: {1}.", name, causeOf(error)));
}

/** Writes beside the target and then renames, so that a failure leaves no half file and harms no existing one. */
export function writeWhole(path: string, pieces: Pieces): void {
  const existing = statsOf(path);
  try {
    // A device or pipe, such as /dev/stdout, must be written to and not replaced.
    if (existing && !existing.isFile()) return fill(openSync(path, 'w'), pieces);
    // Renaming would replace even a read-only file.
    if (existing) accessSync(path, constants.W_OK);
    const target = behindLinks(path);
    fill(openSync(draftOf(target), 'wx'), pieces, existing?.mode);
    renameOver(draftOf(target), target);
  } catch (error) {
    discardDraft(path);
    throw error instanceof Error && 'errno' in error ? writeError(path, error) : error;
  }
}

/** Removes what `writeWhole` leaves when its thread is ended halfway. */
export function discardDraft(path: string): void {
  const draft = draftOf(behindLinks(path));
  if (statsOf(draft)) rmSync(draft, { force: true });
}

export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

function fill(descriptor: number, pieces: Pieces, mode?: bigint): void {
  try {
    // A private file stays private. Some file systems refuse any change of mode, so none is asked for needlessly.
    if (mode !== undefined && mode !== fstatSync(descriptor, { bigint: true }).mode)
      fchmodSync(descriptor, Number(mode & 0o777n));
    for (const piece of pieces) writeFileSync(descriptor, piece);
  } finally {
    closeSync(descriptor);
  }
}

function draftOf(target: string): string {
  return `${target}.${process.pid}.part`;
}

function behindLinks(path: string): string {
  return statsOf(path)?.isFile() ? realpathSync(path) : path;
}
