// The English messages in the sources, and the files that translate them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

type Message = [key: string, english: string];
export type Texts = Record<string, string>;

export interface Translation {
  path: string;
  english: Texts;
  translated: Texts;
}

/** Each language has a bundle for the code's messages, and a file for those of package.json. */
export function translations(): Translation[] {
  const messages = Object.fromEntries(['src', 'webview'].flatMap(messagesUnder));
  return readdirSync('l10n').flatMap((bundle) => {
    const language = bundle.split('.').at(-2);
    return [
      { path: join('l10n', bundle), english: messages },
      { path: `package.nls.${language}.json`, english: readTexts('package.nls.json') },
    ].map((file) => ({ ...file, translated: readTexts(file.path) }));
  });
}

/** The keys of `texts` that `others` lacks. */
export function keysOnlyIn(texts: Texts, others: Texts): string[] {
  return Object.keys(texts).filter((key) => !others[key]);
}

/** The key and English text of each `t()` and `vscode.l10n.t()`. */
export function messagesIn(path: string, code: string): Message[] {
  const file = ts.createSourceFile(path, code, ts.ScriptTarget.Latest);
  const messages: Message[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isCallExpression(node) && /^(t|vscode\.l10n\.t)$/.test(node.expression.getText(file))) {
      const message = messageOf(node.arguments[0]);
      if (!message)
        throw new Error(`${path}: ${node.getText(file)} needs a literal, or no bundle can list it.`);
      messages.push(message);
    }
    ts.forEachChild(node, visit);
  };
  visit(file);
  return messages;
}

/** A literal, or `{ message, comment }`, whose comment tells apart two meanings of one English word. */
function messageOf(argument: ts.Expression): Message | undefined {
  if (ts.isStringLiteralLike(argument)) return [argument.text, argument.text];
  if (!ts.isObjectLiteralExpression(argument)) return undefined;
  const [message, comment] = ['message', 'comment'].map((field) => {
    const value = argument.properties
      .filter(ts.isPropertyAssignment)
      .find(({ name }) => ts.isIdentifier(name) && name.text === field)?.initializer;
    const parts = value && (ts.isArrayLiteralExpression(value) ? [...value.elements] : [value]);
    return parts?.every(ts.isStringLiteralLike) ? parts.map(({ text }) => text).join('') : undefined;
  });
  return message && comment ? [`${message}/${comment}`, message] : undefined;
}

function messagesUnder(folder: string): Message[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.tsx?$/.test(name))
    .sort()
    .map((name) => join(folder, name))
    .flatMap((path) => {
      const code = readFileSync(path, 'utf8');
      return code.includes('l10n') ? messagesIn(path, code) : [];
    });
}

function readTexts(path: string): Texts {
  return JSON.parse(readFileSync(path, 'utf8')) as Texts;
}
