import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lineCheck } from '../../src/analysis/lines/line-check';
import { lineRequests } from '../../src/analysis/lines/requests';
import { parseRecipe } from '../../src/analysis/recipe/recipe';
import { Session } from '../../src/analysis/session';
import { csv, parts } from '../e2e/tables';
import { testCompute } from '../helpers';

const compute = testCompute();

function open(file, input = {}) {
  const requests = lineRequests(new Session(new Uint8Array(Buffer.from(file)), compute));
  const recipe = parseRecipe({ version: 1, ...input });
  const rowOn = (text, line) => {
    const lines = text.split(/\r\n|\r|\n/);
    const check = lineCheck(Buffer.from(lines[line]));
    return requests.rowOnLine({ recipe, line, check, lineCount: lines.length });
  };
  return { requests, recipe, rowOn };
}

describe('rows and lines', () => {
  test('agree with the lines that a file was written from', () => {
    const row = fc.record({
      note: fc.constantFrom(['plain'], ['"two', 'lines"'], ['"gap', '', 'é ""inside"""'], ['"', '"']),
      blanks: fc.array(fc.constantFrom('', '  '), { maxLength: 2 }),
    });
    const file = fc.record({
      rows: fc.array(row, { minLength: 4, maxLength: 8 }),
      preamble: fc.constantFrom([], [''], ['Stock of parts', '']),
      lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
      encoding: fc.constantFrom('utf8', 'marked', 'utf16le', 'latin1'),
      endsLine: fc.boolean(),
    });
    const check = ({ rows, preamble, lineEnd, encoding, endsLine }) => {
      const lines = [...preamble, 'x,y,note'];
      const owners = lines.map(() => -1);
      rows.forEach(({ note: [first, ...rest], blanks }, i) => {
        lines.push(`${i},${i * i},${first}`, ...rest, ...blanks);
        owners.push(i, ...rest.map(() => i), ...blanks.map(() => -1));
      });
      const text = lines.join(lineEnd) + (endsLine ? lineEnd : '');
      const mark = ['marked', 'utf16le'].includes(encoding) ? '\ufeff' : '';
      const bytes = Buffer.from(mark + text, encoding === 'marked' ? 'utf8' : encoding);
      const reading = { headerRow: preamble.length + 1, ...(encoding === 'latin1' && { encoding }) };
      const { requests, recipe, rowOn } = open(bytes, { reading });
      rows.forEach((_, row) => expect(requests.lineOfRow({ recipe, row })).toBe(owners.indexOf(row)));
      owners.forEach((owner, line) => {
        if (owner < 0) expect(() => rowOn(text, line)).toThrow('not a row');
        else expect(rowOn(text, line)).toBe(owner);
      });
    };
    fc.assert(fc.property(file, check), { seed: 1, numRuns: 60 });
  });

  test('text that differs from what was analysed has no rows', () => {
    const { rowOn } = open('x,y\n1,2\n3,4\n5,7\n');
    expect(() => rowOn('x,y\n3,4\n1,2\n5,7\n', 1)).toThrow('not the text');
    expect(() => rowOn('x,y\n1,2\n1,2\n3,4\n5,7\n', 1)).toThrow('not the text');
  });

  test('a line is recognised when the editor has read it in the wrong encoding', () => {
    // Shift JIS, in which the second bytes of these two characters are "\" and "e".
    const bytes = Uint8Array.of(0x95, 0x5c, 0x83, 0x65, ...Buffer.from('st,12,abc'));
    const checks = ['shift_jis', 'utf-8', 'latin1'].map((encoding) =>
      lineCheck(Buffer.from(new TextDecoder(encoding).decode(bytes))),
    );
    expect(new Set(checks).size).toBe(1);
    expect(checks[0]).not.toBe(lineCheck(Buffer.from('表テst,12,abd')));
  });

  test('a transposed table has none', () => {
    const { requests, recipe } = open('id,a,b,c\nx,1,2,3\ny,4,5,7\n', { reading: { transpose: true } });
    expect(() => requests.lineOfRow({ recipe, row: 0 })).toThrow('no lines');
    expect(() => requests.marks({ recipe })).toThrow('no lines');
  });
});

describe('marks', () => {
  const table = parts();
  table[6][2] = '';
  const text = `Stock of parts\n\n${csv(table)}\nCounted in March\n`;
  const { requests, recipe } = open(text, { preparation: { missing: 'drop' } });

  test('put each group and the outlier on its lines, past a title and a row that is left out', () => {
    const { lines, clusters, outliers } = requests.marks({ recipe });
    expect(lines.top).toBe(2);
    expect([...lines.rows.slice(-4)]).toEqual([179, -1, -1, -1]);
    expect(clusters.ofRow[5]).toBe(-1);
    expect(new Set(clusters.ofRow.slice(0, 3)).size).toBe(3);
    expect(clusters.ofRow.every((cluster, row) => row === 5 || cluster === clusters.ofRow[row % 3])).toBe(
      true,
    );
    expect(Array.from(outliers.lines, (line) => text.split('\n')[line].split(',')[0])).toEqual(['part-101']);
    expect(outliers.explained).toMatchObject([{ row: 100, rank: 1, reasons: [{ column: 'mass' }] }]);
    expect(requests.outlierNote({ recipe, row: 100 })).toEqual(outliers.explained[0]);
  });

  test('similar rows are of the same group', () => {
    const lines = requests.similarLines({ recipe, row: 7, count: 10 });
    expect(lines.map((line) => (line - 3) % 3)).toEqual(new Array(10).fill(1));
    expect(lines).not.toContain(10);
  });

  test('clusters are still marked when outliers are refused', () => {
    const refused = parseRecipe({ ...recipe, outliers: { within: 'absent' } });
    const { clusters, outliers, notices } = requests.marks({ recipe: refused });
    expect([clusters.k, outliers]).toEqual([3, undefined]);
    expect(notices.at(-1).message).toContain('absent');
  });
});
