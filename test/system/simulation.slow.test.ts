// A short run of the fault simulation, and proof that it can fail.
import { buildWithoutGuard } from "../simulation/broken-guard.ts";
import { Simulation, storyOf } from "../simulation/simulation.ts";
import { expect, test } from "../support/index.ts";

const SEED = 4;
const MOVES = 58;
/** A run goes on until each of these has been accepted, so the seed is one that needs few moves more. */
const WANTED = [
  "end of a run",
  "advance",
  "payment",
  "rent",
  "buying depth",
  "scanner",
  "jumping in",
  "ram",
  "change of speed",
  "mounted weapon",
  "handling test",
  "shot at a vehicle",
  "Apply a crash",
  "Probe",
  "Apply a Matrix action",
  "Backdoor Entry",
  "Brute Force",
  "Data Spike",
  "IC attack",
  "complex form",
  "Apply a form",
  "compiling",
  "Jack Out",
  "Apply dumpshock",
  "Apply convergence",
  "area spell",
  "sustained spell",
  "summoning",
  "Apply magic",
  "bonding a focus",
  "blast",
  "attack or reload",
  "status set by hand",
  "end of a round",
  "going back a round",
  "Settle",
  "shift of plane",
];

test.describe("random play under faults", { tag: "@table" }, () => {
  test.slow();

  test("leaves every seat with what the model gives", async ({ table }) => {
    const report = await new Simulation(table, SEED, { wanted: WANTED }).run(MOVES);
    expect(report.problems, storyOf(report)).toEqual([]);
    expect(Object.keys(report.faults).sort()).toEqual([
      "GM leaving",
      "delayed write",
      "double click",
      "rejected write",
      "reload in mid-move",
      "two moves at once",
    ]);
    for (const kind of WANTED) expect(report.accepted[kind], kind).toBeGreaterThan(0);
    expect(report.outcomes["ledgers with old receipts folded away"]).toBe(6);
  });

  test("catches a system whose once-only guard is broken", async ({ table }) => {
    const body = await buildWithoutGuard();
    table.rewrite("legend-and-edge.mjs", () => body);
    // These bring a card to apply within a few moves.
    const { problems, steps } = await new Simulation(table, SEED, {
      wanted: ["Apply a form", "Apply magic"],
    }).run(5 * MOVES);
    expect(steps.at(-1)).toMatch(/\["(apply|settle)"/);
    expect(problems[0]).toMatch(/_(apply|aimed) was (applied twice|undone, though nobody asked)/);
  });
});
