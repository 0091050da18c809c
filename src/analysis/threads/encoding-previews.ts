import { TextDecoder } from '@exodus/bytes/encoding.js';
import { LAST_ASCII, LINE_FEED } from '../../compute/kernels/bytes';
import type { Reply } from '../protocol';

const PREVIEW_BYTES = 240;
const LEAD_IN_BYTES = 40;

/** The place where encodings first disagree, as each of them reads it. Those that can't read it are left out. */
export function previewEncodings(bytes: Uint8Array, encodings: string[]): Reply<'previews'> {
  const firstNonAscii = Math.max(
    0,
    bytes.findIndex((byte) => byte > LAST_ASCII),
  );
  const start = Math.max(bytes.lastIndexOf(LINE_FEED, firstNonAscii) + 1, firstNonAscii - LEAD_IN_BYTES);
  const excerpt = bytes.subarray(start, start + PREVIEW_BYTES);
  return encodings
    .map((encoding) => ({
      encoding,
      text: new TextDecoder(encoding).decode(excerpt, { stream: true }).trim(),
    }))
    .filter(({ text }) => !text.includes('\uFFFD'));
}
