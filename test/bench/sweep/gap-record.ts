/** The longest gap between checkpoints in any thread, and the place where it ended. */
export interface GapRecord {
  milliseconds: Float64Array;
  place: Uint8Array;
}

export function createGapRecord(): GapRecord {
  return {
    milliseconds: new Float64Array(new SharedArrayBuffer(8)),
    place: new Uint8Array(new SharedArrayBuffer(80)),
  };
}

export function noteGap(record: GapRecord, milliseconds: number, place: () => string) {
  if (milliseconds <= record.milliseconds[0]) return;
  record.milliseconds[0] = milliseconds;
  record.place.set(Buffer.alloc(record.place.length, place().padEnd(record.place.length)));
}

/** Reads the record, and starts it afresh. */
export function takeGap({ milliseconds, place }: GapRecord) {
  const gap = { milliseconds: milliseconds[0], place: Buffer.from(place).toString().trim() };
  milliseconds[0] = 0;
  return gap;
}
