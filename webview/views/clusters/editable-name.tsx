import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Icon } from '../../controls/icon';
import { clusterName } from '../../state/clusters';
import { givenName, startNaming } from '../../state/names';
import { clustering } from '../../state/results';

const LONGEST_NAME = 80;

/** A cluster's name, which a click turns into a field. */
export function EditableName({ cluster }: { cluster: number }): VNode {
  const [isEditing, setEditing] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const wantsFocus = useRef(false);
  useLayoutEffect(() => void (wantsFocus.current && button.current?.focus()), [isEditing]);
  function close(byKey: boolean): void {
    wantsFocus.current = byKey;
    setEditing(false);
  }
  if (isEditing) return <NameField cluster={cluster} onClose={close} />;
  const { pending } = clustering.answer.value;
  const label = t('Rename {0}', clusterName(cluster));
  return (
    <button
      ref={button}
      type="button"
      class="row grow editable-name"
      title={label}
      aria-label={label}
      aria-disabled={pending}
      onClick={() => setEditing(!pending)}
    >
      <strong class="clipped">{clusterName(cluster)}</strong>
      <Icon name="edit" />
    </button>
  );
}

/** Takes the name on Enter or when the focus leaves, and drops it on Escape. */
function NameField({ cluster, onClose }: { cluster: number; onClose: (byKey: boolean) => void }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [apply] = useState(() => startNaming(cluster));
  const isClosed = useRef(false);
  useLayoutEffect(() => {
    field.current!.value = givenName(cluster) ?? '';
    field.current!.focus();
    field.current!.select();
  }, []);

  function close(key?: string): void {
    if (isClosed.current) return;
    isClosed.current = true;
    if (key !== 'Escape') apply(field.current!.value.trim());
    onClose(key !== undefined);
  }
  return (
    <input
      ref={field}
      class="name-field grow"
      aria-label={t('Name of {0}', clusterName(cluster))}
      placeholder={t('Name this cluster')}
      maxLength={LONGEST_NAME}
      onBlur={() => close()}
      onKeyDown={(event) => {
        if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
        event.preventDefault();
        event.stopPropagation();
        close(event.key);
      }}
    />
  );
}
