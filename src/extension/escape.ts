/** Markdown that shows the text as it is. A bare address would become a link, so all punctuation is escaped. */
export function literalMarkdown(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/[!-/:-@[-`{-~]/g, '\\$&');
}

/** A notification turns `[label](address)` into a link, and has no way to escape it. */
export function literalNotification(text: string): string {
  return text.replaceAll('](', '] (');
}
