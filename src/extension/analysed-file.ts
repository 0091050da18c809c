import * as vscode from 'vscode';
import type { Place } from '../analysis/protocol';
import { LiveMarks } from './inline/live-marks';
import { OpenTable } from './open-table';
import { Panel, VIEW_TYPE } from './panel';
import { documentOf } from './table-file';

/** Without a panel, the threads stay just long enough for the editor's next question to find their results. */
const IDLE_MILLISECONDS = 5000;

/** A file that the user has analysed: its one table, its marks in the text editor, and its panel while it has one. */
export class AnalysedFile {
  readonly table: OpenTable;
  readonly marks: LiveMarks;
  private shown?: { tab: vscode.WebviewPanel; panel: Panel; closing: vscode.Disposable };
  private borrowers = 0;
  private idleTimer?: NodeJS.Timeout;

  constructor(
    readonly uri: vscode.Uri,
    private readonly context: vscode.ExtensionContext,
    onDidChangeMarks: () => void,
  ) {
    this.table = new OpenTable(uri, context);
    this.marks = new LiveMarks(this, onDidChangeMarks);
  }

  get panel(): Panel | undefined {
    return this.shown?.panel;
  }

  show(place?: Place, column = vscode.ViewColumn.Active): void {
    if (!this.shown) this.openTab(column);
    this.panel?.reveal(place);
  }

  /** A tab from Open With is tied to its file: when that moves, VS Code puts a text editor in its place. */
  untieTab(): void {
    const tab = this.shown?.tab;
    if (tab && tab.viewType !== VIEW_TYPE) this.openTab(tab.viewColumn ?? vscode.ViewColumn.Active);
  }

  /** Two pages would each keep a recipe of their own, so a new tab replaces the old. */
  adopt(tab: vscode.WebviewPanel): void {
    this.releaseTab()?.dispose();
    const closing = tab.onDidDispose(() => this.onPanelClosed());
    this.shown = { tab, panel: new Panel(this.table, tab, this.context), closing };
  }

  /** Lets go of the tab without closing it. */
  releaseTab(): vscode.WebviewPanel | undefined {
    const { shown } = this;
    this.shown = undefined;
    shown?.closing.dispose();
    shown?.panel.dispose();
    return shown?.tab;
  }

  /** Uses the threads for the text editor, and gives them back afterwards unless the panel has them. */
  async borrow<Result>(work: (table: OpenTable) => Promise<Result>): Promise<Result> {
    this.borrowers++;
    try {
      await this.table.opened;
      return await work(this.table);
    } finally {
      this.borrowers--;
      this.restSoon();
    }
  }

  onDocumentClosed(): void {
    if (this.shown) return;
    this.table.rest();
    this.marks.restart();
  }

  dispose(): void {
    clearTimeout(this.idleTimer);
    this.releaseTab()?.dispose();
    this.marks.dispose();
    this.table.dispose();
  }

  private openTab(viewColumn: vscode.ViewColumn): void {
    const where = { viewColumn, preserveFocus: true };
    this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, '', where, { retainContextWhenHidden: true }));
  }

  private onPanelClosed(): void {
    this.releaseTab();
    if (!documentOf(this.uri)) return this.onDocumentClosed();
    this.table.cancel();
    this.marks.restart();
    this.restSoon();
  }

  private restSoon(): void {
    clearTimeout(this.idleTimer);
    this.idleTimer = setTimeout(() => {
      if (!this.shown && this.borrowers === 0) this.table.rest();
    }, IDLE_MILLISECONDS);
  }
}
