import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { encodingTitles } from '../../setup/titles';
import { useLookUp } from '../../state/hooks';
import { change } from '../../state/recipe';

/** The same lines in each encoding: a reader sees at once which is right, where a guess could be wrong. */
export function EncodingPicker(): VNode {
  const titles = encodingTitles();
  // Any bytes read as UTF-16, and a file that is in it says so with a byte order mark.
  const encodings = Object.keys(titles).filter((encoding) => !encoding.startsWith('utf-16'));
  const { value: previews = [] } = useLookUp('previews', { encodings });
  return (
    <div class="fields" role="group" aria-label={t('Encodings')}>
      <p class="muted">{t('Pick the one in which the text reads right.')}</p>
      <div class="cards">
        {previews.map(({ encoding, text }) => (
          <button
            key={encoding}
            type="button"
            class="card preview"
            onClick={() => change('reading', { encoding })}
          >
            <h3>{titles[encoding]}</h3>
            <pre>{text.split(/\r\n?|\n/, 3).join('\n')}</pre>
          </button>
        ))}
      </div>
    </div>
  );
}
