import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { ClusterMarks, Marks, OutlierMarks } from '../../analysis/lines/marks';
import type { ViewId } from '../../analysis/protocol';
import type { Failure } from '../../core/errors';
import { formatCount } from '../../core/wording';
import type { AnalysedFile } from '../analysed-file';
import { showsInlineResults } from '../settings';
import { hasUnsavedEdits } from './documents';

/** The line over the header: the result, or why there is none. A title can hold icons, so cell text goes in tooltips only. */
export function lensesFor(file: AnalysedFile, document: vscode.TextDocument): vscode.CodeLens[] {
  if (!showsInlineResults(file.uri)) return [];
  const top = Math.min(file.marks.latest?.lines.top ?? 0, document.lineCount - 1);
  const range = new vscode.Range(top, 0, top, 0);
  return commandsFor(file, document).map((command) => new vscode.CodeLens(range, command));
}

function commandsFor({ uri, marks: live }: AnalysedFile, document: vscode.TextDocument): vscode.Command[] {
  const link = (title: string, view: ViewId, tooltip?: string): vscode.Command => ({
    title,
    tooltip,
    command: 'kindred.showPlace',
    arguments: [uri.toString(), { view }],
  });
  if (hasUnsavedEdits(document)) {
    return [{ title: t('Save to see clusters and outliers again'), command: 'workbench.action.files.save' }];
  }
  if (live.failure?.kind === 'cancelled') {
    return [{ title: t('Resume the analysis'), command: 'kindred.resumeMarks', arguments: [uri] }];
  }
  if (live.failure) return [link(titleOf(live.failure), 'overview', live.failure.message)];
  if (live.isPending) return [link(`$(loading~spin) ${t('Analysing…')}`, 'overview')];

  const marks = live.against(document);
  if (!marks) return [link(t('This text is not the text that was analysed'), 'overview')];
  const notices = marks.notices.map(({ message }) => message);
  return [
    link(summaryOf(marks), 'overview', [t('Show the overview'), ...new Set(notices)].join('\n\n')),
    link(t('Show clusters'), 'clusters'),
    link(t('Show outliers'), 'outliers'),
  ];
}

function titleOf(failure: Failure): string {
  return failure.kind === 'input' && failure.code === 'transposed'
    ? t('Rows and columns are swapped, so results have no lines here')
    : t('Kindred could not analyse this table');
}

function summaryOf({ clusters, outliers }: Marks): string {
  return `${clusterSummary(clusters)} · ${outlierSummary(outliers)}`;
}

function clusterSummary(clusters?: ClusterMarks): string {
  if (!clusters) return t('Not clustered');
  if (clusters.k < 2) return t('No clear groups');
  const count = formatCount(clusters.k);
  return clusters.structure === 'none' ? t('{0} segments', count) : t('{0} clusters', count);
}

function outlierSummary(outliers?: OutlierMarks): string {
  if (!outliers) return t('Outliers not scored');
  const count = outliers.lines.length;
  if (count === 0) return t('No outliers');
  return count === 1 ? t('1 outlier') : t('{0} outliers', formatCount(count));
}
