// The words for the engine's ids. Typed as records, so that a new id can't go without one.
import { t } from '@vscode/l10n';
import type { Description } from '../../src/core/parameters';
import type { MissingPolicy, Scaling } from '../../src/space/preparation';
import type { ColumnType, Role } from '../../src/table/table';

export function autoTitle(chosen?: string | number): string {
  return chosen === undefined || chosen === '' ? t('Auto') : t('Auto ({0})', chosen);
}

export function titleIn(descriptions: Description[] | undefined, id = ''): string {
  return descriptions?.find((description) => description.id === id)?.title ?? id;
}

/** Names a method in a sentence. "Auto" would say nothing, so its summary stands in. */
export function methodSentence(descriptions: Description[] | undefined, id: string): string {
  const summary = descriptions?.find((description) => description.id === id)?.summary;
  return id === 'auto' && summary
    ? t('What scores high: {0}', summary)
    : t('Method: {0}.', titleIn(descriptions, id));
}

export const typeTitles = (): Record<ColumnType, string> => ({
  numeric: t('Number'),
  ratio: t('Number, log scale'),
  binary: t('Two values'),
  asymmetric: t('Present or absent'),
  nominal: t('Category'),
  ordinal: t('Ordered category'),
  date: t('Date'),
  text: t('Text'),
});

export const roleTitles = (): Record<Role, string> => ({
  feature: t('Compared'),
  label: t('Label to check against'),
  name: t('Row name'),
  ignored: t('Ignored'),
});

export const scalingTitles = (): Record<Scaling, string> => ({
  auto: t('Auto'),
  none: t('None'),
  zscore: t('Z-score'),
  mad: t('Mean absolute deviation'),
  minmax: t('Range, 0 to 1'),
  robust: t('Robust'),
});

export const missingTitles = (): Record<MissingPolicy, string> => ({
  auto: t('Auto'),
  fill: t('Fill them in'),
  drop: t('Leave out incomplete rows'),
});

/** For the choices of every method's and distance's parameters. */
export const choiceTitles = (): Record<string, string> => ({
  single: t('Single (nearest rows)'),
  complete: t('Complete (farthest rows)'),
  average: t('Average'),
  centroid: t('Centroid'),
  ward: t("Ward's"),
  full: t('Any ellipse'),
  tied: t('One shared ellipse'),
  diag: t('Ellipses along the columns'),
  spherical: t('Spheres'),
  valleys: t('Parted by valleys'),
  compact: t('Compact'),
  equal: t('Equal'),
  levels: t('By levels'),
  remove: t('Remove them'),
  keep: t('Keep them'),
  spline: t('Spline'),
  cdf22: t('CDF (2,2)'),
  haar: t('Haar'),
});

export const delimiterTitles = (): Record<string, string> => ({
  ',': t('Comma'),
  ';': t('Semicolon'),
  '\t': t('Tab'),
  '|': t('Bar'),
  ' ': t('Space'),
  '\x1e': t('Record separator (ASCII 30)'),
  '\x1f': t('Unit separator (ASCII 31)'),
});

export const decimalTitles = (): Record<'.' | ',', string> => ({ '.': t('Point'), ',': t('Comma') });

export const encodingTitles = (): Record<string, string> => ({
  'utf-8': 'UTF-8',
  'windows-1252': t('Western (Windows 1252)'),
  gb18030: t('Simplified Chinese (GBK, GB 18030)'),
  big5: t('Traditional Chinese (Big5)'),
  shift_jis: t('Japanese (Shift JIS)'),
  'euc-jp': t('Japanese (EUC-JP)'),
  'euc-kr': t('Korean (EUC-KR)'),
  'windows-1250': t('Central European (Windows 1250)'),
  'windows-1251': t('Cyrillic (Windows 1251)'),
  'windows-1253': t('Greek (Windows 1253)'),
  'windows-1254': t('Turkish (Windows 1254)'),
  'windows-1255': t('Hebrew (Windows 1255)'),
  'windows-1256': t('Arabic (Windows 1256)'),
  'windows-1257': t('Baltic (Windows 1257)'),
  'windows-1258': t('Vietnamese (Windows 1258)'),
  'windows-874': t('Thai (Windows 874)'),
  macintosh: t('Western (Mac Roman)'),
  'utf-16le': 'UTF-16 LE',
  'utf-16be': 'UTF-16 BE',
});
