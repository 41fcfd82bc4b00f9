/** How a measurement reaches the printed table. */
import { test } from "../support/index.ts";

export interface Figure {
  what: string;
  measured: string;
  /** Left out of a figure that is shown only for comparison. */
  target?: string;
  holds?: boolean;
}

export function report(figure: Figure): void {
  test.info().annotations.push({ type: "figure", description: JSON.stringify(figure) });
}

export function reportRatio(what: string, [ours, base]: number[], unit: string, most: number): void {
  const shown = (value: number) => (Number.isInteger(value) ? value.toLocaleString("en") : value.toFixed(1));
  const measured = `${(ours / base).toFixed(2)}× (${shown(ours)} / ${shown(base)} ${unit})`;
  report({ what, measured, target: `≤ ${most}×`, holds: ours / base <= most });
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Runs the timed jobs in turns, so that a busy spell slows them alike, and gives the median of each. The first fifth
 * of the rounds only warms up.
 */
export async function medians(
  rounds: number,
  ...jobs: (() => Promise<number> | number)[]
): Promise<number[]> {
  const times = jobs.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    const order = round % 2 ? [...jobs.keys()].reverse() : [...jobs.keys()];
    for (const index of order) times[index].push(await jobs[index]());
  }
  return times.map((all) => median(all.slice(Math.ceil(rounds / 5))));
}
