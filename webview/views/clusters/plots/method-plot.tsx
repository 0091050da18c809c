import './plots.css';
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { ColoredPlot } from '../../../../src/analysis/protocol';
import type { PlotWithCut } from '../../../../src/cluster/plots';
import { Dendrogram, NeighborDistances, Reachability } from '../../../charts/method-plots';
import { UnitGrid } from '../../../charts/unit-grid';
import { clusterName, moveCut } from '../../../state/clusters';
import { useQuery } from '../../../state/hooks';
import { showSimilarRows } from '../../../state/navigation';
import { methodPlot } from '../../../state/results';
import { Result } from '../../shared/result';
import { Topic } from '../../shared/topic';
import { BeliefNetwork } from './belief-network';
import { ConceptTree } from './concept-tree';
import { Subspaces } from './subspaces';

export function MethodPlot(): VNode {
  return <Result of={useQuery(methodPlot)}>{(colored) => colored && <OwnPlot {...colored} />}</Result>;
}

function OwnPlot({ plot, clusters }: ColoredPlot): VNode {
  switch (plot.kind) {
    case 'network':
      return <BeliefNetwork plot={plot} />;
    case 'subspaces':
      return <Subspaces plot={plot} clusters={clusters} />;
    case 'concepts':
      return <ConceptTree plot={plot} clusters={clustersOf(plot.concepts, clusters)} />;
    case 'grid':
      return (
        <Topic
          title={t('Self-organising map')}
          hint={t(
            'Similar rows share a unit, or lie on units close by. A disc shows how many, and shaded ground is a gap. Click a unit for its typical row.',
          )}
        >
          <UnitGrid
            label={t('Self-organising map')}
            plot={plot}
            clusters={clustersOf(plot.units, clusters)}
            clusterName={clusterName}
            onPick={showSimilarRows}
          />
        </Topic>
      );
    default:
      return <Cuttable plot={plot} clusters={clusters} />;
  }
}

function Cuttable({ plot, clusters }: { plot: PlotWithCut; clusters: number[] }): VNode {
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

/** Hands the clusters out to the parts that name a row. */
function clustersOf(parts: { row: number | null }[], clusters: number[]): (number | undefined)[] {
  let named = 0;
  return parts.map(({ row }) => (row === null ? undefined : clusters[named++]));
}
