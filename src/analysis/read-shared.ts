import { closeSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs';
import { t } from '@vscode/l10n';
import { requireRoom } from '../compute/room';
import { InputError } from '../core/errors';
import { requireReadableSize } from '../table/limits';
import { causeOf } from './export/files';

/** A file's bytes, straight into memory that the threads share. */
export function readShared(path: string): Uint8Array {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    const stats = fstatSync(descriptor);
    // A pipe doesn't know its size.
    if (!stats.isFile()) return readFileSync(descriptor);
    requireReadableSize(stats.size);
    requireRoom(stats.size);
    const bytes = new Uint8Array(new SharedArrayBuffer(stats.size));
    let filled = 0;
    for (let got = 1; got > 0 && filled < bytes.length; filled += got) {
      got = readSync(descriptor, bytes, filled, Math.min(2 ** 30, bytes.length - filled), null);
    }
    return bytes.subarray(0, filled);
  } catch (error) {
    if (!(error instanceof Error && 'errno' in error)) throw error;
    throw new InputError('file', t("Can't read {0}: {1}.", path, causeOf(error)));
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
