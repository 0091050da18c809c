const SPACE = 32;
const FIRST_LETTER = 64;
const LAST_ASCII = 127;
const CHARACTERS_CHECKED = 1000;

/**
 * A hash of a line of UTF-8, by which the editor's line is matched with the one that was analysed. The editor may
 * have read the file in the wrong encoding, so it passes over what is not ASCII, and over the letters right after
 * that, which may be the second halves of two-byte characters.
 */
export function lineCheck(bytes: Uint8Array, start = 0, end = bytes.length): number {
  let hash = 0;
  let isDoubtful = false;
  for (let i = start, counted = 0; i < end && counted < CHARACTERS_CHECKED; i++) {
    const byte = bytes[i];
    isDoubtful = byte > LAST_ASCII || (isDoubtful && byte >= FIRST_LETTER);
    if (isDoubtful || byte <= SPACE) continue;
    hash = Math.imul(hash ^ byte, 0x01000193);
    counted++;
  }
  return hash;
}
