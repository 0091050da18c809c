// The toolkit is archived upstream, so nothing outside this folder knows about it.
import './toolkit.css';
import {
  provideVSCodeDesignSystem,
  vsCodeButton,
  vsCodeCheckbox,
  vsCodeDropdown,
  vsCodeOption,
  vsCodeTextField,
} from '@vscode/webview-ui-toolkit';
import type { FunctionComponent } from 'preact';

provideVSCodeDesignSystem().register(
  vsCodeButton(),
  vsCodeCheckbox(),
  vsCodeDropdown(),
  vsCodeOption(),
  vsCodeTextField(),
);

const element = (tag: string) => tag as unknown as FunctionComponent<Record<string, unknown>>;

export const ToolkitButton = element('vscode-button');
export const ToolkitCheckbox = element('vscode-checkbox');
export const ToolkitDropdown = element('vscode-dropdown');
export const ToolkitOption = element('vscode-option');
export const ToolkitTextField = element('vscode-text-field');

/** Whether a key was pressed in a control that takes letters. */
export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.closest('vscode-text-field, vscode-dropdown') !== null;
}

/** The control that an event came from. */
export function controlOf(event: Event): HTMLInputElement {
  return event.currentTarget as HTMLInputElement;
}
