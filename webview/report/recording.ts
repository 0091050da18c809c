import type { Recording } from '../../src/analysis/export/recording';
import type { Packed, ReportHeading } from '../../src/analysis/export/report-page';

const json = document.getElementById('recording')!.textContent;

export const recording = JSON.parse(json, (_, value: Partial<Packed> | null) =>
  value?.packed ? unpack(value as Packed) : value,
) as Recording & ReportHeading;

function unpack(value: Packed): unknown {
  if (value.packed === 'Number') return Number(value.text);
  const { buffer } = Uint8Array.from(atob(value.base64), (letter) => letter.charCodeAt(0));
  return new (Reflect.get(globalThis, value.packed) as Uint8ArrayConstructor)(buffer);
}
