// One EM step of a mixture. A Gaussian's log density is linear in a row's *terms*: 1, its numbers, and their
// squares or products. So both halves of the step are sums over terms, whatever the shape of the covariance.
import { float, int, setFloat, setInt, sumLanes, whole } from './arrays';
import { exp, log } from './powers';
import { addScaled, dotWithLines } from './products';

/** A component's share of a row below this changes no sum. */
const NEGLIGIBLE: f64 = 1e-14;

/**
 * Labels each row with its likeliest component, adds it to `sums` by its shares, and gives the summed log
 * likelihood. `coefficients` has a line of terms for each component, and `levelLogs` a line of components, of
 * even length, for each level. A line of `sums` is the terms and then the levels. `given` may hold a line of
 * shares for each row, which are then used as they are; `logs` may take each row's log densities. `work` holds
 * the terms, then the components. If `sums` is 0, the rows are only labelled.
 */
export function mixtureStep(
  values: usize,
  start: i32,
  end: i32,
  stride: i32,
  numberWidth: i32,
  origin: usize,
  withProducts: bool,
  termCount: i32,
  categoryCount: i32,
  firstLevels: usize,
  count: i32,
  coefficients: usize,
  levelLogs: usize,
  given: usize,
  logs: usize,
  labels: usize,
  sums: usize,
  work: usize,
): f64 {
  const evenCount = (count + 1) & ~1;
  const sumBytes = (<usize>(termCount + int(firstLevels, categoryCount))) << 3;
  const shares = work + ((<usize>termCount) << 3);
  let likelihood: f64 = 0;
  for (let row = start; row < end; row++) {
    const point = values + ((<usize>row * stride) << 3);
    writeTerms(point, origin, numberWidth, withProducts, work);
    if (given) {
      for (let c = 0; c < count; c++) setFloat(shares, c, float(given, row * count + c));
    } else {
      dotWithLines(work, coefficients, count, termCount, shares);
      if (count < evenCount) setFloat(shares, count, -Infinity);
      for (let i = 0; i < categoryCount; i++) {
        const level = int(firstLevels, i) + whole(point, numberWidth + i);
        addScaled(shares, levelLogs + ((<usize>level * evenCount) << 3), 1, evenCount);
      }
      if (logs) for (let c = 0; c < count; c++) setFloat(logs, row * count + c, float(shares, c));
      let best = 0;
      for (let c = 1; c < count; c++) best = select(c, best, float(shares, c) > float(shares, best));
      setInt(labels, row, best);
      if (!sums) continue;
      likelihood += normalize(shares, evenCount, float(shares, best));
    }

    for (let c = 0; c < count; c++) {
      const share = float(shares, c);
      if (share < NEGLIGIBLE) continue;
      const line = sums + <usize>c * sumBytes;
      addScaled(line, work, share, termCount);
      for (let i = 0; i < categoryCount; i++) {
        const entry = termCount + int(firstLevels, i) + whole(point, numberWidth + i);
        setFloat(line, entry, float(line, entry) + share);
      }
    }
  }
  return likelihood;
}

/** 1 and a 0, the numbers, then for each number its products with those from its own pair of slots on. */
function writeTerms(point: usize, origin: usize, numberWidth: i32, withProducts: bool, terms: usize): void {
  const bytes = (<usize>numberWidth) << 3;
  const numbers = terms + 16;
  let out = numbers + bytes;
  setFloat(terms, 0, 1);
  for (let at: usize = 0; at < bytes; at += 16) {
    const pair = f64x2.sub(v128.load(point + at), v128.load(origin + at));
    v128.store(numbers + at, pair);
    v128.store(out + at, f64x2.mul(pair, pair));
  }
  if (!withProducts) return;
  for (let first: usize = 0; first < bytes; first += 8) {
    const factor = v128.load64_splat(numbers + first);
    for (let at = first & ~15; at < bytes; at += 16, out += 16)
      v128.store(out, f64x2.mul(factor, v128.load(numbers + at)));
  }
}

/** Turns logarithms into shares that add up to 1, and gives the logarithm of their total. */
function normalize(logs: usize, evenCount: i32, largest: f64): f64 {
  const end = logs + ((<usize>evenCount) << 3);
  let totals = f64x2.splat(0);
  for (let at = logs; at < end; at += 16) {
    const pair = exp(f64x2.sub(v128.load(at), f64x2.splat(largest)));
    v128.store(at, pair);
    totals = f64x2.add(totals, pair);
  }
  const total = f64x2.splat(sumLanes(totals));
  for (let at = logs; at < end; at += 16) v128.store(at, f64x2.div(v128.load(at), total));
  return largest + f64x2.extract_lane(log(total), 0);
}
