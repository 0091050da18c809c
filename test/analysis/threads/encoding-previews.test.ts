import { expect, test } from 'vitest';
import { previewEncodings } from '../../../src/analysis/threads/encoding-previews';

const ENCODINGS = ['utf-8', 'windows-1252', 'gb18030'];

test('the preview starts at the first line that is not ASCII', () => {
  const bytes = Buffer.from(`${'1,2\n'.repeat(500)}caf\xe9,\x80 5\n`, 'latin1');
  expect(previewEncodings(bytes, ENCODINGS)).toEqual([{ encoding: 'windows-1252', text: 'café,€ 5' }]);
});

test('a character that the preview cuts in two does not rule its encoding out', () => {
  const bytes = Buffer.from(`x${'\xd6\xd0'.repeat(400)}`, 'latin1');
  expect(previewEncodings(bytes, ENCODINGS).at(-1)).toEqual({
    encoding: 'gb18030',
    text: expect.stringMatching(/^x中+$/),
  });
});
