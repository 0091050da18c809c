import './map.css';
import { signal } from '@preact/signals';
import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { MapResult, Projection, Region } from '../../../src/analysis/results';
import { WHOLE, type Zoom, zoomedAt } from '../../charts/scatter/frame';
import { type Exploring, ZOOM_STEP } from '../../charts/scatter/gestures';
import { IconButton } from '../../controls/buttons';
import { optionsFrom } from '../../controls/select';
import { Tabs } from '../../controls/tabs';
import { ask } from '../../state/connection';
import { useQuery } from '../../state/hooks';
import { chosenMap, projectionKind, selectOnMap, showsLoadings } from '../../state/map';
import { clearSelection, modeOf, selectRows } from '../../state/selection';
import { Notices } from '../shared/notices';
import { Result } from '../shared/result';
import { useCloserLook } from './closer-look';
import { MapControls } from './map-controls';
import { RowScatter } from './row-map';

const tool = signal<Exploring['tool']>('lasso');

/** A zoom outlasts a change of colours or of view, but not one that moves the points. */
const lastZoom = signal({ layout: '', zoom: WHOLE });
const layoutKey = (map?: MapResult): string => JSON.stringify([map?.projection, map?.region]);

function currentZoom(): Zoom {
  return lastZoom.value.layout === layoutKey(chosenMap.answer.value.value) ? lastZoom.value.zoom : WHOLE;
}

function changeZoom(change: (zoom: Zoom) => Zoom): void {
  lastZoom.value = { layout: layoutKey(chosenMap.answer.value.value), zoom: change(currentZoom()) };
}

export function MapView(): VNode {
  const answer = useQuery(chosenMap);
  return (
    <>
      <div class="map-controls">
        <MapControls />
        <MapTools />
      </div>
      <p class="hint">
        {purposeOf(projectionKind.value)}{' '}
        {tool.value === 'lasso'
          ? t('Drag around rows to select them, with Shift to add. Scroll to zoom.')
          : t('Drag to pan. Scroll to zoom.')}
      </p>
      <Result of={answer}>{(map) => <ExploredMap map={map} />}</Result>
      <Notices notices={answer.value?.notices ?? []} />
    </>
  );
}

function purposeOf(kind: Projection['kind']): string {
  return {
    pca: t('The two directions in which the rows differ most.'),
    mds: t('The flat picture that best keeps the distances between rows.'),
    umap: t('Neighbours stay together. The sizes of islands and the gaps between them mean little.'),
    columns: t('Two columns in their own units. The rows of a category are spread out to be seen.'),
  }[kind];
}

function MapTools(): VNode {
  const zoomBy = (by: number): void =>
    changeZoom((zoom) => zoomedAt(zoom, { width: 2, height: 2 }, by, [1, 1]));
  const isWhole = currentZoom().factor === 1;
  return (
    <div class="row map-tools">
      <Tabs
        compact
        label={t('What a drag does')}
        value={tool.value}
        options={optionsFrom({ lasso: t('Lasso'), pan: t('Pan') })}
        onChange={(chosen) => (tool.value = chosen)}
      />
      <IconButton icon="zoom-in" label={t('Zoom in')} onClick={() => zoomBy(ZOOM_STEP)} />
      <IconButton
        icon="zoom-out"
        label={t('Zoom out')}
        disabled={isWhole}
        onClick={() => zoomBy(1 / ZOOM_STEP)}
      />
      <IconButton
        icon="screen-full"
        label={t('Show all')}
        disabled={isWhole}
        onClick={() => changeZoom(() => WHOLE)}
      />
    </div>
  );
}

function ExploredMap({ map }: { map: MapResult }): VNode {
  const zoom = currentZoom();
  const [region, setRegion] = useState<Region>();
  const points = useCloserLook(map, zoom.factor > 1 ? region : undefined);
  const exploring: Exploring = {
    zoom,
    onZoom: changeZoom,
    tool: tool.value,
    onLasso: (corners, event) =>
      selectOnMap((drawn) => ask('lassoRows', { ...drawn, corners }), modeOf(event)),
    onToggle: (point) => selectRows([points.rows[point]], 'toggle'),
    onClear: clearSelection,
  };
  return (
    <RowScatter
      map={map}
      points={points}
      showsLoadings={showsLoadings.value}
      exploring={exploring}
      onRegion={setRegion}
      onSelect={(entry, event) =>
        selectOnMap((drawn) => ask('legendRows', { ...drawn, entry }), modeOf(event))
      }
    />
  );
}
