// Imported first, because modules translate as they load.
import { config } from '@vscode/l10n';

config({ contents: document.getElementById('messages')?.textContent ?? '{}' });
