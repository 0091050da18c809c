// The leading eigenvectors of a graph's normalised adjacency matrix: the functions that vary least along its edges.
import type { Compute } from '../../compute/compute';
import { sum } from '../../core/statistics';
import {
  allEigenpairs,
  type Eigenpairs,
  eigenpairsWithin,
  linesOf,
  orthonormalize,
  randomBasis,
  SMALL_MATRIX,
} from '../../space/eigen';
import { type Rows, rowsFrom } from '../../space/linear';

/** Each edge is listed once, and joins both ways. */
export interface Graph {
  size: number;
  from: Int32Array;
  to: Int32Array;
  weights: Float64Array;
}

const MAX_ROUNDS = 25;
const MAX_DEGREE = 60;
/** A round may magnify the leading direction by about e to this power before the others drown in rounding. */
const MAX_GROWTH = 12;

/** The eigenvalues crowd just under 1, so plain iteration would crawl. Chebyshev polynomials spread them (Zhou and Saad 2007). */
export function smoothVectors(graph: Graph, count: number, compute: Compute): Eigenpairs {
  const { size } = graph;
  const multiply = normalizedAdjacency(graph);
  if (size <= Math.max(SMALL_MATRIX, 2 * count)) {
    const matrix = new Float64Array(size * size);
    linesOf(matrix, size).forEach((line, i) => multiply(new Float64Array(size).fill(1, i, i + 1), line));
    return allEigenpairs(matrix, size);
  }

  return compute.scratch(() => {
    const basis = randomBasis(count, size, compute);
    const lines = linesOf(basis.values, basis.stride);
    const images = (): Rows =>
      rowsFrom(
        lines.map((line) => multiply(line, new Float64Array(size))),
        compute,
      );
    for (let round = 1, previous = Infinity; ; round++) {
      orthonormalize(basis, compute);
      const pairs = compute.scratch(() => eigenpairsWithin(basis, images(), size, compute));
      const roughness = count - sum(pairs.values.slice(0, count));
      if (round === MAX_ROUNDS || previous - roughness <= 1e-3 * roughness + 1e-9) return pairs;
      previous = roughness;
      lines.forEach((line, i) => {
        compute.progress(1 - 0.7 ** (round - 1 + i / lines.length));
        line.set(damp(pairs.vectors[i], pairs.values[lines.length - 1], multiply));
      });
    }
  });
}

type Multiply = (vector: Float64Array, out: Float64Array) => Float64Array;

function normalizedAdjacency({ size, from, to, weights }: Graph): Multiply {
  const degrees = new Float64Array(size);
  weights.forEach((weight, edge) => {
    degrees[from[edge]] += weight;
    degrees[to[edge]] += weight;
  });
  const scaled = weights.map((weight, edge) => weight / Math.sqrt(degrees[from[edge]] * degrees[to[edge]]));
  return (vector, out) => {
    out.fill(0);
    for (let edge = 0; edge < scaled.length; edge++) {
      out[from[edge]] += scaled[edge] * vector[to[edge]];
      out[to[edge]] += scaled[edge] * vector[from[edge]];
    }
    return out;
  };
}

/** Shrinks a vector's parts along eigenvalues from -1 to `cutoff`, against those above. */
function damp(vector: Float64Array, cutoff: number, multiply: Multiply): Float64Array {
  const [center, radius] = [(cutoff - 1) / 2, (cutoff + 1) / 2];
  const degree = Math.min(MAX_DEGREE, MAX_GROWTH / Math.acosh(Math.max(1, (1 - center) / radius)));
  const image = new Float64Array(vector.length);
  let [current, earlier] = [vector.slice(), new Float64Array(vector.length)];
  for (let step = 0; step < degree; step++) {
    multiply(current, image);
    const factor = (step === 0 ? 1 : 2) / radius;
    for (let i = 0; i < image.length; i++)
      earlier[i] = factor * (image[i] - center * current[i]) - earlier[i];
    [current, earlier] = [earlier, current];
  }
  return current;
}
