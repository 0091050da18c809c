import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect as base, type Page } from '@playwright/test';

/** Also outside the test runner, whose configuration says the same. */
const expect = base.configure({ timeout: 30_000 });

/** What a user does in VS Code and in the panel. */
export class Editor {
  constructor(
    readonly page: Page,
    readonly server,
  ) {}

  get panel() {
    return this.page.frameLocator('iframe.webview.ready:visible').frameLocator('iframe#active-frame');
  }

  get view() {
    return this.panel.getByRole('tabpanel');
  }

  get status() {
    return this.panel.locator('footer');
  }

  write(name: string, content: string | Uint8Array) {
    writeFileSync(join(this.server.folder, name), content);
  }

  /** The explorer draws only the files that fit in it. */
  removeFiles() {
    const { folder } = this.server;
    for (const name of readdirSync(folder))
      if (name !== '.vscode') rmSync(join(folder, name), { recursive: true });
  }

  file(name: string) {
    return this.page.locator('.explorer-folders-view').getByRole('treeitem', { name, exact: true });
  }

  /** Right-clicks a file in the explorer, and chooses Explore Similarity. */
  async explore(name: string, content?: string | Uint8Array) {
    if (content !== undefined) this.write(name, content);
    // The explorer learns of files and menu items some time after it shows.
    await expect(async () => {
      await this.page.keyboard.press('Escape');
      if (!(await this.file(name).isVisible())) await this.run('Refresh Explorer');
      await this.file(name).click({ button: 'right', timeout: 3000 });
      const item = this.page.locator('.monaco-menu').getByRole('menuitem', { name: 'Explore Similarity' });
      await item.click({ delay: 200, timeout: 3000 });
      await expect(this.page.getByRole('tab', { name: `Similarity: ${name}` })).toBeVisible({
        timeout: 10_000,
      });
    }).toPass({ timeout: 60_000 });
    await expect(this.status).toContainText(name);
  }

  async run(command: string) {
    await expect(async () => {
      await this.page.keyboard.press('Escape');
      await this.page.keyboard.press('F1');
      await this.page.locator('.quick-input-widget input').fill(`>${command}`, { timeout: 3000 });
      await this.pick(command, 3000);
    }).toPass({ timeout: 60_000 });
  }

  async pick(label: string, timeout?: number) {
    await this.page.locator('.quick-input-list').getByText(label, { exact: true }).first().click({ timeout });
  }

  async useTheme(name: string) {
    this.server.configure({ 'workbench.colorTheme': name });
    await expect(this.panel.locator('body')).toHaveAttribute('data-vscode-theme-id', name);
  }

  async settled() {
    await expect(this.status).toContainText('Ready');
    await expect(this.panel.locator('[aria-busy=true], .placeholder')).toHaveCount(0);
  }

  async show(view: string) {
    await this.panel.getByRole('tab', { name: view, exact: true }).click();
  }

  async openSection(title: string) {
    await this.panel.locator('details:not([open]) > summary').getByText(title, { exact: true }).click();
  }

  async choose(label: string, option: string) {
    const select = this.panel.getByRole('combobox', { name: label, exact: true });
    await select.click();
    await select.getByRole('option', { name: option, exact: true }).click();
  }

  async type(label: string | RegExp, text: string) {
    const input = this.panel.getByRole('textbox', { name: label });
    await input.fill(text);
    await input.press('Enter');
  }

  /** Drags the cut of a method's plot to a share of the plot's height. */
  async dragCut(share: number, name = 'Cut', beforeRelease?: () => Promise<void>) {
    const cut = this.view.getByRole('slider', { name });
    await cut.hover();
    const { x, y, width, height } = await cut.boundingBox();
    await this.page.mouse.down();
    await this.page.mouse.move(x + width / 2, y + (1 - share) * height, { steps: 3 });
    await beforeRelease?.();
    await this.page.mouse.up();
  }

  /** The mean brightness, from 0 to 255, of each of `parts` × `parts` squares of a chart. */
  brightness(chart: string, parts: number): Promise<number[][]> {
    return this.panel
      .getByRole('application', { name: chart })
      .evaluate((canvas: HTMLCanvasElement, parts) => {
        const side = canvas.width / parts;
        const mean = (top, left) => {
          const { data } = canvas
            .getContext('2d')
            .getImageData((left + 0.1) * side, (top + 0.1) * side, 0.8 * side, 0.8 * side);
          return data.reduce((sum, value, i) => (i % 4 === 3 ? sum : sum + value), 0) / (0.75 * data.length);
        };
        return Array.from({ length: parts }, (_, top) =>
          Array.from({ length: parts }, (_, left) => mean(top, left)),
        );
      }, parts);
  }
}
