interface ArrayType<Values> {
  new (buffer: SharedArrayBuffer): Values;
  BYTES_PER_ELEMENT: number;
}

/** Zeros in a shared buffer of their own, which is freed when no thread refers to it any more. */
export function sharedArray<Values>(type: ArrayType<Values>, length: number): Values {
  return new type(new SharedArrayBuffer(length * type.BYTES_PER_ELEMENT));
}

export function sharedCopy(bytes: Uint8Array): Uint8Array {
  const copy = sharedArray(Uint8Array, bytes.length);
  copy.set(bytes);
  return copy;
}

/** The same bytes with Node's fast searching and decoding. */
export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}
