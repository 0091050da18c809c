import { posix } from 'node:path';
import * as vscode from 'vscode';
import { writeWhole } from '../../analysis/export/files';
import type { Content, ExportParams, Picture, SaveRequests } from '../../analysis/export/requests';
import type { Request } from '../../analysis/protocol';
import { Cancelled, InputError } from '../../core/errors';
import { literalNotification } from '../escape';
import type { OpenTable } from '../open-table';
import { chooseTarget, deliver, showSaved } from './destination';

type SaveRequest = Request<keyof SaveRequests | 'export'>;

interface Saved {
  target: vscode.Uri;
  omissions: string[];
}

export function isSaveRequest(request: Request): request is SaveRequest {
  return ['export', 'savePicture', 'saveFilledTable'].includes(request.kind);
}

/** Saves where the user chooses, but never onto the table. Gives the file's name. */
export async function save(table: OpenTable, request: SaveRequest): Promise<string | null> {
  // The Teach view tells the outcome itself, beside its button.
  if (request.kind === 'saveFilledTable')
    return nameOf(await saveContent(table, { ...request.params, content: { kind: 'filled' } }));
  try {
    const saved = await (request.kind === 'export'
      ? saveContent(table, request.params)
      : savePicture(table, request.params));
    if (saved) void announce(saved);
    return nameOf(saved);
  } catch (error) {
    void vscode.window.showErrorMessage(literalNotification((error as Error).message));
    throw error;
  }
}

async function saveContent(table: OpenTable, params: ExportParams): Promise<Saved | undefined> {
  const target = await chooseTarget(
    table.uri,
    endingFor(params.content, posix.extname(table.uri.path) || '.csv'),
  );
  if (!target) return undefined;
  const heading = {
    fileName: posix.basename(table.uri.path),
    credit: params.content.kind === 'report' ? params.content.credit : undefined,
    language: vscode.env.language,
    messages: vscode.l10n.bundle,
  };
  const progress = {
    location: vscode.ProgressLocation.Notification,
    title: vscode.l10n.t('Exporting…'),
    cancellable: true,
  };
  try {
    const omissions = await vscode.window.withProgress(progress, (_, token) => {
      token.onCancellationRequested(() => table.cancel());
      return deliver(target, (path) => table.ask('export', { ...params, output: { path, heading } }));
    });
    return { target, omissions };
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
    throw new InputError('interrupted', vscode.l10n.t('The export was interrupted, so nothing was saved.'));
  }
}

async function savePicture(table: OpenTable, { title, format, bytes }: Picture): Promise<Saved | undefined> {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]{1,20}/gu) ?? [];
  const target = await chooseTarget(table.uri, `-${words.slice(0, 6).join('-')}.${format}`);
  if (target) await deliver(target, (path) => writeWhole(path, [bytes]));
  return target && { target, omissions: [] };
}

function endingFor(content: Content, extension: string): string {
  if (content.kind === 'report') return '-report.html';
  return `-${content.kind === 'results' && content.rows ? 'selection' : content.kind}${extension}`;
}

async function announce(saved: Saved): Promise<void> {
  const message = literalNotification(
    [vscode.l10n.t('Saved {0}.', nameOf(saved)!), ...saved.omissions].join(' '),
  );
  if (await vscode.window.showInformationMessage(message, vscode.l10n.t('Open')))
    await showSaved(saved.target);
}

function nameOf(saved?: Saved): string | null {
  return saved ? posix.basename(saved.target.path) : null;
}
