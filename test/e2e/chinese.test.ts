import { expect, test } from './fixtures';

test.use({ language: 'zh-cn' });

test("the commands, the panel and the engine's notices are in Chinese", async ({ editor }) => {
  await editor.run('Kindred: 打开示例');
  await expect(editor.page.getByRole('tab', { name: '相似性：palmer-penguins.csv' })).toBeVisible();
  await expect(editor.view.getByRole('application', { name: '各行的散点图' })).toBeVisible();
  await expect(editor.status).toContainText('就绪');
  await expect(editor.panel.locator('html')).toHaveAttribute('lang', 'zh-cn');
  await expect(editor.panel.getByRole('textbox', { name: '簇数' })).toBeVisible();
  // Written on the engine's thread, which has no `vscode` to ask.
  await expect(editor.view).toContainText(/缺失值（\d+ 个，位于 .+）：数值按该列的中位数计/);
});
