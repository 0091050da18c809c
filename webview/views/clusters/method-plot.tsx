import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { ColoredPlot } from '../../../src/analysis/protocol';
import { Dendrogram, NeighborDistances, Reachability } from '../../charts/method-plots';
import { moveCut } from '../../state/clusters';
import { useQuery } from '../../state/hooks';
import { methodPlot } from '../../state/results';
import { Result } from '../shared/result';
import { Topic } from '../shared/topic';

export function MethodPlot(): VNode {
  return <Result of={useQuery(methodPlot)}>{(colored) => colored && <PlotWithCut {...colored} />}</Result>;
}

function PlotWithCut({ plot, clusters }: ColoredPlot): VNode | null {
  if (!('cut' in plot)) return null;
  const [label, reading] = {
    dendrogram: [t('Dendrogram'), t('The top of the tree. Branches that join high up are far apart.')],
    reachability: [
      t('Reachability plot'),
      t('Each valley is a dense group, and each peak a gap. Noise is grey.'),
    ],
    'k-distance': [
      t('k-distance plot'),
      t('How far each row must reach to have enough neighbours. A good radius is where the curve bends.'),
    ],
  }[plot.kind];
  const shared = { label, onCut: (height: number) => moveCut(plot.cut, height) };
  return (
    <Topic title={label} hint={`${reading} ${t('Drag the cut, or move it with the arrow keys.')}`}>
      {plot.kind === 'dendrogram' && <Dendrogram {...shared} plot={plot} clusters={clusters} />}
      {plot.kind === 'reachability' && <Reachability {...shared} plot={plot} clusters={clusters} />}
      {plot.kind === 'k-distance' && <NeighborDistances {...shared} plot={plot} />}
    </Topic>
  );
}
