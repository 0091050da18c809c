import type { Recipe } from '../recipe';
import type { Session } from '../session';

export interface LineRequests {
  /** The line of the file on which a row starts, from 0. */
  lineOfRow(params: { recipe: Recipe; row: number }): number;
}

const LINE_FEED = 10;

export function lineRequests({ stages }: Session): LineRequests {
  return {
    lineOfRow({ recipe, row }) {
      const { bytes, rowStarts } = stages.table(recipe).value.source;
      return bytes.subarray(0, rowStarts[row]).filter((byte) => byte === LINE_FEED).length;
    },
  };
}
