import * as vscode from 'vscode';
import type {
  EngineRequests,
  Outcome,
  Params,
  Progress,
  Reply,
  Request,
  ViewerRequests,
} from '../analysis/protocol';
import { parseRecipe, type Recipe } from '../analysis/recipe';
import { AnalysisClient } from '../analysis/threads/client';
import { errorFrom } from '../core/errors';
import { encodingLabel } from './encodings';
import { keepRecipe, keptRecipe } from './recipe-store';
import { startingRecipe } from './sample';
import { readTable, watchTable } from './table-file';

type ThreadKind = keyof EngineRequests | keyof ViewerRequests;

/** A table under analysis: its recipe, and its threads, which start when first asked. */
export class OpenTable {
  private readonly progressed = new vscode.EventEmitter<Progress>();
  private readonly fileChanged = new vscode.EventEmitter<void>();
  private readonly recipeChanged = new vscode.EventEmitter<void>();
  readonly onProgress = this.progressed.event;
  readonly onDidChangeFile = this.fileChanged.event;
  readonly onDidChangeRecipe = this.recipeChanged.event;

  private readonly client: AnalysisClient;
  private readonly watcher: vscode.Disposable;
  private kept: Recipe;

  constructor(
    readonly uri: vscode.Uri,
    private readonly context: vscode.ExtensionContext,
  ) {
    this.kept = keptRecipe(context.workspaceState, uri, startingRecipe(uri, context));
    this.client = new AnalysisClient({
      assets: context.asAbsolutePath('dist'),
      readBytes: () => readTable(uri),
      onProgress: (progress) => this.progressed.fire(progress),
    });
    this.watcher = watchTable(uri, () => {
      this.fileChanged.fire();
      this.rest();
    });
  }

  get recipe(): Recipe {
    return this.kept;
  }

  async keep(recipe: Recipe): Promise<void> {
    this.kept = parseRecipe(recipe);
    this.recipeChanged.fire();
    await keepRecipe(this.context.workspaceState, this.uri, this.kept);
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
    this.watcher.dispose();
    this.rest();
  }

  /** Checks a recipe from the page, and gives it the editor's encoding unless it names one. */
  private runnable(json: unknown): Recipe {
    const recipe = parseRecipe(json);
    const setting = vscode.workspace.getConfiguration('files', this.uri).get('encoding', 'utf8');
    return { ...recipe, reading: { encoding: encodingLabel(setting), ...recipe.reading } };
  }
}
