import * as vscode from 'vscode';
import type { AnalysedFiles } from './analysed-files';
import { forgetRecipe, moveRecipes } from './recipe/store';
import { documentOf, isUntitled } from './table-file';

const SAVE_AS_MILLISECONDS = 5000;

/** Takes a file's panel and set-up along when it is renamed or moved, or when an untitled document is saved. */
export class Moves {
  private readonly listeners: vscode.Disposable;
  private readonly history: [from: vscode.Uri, to: vscode.Uri][] = [];
  private lastSave?: { untitled: vscode.Uri; saved: vscode.Uri; time: number };
  private finished: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly files: AnalysedFiles,
    private readonly context: vscode.ExtensionContext,
  ) {
    this.listeners = vscode.Disposable.from(
      vscode.workspace.onWillRenameFiles((event) => {
        for (const file of files.all) {
          if (event.files.some(({ oldUri, newUri }) => movedUri(file.uri, oldUri, newUri))) file.untieTab();
        }
      }),
      vscode.workspace.onDidRenameFiles((event) => {
        for (const { oldUri, newUri } of event.files) this.follow(oldUri, newUri);
      }),
      vscode.workspace.onDidSaveTextDocument((saved) => this.noteSave(saved)),
      vscode.workspace.onDidCloseTextDocument(({ uri, isClosed }) => {
        // A change of language is reported as a close too.
        if (isUntitled(uri) && isClosed) this.leaveUntitled(uri);
      }),
    );
  }

  /** For a tab from before a reload, which VS Code brings back only when it is first shown. */
  whereNow(file: vscode.Uri): vscode.Uri {
    return this.history.reduce((uri, [from, to]) => movedUri(uri, from, to) ?? uri, file);
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private follow(from: vscode.Uri, to: vscode.Uri): void {
    const { files } = this;
    this.history.push([from, to]);
    this.queue(async () => {
      await moveRecipes(this.context, from, to);
      for (const file of files.all) {
        const uri = movedUri(file.uri, from, to);
        if (!uri) continue;
        const tab = file.releaseTab() ?? files.find(uri)?.releaseTab();
        files.close(file.uri);
        files.close(uri);
        const moved = files.open(uri);
        if (tab) moved.adopt(tab);
      }
    });
  }

  /** No event says what an untitled document was saved as. The signs: a file with its text is saved, and it closes. */
  private noteSave(saved: vscode.TextDocument): void {
    const source = this.files.all.find(
      ({ uri }) => isUntitled(uri) && documentOf(uri)?.getText().trim() === saved.getText().trim(),
    );
    if (source) this.lastSave = { untitled: source.uri, saved: saved.uri, time: Date.now() };
  }

  private leaveUntitled(uri: vscode.Uri): void {
    const { lastSave } = this;
    if (
      lastSave?.untitled.toString() === uri.toString() &&
      Date.now() - lastSave.time < SAVE_AS_MILLISECONDS
    ) {
      return this.follow(uri, lastSave.saved);
    }
    // The next untitled document will get this name.
    this.queue(async () => {
      this.files.close(uri);
      await forgetRecipe(this.context, uri);
    });
  }

  private queue(step: () => Promise<void>): void {
    this.finished = this.finished.then(step, step);
  }
}

/** Where a file is after `from`, which is the file or a folder over it, has become `to`. */
function movedUri(file: vscode.Uri, from: vscode.Uri, to: vscode.Uri): vscode.Uri | undefined {
  if (!`${file.toString()}/`.startsWith(`${from.toString()}/`)) return undefined;
  return to.with({ path: to.path + file.path.slice(from.path.length) });
}
