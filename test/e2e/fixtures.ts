import { test as base, expect } from '@playwright/test';
import { startCodeServer } from './code-server';
import { Editor } from './editor';

export { expect };

export const test = base.extend<{ editor: Editor }, { language: string; sharedEditor: Editor }>({
  /** VS Code's display language. A file that uses another gets a VS Code of its own. */
  language: ['en', { scope: 'worker', option: true }],

  sharedEditor: [
    async ({ browser, language }, use) => {
      const server = await startCodeServer(language);
      try {
        const page = await browser.newPage({ viewport: { width: 1500, height: 950 }, locale: 'en-US' });
        page.setDefaultTimeout(30_000);
        await page.goto(server.url, { timeout: 90_000 });
        await page.locator('.explorer-folders-view').waitFor({ timeout: 90_000 });
        await use(new Editor(page, server));
      } finally {
        await server.stop();
      }
    },
    { scope: 'worker', timeout: 180_000 },
  ],

  /** Also fails a test in which the panel throws or breaks its content security policy. */
  editor: async ({ sharedEditor: editor }, use, info) => {
    const faults = [];
    const onError = (error) => /webview\/main\.js/.test(error.stack) && faults.push(error.stack);
    const onConsole = (message) =>
      /Content Security Policy.*nonce-[\da-f]{8}-/.test(message.text()) && faults.push(message.text());
    editor.page.on('pageerror', onError).on('console', onConsole);
    await use(editor);
    editor.page.off('pageerror', onError).off('console', onConsole);
    if (info.status !== 'passed') await editor.page.screenshot({ path: info.outputPath('failure.png') });
    await editor.run('View: Close All Editors');
    editor.removeFiles();
    expect(faults).toEqual([]);
  },
});
