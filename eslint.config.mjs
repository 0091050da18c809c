import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** The rooms of src/, top to bottom. A room imports only from those below it. */
const rooms = [
  'extension',
  'cli',
  'analysis',
  'explain',
  'learn',
  'cluster',
  'outliers',
  'project',
  'evaluate',
  'space',
  'table',
  'compute',
  'core',
];

const vscode = { regex: '^vscode$', message: 'Only src/extension imports vscode.' };
const toolkit = { regex: '^@vscode/webview-ui-toolkit', message: 'Use the wrappers in webview/controls.' };
const engine = { regex: '/src/', allowTypeImports: true, message: 'The webview takes only types from src.' };

const restrict = (files, ...patterns) => ({
  files: [files],
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

const roomRules = rooms.slice(1).map((room, i) =>
  restrict(`src/${room}/**`, vscode, {
    regex: `^(\\.\\./)+(${[...rooms.slice(0, i + 1), 'webview'].join('|')})/`,
    message: 'Imports point down the list of rooms in docs/architecture.md.',
  }),
);

export default defineConfig(
  globalIgnores(['dist', 'build', 'test-results']),
  js.configs.recommended,
  tseslint.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-undef': 'off' } },
  {
    files: ['src/**/*.ts', 'webview/**/*.{ts,tsx}'],
    ignores: ['src/compute/kernels/**'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  ...roomRules,
  restrict('webview/**', vscode, engine, toolkit),
  restrict('webview/controls/**', vscode, engine),
);
