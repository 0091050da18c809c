import * as vscode from 'vscode';
import { useMessages } from '../core/language';

if (vscode.l10n.uri) useMessages(vscode.l10n.uri.fsPath);
