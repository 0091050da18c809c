/** Something the user should know about an answer. Scripts match on `code`; people read `message`. */
export interface Notice {
  code: string;
  message: string;
}
