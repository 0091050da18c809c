import { mean } from '../../../src/core/statistics';
import type { Scores } from './trial';

/** Prints a Markdown table a line at a time, each with the mean of its runs. */
export function tablePrinter(title: string, format = (figure: number) => figure.toFixed(3)) {
  const line = (cells: string[]) => console.log(`| ${cells.join(' | ')} |`);
  let names: string[] | undefined;
  return (label: string, runs: Scores[]) => {
    if (!names) {
      names = Object.keys(runs[0]);
      console.log();
      line([title, ...names]);
      line(['---', ...names.map(() => '--:')]);
    }
    const means = names.map((name) => mean(runs.map((scores) => scores[name])));
    line([label, ...means.map((figure) => (Number.isNaN(figure) ? 'refused' : format(figure)))]);
  };
}
