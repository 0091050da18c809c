import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { OutlierNote } from '../../analysis/lines/marks';
import type { Place } from '../../analysis/protocol';
import { describeReason } from '../../cli/reason-text';
import { formatCount } from '../../core/wording';
import type { AnalysedFile } from '../analysed-file';
import { literalMarkdown } from '../escape';
import { rowAt } from './documents';

const SHOW_PLACE = 'kindred.showPlace';

/** Why the row on a line is an outlier. Other rows have no hover, which would only be in the way. */
export async function hoverAt(
  file: AnalysedFile,
  document: vscode.TextDocument,
  line: number,
): Promise<vscode.Hover | undefined> {
  const marks = file.marks.against(document);
  const row = marks && rowAt(document, marks.lines, line);
  if (row === undefined || !marks?.outliers?.isFlagged[row]) return undefined;
  const note =
    marks.outliers.explained.find((each) => each.row === row) ??
    (await file.borrow((table) => table.ask('outlierNote', { recipe: table.recipe, row })).catch(() => {}));
  if (!note || file.marks.against(document) !== marks) return undefined;

  const links = new vscode.MarkdownString(
    [
      link(t('Show reasons'), file.uri, { view: 'outliers', row }),
      link(t('Show similar rows'), file.uri, { view: 'similar', row }),
    ].join(' · '),
  );
  // The part with cell text is a string of its own, which is trusted with nothing.
  links.isTrusted = { enabledCommands: [SHOW_PLACE] };
  return new vscode.Hover(
    [explanation(note, marks.outliers.lines.length), links],
    document.lineAt(line).range,
  );
}

function explanation({ row, rank, reasons }: OutlierNote, count: number): vscode.MarkdownString {
  const title = t('Row {0} is an outlier', formatCount(row + 1));
  const standing = count > 1 ? t('(rank {0} of {1})', formatCount(rank), formatCount(count)) : '';
  const body =
    reasons.length > 0
      ? reasons.map((reason) => `- ${literalMarkdown(describeReason(reason))}`).join('\n')
      : t('Unusual as a whole: no single cell stands out.');
  return new vscode.MarkdownString(`**${title}** ${standing}\n\n${body}`);
}

function link(title: string, file: vscode.Uri, place: Place): string {
  // VS Code decodes the query twice on its way to the command, and a file's address has escapes of its own.
  const query = encodeURIComponent(JSON.stringify([file.toString(), place]).replaceAll('%', '\\u0025'));
  return `[${title}](<command:${SHOW_PLACE}?${query}>)`;
}
