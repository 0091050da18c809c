import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useSurface } from '../../charts/surface';
import { ROW_HEIGHT, scrollRanges } from './geometry';

export interface Scrolling {
  ref: RefObject<HTMLDivElement | null>;
  /** The room for rows, under the headings. */
  width: number;
  height: number;
  top: number;
  left: number;
  /** How far the element itself scrolls down. */
  barRange: number;
  scrollTo: (place: { top?: number; left?: number }) => void;
  handlers: { onScroll: () => void; onWheel: (event: WheelEvent) => void };
}

/**
 * Scrolls through more rows than an element can be tall. The scroll bar then moves in proportion, while the wheel
 * and the keys still go pixel by pixel.
 */
export function useScrolling(total: number): Scrolling {
  const { ref, width, height: outerHeight } = useSurface();
  const height = Math.max(0, outerHeight - ROW_HEIGHT);
  const [place, setPlace] = useState({ top: 0, left: 0 });
  /** Where the bar was put from here. The event that this causes must not round `top` to the bar's steps. */
  const placedBar = useRef(0);
  const ranges = scrollRanges(total, height);
  const scale = ranges.rows / ranges.bar || 1;
  const top = Math.min(place.top, ranges.rows);

  function scrollTo(wanted: { top?: number; left?: number }): void {
    const element = ref.current!;
    const next = Math.max(0, Math.min(wanted.top ?? top, ranges.rows));
    element.scrollTo({ top: next / scale, left: wanted.left });
    placedBar.current = element.scrollTop;
    setPlace({ top: next, left: element.scrollLeft });
  }
  function onScroll(): void {
    const { scrollTop, scrollLeft } = ref.current!;
    const isOwn = scrollTop === placedBar.current;
    placedBar.current = scrollTop;
    const dragged = scrollTop > ranges.bar - 1 ? ranges.rows : Math.round(scrollTop * scale);
    setPlace((last) => ({ top: isOwn ? last.top : dragged, left: scrollLeft }));
  }
  function onWheel(event: WheelEvent): void {
    if (scale === 1 || event.shiftKey || event.ctrlKey) return;
    event.preventDefault();
    scrollTo({ top: top + event.deltaY, left: place.left + event.deltaX });
  }
  useLayoutEffect(() => scrollTo({}), [ranges.rows]);

  const handlers = { onScroll, onWheel };
  return { ref, width, height, top, left: place.left, barRange: ranges.bar, scrollTo, handlers };
}
