import '../language';
import '../theme.css';
import '../views/views.css';
import '../views/clusters/clusters.css';
import { t } from '@vscode/l10n';
import { render } from 'preact';
import { followNames } from '../state/names';
import { opening } from '../state/recipe';
import { recording } from './recording';
import { Report } from './report';
import './report.css';

const prefersDark = matchMedia('(prefers-color-scheme: dark)');

/** The charts paint themselves again when the body's class changes, as they do in the panel. */
function useTheme(isDark: boolean): void {
  document.body.className = isDark ? 'vscode-dark' : 'vscode-light';
}

useTheme(prefersDark.matches);
prefersDark.addEventListener('change', () => useTheme(prefersDark.matches));
addEventListener('beforeprint', () => useTheme(false));
addEventListener('afterprint', () => useTheme(prefersDark.matches));

const { fileName, recipe } = recording;
document.title = t('Similarity: {0}', fileName);
opening.value = { uri: '', fileName, recipe, defaultRecipe: recipe };
followNames();
render(<Report />, document.getElementById('root')!);
