import './notices.css';
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Notice } from '../../../src/core/notice';
import { LinkButton } from '../../controls/buttons';
import { Icon } from '../../controls/icon';
import { formatCount } from '../../format';

const SHOWN_OF_A_KIND = 3;

/** Every kind of notice shows; a long run of one kind waits behind a link. */
export function Notices({ notices }: { notices: Notice[] }): VNode | null {
  const [showsAll, setShowsAll] = useState(false);
  const distinct = [...new Map(notices.map((notice) => [notice.message, notice])).values()];
  const seen = new Map<string, number>();
  const shown = distinct.filter(({ code }) => {
    seen.set(code, (seen.get(code) ?? 0) + 1);
    return showsAll || seen.get(code)! <= SHOWN_OF_A_KIND;
  });
  if (shown.length === 0) return null;
  return (
    <ul class="notices">
      {shown.map(({ message }) => (
        <li key={message}>
          <Icon name="info" />
          {message}
        </li>
      ))}
      {shown.length < distinct.length && (
        <li>
          <LinkButton onClick={() => setShowsAll(true)}>
            {t('Show {0} more', formatCount(distinct.length - shown.length))}
          </LinkButton>
        </li>
      )}
    </ul>
  );
}
