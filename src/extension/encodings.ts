/** VS Code's ids that follow no pattern and are not WHATWG labels already. */
const LABELS: Record<string, string> = {
  utf8bom: 'utf-8',
  macroman: 'macintosh',
  koi8r: 'koi8-r',
  koi8u: 'koi8-u',
  koi8ru: 'koi8-ru',
  cp950: 'big5',
  big5hkscs: 'big5-hkscs',
  shiftjis: 'shift_jis',
  eucjp: 'euc-jp',
  euckr: 'euc-kr',
};

/** The WHATWG label for a value of the setting `files.encoding`, which a workspace can set to anything. */
export function encodingLabel(id: unknown): string {
  if (typeof id !== 'string' || id === '') return 'utf-8';
  if (Object.hasOwn(LABELS, id)) return LABELS[id];
  return id.replace(/^(utf|windows)(?!-)/, '$1-').replace(/^iso8859-?/, 'iso-8859-');
}
