import { useEffect, useState } from 'preact/hooks';
import type { MapPoints, MapResult, Region } from '../../../src/analysis/results';
import { ask } from '../../state/connection';
import { chosenMap, drawing } from '../../state/map';
import { paused } from '../../state/query';
import { selection } from '../../state/selection';

/** How long the view must rest before its rows are fetched. */
const REST_MILLISECONDS = 120;
const LEAST_COVERED = 0.5;

/**
 * The points to draw for a region, or for the whole map. Where the map's own are a sample, it fetches more of
 * the region's rows and of the selected ones.
 */
export function useCloserLook(map: MapResult, region: Region | undefined): MapPoints {
  const [look, setLook] = useState<{ map: MapResult; region: Region; points: MapPoints }>();
  const selected = selection.value?.rows.words;
  const isWanted = map.points.rows.length < map.points.total && Boolean(region ?? selected);
  const mayAsk = isWanted && !chosenMap.answer.value.pending && !paused.value;
  const wanted = region ?? map.region;
  useEffect(() => {
    if (!mayAsk) return;
    let isLatest = true;
    const fetchPoints = async (): Promise<void> => {
      const { value } = await ask('mapRegion', { ...drawing.value, region: wanted, selected });
      if (value && isLatest) setLook({ map, region: wanted, points: value });
    };
    const timer = setTimeout(() => void fetchPoints(), REST_MILLISECONDS);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [map, wanted, selected, mayAsk]);

  // A pan keeps the rows that it has until more come. Further off, the whole map's sample is better than a blank.
  const isNear = look?.map === map && coveredShare(wanted, look.region) >= (mayAsk ? LEAST_COVERED : 1);
  return isWanted && isNear ? look.points : map.points;
}

function coveredShare(wanted: Region, known: Region): number {
  const [across, up] = wanted.map(([from, to], axis) => {
    const overlap = Math.min(to, known[axis][1]) - Math.max(from, known[axis][0]);
    return from < to ? Math.max(0, overlap) / (to - from) : 1;
  });
  return across * up;
}
