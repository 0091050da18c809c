// The characters that matter to reading a table, each one byte in UTF-8. Read by the kernels and their callers.

export const TAB = 9;
export const LINE_FEED = 10;
export const RETURN = 13;
/** With which DOS ends a file. */
export const END_OF_FILE = 26;
export const SPACE = 32;
export const QUOTE = 34;
export const PLUS = 43;
export const MINUS = 45;
export const ZERO = 48;
export const NINE = 57;
export const UPPER_E = 69;
export const UPPER_T = 84;
export const UPPER_Z = 90;
export const LOWER_E = 101;
export const LAST_ASCII = 127;
