import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { t } from '@vscode/l10n';
import { InputError } from '../../core/errors';
import { requireReadableSize } from '../limits';
import { sharedCopy } from '../shared-array';

export interface Decoded {
  /** UTF-8 without a byte order mark, in a shared buffer. */
  bytes: Uint8Array;
  encoding: string;
}

export function decode(file: Uint8Array, label = 'utf-8'): Decoded {
  const marked = getBOMEncoding(file.slice(0, 3));
  const encoding = marked ?? encodingNamed(label);
  requireReadableSize(file.length, encoding);
  if (!encoding.startsWith('utf-16') && looksBinary(file)) {
    throw new InputError(
      'binary',
      t('This file is not text. Save the table as CSV, or choose the encoding if it is UTF-16.'),
    );
  }
  if (encoding !== 'utf-8') return { bytes: sharedCopy(Buffer.from(textOf(file, encoding))), encoding };
  if (!isUtf8(file)) throw misfit(encoding);
  // The mark stays in the buffer, just before the bytes, which is how a copy of the table knows to have one.
  const shared = file.buffer instanceof SharedArrayBuffer ? file : sharedCopy(file);
  return { bytes: shared.subarray(marked ? 3 : 0), encoding };
}

function encodingNamed(label: string): string {
  const encoding = normalizeEncoding(label);
  if (encoding && encoding !== 'replacement') return encoding;
  throw new InputError(
    'unknown-encoding',
    t('There is no encoding called "{0}". Use a name such as utf-8, windows-1252 or shift_jis.', label),
  );
}

function textOf(file: Uint8Array, encoding: string): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(file);
  } catch {
    throw misfit(encoding);
  }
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

/** Text has tabs, line ends and escapes, and some exports pad cells with NULs, but little else below a space. */
function looksBinary(file: Uint8Array): boolean {
  const head = file.subarray(0, 4096);
  const controls = head.filter(
    (byte, i) => byte < 32 && (byte < 9 || byte > 13) && byte !== 27 && byte !== 31 && byte !== head[i - 1],
  );
  return controls.length > 1 + head.length / 25 || (head.length > 0 && head.every((byte) => byte < 9));
}
