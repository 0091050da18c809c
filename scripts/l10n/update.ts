// Lists the messages that lack a translation, and drops the translations that are no longer used: `npm run l10n`.
import { writeFileSync } from 'node:fs';
import { keysOnlyIn, translations } from './messages';

for (const { path, english, translated } of translations()) {
  // In the order of the sources, so that a translator sees each message among its neighbours.
  const kept = Object.fromEntries(Object.keys(english).map((key) => [key, translated[key]]));
  writeFileSync(path, `${JSON.stringify(kept, null, 2)}\n`);

  const [missing, dropped] = [keysOnlyIn(english, translated), keysOnlyIn(translated, english)];
  console.log(`${path}: ${missing.length} to translate, ${dropped.length} dropped`);
  for (const key of missing) console.log(`  ${JSON.stringify(key)}: ${JSON.stringify(english[key])},`);
  if (missing.length > 0) process.exitCode = 1;
}
