import { t } from '@vscode/l10n';
import { useEffect, useState } from 'preact/hooks';
import type { Picture } from '../../../../src/analysis/export/requests';
import { drawChart } from './draw-chart';

export interface Chart {
  element: Element;
  title: string;
}

const CHARTS = '.chart, .plot';
const PNG_SCALE = 2;

/** The finished charts that are on the page, also those that arrive later. */
export function useCharts(): Chart[] {
  const [charts, setCharts] = useState(findCharts);
  useEffect(() => {
    const changes = new MutationObserver(() => setCharts(findCharts()));
    const view = document.querySelector('[role=tabpanel]');
    if (view) changes.observe(view, { childList: true, subtree: true, attributeFilter: ['aria-busy'] });
    return () => changes.disconnect();
  }, []);
  return charts;
}

export async function pictureOf({ element, title }: Chart, format: Picture['format']): Promise<Picture> {
  const svg = new XMLSerializer().serializeToString(drawChart(element, title));
  return { title, format, bytes: format === 'svg' ? new TextEncoder().encode(svg) : await toPng(svg) };
}

function findCharts(): Chart[] {
  return [...document.querySelectorAll(CHARTS)]
    .filter((element) => element.checkVisibility() && !element.parentElement?.closest(CHARTS))
    .filter((element) => !element.closest('[aria-busy=true]') && !element.querySelector('[aria-busy=true]'))
    .map((element) => {
      const named = element.ariaLabel
        ? element
        : element.querySelector('[aria-label]:not(button, [role=toolbar])');
      return { element, title: named?.ariaLabel ?? t('Chart') };
    });
}

async function toPng(svg: string): Promise<Uint8Array> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}
