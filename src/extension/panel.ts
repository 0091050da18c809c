import { posix } from 'node:path';
import * as vscode from 'vscode';
import type {
  HostMessage,
  Opening,
  Outcome,
  PageCommand,
  PanelMessage,
  Place,
  Request,
} from '../analysis/protocol';
import { failureFrom } from '../core/errors';
import { pickPairsFile } from './dialogs';
import { isSaveRequest, save } from './export/save';
import { revealRow } from './inline/reveal';
import type { OpenTable } from './open-table';
import { pageFor } from './page';
import { actOnRecipe } from './recipe/actions';
import { creditFor, startingRecipe } from './sample';
import { documentOf } from './table-file';

export const VIEW_TYPE = 'kindred.panel';

/** One table's tab: passes its page's requests on, and the table's news back. */
export class Panel {
  private state: 'loading' | 'ready' | 'closed' = 'loading';
  private firstPlace?: Place;
  private readonly listeners: vscode.Disposable;

  constructor(
    readonly table: OpenTable,
    private readonly tab: vscode.WebviewPanel,
    private readonly context: vscode.ExtensionContext,
  ) {
    this.listeners = vscode.Disposable.from(
      table.onProgress((progress) => this.post({ type: 'progress', progress })),
      table.onDidChangeFile(() => this.post({ type: 'fileChanged' })),
      table.onDidAdoptRecipe((recipe) => this.post({ type: 'adopted', recipe })),
      table.onDidChangeStanding((standing) => this.post({ type: 'standing', standing })),
      tab.onDidDispose(() => this.dispose()),
      tab.webview.onDidReceiveMessage(async ({ id, request }: PanelMessage) => {
        const outcome = await this.answer(request).catch((error) => ({ failure: failureFrom(error) }));
        this.post({ type: 'outcome', id, outcome });
      }),
    );

    const folder = vscode.Uri.joinPath(context.extensionUri, 'dist', 'webview');
    tab.title = vscode.l10n.t('Similarity: {0}', posix.basename(table.uri.path));
    tab.iconPath = vscode.Uri.joinPath(context.extensionUri, 'media', 'tab.svg');
    tab.webview.options = { enableScripts: true, localResourceRoots: [folder] };
    tab.webview.html = pageFor(tab.webview, folder);
    // The page will ask the same, and show any failure.
    this.startAhead().catch(() => {});
  }

  get isActive(): boolean {
    return this.tab.active;
  }

  reveal(place: Place = {}): void {
    this.tab.reveal();
    if (this.state === 'loading') this.firstPlace = place;
    else this.post({ type: 'show', place });
  }

  run(command: PageCommand): void {
    this.post({ type: 'command', command });
  }

  /** Lets go of the tab, without closing it. */
  dispose(): void {
    this.state = 'closed';
    this.listeners.dispose();
  }

  /** Uses the time that the page takes to load. Only quick work starts, because the page's requests wait behind it. */
  private async startAhead(): Promise<void> {
    const { table } = this;
    await table.opened;
    const { recipe } = table;
    const isSmall = this.state === 'loading' && (await table.ask('firstLook', { recipe })) === null;
    const isQuick =
      isSmall &&
      recipe.clustering.id === 'auto' &&
      recipe.distance.id === 'auto' &&
      !recipe.reading.transpose;
    if (isQuick && this.state === 'loading') await table.ask('clustering', { recipe });
  }

  private async answer(request: Request): Promise<Outcome> {
    const { table } = this;
    if (isSaveRequest(request)) return { value: await save(table, request) };
    switch (request.kind) {
      case 'ready':
        await table.opened;
        return { value: this.open() };
      case 'keep':
        return { value: await table.keep(request.params.recipe) };
      case 'actOnRecipe':
        return { value: await actOnRecipe(table, request.params.action, request.params.encoding) };
      case 'saveTable':
        return { value: void (await documentOf(table.uri)?.save()) };
      case 'cancel':
        return { value: table.cancel() };
      case 'pickPairsFile':
        return { value: await pickPairsFile(table.uri) };
      case 'revealRow':
        return { value: await revealRow(table, request.params.row) };
      default:
        return table.forward(request);
    }
  }

  private open(): Opening {
    const { table, context, firstPlace } = this;
    if (this.state === 'loading') this.state = 'ready';
    this.firstPlace = undefined;
    return {
      uri: table.uri.toString(),
      fileName: posix.basename(table.uri.path),
      recipe: table.recipe,
      defaultRecipe: startingRecipe(table.uri, context),
      standing: table.standing,
      place: firstPlace,
      credit: creditFor(table.uri, context),
    };
  }

  private post(message: HostMessage): void {
    if (this.state === 'ready') void this.tab.webview.postMessage(message);
  }
}
