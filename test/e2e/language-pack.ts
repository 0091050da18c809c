import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * VS Code takes up a language only if it has a pack for it. This stand-in translates nothing, so VS Code's own
 * words stay English while extensions are told the language.
 */
export function addLanguagePack(userData: string, language: string) {
  const vscode = join(userData, 'main.i18n.json');
  writeFileSync(vscode, JSON.stringify({ contents: {} }));
  // Without an extension to its name, VS Code takes the pack as not installed, and waits to fetch the real one.
  const extensions = [{ extensionIdentifier: { id: 'test.stand-in' }, version: '1.0.0' }];
  const pack = { hash: 'stand-in', label: language, extensions, translations: { vscode } };
  writeFileSync(join(userData, 'languagepacks.json'), JSON.stringify({ [language]: pack }));
}
