import Papa from 'papaparse';

export const HEADINGS = [
  'name',
  '=SUM(A1)',
  '<b>y</b></script>',
  '[kind](https://example.invalid)',
  'secret',
];
export const ODD_NAME = '</script><!--<img src=x onerror=alert(1)>';

/** Two groups of 40 rows and one odd row, with HTML, Markdown links and formulas in cells and headings. */
export const ROWS = Array.from({ length: 81 }, (_, i) => {
  const [centre, kind] = i % 2 ? [-20, '<i>low</i>'] : [20, '@high'];
  const [x, y] = [Math.sin(i * 12.9), Math.cos(i * 7.3)].map((noise) => centre + noise);
  const name = i === 80 ? ODD_NAME : `=person(${(i * 37) % 101})`;
  return [name, x.toFixed(2), (i === 80 ? y + 25 : y).toFixed(2), kind, `private-${(i * 53) % 211}`];
});

export const hostileTable = `${Papa.unparse([HEADINGS, ...ROWS], { newline: '\n' })}\n`;
