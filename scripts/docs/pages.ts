import { readdirSync, readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { references } from './references';

const GENERATED = /(<!-- generated: ([\w-]+) -->)[^]*?(<!-- end -->)/g;

/** Each page of the manual that has generated parts, as it should read now, by its path. */
export async function currentPages(): Promise<Map<string, string>> {
  const pages = new Map<string, string>();
  for (const name of readdirSync('docs').filter((name) => name.endsWith('.md'))) {
    const filepath = `docs/${name}`;
    const text = readFileSync(filepath, 'utf8');
    if (!text.match(GENERATED)) continue;
    const filled = text.replace(
      GENERATED,
      (_, start: string, part: string, end: string) => `${start}\n\n${references[part]()}\n\n${end}`,
    );
    pages.set(filepath, await format(filled, { ...(await resolveConfig(filepath)), filepath }));
  }
  return pages;
}
