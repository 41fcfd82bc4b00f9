import fc from "fast-check";
import { expect, test } from "vitest";
import {
  bandOf,
  chanceOfDepth,
  contactDice,
  depthsForSale,
  depthWith,
  learned,
  LEGWORK_POOL,
  legworkProcedure,
  loyaltyLine,
} from "../../../../../src/games/pools/campaign/rules/legwork.ts";
import type { PoolRoll } from "../../../../../src/games/pools/rules/score.ts";
import { poolThread } from "../../../../../src/games/pools/rules/thread.ts";

const choice = {
  ...LEGWORK_POOL,
  specialty: "",
  wounds: true,
  without: [],
  tries: 0,
  modifiers: [],
  wild: 0,
};

function asked(dice: number[], faces: number[], method = "roll", teamwork = false) {
  const roll = { choice, parts: [], lines: [], size: dice.length, method, boost: "" };
  const whole = {
    ...roll,
    faces: { dice, wild: [], exploded: [] },
    foe: { actor: "", name: "" },
  } as PoolRoll;
  const procedure = legworkProcedure({ roll: whole, loyalty: 2, faces, teamwork });
  const first = { id: "a", time: 1, actor: "silk", name: "Silk", interval: 0, defenseRating: 0 };
  return poolThread(procedure, { ...first, role: "lead", roll: whole }).start;
}

test("W33: the contact rolls 8 dice for 4 hits, the runner has 2, learns depth 2 and can buy 2 more", () => {
  expect(contactDice(4)).toBe(8);
  expect(LEGWORK_POOL).toEqual({ test: "influence", attribute: "charisma", second: "", dice: 0 });
  expect(loyaltyLine(2)).toMatchObject({ target: "dice", value: 2, source: { kind: "loyalty" } });
  const { outcome } = asked([6, 5, 4, 4, 3, 3, 2, 2, 1], [6, 6, 5, 5, 4, 3, 2, 1]);
  expect(outcome).toEqual({ knows: 4, tells: 2 });
  expect(depthsForSale(outcome!, 2)).toEqual([3, 4]);
});

test("depth is public from 1, an insider's from 3 and secret from 6 (K2)", () => {
  expect([0, 1, 2, 3, 5, 6, 10].map(bandOf).join(" ")).toBe(
    "nothing public public insider insider secret secret",
  );
});

test("nobody tells more than they know, or knows more than depth 10", () => {
  expect(learned(3, 7)).toEqual({ knows: 3, tells: 3 });
  expect(learned(12, 11)).toEqual({ knows: 10, tells: 10 });
  expect(depthWith({ knows: 5, tells: 2 }, 2)).toBe(4);
  expect(depthWith({ knows: 5, tells: 4 }, 2)).toBe(5);
});

test("what is had and what is for sale add up to what is known", () => {
  const hits = fc.integer({ min: 0, max: 14 });
  fc.assert(
    fc.property(hits, hits, hits, (theirs, own, bought) => {
      const result = learned(theirs, own);
      const depth = depthWith(result, bought);
      expect(depth + depthsForSale(result, depth).length).toBe(Math.min(10, theirs));
    }),
    { seed: 1 },
  );
});

test("a Smackdown gets all that is known, and a team has learned nothing before its leader rolls", () => {
  expect(asked([], [6, 6, 6, 6, 6, 6], "smackdown").outcome).toEqual({ knows: 6, tells: 6 });
  const team = asked([], [6], "roll", true);
  expect(team.outcome).toBeNull();
  expect(team.steps.map(({ role }) => role)).toEqual(["lead", "assist"]);
  expect(team.steps[0]!.modifiers!(team, "silk")).toEqual([loyaltyLine(2)]);
});

test("a depth needs both rolls to reach it", () => {
  expect(chanceOfDepth({ dice: 1 }, 1, 1)).toBeCloseTo((1 / 3) * (5 / 9), 12);
  expect(chanceOfDepth({ dice: 0, autoHits: 9 }, 1, 2)).toBeCloseTo(1 / 9, 12);
  expect(chanceOfDepth({ dice: 20 }, 1, 3)).toBe(0);
});
