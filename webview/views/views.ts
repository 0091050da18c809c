import './views.css';
import { t } from '@vscode/l10n';
import type { FunctionComponent } from 'preact';
import type { ViewId } from '../../src/analysis/protocol';
import { ClustersView } from './clusters/clusters-view';
import { CompareView } from './compare/compare-view';
import { MapView } from './map/map-view';
import { MatrixView } from './matrix/matrix-view';
import { OutliersView } from './outliers/outliers-view';
import { Overview } from './overview/overview';
import { RowsView } from './rows/rows-view';
import { SimilarView } from './similar/similar-view';
import { TeachView } from './teach/teach-view';

/** In the order of their tabs. */
export function views(): { id: ViewId; title: string; View: FunctionComponent }[] {
  return [
    { id: 'overview', title: t('Overview'), View: Overview },
    { id: 'clusters', title: t('Clusters'), View: ClustersView },
    { id: 'matrix', title: t('Matrix'), View: MatrixView },
    { id: 'map', title: t('Map'), View: MapView },
    { id: 'outliers', title: t('Outliers'), View: OutliersView },
    { id: 'teach', title: t('Teach'), View: TeachView },
    { id: 'compare', title: t('Compare'), View: CompareView },
    { id: 'rows', title: t('Rows'), View: RowsView },
    { id: 'similar', title: t('Similar rows'), View: SimilarView },
  ];
}
