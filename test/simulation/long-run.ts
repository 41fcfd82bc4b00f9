/** One long run of the simulation, with a report of what it did. */
import { mkdirSync, writeFileSync } from "node:fs";
import { inProject } from "../../tools/project.mjs";
import { expect, test } from "../support/index.ts";
import { Simulation, storyOf } from "./simulation.ts";

/** Set by `npm run simulate`. */
const { moves, seed, favour } = JSON.parse(process.env.LEGEND_SIMULATION!);

function print(title: string, counts: Record<string, number>) {
  console.log(`\n${title}`);
  for (const [name, count] of Object.entries(counts)) console.log(`${String(count).padStart(7)}  ${name}`);
}

test(`${moves} moves from seed ${seed}`, { tag: "@table" }, async ({ table }) => {
  let told = 0;
  const tell = (made: number) => made >= told + 200 && console.log(`${(told += 200)} moves…`);
  const report = await new Simulation(table, seed, { favoured: favour }).run(moves, tell);
  print(`Moves: ${Object.values(report.moves).reduce((a, b) => a + b)}`, report.moves);
  print("Faults", report.faults);
  print("Outcomes", report.outcomes);
  // The cause can lie hundreds of steps back, and the same seed need not take the same course again.
  if (report.problems.length) {
    mkdirSync(inProject("reports"), { recursive: true });
    const kept = { steps: report.steps, world: await table.dump() };
    writeFileSync(inProject("reports", "simulation.json"), JSON.stringify(kept, null, 1));
  }
  expect(report.problems, storyOf(report)).toEqual([]);
});
