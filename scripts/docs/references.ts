import { clusteringMethods } from '../../src/analysis/catalog';

/** The parts of the manual that the product describes itself, by the name in their markers. */
export const references: Record<string, () => string> = {
  'clustering-methods': () =>
    [...new Set(clusteringMethods.map(({ family }) => family))]
      .map((family) => {
        const rows = clusteringMethods
          .filter((method) => method.family === family)
          .map(({ id, title, summary, cost, source }) => [`${title}, \`${id}\``, summary, cost.time, cost.memory, source]);
        return `### ${family}\n\n${table(['Method', 'What it is for', 'Time', 'Memory', 'Source'], rows)}`;
      })
      .join('\n\n'),
};

function table(headings: string[], rows: string[][]): string {
  return [headings, headings.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');
}
