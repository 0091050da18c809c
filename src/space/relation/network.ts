// Learning a belief network from a table, in the three stages of Chen, Anantha and Lin (2008).
import { t } from '@vscode/l10n';
import type { Compute } from '../../compute/compute';
import { largest } from '../../core/arrays';
import type { Notice } from '../../core/notice';
import { sampleIndices, seededRandom } from '../../core/random';
import { formatCount } from '../../core/wording';
import { type ColumnPair, directEdges } from './directions';
import { measureInformation } from './information';
import { hasStateDistances, type States, statesOf, type Variables } from './states';

/** Between two columns. The strength is their normalised mutual information. */
export interface Edge {
  parent: number;
  child: number;
  strength: number;
}

export interface Network {
  /** Strongest first. */
  edges: Edge[];
  notices: Notice[];
}

const LEAST_STRENGTH = 0.01;
/** An edge needs this share of the strength of the best one at either of its ends. */
const SHARE_OF_BEST = 0.9;

/** Every pair of columns is counted, so these keep the work to about a second. */
const MOST_COLUMNS = 500;
const MOST_ROWS = 20_000;
const COUNTED_CELLS = 250_000_000;

export function learnNetwork(variables: Variables, compute: Compute): Network {
  const { axes, rows } = variables;
  const members = largest(
    axes.map((axis) => Number(hasStateDistances(axis))),
    MOST_COLUMNS,
  ).sort((a, b) => a - b);
  const affordable = Math.min(MOST_ROWS, Math.floor((2 * COUNTED_CELLS) / members.length ** 2));
  const sample = sampleIndices(seededRandom(0), rows.length, affordable);
  // Bins come from all rows, so that they are the ones that the rules are counted on.
  const columns = members.map((column) => {
    compute.checkpoint();
    const { codes, count } = statesOf(variables, column);
    return { codes: sample.map((row) => codes[row]), count };
  });
  const edges = findEdges(columns, compute).map(({ parent, child, strength }) => ({
    parent: members[parent],
    child: members[child],
    strength,
  }));

  const notices: Notice[] = [];
  if (sample.length < rows.length) {
    const message = t(
      'Which columns depend on which is learned from a sample of {0} rows.',
      formatCount(sample.length),
    );
    notices.push({ code: 'network-sample', message });
  }
  if (members.length < axes.length) {
    const message = t(
      'The belief network holds {0} of the {1} columns, categories first. The others count in the distance, but depend on no column.',
      formatCount(members.length),
      formatCount(axes.length),
    );
    notices.push({ code: 'network-columns', message });
  }
  return { edges, notices };
}

export function parentsOf({ edges }: Network, column: number): number[] {
  return edges.filter(({ child }) => child === column).map(({ parent }) => parent);
}

function findEdges(columns: States[], compute: Compute): Edge[] {
  const { mutual, normalized } = measureInformation(columns, compute);
  const joined = joinStrongPairs(normalized);
  breakTriangles(joined, mutual, compute);
  const pairs = joined
    .flatMap((line, a) => line.flatMap((isJoined, b): ColumnPair[] => (isJoined && a < b ? [[a, b]] : [])))
    .sort(([a, b], [c, d]) => normalized[c][d] - normalized[a][b]);
  return directEdges(columns, pairs, compute).map(([parent, child]) => ({
    parent,
    child,
    strength: normalized[parent][child],
  }));
}

function joinStrongPairs(strengths: number[][]): boolean[][] {
  const best = strengths.map((line, a) => Math.max(...line.filter((_, b) => b !== a)));
  return strengths.map((line, a) =>
    line.map(
      (strength, b) => strength >= Math.max(LEAST_STRENGTH, SHARE_OF_BEST * Math.min(best[a], best[b])),
    ),
  );
}

/**
 * A triangle loses the edge with the least information given the third column. I(X;Y|Z) − I(X;Y) is the same for
 * all three edges, so that is the one with the least plain information, and no triple need be counted.
 */
function breakTriangles(joined: boolean[][], mutual: number[][], compute: Compute): void {
  for (let a = 0; a < joined.length; a++) {
    compute.checkpoint();
    for (let b = a + 1; b < joined.length; b++) {
      for (let c = b + 1; c < joined.length && joined[a][b]; c++) {
        if (!joined[a][c] || !joined[b][c]) continue;
        const least = Math.min(mutual[a][b], mutual[a][c], mutual[b][c]);
        if (mutual[a][b] === least) joined[a][b] = false;
        else joined[mutual[a][c] === least ? a : b][c] = false;
      }
    }
  }
}
