import { describe, expect, it } from "vitest";
import {
  actionBudget,
  ACTIONS,
  overspends,
  spendForAction,
} from "../../../../src/games/pools/rules/actions.ts";
import { gainEdge, karmaForRank } from "../../../../src/games/pools/rules/edge.ts";
import { deriveRunner } from "../../../../src/games/pools/rules/runner.ts";
import { gear, sheet } from "./fixtures.ts";

const stats = (facts, items = []) => deriveRunner(sheet(facts), items);

describe("a runner's figures", () => {
  it("S1: augmentation adds at most 4, and no attribute falls below 0", () => {
    const { attributes } = stats({ attributes: { body: [3, 2], agility: [3, 6], logic: [2, -5] } });
    expect(attributes).toMatchObject({ body: 5, agility: 7, logic: 0 });
  });

  it("S7: initiative is Reaction + Intuition, with 1 to 5 dice", () => {
    const wired = (initiativeDice, active = true) => gear("Wires", { initiativeDice, active });
    expect(stats()).toMatchObject({ initiative: 7, initiativeDice: 1 });
    const quick = stats({ initiative: { bonus: 2, dice: 2 } }, [wired(1), wired(1, false)]);
    expect(quick).toMatchObject({ initiative: 9, initiativeDice: 3 });
    expect([9, -3].map((dice) => stats({}, [wired(dice)]).initiativeDice)).toEqual([5, 1]);
  });

  it("S7: astral initiative is Logic + Intuition + 2d6, whatever the body has", () => {
    const astral = stats({ initiative: { astral: true, bonus: 2 } }, [gear("Wires", { initiativeDice: 3 })]);
    expect(astral).toMatchObject({ initiative: 4, initiativeDice: 2 });
  });

  it("S13: Defense Rating is Body + worn armour", () => {
    const items = [
      gear("Jacket", { armour: 4 }),
      gear("Helmet", { armour: 1 }),
      gear("Suit", { armour: 3, active: false }),
    ];
    expect(stats({ defenseBonus: 2 }, items).defenseRating).toBe(12);
  });

  it("S14: a monitor has 8 boxes and half its attribute, rounded up", () => {
    expect(stats().monitors).toEqual({ physical: 11, stun: 9, overflow: 10 });
    expect(stats({ physicalBoxes: 2, stunBoxes: -20 }).monitors).toMatchObject({ physical: 13, stun: 1 });
  });

  it.each([
    [2, 2, 0, "fine"],
    [3, 5, 2, "fine"],
    [10, 8, 5, "fine"],
    [0, 9, 3, "unconscious"],
    [0, 15, 3, "unconscious"],
    [11, 0, 3, "unconscious"],
    [20, 0, 3, "unconscious"],
    [21, 0, 3, "dead"],
  ])(
    "S14: %i Physical of 11 and %i Stun of 9 cost %i dice, and leave one %s",
    (physical, stun, wounds, state) => {
      expect(stats({ physical, stun })).toMatchObject({ wounds, state });
    },
  );
});

describe("actions", () => {
  it("S7: a round has 1 Major, and 1 Minor plus 1 per Initiative Die, which a setting caps at 5", () => {
    expect(actionBudget(1, true)).toEqual({ major: 1, minor: 2 });
    expect([actionBudget(5, false).minor, actionBudget(5, true).minor]).toEqual([6, 5]);
  });

  it.each([
    [
      "major",
      `assist astralProjection attack banishSpirit castSpell cleanse counterspell douse fullDefense manifest observe
       pickUp readyWeapon reloadWeapon jumpIn sprint summonSpirit useDevice useSkill`,
    ],
    [
      "minor",
      `activateFocus avoidIncoming block callShot changeMode commandDrone commandSpirit dismissSpirit dodge
       dropObject dropProne hitTheDirt intercept move multipleAttacks quickDraw reloadSmartgun shiftPerception
       standUp takeAim takeCover trip`,
    ],
  ])("S7: the named actions that cost a %s", (cost, names) => {
    const ids = names.split(/\s+/);
    expect(ACTIONS[cost]).toEqual(ids);
    expect(new Set(ids.map(spendForAction))).toEqual(new Set([cost]));
  });

  it("S7: an exchange is its own spend, and an unknown action is none", () => {
    const ids = ["majorToMinor", "minorsToMajor"];
    expect([...ids, "dance"].map(spendForAction)).toEqual([...ids, undefined]);
  });

  it.each([
    [1, 4, "major minor majorToMinor minorsToMajor"],
    [0, 3, "minor"],
    [0, 1, "minor"],
    [1, 0, "major majorToMinor"],
    [-2, 4, "minor minorsToMajor"],
    [1, -2, "major majorToMinor"],
  ])("S7: %i Major and %i Minor pay for: %s", (major, minor, affordable) => {
    const spends = ["major", "minor", "majorToMinor", "minorsToMajor"];
    expect(spends.filter((spend) => !overspends({ major, minor }, spend)).join(" ")).toBe(affordable);
  });
});

describe("Edge", () => {
  it.each([
    ["in full, past the attribute", 3, 0, 2, 2, null],
    ["up to 2 a round", 3, 0, 3, 2, "round"],
    ["counting the round's earlier gains", 3, 1, 2, 1, "round"],
    ["not at all after 2", 3, 2, 1, 0, "round"],
    ["up to 7", 6, 0, 2, 1, "confrontation"],
    ["up to 7, which outlasts the round's limit", 7, 2, 1, 0, "confrontation"],
    ["with no round's limit outside a confrontation", 0, null, 3, 3, null],
    ["up to the attribute outside one", 2, null, 3, 1, "attribute"],
    ["never as a loss", 5, null, 1, 0, "attribute"],
  ])("S8, S9: is gained %s", (_, edge, gainedThisRound, offered, gained, cutBy) => {
    expect(gainEdge({ edge, rank: 3, gainedThisRound }, offered)).toEqual({ gained, cutBy });
  });

  it("S11: a burned rank costs 5 × the new rank in Karma", () => {
    expect([1, 4].map(karmaForRank)).toEqual([5, 20]);
  });
});
