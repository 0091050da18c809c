// How a step's time and memory grow with ten times the rows, and what is wrong with it.
import type { Measurement } from './job';
import type { Size } from './shapes';
import type { Subject } from './subjects';

/** One step of a subject on one shape. */
export interface Series extends Pick<Subject, 'title' | 'cost' | 'isDefault'> {
  shape: string;
  runs: Partial<Record<Size, Measurement>>;
}

/** Less than this is noise, and counts as this much. */
const FLOORS = { cpu: 0.1, addedMegabytes: 20 };
/** Room for a logarithm, a few more passes, and a table that outgrows the processor's cache. */
const SLACK = 0.4;
const NEARLY_QUADRATIC = 1.6;
export const LONGEST_GAP_MILLISECONDS = 200;

/** The power of the rows: 1 is linear. A run that was cut off gives the least that it can be. */
export function growth({ runs: { usual, large } }: Series, figure: keyof typeof FLOORS): number {
  if (usual?.ending !== 'done' || (large?.ending !== 'done' && large?.ending !== 'cut off')) return NaN;
  return Math.log10(Math.max(large[figure], FLOORS[figure]) / Math.max(usual[figure], FLOORS[figure]));
}

/** A cost names the default settings before any semicolon, and few columns before any comma. */
function declaredPower({ cost, shape }: Series, figure: 'time' | 'memory') {
  const [clause] = (cost?.[figure] ?? 'n').split(shape === 'narrow' ? /[,;]/ : ';');
  return clause.includes('n²') ? 2 : 1;
}

export function faultsOf(series: Series): string[] {
  const { cost, isDefault, runs } = series;
  const [time, memory] = [growth(series, 'cpu'), growth(series, 'addedMegabytes')];
  const faults = Object.entries(runs)
    .filter(([, { ending }]) => ending === 'failed')
    .map(([size, { message }]) => `failed at the ${size} size: ${message}`);
  if (isDefault && (Math.max(time, memory) > NEARLY_QUADRATIC || declaredPower(series, 'time') > 1))
    faults.push('a default is quadratic');
  if (time > declaredPower(series, 'time') + SLACK) faults.push(`time outgrows ${cost?.time ?? 'n'}`);
  if (memory > declaredPower(series, 'memory') + SLACK) faults.push(`memory outgrows ${cost?.memory ?? 'n'}`);
  return faults;
}
