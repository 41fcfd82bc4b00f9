import { describe, expect, it } from "vitest";
import { previewChanges } from "../../../../src/core/ledger/rules/changes.ts";
import { add, spend } from "../../../../src/core/ledger/rules/receipt.ts";
import { actionsLeft } from "../../../../src/games/pools/rules/ledger.ts";
import { pursuitState } from "../../../../src/games/skills/rules/ledger.ts";
import { act, BURN, gain, goal, REFRESH, round } from "./fixtures.ts";

const from = (counters, changes, at) =>
  previewChanges({ counters, encounter: at?.encounter ?? "" }, changes, at);
const movement = (counter, by, cutBy) => (cutBy ? { counter, by, cutBy } : { counter, by });

describe("a counter", () => {
  it.each([
    ["P12", "legendDice", 5],
    ["P11", "progress:medicine", 2],
    ["S9", "edgeRank", 7],
    ["P9", "advantages", 9999],
  ])("%s: %s stops at %i, and a lost gain says so", (_, counter, most) => {
    const { movements } = from({ [counter]: most - 1 }, [add(counter, 1), add(counter, 1)]);
    expect(movements).toStrictEqual([movement(counter, 1), movement(counter, 0, "full")]);
  });

  it("stops at a cap that comes with the change, which never lowers what is held", () => {
    const hurt = (stun) => from({ stun }, [{ ...add("stun", 5), most: 9 }]).movements;
    expect([hurt(6), hurt(12)]).toEqual([
      [{ ...movement("stun", 3, "full"), lost: 2 }],
      [{ ...movement("stun", 0, "full"), lost: 5 }],
    ]);
  });

  it("stops at 0, and only a cost falls short there", () => {
    expect(from({ karma: 1 }, [add("karma", -3)])).toMatchObject({
      movements: [movement("karma", -1)],
      short: [],
    });
    expect(from({ karma: 2 }, [spend("karma", 3)]).short).toEqual(["karma"]);
    expect(from({ karma: 3 }, [spend("karma", 3)])).toMatchObject({
      movements: [movement("karma", -3)],
      short: [],
    });
  });

  it("P13: a Trick with two uses falls short at the third", () => {
    const use = (used) => from({ "used:t": used }, [{ ...add("used:t", 1), below: 2 }]).short;
    expect([0, 1, 2].map(use)).toEqual([[], [], ["used:t"]]);
  });

  it("is left alone by a preview", () => {
    const counters = { karma: 1 };
    expect(from(counters, [add("karma", 1)]).after.counters.karma).toBe(2);
    expect(counters).toEqual({ karma: 1 });
  });
});

describe("Edge", () => {
  it("S8: gains from all sources share a round's 2, and spending does not make room", () => {
    const { movements } = from(
      { edge: 3, edgeRank: 3 },
      [gain(1), gain(2), spend("edge", 4), gain(1)],
      round(1),
    );
    expect(movements).toEqual([
      movement("edge", 1),
      movement("edge", 1, "round"),
      movement("edge", -4),
      movement("edge", 0, "round"),
    ]);
  });

  it("S9: a gain stops at the attribute, or at 7 in a confrontation, and says which", () => {
    expect(from({ edge: 2, edgeRank: 3 }, [gain(2)]).movements).toEqual([movement("edge", 1, "attribute")]);
    expect(from({ edge: 6, edgeRank: 3 }, [gain(2)], round(1)).movements).toEqual([
      movement("edge", 1, "confrontation"),
    ]);
  });

  it("S9: a hand edit stops at the attribute, or at 7 in a confrontation", () => {
    const edited = (at) => from({ edge: 1, edgeRank: 3 }, [add("edge", 9)], at).movements;
    expect([edited(), edited(round(1))]).toEqual([
      [{ ...movement("edge", 2, "full"), lost: 7 }],
      [{ ...movement("edge", 6, "full"), lost: 3 }],
    ]);
  });

  it("S9: a lowered attribute takes the Edge above it along, outside a confrontation", () => {
    const lowered = (at) => from({ edge: 4, edgeRank: 4 }, [add("edgeRank", -1)], at).movements;
    expect(lowered()).toEqual([movement("edgeRank", -1), movement("edge", -1)]);
    expect(lowered(round(1))).toEqual([movement("edgeRank", -1)]);
  });

  it("S9: a game session starts at the attribute", () => {
    expect(from({ edge: 1, edgeRank: 4 }, [REFRESH]).movements).toEqual([movement("edge", 3)]);
    expect(from({ edge: 7, edgeRank: 4 }, [REFRESH], round(1)).movements).toEqual([movement("edge", -3)]);
  });

  it("S11: burning takes a rank and all current Edge, and needs a rank to take", () => {
    const burned = from({ edge: 6, edgeRank: 1 }, [BURN], round(1));
    expect(burned).toMatchObject({ short: [], after: { counters: { edge: 0, edgeRank: 0, burned: 1 } } });
    expect(from({ edgeRank: 0 }, [BURN])).toMatchObject({
      short: ["edgeRank"],
      after: { counters: { burned: 0 } },
    });
  });
});

