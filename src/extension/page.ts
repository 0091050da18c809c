import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';

/** The panel's page. It may load its own script, style sheet and icon font, and nothing from elsewhere. */
export function pageFor(webview: vscode.Webview, folder: vscode.Uri): string {
  const nonce = randomUUID();
  const address = (name: string): string =>
    webview.asWebviewUri(vscode.Uri.joinPath(folder, name)).toString();
  const policy = [
    "default-src 'none'",
    `script-src 'nonce-${nonce}'`,
    `style-src ${webview.cspSource} 'nonce-${nonce}'`,
    `font-src ${webview.cspSource}`,
    // A chart becomes a PNG by way of an SVG image.
    'img-src data:',
  ];
  const messages = JSON.stringify(vscode.l10n.bundle ?? {}).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html lang="${vscode.env.language}">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
    <meta property="csp-nonce" content="${nonce}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Kindred</title>
    <link rel="stylesheet" href="${address('main.css')}">
  </head>
  <body>
    <div id="root"></div>
    <script type="application/json" id="messages">${messages}</script>
    <script nonce="${nonce}" src="${address('main.js')}"></script>
  </body>
</html>`;
}
