// What adept powers cost and give (M14).
import { expect, test } from "vitest";
import {
  costOfPower,
  mostImprovement,
  ownPowerPoints,
  powerRules,
  POWERS,
  powerSystem,
  type PowerId,
} from "../../../../../src/games/pools/magic/rules/powers.ts";

/** Its cost, then each modifier in short. */
function summary(id: PowerId, level: number, chosen = "", room?: number) {
  const power = powerSystem(id, { level, chosen });
  const rules = powerRules(power, Object.values(power.modifiers), room);
  return [
    costOfPower(power),
    ...rules.map(({ value, target, domains, unless = [] }) =>
      [value, target, ...domains, ...unless.map((word) => `!${word}`)].join(" "),
    ),
  ];
}

test("each power's cost and modifiers, at a level above any limit", () => {
  expect(Object.fromEntries(Object.keys(POWERS).map((id) => [id, summary(id as PowerId, 5)]))).toEqual({
    improvedReflexes: [4, "4 attribute:reaction", "4 initiativeDice"],
    improvedPhysicalAttribute: [5],
    improvedAbility: [2.5],
    combatSense: [2.5, "5 dice defense surprise"],
    criticalStrike: [5, "5 damage melee"],
    mysticArmor: [1.25, "5 defenseRating", "5 astralDefense"],
    painResistance: [1.25, "5 woundsLater"],
    enhancedAccuracy: [0.5, "2 attackRating ranged melee !unarmed"],
    killingHands: [0.5, "1 magical attack"],
    astralPerception: [1],
  });
  expect(powerSystem("killingHands")).toEqual({
    kind: "adept",
    level: 1,
    points: 0.5,
    mostLevel: 1,
    improves: "",
    chosen: "",
    grants: "killingHands",
    modifiers: {},
  });
  expect(powerSystem("astralPerception").grants).toBe("astralPerception");
  expect(powerSystem("painResistance")).toMatchObject({
    grants: "",
    modifiers: { painResistance0: { when: [], unless: [], ask: "" } },
  });
  expect(costOfPower({ ...powerSystem("criticalStrike"), kind: "critter" })).toBe(0);
});

test("a chosen rank rises to one and a half times itself, and a combat skill costs double", () => {
  expect([0, 1, 4, 5].map(mostImprovement)).toEqual([0, 1, 2, 3]);
  expect(summary("improvedAbility", 2, "stealth")).toEqual([1, "2 dice skill:stealth"]);
  expect(summary("improvedAbility", 2, "firearms", 1)).toEqual([2, "1 dice skill:firearms"]);
  expect(summary("improvedAbility", 2, "stealth", 0)).toEqual([1]);
  for (const id of ["body", "agility", "reaction", "strength"])
    expect(summary("improvedPhysicalAttribute", 2, id, 3)).toEqual([2, `2 attribute:${id}`]);
  for (const id of ["logic", "firearms"]) expect(summary("improvedPhysicalAttribute", 2, id)).toEqual([2]);
  expect(summary("killingHands", 1, "firearms")).toEqual([0.5, "1 magical attack"]);
  expect(powerRules(powerSystem("killingHands"), [])[0].when).toEqual(["unarmed"]);
});

test("an adept has their Magic in Power Points, and a mystic adept what they devote of it", () => {
  const paths = ["adept", "mysticAdept", "magician", null] as const;
  expect([...paths.map((path) => ownPowerPoints(path, 5, 2)), ownPowerPoints("mysticAdept", 1, 2)]).toEqual([
    5, 2, 0, 0, 1,
  ]);
});
