import * as vscode from 'vscode';
import { failureFrom } from '../core/errors';
import { literalNotification } from './escape';

export function reportFailure(error: unknown): void {
  const failure = failureFrom(error);
  if (failure.kind === 'cancelled') return;
  const message = literalNotification(failure.message);
  if (failure.kind === 'input') void vscode.window.showInformationMessage(message);
  else void vscode.window.showErrorMessage(message);
}
