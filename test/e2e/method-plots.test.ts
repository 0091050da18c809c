import { mixedTable, toCsv } from '../generate';
import { expect, test } from './fixtures';
import { csv, parts } from './tables';

const plot = (editor, name) => editor.view.getByRole('region', { name, exact: true });

test("CRHD draws its network, and a column's tables on a click", async ({ editor }) => {
  await editor.explore('network.csv', toCsv(mixedTable({ numbers: 1, categories: 3 }).cells));
  await editor.choose('Clustering method', 'CRHD');
  await editor.show('Clusters');
  const network = plot(editor, 'Belief network');
  await expect(network.getByRole('button')).toHaveCount(4);
  await network.getByRole('button', { name: 'x3' }).click();
  const distances = network.getByRole('table', { name: 'Distances between the states of x3' });
  await expect(distances.getByRole('cell', { name: '0.00' })).toHaveCount(4);
  await network.getByRole('button', { name: 'x1' }).press('Enter');
  await expect(network).toContainText('x1 is cut into ranges for the network only');
});

test('COBWEB, the self-organising map and CLIQUE each show their own picture', async ({ editor }) => {
  await editor.explore('pictures.csv', csv(parts()));
  await editor.show('Clusters');
  await editor.choose('Clustering method', 'COBWEB');
  await expect(plot(editor, 'Concept tree').locator('strong')).toHaveCount(3);
  await editor.choose('Clustering method', 'CLIQUE');
  await expect(plot(editor, 'Subspaces').locator('tbody tr')).toHaveText([
    /Cluster 1/,
    /Cluster 2/,
    /Cluster 3/,
  ]);
  await editor.choose('Clustering method', 'Self-organising map');
  await plot(editor, 'Self-organising map').locator('circle').first().click();
  await expect(editor.panel.getByRole('tab', { name: 'Similar rows' })).toHaveAttribute(
    'aria-selected',
    'true',
  );
});
