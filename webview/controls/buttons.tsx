import './buttons.css';
import type { ComponentChildren, VNode } from 'preact';
import { Icon } from './icon';
import { ToolkitButton } from './toolkit';

interface ButtonProps {
  onClick: (event: MouseEvent) => void;
  children: ComponentChildren;
}

export function Button({ onClick, children, secondary }: ButtonProps & { secondary?: boolean }): VNode {
  return (
    <ToolkitButton appearance={secondary ? 'secondary' : 'primary'} onClick={onClick}>
      {children}
    </ToolkitButton>
  );
}

export function LinkButton({ onClick, children, title }: ButtonProps & { title?: string }): VNode {
  return (
    <button type="button" class="link" title={title} onClick={onClick}>
      {children}
    </button>
  );
}

interface KeyButtonProps extends ButtonProps {
  onClick: () => void;
  shortcut: string;
  secondary?: boolean;
  disabled?: boolean;
}

/** A button that shows the key which does the same. */
export function KeyButton({ onClick, children, shortcut, secondary, disabled }: KeyButtonProps): VNode {
  return (
    <button
      type="button"
      class={secondary ? 'key-button secondary' : 'key-button'}
      aria-keyshortcuts={shortcut}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      {children}
      <kbd aria-hidden="true">{shortcut}</kbd>
    </button>
  );
}

/** One of a few ready-made settings. */
export function ChoiceButton({ onClick, children, chosen }: ButtonProps & { chosen?: boolean }): VNode {
  return (
    <button type="button" class="choice" aria-pressed={chosen} onClick={onClick}>
      {children}
    </button>
  );
}

interface IconButtonProps {
  icon: string;
  label: string;
  onClick: () => void;
  disabled?: boolean;
  expanded?: boolean;
  pressed?: boolean;
  /** Shows the label beside the icon. */
  text?: boolean;
}

export function IconButton(props: IconButtonProps): VNode {
  const { icon, label, onClick, disabled, expanded, pressed, text } = props;
  return (
    <button
      type="button"
      class="icon-button"
      title={label}
      aria-label={label}
      aria-expanded={expanded}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      <Icon name={icon} />
      {text && <span>{label}</span>}
    </button>
  );
}
