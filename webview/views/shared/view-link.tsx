import type { VNode } from 'preact';
import type { ViewId } from '../../../src/analysis/protocol';
import { LinkButton } from '../../controls/buttons';
import { Icon } from '../../controls/icon';
import { view } from '../../state/navigation';

export function ViewLink({ to, children }: { to: ViewId; children: string }): VNode {
  return (
    <LinkButton onClick={() => (view.value = to)}>
      <span class="row number">
        {children}
        <Icon name="arrow-right" />
      </span>
    </LinkButton>
  );
}
