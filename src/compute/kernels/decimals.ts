// Plain numbers straight from a file's bytes: making a string of each cell would take most of reading's time.
import { float } from './arrays';
import { LOWER_E, MINUS, PLUS, UPPER_E, ZERO } from './bytes';

/** The powers of ten that a float holds exactly. */
const POWERS = memory.data<f64>([
  1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19,
  1e20, 1e21, 1e22,
]);
const MOST_PLACES = 22;
const EXACT: u64 = (<u64>1) << 53;
/** One more digit still fits 64 bits. */
const ROOMY: u64 = (<u64>1) << 60;

// @inline
export function byteAt(address: usize): i32 {
  return <i32>load<u8>(address);
}

// @inline
function digitAt(address: usize): u32 {
  return <u32>(byteAt(address) - ZERO);
}

/**
 * Reads `-12.5` or `1.25e-3` into `out`, and gives the address after it. The value is the one that JavaScript's
 * `Number` gives, or NaN if there is no number or its rounding is in doubt.
 */
// @inline
export function readDecimal(start: usize, mark: i32, out: usize): usize {
  const minusCount = <i32>(byteAt(start) === MINUS);
  let at = start + minusCount;
  let digits: u64 = 0;
  let places = 0;
  for (; digitAt(at) < 10 && digits < ROOMY; at++) digits = digits * 10 + digitAt(at);
  let isNumber = at > start + minusCount;
  if (byteAt(at) === mark) {
    const point = ++at;
    for (; digitAt(at) < 10 && digits < ROOMY; at++) digits = digits * 10 + digitAt(at);
    places = <i32>(at - point);
    isNumber = isNumber || places > 0;
  }
  if (byteAt(at) === LOWER_E || byteAt(at) === UPPER_E) {
    const sign = byteAt(++at);
    if (sign === MINUS || sign === PLUS) at++;
    isNumber = isNumber && digitAt(at) < 10;
    let exponent = 0;
    for (; digitAt(at) < 10 && exponent < 1000; at++) exponent = exponent * 10 + digitAt(at);
    places += sign === MINUS ? exponent : -exponent;
  }

  let size: f64 = NaN;
  if (isNumber && abs(places) <= MOST_PLACES) {
    // One operation on exact floats rounds correctly.
    if (digits <= EXACT)
      size =
        places < 0 ? <f64>(<i64>digits) * float(POWERS, -places) : <f64>(<i64>digits) / float(POWERS, places);
    else if (places >= 0) size = quotient(digits, float(POWERS, places));
  }
  // Adding 0 turns -0 into 0.
  store<f64>(out, size * <f64>(1 - 2 * minusCount) + 0);
  return at;
}

/** Worked out to twice a float's precision. NaN if even that can't tell which way it rounds. */
function quotient(digits: u64, divisor: f64): f64 {
  const rounded = <f64>digits;
  const rough = rounded / divisor;
  const remainder =
    rounded - rough * divisor - productError(rough, divisor) + <f64>(<i64>(digits - <u64>rounded));
  const doubt = rough * 1e-28;
  const value = rough + (remainder / divisor - doubt);
  return value === rough + (remainder / divisor + doubt) ? value : NaN;
}

/** What rounding takes from a × b, exactly (Dekker 1971). */
function productError(a: f64, b: f64): f64 {
  const upperA = upperHalf(a);
  const upperB = upperHalf(b);
  return (
    upperA * upperB - a * b + upperA * (b - upperB) + (a - upperA) * upperB + (a - upperA) * (b - upperB)
  );
}

function upperHalf(value: f64): f64 {
  const shifted = value * <f64>((1 << 27) + 1);
  return shifted - (shifted - value);
}
