import { expect, test } from 'vitest';
import { recordReport } from '../../../src/analysis/export/recording';
import { clusterColumns } from '../../../src/analysis/export/result-columns';
import { anchorsOf } from '../../../src/analysis/names/naming';
import { tableText } from '../../../src/table/write';
import { open, testCompute } from '../../helpers';

const compute = testCompute();

test("a cluster's name goes out inert in the table, and without its rows in the report", () => {
  const csv = 'x\n1.1\n1.2\n1.4\n1.5\n9.1\n9.2\n9.4\n';
  const { session, stages, recipe } = open(compute, csv, {
    clustering: { id: 'kmeans', parameters: { k: 2 } },
  });
  const named = { ...recipe, names: [{ name: '=high', ...anchorsOf(stages, recipe, 2) }] };

  const lines = [...tableText(stages.table(named).value, clusterColumns(session, named))]
    .join('')
    .split('\n');
  expect([lines[0], lines[1], lines[7]]).toEqual([
    'x,cluster,cluster_name',
    '1.1,1,Cluster 1',
    `9.4,2,"'=high"`,
  ]);
  expect(recordReport(session, named)).toMatchObject({
    recipe: { names: [{ name: '=high', rows: [], others: [] }] },
    replies: { names: { value: [2] } },
  });
});
