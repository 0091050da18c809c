import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { t } from '@vscode/l10n';
import type { Recipe } from '../recipe/recipe';
import type { Session } from '../session';
import { recordReport } from './recording';

/** What the shell knows and the engine doesn't. */
export interface ReportHeading {
  fileName: string;
  credit?: string;
  language?: string;
  /** Translations, by their English text. */
  messages?: object;
}

/** JSON has no typed arrays, NaN or Infinity, so the page's JSON has these in their place. */
export type Packed = { packed: 'Number'; text: string } | { packed: `${string}Array`; base64: string };

/** The report as one page. Its policy lets it run its own script and style sheet, and load nothing. */
export function reportPage(session: Session, recipe: Recipe, heading: ReportHeading): string {
  const { language = 'en', messages = {}, ...about } = heading;
  const [script, style] = ['main.js', 'main.css'].map((name) =>
    readFileSync(join(__dirname, 'report', name), 'utf8'),
  );
  const allowing = (text: string): string => `'sha256-${hash('sha256', text, 'base64')}'`;
  const policy = [
    "default-src 'none'",
    `script-src ${allowing(script)}`,
    `style-src ${allowing(style)}`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<!doctype html>
<html lang="${language.replace(/[^\w-]/g, '')}">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Kindred</title>
    <style>${style}</style>
  </head>
  <body>
    <noscript>${t('This report draws itself with a script of its own. Allow scripts to see it.')}</noscript>
    <div id="root"></div>
    <script type="application/json" id="messages">${inlineJson(messages)}</script>
    <script type="application/json" id="recording">${inlineJson({ ...about, ...recordReport(session, recipe) })}</script>
    <script>${script}</script>
  </body>
</html>
`;
}

/** Without a `<`, no text can end the element or open a comment in it. */
function inlineJson(value: object): string {
  return JSON.stringify(value, (_, part: unknown) => pack(part) ?? part).replaceAll('<', '\\u003c');
}

function pack(value: unknown): Packed | undefined {
  if (typeof value === 'number' && !Number.isFinite(value)) return { packed: 'Number', text: String(value) };
  if (!ArrayBuffer.isView(value)) return undefined;
  const base64 = Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString('base64');
  return { packed: value.constructor.name as `${string}Array`, base64 };
}
