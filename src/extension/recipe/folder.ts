import * as vscode from 'vscode';
import { InputError } from '../../core/errors';
import { folderAround, isGone, statOf } from '../places';
import type { Folder } from './keeper';

const { fs } = vscode.workspace;

/** The recipes beside a table. They may have come with a stranger's folder, and be links to anywhere. */
export function recipeFolder(table: vscode.Uri): Folder {
  const folder = folderAround(table);
  return {
    async read(name) {
      if (!folder) return undefined;
      const file = vscode.Uri.joinPath(folder, name);
      try {
        // A device or a pipe might never end.
        if (!((await fs.stat(file)).type & vscode.FileType.File))
          throw new Error(vscode.l10n.t('it is not a file'));
        return await fs.readFile(file);
      } catch (error) {
        if (isGone(error)) return undefined;
        throw new InputError('file', vscode.l10n.t("{0} can't be read: {1}", name, (error as Error).message));
      }
    },

    async write(name, bytes) {
      if (!folder)
        throw new InputError(
          'file',
          vscode.l10n.t('A recipe goes beside its table, so save the table first.'),
        );
      const file = vscode.Uri.joinPath(folder, name);
      if (!vscode.workspace.isTrusted && ((await statOf(file))?.type ?? 0) & vscode.FileType.SymbolicLink)
        throw new InputError(
          'overwrite',
          vscode.l10n.t(
            '{0} is a link to another file, which Kindred does not write in Restricted Mode.',
            name,
          ),
        );
      await fs.writeFile(file, bytes);
    },
  };
}
