import * as vscode from 'vscode';
import { AnalysedFile } from './analysed-file';

/** The files that have been analysed in this window. Each has one entry, however it was opened. */
export class AnalysedFiles {
  private readonly files = new Map<string, AnalysedFile>();
  private readonly marksChanged = new vscode.EventEmitter<void>();
  readonly onDidChangeMarks = this.marksChanged.event;

  constructor(private readonly context: vscode.ExtensionContext) {}

  get all(): AnalysedFile[] {
    return [...this.files.values()];
  }

  /** The file whose panel is the active tab. */
  get active(): AnalysedFile | undefined {
    return this.all.find(({ panel }) => panel?.isActive);
  }

  find(uri: vscode.Uri): AnalysedFile | undefined {
    return this.files.get(uri.toString());
  }

  open(uri: vscode.Uri): AnalysedFile {
    const file = this.find(uri) ?? new AnalysedFile(uri, this.context, () => this.marksChanged.fire());
    this.files.set(uri.toString(), file);
    return file;
  }

  close(uri: vscode.Uri): void {
    this.find(uri)?.dispose();
    if (this.files.delete(uri.toString())) this.marksChanged.fire();
  }

  dispose(): void {
    for (const file of this.all) file.table.dispose();
  }
}
