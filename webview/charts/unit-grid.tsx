import './plots.css';
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import type { GridPlot } from '../../src/cluster/plots';
import { rowsTitle } from '../format';
import { clusterColor, useSurface } from './surface';

interface UnitGridProps {
  label: string;
  plot: GridPlot;
  /** For each unit; undefined for an empty one. */
  clusters: (number | undefined)[];
  clusterName: (cluster: number) => string;
  onPick: (row: number) => void;
}

const LARGEST_CELL = 44;
const TALLEST = 340;

/** A self-organising map: a disc for each unit's rows, on a ground that is shaded where neighbouring units differ. */
export function UnitGrid({ label, plot, clusters, clusterName, onPick }: UnitGridProps): VNode {
  const { ref, width } = useSurface();
  const cell = Math.floor(Math.min(LARGEST_CELL, width / plot.width, TALLEST / plot.height));
  const gaps = plot.units.map(({ gap }) => gap);
  const [narrowest, widest] = [Math.min(...gaps), Math.max(...gaps)];
  const largest = Math.max(...plot.units.map(({ size }) => size));
  return (
    <div class="plot" ref={ref}>
      <svg height={cell * plot.height} role="img" aria-label={label}>
        {plot.units.map(({ size, row, gap }, unit) => {
          const cluster = clusters[unit];
          return (
            <g
              key={unit}
              class={row === null ? 'unit' : 'unit filled'}
              transform={`translate(${(unit % plot.width) * cell} ${Math.floor(unit / plot.width) * cell})`}
              onClick={() => row !== null && onPick(row)}
            >
              <title>
                {cluster === undefined ? t('No rows') : t('{0}: {1}', clusterName(cluster), rowsTitle(size))}
              </title>
              <rect
                width={cell}
                height={cell}
                opacity={0.04 + (0.4 * (gap - narrowest)) / (widest - narrowest || 1)}
              />
              {cluster !== undefined && (
                <circle
                  cx={cell / 2}
                  cy={cell / 2}
                  r={Math.max(1.5, 0.46 * cell * Math.sqrt(size / largest))}
                  fill={clusterColor(cluster)}
                />
              )}
            </g>
          );
        })}
      </svg>
    </div>
  );
}
