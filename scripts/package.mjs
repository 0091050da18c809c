// Packs the built extension into kindred.vsix.
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { createVSIX } from '@vscode/vsce';

const MOST_BYTES = 5e6;
const packagePath = 'kindred.vsix';
const readmePath = 'build/README.md';

// An extension's page can show and link only what is on the web, and vsce refuses anything else.
const page = readFileSync('README.md', 'utf8')
  .replace(/!\[[^\]]*\]\((?!https:)[^)]*\)\n*/g, '')
  .replace(/\[([^\]]*)\]\((?!https:|#)([^)#]*)[^)]*\)/g, '$1 (`$2`)');
writeFileSync(readmePath, page);

await createVSIX({
  packagePath,
  readmePath,
  dependencies: false,
  allowMissingRepository: true,
});

if (statSync(packagePath).size > MOST_BYTES) throw new Error(`${packagePath} has grown past 5 MB.`);
