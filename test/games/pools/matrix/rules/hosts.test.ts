import fc from "fast-check";
import { expect, test } from "vitest";
import {
  hostAttributes,
  launchWarnings,
  mostIc,
  respread,
  SPREAD_STEPS,
  USUAL_SPREAD,
} from "../../../../../src/games/pools/matrix/rules/hosts.ts";
import { dealtByIc, icProcedure } from "../../../../../src/games/pools/matrix/rules/ic-attack.ts";
import { IC_TYPES, icRow, statsOfIc, usualIc } from "../../../../../src/games/pools/matrix/rules/ic.ts";
import { MATRIX_ATTRIBUTES } from "../../../../../src/games/pools/rules/tables.ts";
import { poolThread, rollsDue } from "../../../../../src/games/pools/rules/thread.ts";
import { fold } from "../../../../core/threads/rules/fixtures.ts";
import { rolled } from "../../rules/fixtures.ts";

test("a host spreads its rating, +1, +2 and +3 (X11)", () => {
  expect(hostAttributes({ rating: 4, spread: USUAL_SPREAD })).toEqual({
    attack: 5,
    sleaze: 4,
    dataProcessing: 6,
    firewall: 7,
  });
  expect(respread({ ...USUAL_SPREAD, attack: 3 }, "attack")).toEqual({
    attack: 3,
    sleaze: 0,
    dataProcessing: 2,
    firewall: 1,
  });
  expect(respread(USUAL_SPREAD, "sleaze")).toStrictEqual(USUAL_SPREAD);
});

test("after any changes, each step is used once, and the last change stands (X11)", () => {
  const change = fc.tuple(fc.constantFrom(...MATRIX_ATTRIBUTES), fc.constantFrom(...SPREAD_STEPS));
  fc.assert(
    fc.property(fc.array(change), (changes) => {
      let spread = USUAL_SPREAD;
      for (const [id, step] of changes) {
        spread = respread({ ...spread, [id]: step }, id);
        expect(spread[id]).toBe(step);
      }
      expect(Object.values(spread).toSorted((a, b) => a - b)).toEqual([0, 1, 2, 3]);
    }),
    { seed: 14 },
  );
});

test("an alerted host launches one IC a round, up to its rating, one of each type (X11)", () => {
  const host = { rating: 2, isAlerted: true, running: ["patrol"], launchedThisRound: 0 };
  expect(mostIc(2)).toBe(2);
  expect(launchWarnings("killer", host)).toEqual([]);
  expect(launchWarnings("killer", { ...host, isAlerted: false })).toEqual(["notAlerted"]);
  expect(launchWarnings("patrol", { ...host, isAlerted: false, running: [] })).toEqual([]);
  expect(launchWarnings("killer", { ...host, launchedThisRound: 1 })).toEqual(["thisRound"]);
  expect(launchWarnings("killer", { ...host, running: ["patrol", "acid"] })).toEqual(["atLimit"]);
  expect(launchWarnings("patrol", host)).toEqual(["sameType"]);
});

test("IC's figures come from its host (X12)", () => {
  expect(statsOfIc({ rating: 5, spread: USUAL_SPREAD })).toEqual({
    dice: 10,
    boxes: 10,
    initiative: 14,
    initiativeDice: 3,
  });
  expect(usualIc(3)).toEqual(["patrol", "killer", "tarBaby"]);
  expect(usualIc(20)).toHaveLength(13);
});

// Each is at rating 5, with 2 net hits.
const X12 = [
  ["patrol", "willpower sleaze", 0, 0, "spot"],
  ["killer", "intuition firewall", 7, 0, undefined],
  ["sparky", "intuition firewall", 0, 7, undefined],
  ["black", "intuition firewall", 7, 7, undefined],
  ["blaster", "logic firewall", 5, 0, "linkLock"],
  ["tarBaby", "logic firewall", 0, 0, "linkLock"],
  ["acid", "willpower firewall", 0, 0, "firewall"],
  ["binder", "willpower dataProcessing", 0, 0, "dataProcessing"],
  ["jammer", "willpower attack", 0, 0, "attack"],
  ["marker", "willpower sleaze", 0, 0, "sleaze"],
  ["crash", "intuition firewall", 0, 0, "crash"],
  ["scramble", "willpower firewall", 0, 0, "reboot"],
  ["track", "willpower sleaze", 0, 0, "track"],
] as const;

test.each([...X12, ["unheard of", "intuition firewall", 0, 0, undefined] as const])(
  "%s is resisted with %s (X12)",
  (type, against, matrix, feedback, effect) => {
    const row = icRow(type);
    expect(row.against.join(" ")).toBe(against);
    expect(dealtByIc(type, 5, 2)).toEqual({ matrix, feedback });
    expect(row.does ?? row.lowers).toBe(effect);
  },
);

test("those are all the types", () => {
  expect(Object.keys(IC_TYPES).toSorted()).toEqual(X12.map(([type]) => type).toSorted());
});

const scored = (role: string, hits: number) => ({
  role,
  actor: "kit",
  roll: rolled([...Array(hits).fill(5), 2]),
  interval: 0,
});

/** IC of rating 5 and Attack Rating 11 scores 4 hits against Kit, who answers with these hits by role. */
function attack(type: string, biofeedback: string, answers: Record<string, number>) {
  const { roll } = scored("lead", 4);
  const exposure = { biofeedback, extraBoxes: 0 };
  const opponents = [{ actor: "kit", name: "Kit", defenseRating: 11 }];
  const procedure = icProcedure({ roll, opponents, type, hostRating: 5, rating: 11, exposure });
  const { rules, start } = poolThread(procedure, { id: "root", ...scored("lead", 4), actor: "ic" });
  const { state } = fold(
    rules,
    start,
    Object.entries(answers).map(([role, hits]) => scored(role, hits)),
  );
  return { ...state.outcome, due: rollsDue(state).map(({ role }) => role), steps: procedure.steps };
}

test("W27: Black IC of rating 5 against cold-sim does 4 Matrix boxes and 5 Stun", () => {
  expect(attack("black", "stun", {})).toMatchObject({
    netHits: null,
    dealt: null,
    suffered: null,
    due: ["oppose"],
  });
  expect(attack("black", "stun", { oppose: 2 })).toMatchObject({
    suffered: null,
    due: ["matrixSoak", "biofeedback"],
  });
  expect(attack("black", "stun", { oppose: 2, matrixSoak: 3, biofeedback: 2 })).toMatchObject({
    netHits: 2,
    suffered: { boxes: 4, biofeedback: { boxes: 5, stun: true } },
    due: [],
  });
});

test("a tie hits, a miss does nothing, and what does no damage leaves nothing to resist (X12)", () => {
  expect(attack("killer", "", { oppose: 4 })).toMatchObject({ dealt: { matrix: 5 }, due: ["matrixSoak"] });
  expect(attack("killer", "", { oppose: 5 })).toMatchObject({ netHits: -1, dealt: null, due: [] });
  for (const type of ["sparky", "tarBaby"])
    expect(attack(type, "", { oppose: 0 })).toMatchObject({
      suffered: { boxes: 0, biofeedback: { boxes: 0 } },
      due: [],
    });
});

test("the intruder defends with the type's pool, and earns Edge by the ratings (X1, X12)", () => {
  const [, defend] = attack("marker", "", {}).steps;
  expect(defend).toMatchObject({
    pool: { attribute: "willpower", second: "sleaze" },
    domains: ["matrixDefense"],
    isFixed: true,
    isQuick: true,
    button: "defend",
    page: "ic",
  });
  expect([14, 15].map(defend.earnsEdge!)).toEqual([0, 1]);
});
