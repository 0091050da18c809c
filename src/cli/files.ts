import {
  closeSync,
  fstatSync,
  openSync,
  readFileSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { t } from '@vscode/l10n';
import { InputError } from '../core/errors';

/** A file's bytes, straight into memory that the threads share. */
export function readShared(path: string): Uint8Array {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    const stats = fstatSync(descriptor);
    // A pipe doesn't know its size.
    if (!stats.isFile()) return readFileSync(descriptor);
    const bytes = new Uint8Array(new SharedArrayBuffer(stats.size));
    let filled = 0;
    for (let got = 1; got > 0 && filled < bytes.length; filled += got) {
      got = readSync(descriptor, bytes, filled, Math.min(2 ** 30, bytes.length - filled), null);
    }
    return bytes.subarray(0, filled);
  } catch (error) {
    throw new InputError('file', t("Can't read {0}: {1}.", path, causeOf(error)));
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** The user's table is never written, by whatever name or link it is reached. */
export function refuseSource(path: string, source: string): void {
  const [target, original] = [path, source].map((each) =>
    statSync(each, { bigint: true, throwIfNoEntry: false }),
  );
  if (target && target.dev === original?.dev && target.ino === original.ino) {
    throw new InputError(
      'overwrite',
      t('{0} is the table itself, which Kindred never writes. Choose another file.', path),
    );
  }
}

/** Writes beside the target and then renames, so that a failure leaves no half file. */
export function writeWhole(path: string, pieces: Iterable<string>): void {
  // A device or pipe, such as /dev/stdout, must be written to and not replaced.
  const inPlace = statSync(path, { throwIfNoEntry: false })?.isFile() === false;
  const draft = inPlace ? path : `${path}.${process.pid}.part`;
  try {
    const descriptor = openSync(draft, 'w');
    try {
      for (const piece of pieces) writeFileSync(descriptor, piece);
    } finally {
      closeSync(descriptor);
    }
    if (!inPlace) renameSync(draft, path);
  } catch (error) {
    if (!inPlace) rmSync(draft, { force: true });
    throw new InputError('file', t("Can't write {0}: {1}.", path, causeOf(error)));
  }
}

function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
