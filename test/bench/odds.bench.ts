import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { poolOdds } from "legend-and-edge/rules";
import { test } from "../support/index.ts";
import { medians, report } from "./figures.ts";

/** Milliseconds for each of this many runs. */
function timed(runs: number, work: () => unknown): number {
  const start = performance.now();
  for (let run = 0; run < runs; run++) work();
  return (performance.now() - start) / runs;
}

test("exact odds", async () => {
  // The formula is parsed once, which favours the library. `poolOdds` keeps nothing between calls.
  const roll = new DiceRoll("42d6!>=6>=5");
  const rollOnce = () => (roll.roll(), roll.total);
  const [exact, rolled] = await medians(
    13,
    () => timed(100, () => poolOdds({ dice: 40, wild: 2, explode: true, threshold: 20 })),
    () => timed(1000, rollOnce) * 10_000,
  );
  report({
    what: "exact odds of 40 dice + 2 wild, against 10,000 rolls",
    measured: `${Math.round(rolled / exact).toLocaleString("en")}× faster (${exact.toFixed(3)} / ${rolled.toFixed(0)} ms)`,
    target: "≥ 1,000×",
    holds: rolled / exact >= 1000,
  });
});
