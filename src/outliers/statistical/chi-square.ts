/** The chance that a chi-square variable with whole degrees of freedom is at most `value`. */
export function chiSquareShare(value: number, degrees: number): number {
  // The series of the incomplete gamma function, from its first term: x^a e^-x / Γ(a + 1).
  const [x, a] = [value / 2, degrees / 2];
  let logGamma = degrees % 2 === 0 ? 0 : Math.log(Math.PI) / 2;
  for (let factor = a; factor > 0; factor--) logGamma += Math.log(factor);
  let total = 0;
  for (let term = Math.exp(a * Math.log(x) - x - logGamma), k = 1; term > 1e-17 * total; k++) {
    total += term;
    term *= x / (a + k);
  }
  return total;
}

/** The inverse of `chiSquareShare`, by bisection. */
export function chiSquareQuantile(share: number, degrees: number): number {
  let [low, high] = [0, 2 * degrees + 100];
  while (high - low > 1e-12 * high) {
    const middle = (low + high) / 2;
    if (chiSquareShare(middle, degrees) < share) low = middle;
    else high = middle;
  }
  return high;
}
