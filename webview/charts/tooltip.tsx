import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const OFFSET = 14;
const MARGIN = 4;

/** Floats beside a point of its parent, on whichever side it fits in the window. */
export function Tooltip({ x, y, children }: { x: number; y: number; children: ComponentChildren }): VNode {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const tip = ref.current!;
    const beside = (point: number, length: number, room: number): string =>
      `${point + OFFSET + length + MARGIN <= room ? point + OFFSET : Math.max(MARGIN, point - OFFSET - length)}px`;
    const place = (): void => {
      const origin = tip.parentElement?.getBoundingClientRect() ?? new DOMRect();
      tip.style.left = beside(origin.left + x, tip.offsetWidth, innerWidth);
      tip.style.top = beside(origin.top + y, tip.offsetHeight, innerHeight);
    };
    // Its content may arrive later.
    const sizes = new ResizeObserver(place);
    sizes.observe(tip);
    return () => sizes.disconnect();
  }, [x, y]);
  return (
    <div class="tooltip" role="status" ref={ref}>
      {children}
    </div>
  );
}
