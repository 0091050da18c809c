import { posix } from 'node:path';
import * as vscode from 'vscode';
import type {
  EngineRequests,
  Outcome,
  Params,
  Progress,
  Reply,
  Request,
  Standing,
  ViewerRequests,
} from '../analysis/protocol';
import { parseRecipe, type Recipe } from '../analysis/recipe/recipe';
import { withEncoding } from '../analysis/recipe/file';
import { AnalysisClient } from '../analysis/threads/client';
import { errorFrom } from '../core/errors';
import { encodingLabel } from './encodings';
import { recipeFolder } from './recipe/folder';
import { RecipeKeeper } from './recipe/keeper';
import { RecipeStore } from './recipe/store';
import { startingRecipe } from './sample';
import { threadCount } from './settings';
import { documentOf, isUntitled, sourceOf } from './table-file';
import { watchFile } from './watch-file';

type ThreadKind = keyof EngineRequests | keyof ViewerRequests;

/** A table under analysis: its recipe, and its threads, which start when first asked. */
export class OpenTable {
  private readonly progressed = new vscode.EventEmitter<Progress>();
  private readonly fileChanged = new vscode.EventEmitter<void>();
  private readonly recipeChanged = new vscode.EventEmitter<void>();
  private readonly adopted = new vscode.EventEmitter<Recipe>();
  private readonly standingChanged = new vscode.EventEmitter<Standing>();
  readonly onProgress = this.progressed.event;
  readonly onDidChangeFile = this.fileChanged.event;
  readonly onDidChangeRecipe = this.recipeChanged.event;
  /** The saved recipe has replaced the one in use. */
  readonly onDidAdoptRecipe = this.adopted.event;
  readonly onDidChangeStanding = this.standingChanged.event;

  readonly keeper: RecipeKeeper;
  /** Settles once a saved recipe has been looked for. */
  readonly opened: Promise<void>;
  private readonly client: AnalysisClient;
  private readonly watchers: vscode.Disposable;
  private hadUnsavedEdits: boolean;

  constructor(
    readonly uri: vscode.Uri,
    context: vscode.ExtensionContext,
  ) {
    this.keeper = new RecipeKeeper({
      table: posix.basename(uri.path),
      store: new RecipeStore(context.workspaceState, uri.toString()),
      folder: recipeFolder(uri),
      starting: startingRecipe(uri, context),
      onAdopt: () => {
        this.adopted.fire(this.recipe);
        this.recipeChanged.fire();
      },
    });
    this.opened = this.keeper.refresh();
    this.client = new AnalysisClient({
      assets: context.asAbsolutePath('dist'),
      threads: threadCount,
      readBytes: () => sourceOf(uri),
      onProgress: (progress) => this.progressed.fire(progress),
    });
    this.hadUnsavedEdits = this.hasUnsavedEdits;
    const checkEdits = (): void =>
      void (this.hasUnsavedEdits !== this.hadUnsavedEdits && this.announceStanding());
    this.watchers = vscode.Disposable.from(
      watchFile(uri, () => {
        this.rest();
        this.fileChanged.fire();
      }),
      watchFile(
        vscode.Uri.joinPath(uri, '..', this.keeper.fileName),
        () => void this.keeper.refresh().then(() => this.announceStanding()),
      ),
      vscode.workspace.onDidChangeTextDocument(checkEdits),
      vscode.workspace.onDidOpenTextDocument(checkEdits),
      vscode.workspace.onDidSaveTextDocument(checkEdits),
      vscode.workspace.onDidCloseTextDocument(checkEdits),
    );
  }

  get recipe(): Recipe {
    return this.keeper.recipe;
  }

  get standing(): Standing {
    return { ...this.keeper.standing, hasUnsavedEdits: this.hasUnsavedEdits };
  }

  get editorEncoding(): string {
    return encodingLabel(vscode.workspace.getConfiguration('files', this.uri).get('encoding', 'utf8'));
  }

  private get hasUnsavedEdits(): boolean {
    return !isUntitled(this.uri) && documentOf(this.uri)?.isDirty === true;
  }

  announceStanding(): void {
    this.hadUnsavedEdits = this.hasUnsavedEdits;
    this.standingChanged.fire(this.standing);
  }

  async keep(recipe: Recipe): Promise<void> {
    const stored = this.keeper.keep(recipe);
    this.recipeChanged.fire();
    this.announceStanding();
    await stored;
  }

  /** Throws the failure, if there is one. */
  async ask<K extends ThreadKind>(kind: K, params: Params<K>): Promise<Reply<K>> {
    const { value, failure } = await this.forward({ kind, params } as Request<ThreadKind>);
    if (failure) throw errorFrom(failure);
    return value as Reply<K>;
  }

  forward(request: Request<ThreadKind>): Promise<Outcome> {
    if ('recipe' in request.params) request.params.recipe = this.runnable(request.params.recipe);
    return this.client.ask(request);
  }

  cancel(): void {
    this.client.cancel();
  }

  /** Gives back the threads and their memory. */
  rest(): void {
    void this.client.close();
  }

  dispose(): void {
    this.watchers.dispose();
    this.rest();
  }

  /** Checks a recipe from the page, and gives it the clusters' names and the editor's encoding unless it has its own. */
  private runnable(json: unknown): Recipe {
    const recipe = withEncoding(parseRecipe(json), this.editorEncoding);
    return { ...recipe, names: recipe.names ?? this.recipe.names };
  }
}
