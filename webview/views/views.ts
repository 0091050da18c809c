import './views.css';
import { t } from '@vscode/l10n';
import type { FunctionComponent } from 'preact';
import type { ViewId } from '../../src/analysis/protocol';
import { MapView } from './map/map-view';
import { MatrixView } from './matrix/matrix-view';
import { OutliersView } from './outliers/outliers-view';
import { Overview } from './overview/overview';
import { SimilarView } from './similar/similar-view';

/** In the order of their tabs. */
export function views(): { id: ViewId; title: string; View: FunctionComponent }[] {
  return [
    { id: 'overview', title: t('Overview'), View: Overview },
    { id: 'matrix', title: t('Matrix'), View: MatrixView },
    { id: 'map', title: t('Map'), View: MapView },
    { id: 'outliers', title: t('Outliers'), View: OutliersView },
    { id: 'similar', title: t('Similar rows'), View: SimilarView },
  ];
}