describe("damage", () => {
  const monitors = { physical: 10, stun: 10, overflow: 6 };
  const damage = (boxes, stun) => ({ kind: "damage", boxes, stun, monitors });

  it.each([
    ["Stun fills its own monitor", { stun: 2 }, damage(4, true), [movement("stun", 4)]],
    [
      "excess Stun is Physical, one for one",
      { stun: 9 },
      damage(4, true),
      [movement("stun", 1), movement("physical", 3)],
    ],
    ["a monitor that has shrunk takes no more", { stun: 12 }, damage(4, true), [movement("physical", 4)]],
    ["Physical runs on into overflow", { physical: 9 }, damage(4, false), [movement("physical", 4)]],
    ["nothing is counted past death", { physical: 9 }, damage(40, false), [movement("physical", 7)]],
  ])("S14: %s", (_, held, change, movements) => {
    expect(from(held, [change]).movements).toEqual(movements);
  });

  it("S11: Not Dead Yet cuts lethal damage to one box short of death, and leaves less alone", () => {
    const survives = (boxes) =>
      from({}, [damage(boxes, false), { kind: "survive", monitors }]).after.counters.physical;
    expect([40, 16, 3].map(survives)).toEqual([15, 15, 3]);
  });
});

describe("actions", () => {
  const budget = { major: 1, minor: 4 };

  it.each([
    [["major", "minor"], 0, 3],
    [["majorToMinor"], 0, 5],
    [["minorsToMajor"], 2, 0],
    [["major", "major"], -1, 4],
  ])("S7: %j leave %i Major and %i Minor, in that round only", (spends, major, minor) => {
    const { after } = from({}, spends.map(act), round(1));
    const left = [round(1), round(2), round(1, "brawl")].map((at) => actionsLeft(after, budget, at));
    expect(left).toEqual([{ major, minor }, budget, budget]);
  });

  it("S7: are not counted outside a confrontation", () => {
    expect(from({}, [act("major")]).movements).toEqual([]);
  });
});

describe("the Goal", () => {
  const [pursue, defend] = [goal("pursue"), goal("defend")];
  const [earned, none] = [movement("legendDice", 1), (why) => movement("legendDice", 0, why)];

  it.each([
    [
      "pursuing earns a die once a session",
      [pursue, pursue, goal("pursue", 2)],
      [earned, none("pursued"), earned],
    ],
    ["pursuing earns nothing after defending", [defend, pursue], [earned, none("defended")]],
    ["defending has no limit", [defend, defend], [earned, earned]],
    [
      "a pursuit's die counts for the first defence",
      [pursue, defend, defend],
      [earned, none("advanced"), earned],
    ],
  ])("P15: %s", (_, changes, movements) => {
    expect(from({}, changes).movements).toEqual(movements);
  });

  it("P12, P15: a pursuit whose die was lost at 5 takes nothing from a later defence", () => {
    const { movements } = from({ legendDice: 5 }, [pursue, spend("legendDice", 1), defend]);
    expect(movements).toEqual([none("full"), movement("legendDice", -1), earned]);
  });

  it("P15: tells whether it can still be pursued", () => {
    const state = (changes) => pursuitState(from({}, changes).after, 1);
    expect([[], [pursue], [pursue, defend], [goal("defend", 2)]].map(state)).toEqual([
      "open",
      "pursued",
      "defended",
      "open",
    ]);
  });
});
