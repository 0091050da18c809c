// Typed access to the arrays that kernels are given as bare pointers.

export function float(array: usize, index: i32): f64 {
  return load<f64>(array + ((<usize>index) << 3));
}

/** A float that holds a code. Adding 2⁵² leaves it in the low bits, without a cast's checks of the range. */
export function whole(array: usize, index: i32): i32 {
  return <i32>reinterpret<i64>(float(array, index) + 4503599627370496.0);
}

export function setFloat(array: usize, index: i32, value: f64): void {
  store<f64>(array + ((<usize>index) << 3), value);
}

export function int(array: usize, index: i32): i32 {
  return load<i32>(array + ((<usize>index) << 2));
}

export function setInt(array: usize, index: i32, value: i32): void {
  store<i32>(array + ((<usize>index) << 2), value);
}

export function sumLanes(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
}

/** The first lanes of two vectors, side by side. */
export function firstLanes(a: v128, b: v128): v128 {
  return v128.shuffle<f64>(a, b, 0, 2);
}

export function secondLanes(a: v128, b: v128): v128 {
  return v128.shuffle<f64>(a, b, 1, 3);
}
