export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

export function mean(values: ArrayLike<number>): number {
  return sum(values) / values.length;
}

/** The population form, which divides by the count. */
export function standardDeviation(values: ArrayLike<number>, center = mean(values)): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += (values[i] - center) ** 2;
  return Math.sqrt(total / values.length);
}

export function meanAbsoluteDeviation(values: ArrayLike<number>, center = mean(values)): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += Math.abs(values[i] - center);
  return total / values.length;
}

export function skewness(values: ArrayLike<number>): number {
  const center = mean(values);
  const spread = standardDeviation(values, center);
  let total = 0;
  for (let i = 0; i < values.length; i++) {
    const z = (values[i] - center) / spread;
    total += z * z * z;
  }
  return spread > 0 ? total / values.length : 0;
}

/** The least and the greatest value. NaN is passed over. */
export function extent(values: ArrayLike<number>): [number, number] {
  let least = Infinity;
  let greatest = -Infinity;
  for (let i = 0; i < values.length; i++) {
    if (values[i] < least) least = values[i];
    if (values[i] > greatest) greatest = values[i];
  }
  return [least, greatest];
}

/** How many groups there are, given each row's from 0. Noise is -1. */
export function groupCount(labels: Int32Array): number {
  return extent(labels)[1] + 1;
}

/** Interpolates between ranks, as NumPy and R do. Reorders the values, none of which may be NaN. */
export function quantileInPlace(values: Float64Array, share: number): number {
  const position = share * (values.length - 1);
  const rank = Math.floor(position);
  const below = selectRank(values, rank);
  return position === rank
    ? below
    : below + (position - rank) * (extent(values.subarray(rank + 1))[0] - below);
}

export function quantileOfSorted(sorted: Float64Array, share: number): number {
  const position = share * (sorted.length - 1);
  const below = sorted[Math.floor(position)];
  return below + (position % 1) * (sorted[Math.ceil(position)] - below);
}

export function quantile(values: ArrayLike<number>, share: number): number {
  return quantileInPlace(new Float64Array(values), share);
}

/** Hoare's selection: puts the value of that rank in its place, with no greater one before it. */
export function selectRank(values: Float64Array, rank: number): number {
  for (let low = 0, high = values.length - 1; low < high;) {
    const pivot = values[rank];
    let i = low;
    let j = high;
    while (i <= j) {
      while (values[i] < pivot) i++;
      while (values[j] > pivot) j--;
      if (i > j) break;
      const swapped = values[i];
      values[i++] = values[j];
      values[j--] = swapped;
    }
    if (j < rank) low = i;
    if (rank < i) high = j;
  }
  return values[rank];
}

/** A copy without the NaNs. `filter` is many times slower on a million values. */
export function withoutGaps(values: Float64Array): Float64Array {
  const present = new Float64Array(values.length);
  let count = 0;
  for (let i = 0; i < values.length; i++) if (!Number.isNaN(values[i])) present[count++] = values[i];
  return present.subarray(0, count);
}
