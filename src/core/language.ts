// Every entry point imports this first, because methods translate their descriptions as they load.
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import { config } from '@vscode/l10n';

const KEY = 'kindred.messages';

/** Translates with a bundle of messages from now on, here and in every thread that is started later. */
export function useMessages(fsPath: string): void {
  setEnvironmentData(KEY, fsPath);
  config({ fsPath });
}

const inherited = getEnvironmentData(KEY);
if (typeof inherited === 'string') useMessages(inherited);
