import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { InputError } from '../../core/errors';
import { requireReadableSize } from '../limits';
import { sharedJoin } from '../shared-array';

export interface Decoded {
  /** UTF-8 without a byte order mark, in a shared buffer. */
  bytes: Uint8Array;
  encoding: string;
}

/** A file is decoded in parts of about this size, between which the work can be cancelled. */
const PART_BYTES = 2 ** 20;

export function decode(file: Uint8Array, label?: string, compute?: Compute): Decoded {
  const encoding = encodingOf(file, label);
  requireReadableSize(file.length, encoding);
  if (!encoding.startsWith('utf-16') && looksBinary(file)) {
    throw new InputError(
      'binary',
      t('This file is not text. Save the table as CSV, or choose the encoding if it is UTF-16.'),
    );
  }
  const parts = partsOf(file);
  if (encoding !== 'utf-8')
    return { bytes: sharedJoin(recoded(parts, encoding, compute), compute), encoding };
  for (const part of parts) {
    compute?.checkpoint();
    if (!isUtf8(part)) throw misfit(encoding);
  }
  // The mark stays in the buffer, just before the bytes, which is how a copy of the table knows to have one.
  const shared = file.buffer instanceof SharedArrayBuffer ? file : sharedJoin(parts, compute);
  return { bytes: shared.subarray(getBOMEncoding(file.slice(0, 3)) ? 3 : 0), encoding };
}

/** A byte order mark wins over the label. */
export function encodingOf(file: Uint8Array, label = 'utf-8'): string {
  return getBOMEncoding(file.slice(0, 3)) ?? encodingNamed(label);
}

/** No cut falls within a character of UTF-8, whose later bytes all start with the bits 10. */
function partsOf(file: Uint8Array): Uint8Array[] {
  const parts = [];
  for (let start = 0, end; start < file.length; start = end) {
    end = start + PART_BYTES;
    for (let step = 0; step < 3 && file[end] >> 6 === 0b10; step++) end++;
    parts.push(file.subarray(start, end));
  }
  return parts;
}

function encodingNamed(label: string): string {
  const encoding = normalizeEncoding(label);
  if (encoding && encoding !== 'replacement') return encoding;
  throw new InputError(
    'unknown-encoding',
    t('There is no encoding called "{0}". Use a name such as utf-8, windows-1252 or shift_jis.', label),
  );
}

function recoded(parts: Uint8Array[], encoding: string, compute?: Compute): Uint8Array[] {
  const decoder = new TextDecoder(encoding, { fatal: true });
  return parts.map((part, i) => {
    compute?.checkpoint();
    try {
      return Buffer.from(decoder.decode(part, { stream: i < parts.length - 1 }));
    } catch {
      throw misfit(encoding);
    }
  });
}

function misfit(encoding: string): InputError {
  return new InputError(
    'encoding',
    t(
      'This file is not valid {0}. Choose the encoding that it was saved in, such as windows-1252.',
      encoding,
    ),
  );
}

/** Text has tabs, line ends, escapes and separators, and some exports pad cells with NULs, but little else below a space. */
function looksBinary(file: Uint8Array): boolean {
  const head = file.subarray(0, 4096);
  const controls = head.filter(
    (byte, i) => byte < 30 && (byte < 9 || byte > 13) && byte !== 27 && byte !== head[i - 1],
  );
  return controls.length > 1 + head.length / 25 || (head.length > 0 && head.every((byte) => byte < 9));
}
