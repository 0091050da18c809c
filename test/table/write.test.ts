import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { tableText } from '../../src/table/write';
import { open, testCompute } from '../helpers';

const compute = testCompute();
function written(csv, values, name = 'score') {
  const { stages, recipe } = open(compute, csv);
  return [...tableText(stages.table(recipe).value, [{ name, values }])].join('');
}

test("keeps the file's dialect and its cells as typed", () => {
  const csv = 'zip;rain;note\r\n00420;1,50;"a;b"\r\n0420;2,25;\r\n420;10,0;dry\r\n';
  expect(written(csv, [0.5, null, 2])).toBe(
    'zip;rain;note;score\r\n00420;1,50;"a;b";0,5\r\n0420;2,25;;\r\n420;10,0;dry;2\r\n',
  );
});

test('makes formulas inert, and leaves signed numbers alone', () => {
  const formulas = ['=1+1', '@SUM(A1)', '+cmd|x', '-2+3', ' =1', '-A1'];
  const harmless = ['-5', '+0.15', '-1e-3', '-$20', '-', 'a=b'];
  const csv = ['=head,x', ...[...formulas, ...harmless].map((cell, i) => `${cell},${i * i}.5`)].join('\n');
  const cells = Papa.parse(written(csv, Array(12).fill(-1)).trimEnd()).data;
  expect(cells.map(([first]) => first)).toEqual([
    ...['=head', ...formulas].map((cell) => `'${cell}`),
    ...harmless,
  ]);
  expect(cells[1][2]).toBe('-1');
});

test('an added name never repeats one of the table', () => {
  expect(written('x,score\n1.5,2\n2.5,7\n', [1, 2]).split('\n')[0]).toMatch(/^x,score,score.+$/);
});
