// The sweep's findings as Markdown, the worst first.
import { faultsOf, growth, LONGEST_GAP_MILLISECONDS, type Series } from './growth';
import type { Measurement } from './job';

type Figure = (run: Measurement) => number;

const gapOf: Figure = ({ gap }) => gap?.milliseconds ?? 0;

export function summarize(all: Series[], top: number): string {
  const runs = all.flatMap((series) => Object.values(series.runs));
  const count = (wanted: Measurement['ending']) => runs.filter(({ ending }) => ending === wanted).length;
  const faulty = all.filter((series) => faultsOf(series).length > 0);
  const lateRuns = runs.filter((run) => gapOf(run) > LONGEST_GAP_MILLISECONDS);
  const slowest = ranked(all, ({ cpu }) => cpu).slice(0, top);
  const largest = ranked(all, ({ megabytes }) => megabytes).slice(0, top / 2);
  const latest = ranked(all, gapOf).slice(0, top / 2);
  return [
    `${runs.length} measurements: ${count('refused')} refused, ${count('cut off')} cut off, ${count('failed')} failed. ` +
      `${faulty.length} flagged. ${lateRuns.length} went over ${LONGEST_GAP_MILLISECONDS} ms without a checkpoint.`,
    table(
      'Flagged',
      ranked(faulty, ({ cpu }) => cpu),
      (series) => faultsOf(series).join('; '),
    ),
    table('Slowest', slowest),
    table('Most memory', largest),
    table('Longest gap', latest, (_, { gap }) => (gap?.place ? `ends at ${gap.place}` : '')),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** Each series by its worst run, and each step by its worst shape. */
function ranked(all: Series[], figure: Figure) {
  return all
    .flatMap((series) => Object.entries(series.runs).map(([size, run]) => ({ series, size, run })))
    .sort((a, b) => figure(b.run) - figure(a.run))
    .filter(
      ({ series }, i, sorted) => sorted.findIndex((other) => other.series.title === series.title) === i,
    );
}

function table(
  title: string,
  entries: ReturnType<typeof ranked>,
  note = ({ runs }: Series, run: Measurement): string =>
    run.ending === 'cut off' ? 'cut off' : runs.large?.ending === 'refused' ? 'refuses the large table' : '',
) {
  if (entries.length === 0) return '';
  const power = (figure: number) => (Number.isNaN(figure) ? '' : figure.toFixed(1));
  const lines = entries.map(({ series, size, run }) => [
    series.title,
    `${series.shape}, ${size}`,
    ...[run.seconds, run.cpu].map((seconds) => seconds.toFixed(2)),
    run.megabytes.toFixed(0),
    run.gap?.milliseconds.toFixed(0) ?? '',
    power(growth(series, 'cpu')),
    power(growth(series, 'addedMegabytes')),
    note(series, run),
  ]);
  const figures = ['Seconds', 'CPU (s)', 'Peak (MB)', 'Gap (ms)', 'Time power', 'Memory power'];
  return [[title, 'Table', ...figures, 'Note'], ['---', '---', ...figures.map(() => '--:'), '---'], ...lines]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}
