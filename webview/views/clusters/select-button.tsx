import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { rowsTitle } from '../../format';
import { clusterName } from '../../state/clusters';
import { modeOf, selectCluster } from '../../state/selection';

/** A cluster's number of rows, which selects them. */
export function SelectButton({ cluster, size }: { cluster: number; size: number }): VNode {
  const label = t('Select the {0} of {1}', rowsTitle(size), clusterName(cluster));
  return (
    <button
      type="button"
      class="link number"
      title={label}
      aria-label={label}
      onClick={(event) => selectCluster(cluster, modeOf(event))}
    >
      {rowsTitle(size)}
    </button>
  );
}
