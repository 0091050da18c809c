// Everything that the sweep times. Methods and distances come from the catalogue, so a new one is swept at once.
import { clusteringMethods, distances, outlierMethods } from '../../../src/analysis/catalog';
import type { MethodDescription } from '../../../src/core/method';
import type { Files, Work } from './job';

export interface Subject {
  title: string;
  /** Whatever declares none is held to linear growth. */
  cost?: MethodDescription['cost'];
  /** Whether it runs without the user having picked a method. */
  isDefault: boolean;
  work: (files: Files) => Work;
}

const VIEWS = ['overview', 'judging', 'compare', 'matrix', 'map', 'rows', 'teach', 'export'] as const;

const COMMANDS: Record<string, (files: Files) => string[]> = {
  describe: ({ table }) => [table],
  cluster: (files) => [...labelled(files), '--out', files.out],
  compare: labelled,
  outliers: (files) => [...labelled(files), '--out', files.out],
  similar: (files) => [...labelled(files), '--row', '1'],
  distance: (files) => [...labelled(files), '--rows', '1,2,3,4,5'],
  learn: (files) => [...labelled(files), '--pairs', files.pairs],
  classify: (files) => [...labelled(files), '--out', files.out],
  report: (files) => [...labelled(files), '--out', files.out],
  run: ({ recipe, table }) => [recipe, table, '--json'],
  methods: () => [],
  schema: () => [],
};

function labelled({ table }: Files) {
  return [table, '--label', 'class'];
}

/** CLARA takes any distance, and measures each row a fixed number of times. */
const MEASURING = { id: 'clara', parameters: { k: 5 } };

export const subjects: Subject[] = [
  ...clusteringMethods.map(({ id, cost, learns }): Subject => {
    const script = learns && id !== 'auto' ? 'taughtClusters' : 'clusters';
    const work = () => ({ script, recipe: { clustering: { id } } }) as const;
    return { title: `clustering ${id}`, cost, isDefault: id === 'auto', work };
  }),
  ...outlierMethods.map(({ id, cost }): Subject => {
    const work = () => ({ script: 'scores', recipe: { outliers: { id } } }) as const;
    return { title: `outliers ${id}`, cost, isDefault: id === 'auto', work };
  }),
  ...distances.map(({ id, learns }): Subject => {
    const script = learns ? 'taughtClusters' : 'clusters';
    const work = () => ({ script, recipe: { distance: { id }, clustering: MEASURING } }) as const;
    return { title: `distance ${id}`, isDefault: false, work };
  }),
  ...VIEWS.map((script) => ({
    title: `panel ${script}`,
    isDefault: true,
    work: () => ({ script, recipe: {} }),
  })),
  ...Object.entries(COMMANDS).map(([name, options]) => ({
    title: `kindred ${name}`,
    isDefault: true,
    work: (files: Files) => ({ command: [name, ...options(files)] }),
  })),
];
