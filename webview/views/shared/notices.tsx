import type { VNode } from 'preact';
import type { Notice } from '../../../src/core/notice';
import { Icon } from '../../controls/icon';

export function Notices({ notices }: { notices: Notice[] }): VNode | null {
  if (notices.length === 0) return null;
  return (
    <ul class="notices">
      {[...new Set(notices.map(({ message }) => message))].map((message) => (
        <li key={message}>
          <Icon name="info" />
          {message}
        </li>
      ))}
    </ul>
  );
}
