import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Marks } from '../../analysis/lines/marks';
import { rowAt } from './documents';
import { clusterIcon, iconKey } from './gutter-icons';

type Decoration = vscode.TextEditorDecorationType;
type Painting = Map<Decoration, vscode.DecorationOptions[]>;

/** Lines painted beyond those in view, so that a short scroll shows no gap. */
const MARGIN_LINES = 40;
/** The overview ruler has no more pixels than about this. */
const RULER_STEPS = 1000;

const create = vscode.window.createTextEditorDecorationType;

/** Paints marks on the lines in view, and the outliers of the whole file in the overview ruler. */
export class Decorations {
  private readonly clusters = new Map<number, Decoration>();
  private readonly note = create({ after: { margin: '0 0 0 2em', fontStyle: 'italic' } });
  private readonly outlier = create({
    isWholeLine: true,
    backgroundColor: new vscode.ThemeColor('kindred.outlierBackground'),
  });
  private readonly ruler = create({
    overviewRulerColor: new vscode.ThemeColor('kindred.outlierForeground'),
    overviewRulerLane: vscode.OverviewRulerLane.Right,
  });
  private readonly painted = new WeakMap<
    vscode.TextEditor,
    { marks: Marks; version: number; used: Decoration[] }
  >();

  /** Without marks, it clears the editor. */
  paint(editor: vscode.TextEditor, marks?: Marks): void {
    const { document } = editor;
    const before = this.painted.get(editor);
    if (!marks && !before) return;
    const painting: Painting = marks ? this.linesInView(editor, marks) : new Map<Decoration, never>();
    for (const type of before?.used ?? []) if (!painting.has(type)) editor.setDecorations(type, []);
    for (const [type, options] of painting) editor.setDecorations(type, options);
    if (marks !== before?.marks || document.version !== before?.version) {
      editor.setDecorations(this.ruler, marks ? rulerRanges(document, marks) : []);
    }
    if (marks) this.painted.set(editor, { marks, version: document.version, used: [...painting.keys()] });
    else this.painted.delete(editor);
  }

  dispose(): void {
    for (const type of [this.note, this.outlier, this.ruler, ...this.clusters.values()]) type.dispose();
  }

  private linesInView(editor: vscode.TextEditor, { lines, clusters, outliers }: Marks): Painting {
    const { document, selection } = editor;
    const painting: Painting = new Map();
    const add = (type: Decoration, options: vscode.DecorationOptions): void => {
      if (!painting.get(type)?.push(options)) painting.set(type, [options]);
    };
    for (const line of linesAround(editor)) {
      const row = rowAt(document, lines, line);
      if (row === undefined) continue;
      const { start, end } = document.lineAt(line).range;
      const range = new vscode.Range(start, start);
      const cluster = clusters && clusters.k > 1 ? clusters.ofRow[row] : -1;
      const isOutlier = Boolean(outliers?.isFlagged[row]);
      if (cluster >= 0) add(this.clusterType(cluster), { range });
      if (isOutlier) add(this.outlier, { range });

      const words = [
        isOutlier && lines.rows[line + 1] !== row && t('Outlier'),
        line === selection.active.line && clusters?.titles[cluster],
      ].filter(Boolean);
      if (words.length === 0) continue;
      const color = new vscode.ThemeColor(
        isOutlier ? 'kindred.outlierForeground' : 'editorCodeLens.foreground',
      );
      const after = { contentText: words.join(' · '), color };
      add(this.note, { range: new vscode.Range(end, end), renderOptions: { after } });
    }
    return painting;
  }

  private clusterType(cluster: number): Decoration {
    const icon = (theme: 'dark' | 'light'): vscode.ThemableDecorationRenderOptions => ({
      gutterIconPath: vscode.Uri.parse(`data:image/svg+xml;base64,${btoa(clusterIcon(cluster, theme))}`),
      gutterIconSize: 'contain',
    });
    const type = this.clusters.get(iconKey(cluster)) ?? create({ dark: icon('dark'), light: icon('light') });
    this.clusters.set(iconKey(cluster), type);
    return type;
  }
}

function linesAround({ document, visibleRanges }: vscode.TextEditor): Set<number> {
  const lines = new Set<number>();
  for (const { start, end } of visibleRanges) {
    const last = Math.min(document.lineCount - 1, end.line + MARGIN_LINES);
    for (let line = Math.max(0, start.line - MARGIN_LINES); line <= last; line++) lines.add(line);
  }
  return lines;
}

function rulerRanges(document: vscode.TextDocument, { lines, outliers }: Marks): vscode.Range[] {
  const ranges: vscode.Range[] = [];
  let next = 0;
  for (const line of outliers?.lines ?? []) {
    if (line < next || rowAt(document, lines, line) === undefined) continue;
    ranges.push(new vscode.Range(line, 0, line, 0));
    next = line + document.lineCount / RULER_STEPS;
  }
  return ranges;
}
