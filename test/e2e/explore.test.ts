import { expect, test } from './fixtures';
import { csv, parts } from './tables';

test('right-clicking a CSV shows its clusters, its outlier and the heatmap', async ({ editor }) => {
  await editor.explore('parts.csv', csv(parts()));
  await expect(editor.view.getByRole('heading', { name: '3 clear clusters' })).toBeVisible();
  await expect(editor.view.getByRole('list', { name: 'Cluster sizes' }).getByText('60 rows')).toHaveCount(3);
  const oddest = editor.view.getByRole('region', { name: 'Outliers' }).getByRole('listitem').first();
  await expect(oddest).toContainText(/part-101 \(row 101\) mass is/);

  // The file interleaves the groups, so bright squares on the diagonal prove the ordering too.
  await editor.settled();
  const squares = await editor.brightness('Similarity matrix', 3);
  squares.forEach((row, i) =>
    row.forEach((brightness, j) =>
      i === j ? expect(brightness).toBeGreaterThan(170) : expect(brightness).toBeLessThan(110),
    ),
  );
});
