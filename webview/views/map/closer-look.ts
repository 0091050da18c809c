import { useEffect, useState } from 'preact/hooks';
import type { MapPoints, MapResult, Region } from '../../../src/analysis/results';
import { ask } from '../../state/connection';
import { chosenMap, drawing } from '../../state/map';
import { paused } from '../../state/query';
import { selection } from '../../state/selection';

/** How long the view must rest before its rows are fetched. */
const REST_MILLISECONDS = 120;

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

  // While the view leaves the fetched region, the whole map's sample is better than a blank.
  const covers = look?.region.every(([from, to], axis) => from <= wanted[axis][0] && to >= wanted[axis][1]);
  return isWanted && look?.map === map && covers ? look.points : map.points;
}
