/** JavaScript fills shared memory an element at a time, which takes many times as long. */
export function zeroBytes(start: usize, size: usize): void {
  memory.fill(start, 0, size);
}
