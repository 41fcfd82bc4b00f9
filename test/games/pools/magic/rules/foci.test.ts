// Foci, Essence and the astral plane's figures (M15 to M17).
import { expect, test } from "vitest";
import * as astral from "../../../../../src/games/pools/magic/rules/astral.ts";
import { essenceOf, mostRating } from "../../../../../src/games/pools/magic/rules/essence.ts";
import {
  bondingKarma,
  FOCUS_KINDS,
  focusRules,
  isWorking,
  limitsBroken,
  qiPoints,
} from "../../../../../src/games/pools/magic/rules/foci.ts";

const focus = (kind: string, force = 2, more = {}) => ({
  kind,
  force,
  of: "x",
  isBonded: true,
  isActive: true,
  ...more,
});

test("M15: each kind's Karma, dice and Power Points", () => {
  const dice = (...domains: string[]) => ({ target: "dice", value: 2, domains });
  const when = ["using:id"];
  const all = [...Object.keys(FOCUS_KINDS), ""].map((kind) => [
    kind,
    bondingKarma(focus(kind)),
    qiPoints(focus(kind)),
    ...focusRules(focus(kind), "id", "?"),
  ]);
  expect(all).toEqual([
    ["power", 12, 0, dice("attribute:magic")],
    ["spell", 4, 0, dice("spell:x")],
    ["spirit", 4, 0, dice("spirit:x")],
    ["qi", 4, 0.5],
    ["weapon", 6, 0, { ...dice("attack"), when }, { target: "magical", value: 1, domains: ["attack"], when }],
    ["enchanting", 6, 0, dice("skill:enchanting")],
    ["metamagic", 6, 0, { ...dice("attribute:magic", "drain"), ask: "?" }],
    ["", 0, 0],
  ]);
  const states = [{}, { kind: "" }, { isBonded: false }, { isActive: false }];
  expect(states.map((more) => isWorking(focus("qi", 1, more)))).toEqual([true, false, false, false]);
});

test("M15: as many foci as Magic, and five times that in Force", () => {
  expect(limitsBroken([focus("qi", 5), focus("qi", 5)], 2)).toEqual([]);
  expect(limitsBroken([focus("qi", 5), focus("qi", 5), focus("qi", 1)], 2)).toEqual([
    { limit: "number", count: 3, most: 2 },
    { limit: "force", count: 11, most: 10 },
  ]);
});

test("M17, W21: the rating drops by the loss, rounded up, beyond what was typed", () => {
  const after = (typed: number, ...costs: number[]) => {
    const essence = essenceOf(
      typed,
      costs.map((essenceCost) => ({ essenceCost, isCounted: false })),
    );
    return [essence.total, essence.ratingLost, mostRating(essence, 1)];
  };
  expect([after(6, 1), after(6, 1.2), after(6, 0.1, 0.2, 0.7), after(6, 9), after(6, -1)]).toEqual([
    [5, 1, 6],
    [4.8, 2, 5],
    [5, 1, 6],
    [0, 6, 1],
    [6, 0, 7],
  ]);
  expect([after(4.5005), after(4.5, 0.5), after(4.5, 0.6)]).toEqual([
    [4.5005, 0, 5],
    [4, 0, 5],
    [3.9, 1, 4],
  ]);
  expect(essenceOf(5, [{ essenceCost: 1, isCounted: true }], 2)).toEqual({
    typed: 5,
    lasting: 5,
    total: 3,
    ratingLost: 0,
  });
});

test("M16: shifting, the hours away, damage and an aura's layers", () => {
  const [body, perceiving, projecting] = astral.ASTRAL_STATES;
  expect([
    astral.actionToShift(body, perceiving),
    astral.actionToShift(projecting, body),
    astral.actionToShift(perceiving, projecting),
  ]).toEqual(["shiftPerception", "astralProjection", "astralProjection"]);
  expect([body, perceiving, astral.PROJECTION]).toEqual([
    "body",
    "perceiving",
    { paths: ["magician"], regainedPerHour: 1 },
  ]);
  expect(astral.scoreShift({ initiative: 7, initiativeDice: 4 }, { initiative: 9, initiativeDice: 2 })).toBe(
    -4,
  );
  expect(
    [
      [0, 2],
      [0, 6],
      [5, 3],
      [8, 2],
    ].map(([away, hours]) => astral.essenceForHours(away, hours, 3)),
  ).toEqual([0, 0, 2, 2]);
  expect([4, 5].map(astral.astralDamage)).toEqual([2, 3]);
  expect([0, 2, 9].map((hits) => astral.layersRevealed(hits).join(" "))).toEqual([
    "",
    "nature implants",
    "nature implants power figures resonance",
  ]);
  expect([astral.healthOf(0, 0), astral.healthOf(0.4, 0), astral.healthOf(0.1, 0.5)]).toEqual([
    "unhurt",
    "hurt",
    "badlyHurt",
  ]);
  expect([2, 3, 4].map((theirs) => astral.compared(theirs, 3))).toEqual(["lower", "equal", "higher"]);
});
