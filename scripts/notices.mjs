// The licences of what others wrote, gathered from what the bundler says that it took.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

const NOTICES = 'dist/THIRD-PARTY-NOTICES.txt';
const REPORT_SCRIPT = 'dist/report/main.js';
const RULE = `\n\n${'='.repeat(78)}\n\n`;

/**
 * What no bundler sees, or what needs more said than its package's licence.
 * @type {Record<string, string>}
 */
const REMARKS = {
  'node_modules/assemblyscript': 'Parts of its standard library are compiled into kernels.wasm.',
  'node_modules/@vscode/codicons':
    'The icon font, unchanged: Codicons by Microsoft, https://github.com/microsoft/vscode-codicons.',
  'node_modules/@observablehq/sample-datasets':
    'The source of sample/palmer-penguins.csv. The data are by Gorman, Williams and Fraser (2014),\n' +
    'Palmer Station LTER, under CC0 1.0: https://creativecommons.org/publicdomain/zero/1.0/.',
};

/**
 * Writes the notices file. A report travels without it, so the report's script gets its own at its head.
 * @param {import('esbuild').BuildResult[]} builds Made with `metafile`.
 */
export function writeNotices(builds) {
  const outputs = builds.flatMap(({ metafile }) => Object.entries(metafile?.outputs ?? {}));
  writeFileSync(NOTICES, noticesFor([...packagesIn(outputs), ...Object.keys(REMARKS)]));

  const ofReport = outputs.filter(([path]) => path.startsWith('dist/report/'));
  // Nothing in it may end the comment, or the page's script element.
  const comment = noticesFor(['.', ...packagesIn(ofReport)]).replace(/\*(?=\/)|<(?=[!/]|script)/gi, '$& ');
  writeFileSync(REPORT_SCRIPT, `/*! ${comment}*/\n${readFileSync(REPORT_SCRIPT, 'utf8')}`);
}

/** @param {[string, import('esbuild').Metafile['outputs'][string]][]} outputs */
function packagesIn(outputs) {
  const folders = new Set(
    outputs
      .flatMap(([, { inputs }]) => Object.entries(inputs))
      .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
      .flatMap(([path]) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []),
  );
  // Some packages are bundles themselves, with their dependencies inside.
  for (const folder of folders) {
    for (const name of Object.keys(manifestOf(folder).dependencies ?? {})) {
      const nested = `${folder}/node_modules/${name}`;
      folders.add(existsSync(nested) ? nested : `node_modules/${name}`);
    }
  }
  return [...folders];
}

/** @param {string[]} folders */
function noticesFor(folders) {
  const notices = new Set([...folders].sort().map(noticeFor));
  return `${['This software includes the following, under these licences.', ...notices].join(RULE)}\n`;
}

/** @param {string} folder */
function noticeFor(folder) {
  const { name, version } = manifestOf(folder);
  return [`${name} ${version}`, REMARKS[folder] ?? [], licencesIn(folder)].flat().join('\n\n');
}

/** @param {string} folder */
function licencesIn(folder) {
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (files.length > 0) return files.sort().map((file) => textOf(`${folder}/${file}`));
  const { name, license, author } = manifestOf(folder);
  if (license !== 'MIT' || !author) throw new Error(`${name} comes without the text of its licence.`);
  // Kindred's own licence has the standard wording.
  return [textOf('LICENSE').replace(/^Copyright.*/m, `Copyright (c) ${author.name ?? author}`)];
}

/** @param {string} folder */
function manifestOf(folder) {
  return JSON.parse(textOf(`${folder}/package.json`));
}

/**
 * A browser drops carriage returns, and the report's script would then not match its hash.
 * @param {string} path
 */
function textOf(path) {
  return readFileSync(path, 'utf8').replaceAll('\r', '').trim();
}
