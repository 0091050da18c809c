import { posix } from 'node:path';
import * as vscode from 'vscode';
import type { HostMessage, Opening, Outcome, PanelMessage, Request, ViewId } from '../analysis/protocol';
import { parseRecipe, type Recipe } from '../analysis/recipe';
import { AnalysisClient } from '../analysis/threads/client';
import { failureFrom } from '../core/errors';
import { pickPairsFile, saveCopy } from './dialogs';
import { encodingLabel } from './encodings';
import { pageFor } from './page';
import { keepRecipe, keptRecipe } from './recipe-store';
import { creditFor, startingRecipe } from './sample';
import { readTable, watchTable } from './table-file';

export const VIEW_TYPE = 'kindred.panel';

/** One table's tab: passes its page's requests to the threads, and keeps its set-up. */
export class Panel {
  private readonly client: AnalysisClient;
  private state: 'loading' | 'ready' | 'closed' = 'loading';
  private firstView?: ViewId;

  constructor(
    readonly table: vscode.Uri,
    private readonly tab: vscode.WebviewPanel,
    private readonly context: vscode.ExtensionContext,
  ) {
    this.client = new AnalysisClient({
      assets: context.asAbsolutePath('dist'),
      readBytes: () => readTable(table),
      onProgress: (progress) => this.post({ type: 'progress', progress }),
    });
    const watcher = watchTable(table, () => {
      this.post({ type: 'fileChanged' });
      void this.client.close();
    });
    tab.onDidDispose(() => {
      this.state = 'closed';
      watcher.dispose();
      void this.client.close();
    });

    const folder = vscode.Uri.joinPath(context.extensionUri, 'dist', 'webview');
    tab.title = vscode.l10n.t('Similarity: {0}', posix.basename(table.path));
    tab.iconPath = vscode.Uri.joinPath(context.extensionUri, 'media', 'tab.svg');
    tab.webview.options = { enableScripts: true, localResourceRoots: [folder] };
    tab.webview.onDidReceiveMessage(async ({ id, request }: PanelMessage) => {
      const outcome = await this.answer(request).catch((error) => ({ failure: failureFrom(error) }));
      this.post({ type: 'outcome', id, outcome });
    });
    tab.webview.html = pageFor(tab.webview, folder);
  }

  get isActive(): boolean {
    return this.tab.active;
  }

  reveal(view?: ViewId): void {
    this.tab.reveal();
    if (this.state === 'loading') this.firstView = view;
    else if (view) this.post({ type: 'show', view });
  }

  private async answer(request: Request): Promise<Outcome> {
    switch (request.kind) {
      case 'ready':
        return { value: this.open() };
      case 'keep':
        return { value: await keepRecipe(this.context.workspaceState, this.table, request.params.recipe) };
      case 'cancel':
        return { value: this.client.cancel() };
      case 'pickPairsFile':
        return { value: await pickPairsFile(this.table) };
      case 'saveFilledTable':
        return this.saveFilledTable(this.runnable(request.params.recipe));
      default:
        if ('recipe' in request.params) request.params.recipe = this.runnable(request.params.recipe);
        return this.client.ask(request);
    }
  }

  private async saveFilledTable(recipe: Recipe): Promise<Outcome> {
    const { value, failure } = await this.client.ask({ kind: 'filledTable', params: { recipe } });
    return failure ? { failure } : { value: await saveCopy(this.table, 'filled', value as Uint8Array) };
  }

  private open(): Opening {
    const { table, context, firstView } = this;
    const defaultRecipe = startingRecipe(table, context);
    this.state = 'ready';
    this.firstView = undefined;
    return {
      uri: table.toString(),
      fileName: posix.basename(table.path),
      recipe: keptRecipe(context.workspaceState, table, defaultRecipe),
      defaultRecipe,
      view: firstView,
      credit: creditFor(table, context),
    };
  }

  /** Checks a recipe from the page, and gives it the editor's encoding unless it names one. */
  private runnable(json: unknown): Recipe {
    const recipe = parseRecipe(json);
    const setting = vscode.workspace.getConfiguration('files', this.table).get('encoding', 'utf8');
    return { ...recipe, reading: { encoding: encodingLabel(setting), ...recipe.reading } };
  }

  private post(message: HostMessage): void {
    if (this.state === 'ready') void this.tab.webview.postMessage(message);
  }
}
