import { contributes } from '../../package.json';
import manifestTexts from '../../package.nls.json';
import { clusteringMethods, distances, outlierMethods } from '../../src/analysis/catalog';
import type { Description, Parameter } from '../../src/core/parameters';
import { commandReference, tableOptionReference } from './commands';
import { code, table } from './markdown';
import { recipeReference } from './recipe';

/** The parts of the manual that the product describes itself, by the name in their markers. */
export const references: Record<string, () => string> = {
  'clustering-methods': () =>
    [...new Set(clusteringMethods.map(({ family }) => family))]
      .map((family) => {
        const rows = clusteringMethods
          .filter((method) => method.family === family)
          .map(({ id, title, summary, cost, source }) => [
            `${title}, \`${id}\``,
            summary,
            cost.time,
            cost.memory,
            source,
          ]);
        return `### ${family}\n\n${table(['Method', 'What it is for', 'Time', 'Memory', 'Source'], rows)}`;
      })
      .join('\n\n'),
  'clustering-parameters': () => parameterTable(clusteringMethods),
  'outlier-parameters': () => parameterTable(outlierMethods),
  'distance-parameters': () => parameterTable(distances),
  commands: commandReference,
  'table-options': tableOptionReference,
  recipe: recipeReference,
  settings: () =>
    table(
      ['Setting', 'Default', 'What'],
      Object.entries(contributes.configuration.properties).map(([name, setting]) => [
        code(name),
        `\`${setting.default}\``,
        manifestTexts[setting.description.replaceAll('%', '') as keyof typeof manifestTexts],
      ]),
    ),
};

function parameterTable(descriptions: Description[]): string {
  const rows = descriptions.flatMap(({ id, parameters }) =>
    Object.entries(parameters).map(([name, parameter], i) => [
      i === 0 ? code(id) : '',
      code(name),
      valuesOf(parameter),
      String(parameter.default ?? ''),
      parameter.summary,
    ]),
  );
  return table(['Of', 'Parameter', 'Values', 'Default', 'What it changes'], rows);
}

function valuesOf(parameter: Parameter): string {
  if (parameter.type === 'choice') return parameter.choices.map(code).join(', ');
  const { min, max } = parameter;
  return max === undefined ? `from ${min}` : `${min} to ${max}`;
}
