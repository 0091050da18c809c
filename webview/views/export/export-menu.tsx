import './export.css';
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from '../../controls/buttons';
import { isExportMenuOpen } from '../../state/navigation';
import { ChartItems, DataItems } from './menu-items';

export function ExportMenu(): VNode {
  return (
    <div class="export">
      <IconButton
        icon="export"
        label={t('Export')}
        text
        expanded={isExportMenuOpen.value}
        onClick={() => (isExportMenuOpen.value = !isExportMenuOpen.value)}
      />
      {isExportMenuOpen.value && <Menu />}
    </div>
  );
}

function Menu(): VNode {
  const ref = useRef<HTMLDivElement>(null);
  const items = (): HTMLElement[] => [...ref.current!.querySelectorAll<HTMLElement>('[role=menuitem]')];

  function close(): void {
    ref.current?.parentElement?.querySelector('button')?.focus();
    isExportMenuOpen.value = false;
  }

  useLayoutEffect(() => {
    items()[0].focus();
    const leaving = new AbortController();
    const closeIfOutside = ({ target }: Event): void => {
      if (!ref.current?.parentElement?.contains(target as Node)) isExportMenuOpen.value = false;
    };
    document.addEventListener('pointerdown', closeIfOutside, { signal: leaving.signal, capture: true });
    return () => leaving.abort();
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    // No view's own keys apply while the menu is open.
    if (!event.ctrlKey && !event.metaKey && event.key !== 'F1') event.stopPropagation();
    if (event.key === 'Escape' || event.key === 'Tab') return close();
    const all = items();
    const at = all.indexOf(document.activeElement as HTMLElement);
    const to = {
      ArrowDown: at + 1,
      ArrowRight: at + 1,
      ArrowUp: at - 1,
      ArrowLeft: at - 1,
      Home: 0,
      End: -1,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    all.at(to % all.length)?.focus();
  }

  return (
    <div
      class="export-menu"
      role="menu"
      aria-label={t('Export')}
      tabIndex={-1}
      ref={ref}
      onKeyDown={onKeyDown}
    >
      <DataItems onDone={close} />
      <ChartItems onDone={close} />
    </div>
  );
}
