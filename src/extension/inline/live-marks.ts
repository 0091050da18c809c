import * as vscode from 'vscode';
import type { Marks } from '../../analysis/lines/marks';
import { type Failure, failureFrom } from '../../core/errors';
import type { AnalysedFile } from '../analysed-file';
import { showsInlineResults } from '../settings';
import { editorsOf, isInStep } from './documents';

/** Lets the panel's own requests go first, and outlasts the wait for a changed file to settle. */
const WAIT_MILLISECONDS = 500;

/** A file's marks, kept up with its recipe and its text. They are worked out only while an editor shows the file. */
export class LiveMarks {
  /** While new marks are on their way, those for the recipe before. */
  latest?: Marks;
  failure?: Failure;
  private state: 'due' | 'working' | 'done' = 'due';
  private timer?: NodeJS.Timeout;
  /** Counts the changes, to tell an answer that one of them has overtaken. */
  private changes = 0;
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly file: AnalysedFile,
    private readonly onDidChange: () => void,
  ) {
    this.listeners = vscode.Disposable.from(
      file.table.onDidChangeRecipe(() => this.outdate()),
      file.table.onDidChangeFile(() => this.discard()),
      // After Cancel, the marks wait until the panel is at work again.
      file.table.onProgress(({ share }) => share === 0 && this.resume()),
    );
    this.update();
  }

  get isPending(): boolean {
    return this.state !== 'done';
  }

  /** The marks, if they may be shown against this text. */
  against(document: vscode.TextDocument): Marks | undefined {
    const { latest } = this;
    return latest && showsInlineResults(document.uri) && isInStep(document, latest.lines)
      ? latest
      : undefined;
  }

  /** Starts on marks that are due, if there is anywhere to show them. */
  update(): void {
    clearTimeout(this.timer);
    if (this.state === 'due') this.timer = setTimeout(() => void this.work(), WAIT_MILLISECONDS);
  }

  /** Asks again after Cancel. */
  resume(): void {
    if (this.failure?.kind === 'cancelled') this.outdate();
  }

  /** For when the threads' work is dropped, and nobody asked for the marks to stop. */
  restart(): void {
    if (this.state === 'working') this.outdate();
  }

  /** The text has changed, so the lines may have too. */
  discard(): void {
    this.latest = undefined;
    this.outdate();
  }

  dispose(): void {
    this.changes++;
    clearTimeout(this.timer);
    this.listeners.dispose();
  }

  private outdate(): void {
    this.changes++;
    this.state = 'due';
    this.failure = undefined;
    this.update();
    this.onDidChange();
  }

  private async work(): Promise<void> {
    const { file, changes } = this;
    if (editorsOf(file.uri).length === 0 || !showsInlineResults(file.uri)) return;
    this.state = 'working';
    this.onDidChange();
    const [marks, failure] = await file
      .borrow((table) => table.ask('marks', { recipe: table.recipe }))
      .then(
        (marks) => [marks, undefined] as const,
        (error) => [undefined, failureFrom(error)] as const,
      );
    if (changes !== this.changes) return;
    [this.state, this.latest, this.failure] = ['done', marks, failure];
    this.onDidChange();
  }
}
