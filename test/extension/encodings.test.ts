import { expect, test } from 'vitest';
import { encodingLabel } from '../../src/extension/encodings';

test.each([
  ['utf8bom', 'utf-8'],
  ['utf16le', 'utf-16le'],
  ['windows1252', 'windows-1252'],
  ['iso885915', 'iso-8859-15'],
  ['shiftjis', 'shift_jis'],
  ['gb18030', 'gb18030'],
  // Slips that VS Code underlines in the settings, and passes on.
  ['utf-8', 'utf-8'],
  ['windows-1252', 'windows-1252'],
  [null, 'utf-8'],
  [1252, 'utf-8'],
  ['constructor', 'constructor'],
])('files.encoding %s is %s', (id, label) => expect(encodingLabel(id)).toBe(label));
