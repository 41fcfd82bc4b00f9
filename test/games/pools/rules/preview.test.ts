// The odds that a dialog shows are those of the roll that it makes: every face of a small pool is scored by the thread.
import fc from "fast-check";
import { expect, it } from "vitest";
import { doTwosGlitch, resultOf } from "../../../../src/games/pools/rules/board.ts";
import { boostsFor } from "../../../../src/games/pools/rules/edge.ts";
import { poolOdds, throwOf } from "../../../../src/games/pools/rules/odds.ts";
import { buildPool } from "../../../../src/games/pools/rules/pool.ts";
import { testProcedure } from "../../../../src/games/pools/rules/test-procedure.ts";
import { forAll } from "../../../core/rules/properties.ts";
import { choice, rolled } from "./fixtures.ts";

const FACES = [1, 2, 3, 4, 5, 6];
const MOST_NEEDED = 3;
const sixesIn = (faces) => faces.filter((face) => face === 6).length;

/** Every way that these dice can land, with its chance. A chain of 6s is cut once it alone has met any threshold. */
function* throws(count, explode, faces = [], chance = 1) {
  const added = explode && sixesIn(faces) < MOST_NEEDED ? sixesIn(faces) : 0;
  if (faces.length >= count + added) yield { faces, chance };
  else for (const face of FACES) yield* throws(count, explode, [...faces, face], chance / 6);
}

const boost = fc.constantFrom("", ...boostsFor("before"));
const modifier = fc.record({
  target: fc.constantFrom("dice", "wildAdds", "wildReplaces"),
  value: fc.integer({ min: -1, max: 1 }),
  domains: fc.constant(["roll"]),
  source: fc.constant({ kind: "gear", name: "" }),
});
const pools = fc
  .tuple(fc.nat(3), fc.nat(1), fc.integer({ min: -2, max: 1 }), fc.array(modifier, { maxLength: 3 }))
  .map(([dice, wild, by, modifiers]) =>
    buildPool(choice({ dice, wild, modifiers: [by] }), null, { modifiers }),
  )
  .filter(({ dice, wild }) => dice + wild <= 3);
const roles = fc.constantFrom("oppose", "oppose", "assist");

it("S2, S10: the odds agree with the scoring, for every modifier and for either side's boost", () => {
  const { steps } = testProcedure({ roll: rolled([]), threshold: null, opponents: [] });
  forAll([pools, boost, boost, roles, fc.nat(MOST_NEEDED)], (pool, own, theirs, role, threshold) => {
    const state = { steps, rolls: [{ role: "lead", roll: rolled([], { boost: theirs }) }], boosts: [] };
    const thrown = throwOf(pool, own, doTwosGlitch(state, role));
    const size = pool.dice + pool.wild;
    const real = { success: 0, glitch: 0, critical: 0 };
    for (const { faces, chance } of throws(size, own === "addEdge")) {
      const landed = { wild: faces.slice(pool.dice, size), exploded: faces.slice(size), boost: own };
      const { hits, glitch } = resultOf(state, { role, roll: rolled(faces.slice(0, pool.dice), landed) });
      if (hits >= threshold) real.success += chance;
      if (glitch !== "none") real.glitch += chance;
      if (glitch === "critical") real.critical += chance;
    }
    const shown = poolOdds({ ...thrown, threshold });
    for (const key of Object.keys(real)) expect(shown[key], key).toBeCloseTo(real[key], 9);
  });
});
