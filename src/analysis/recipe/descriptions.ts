/** What the editor and the manual say of each field, by its path. The build writes the schema once, in English. */
export const FIELD_DESCRIPTIONS: Record<string, string> = {
  $schema: 'For editors. Kindred only keeps it.',
  version: 'The version of the format.',
  table: "The table's path, from this file's folder.",

  reading: 'How the file is read. What is left out is detected.',
  'reading.encoding': 'A WHATWG label, such as windows-1252. Saving states the one in effect.',
  'reading.delimiter': 'The character between cells.',
  'reading.decimal': 'The decimal mark.',
  'reading.headerRow': "The header's line.",
  'reading.dateOrder': "Day or month first, for columns whose own dates don't show it.",
  'reading.missing': 'Further spellings of "no value".',
  'reading.transpose': 'Swaps rows and columns.',

  columns: 'Choices for single columns, by their heading.',
  'columns.name': "The column's heading.",
  'columns.type': 'Also makes the column a feature, unless it is given a role.',
  'columns.role': 'Only features are compared. A label judges the result, and a name names the rows.',
  'columns.weight': 'How many times the column counts.',
  'columns.bins': 'Cuts numbers or dates into this many ordered bins of equal width.',
  'columns.order':
    "An ordinal's levels from low to high, or an asymmetric column's absent and then present state.",

  preparation: 'Scaling, missing cells, and fewer columns.',
  'preparation.scale': 'How numbers are put on one scale.',
  'preparation.missing': 'Whether missing cells are filled, or their rows left out.',
  'preparation.scaleRows': 'Standardises each row across its numbers.',
  'preparation.mostVariable': 'Keeps this many numeric columns: those that vary most.',
  'preparation.varianceShare': 'Uses the principal components that hold this share of the variance.',

  distance: 'How rows are compared.',
  'distance.id': 'The distance.',
  'distance.parameters': 'Its parameters, by name.',

  clustering: 'The clustering method and its parameters.',
  'clustering.id': 'The method.',
  'clustering.parameters': 'Its parameters, by name.',
  'clustering.withoutOutliers': 'Leaves the flagged rows out of the clustering.',

  outliers: 'The outlier method, its parameters, and which rows are flagged.',
  'outliers.id': 'The method.',
  'outliers.parameters': 'Its parameters, by name.',
  'outliers.count': 'Flags this many rows, whatever the threshold.',
  'outliers.threshold': 'Flags the rows that score above it. Left out, it is chosen from the scores.',
  'outliers.within': 'A column, each of whose groups is scored by itself.',

  pairs: 'Rows to keep together or apart.',
  'pairs.a': 'One row.',
  'pairs.b': 'The other row.',
  'pairs.relation': 'Whether they belong together.',

  seed: 'For random choices.',

  names: "The clusters' names, each with a sample of the rows that it follows.",
  'names.name': 'What the cluster is called.',
  'names.size': 'How many rows it had when it was named.',
  'names.total': 'How many rows there were in all.',
  'names.rows': 'Some rows inside the cluster.',
  'names.others': 'Some rows outside it.',
};
