import type { Notice } from '../../core/notice';
import type { Profile } from './profile';

interface FieldBase {
  /** Its position in a row. */
  index: number;
  name: string;
  /** As the file has it; empty if it has none. */
  heading: string;
  missing: number;
  notices: Notice[];
}

export interface ValueField extends FieldBase {
  kind: 'number' | 'date';
  values: Float64Array;
  profile: Profile;
  strayCount: number;
  /** How many of the missing cells are empty, and not a mark such as NA. */
  blankCount: number;
  /** A value that seems to stand for "missing". */
  suspect?: number;
}

export interface WordField extends FieldBase {
  kind: 'words';
  codes: Int32Array;
  levels: string[];
  counts: number[];
  levelValues?: number[];
  blankCount: number;
}

export interface TextField extends FieldBase {
  kind: 'text';
  distinct: number;
}

/** One position in the file's rows with its cells read: a column before it has a type and a role. */
export type Field = ValueField | WordField | TextField;
