/** Folds a 32-bit word into a running hash, so that every input bit moves every output bit. */
export function mixBits(hash: number, word = 0): number {
  let bits = (Math.imul(hash, 0x9e3779b1) + word) | 0;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
