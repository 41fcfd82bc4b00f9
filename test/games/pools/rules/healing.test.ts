import { describe, expect, it } from "vitest";
import { applyChanges } from "../../../../src/core/ledger/rules/changes.ts";
import { counterKinds } from "../../../../src/core/ledger/rules/counter-kinds.ts";
import { add } from "../../../../src/core/ledger/rules/receipt.ts";
import {
  crashOf,
  GEAR_TREATMENTS,
  healed,
  healingChanges,
  healingThreshold,
  monitorsToHeal,
  openTo,
  traumaBoxes,
  TREATED_COUNTERS,
  treatmentProcedure,
  TREATMENTS,
} from "../../../../src/games/pools/rules/healing.ts";
import { poolThread } from "../../../../src/games/pools/rules/thread.ts";
import { rolled } from "./fixtures.ts";

counterKinds.registerAll(TREATED_COUNTERS);

const patient = (physical, stun) => ({
  tally: { counters: { physical, stun }, encounter: "" },
  monitors: { physical: 10, stun: 10, overflow: 8 },
});
const boxes = (physical, stun) => ({ physical, stun });

it("C14: the threshold is 5 less Essence rounded up, and never below 0", () => {
  expect([6, 5, 4, 2.3, 0.1].map(healingThreshold)).toEqual([0, 0, 1, 2, 4]);
});

it("C13, C14: the pools, and what the patches do", () => {
  const pools = Object.values(TREATMENTS).map(({ pool }) => Object.values(pool).join());
  expect(pools).toEqual(["biotech,logic,", "biotech,logic,", "sorcery,,", ",body,willpower", ",body,body"]);
  expect(TREATMENTS.firstAid.withoutKit).toBe(-2);
  expect([crashOf(4), traumaBoxes(3)]).toEqual([{ boxes: 5, minutes: 40 }, 4]);
  expect(GEAR_TREATMENTS).toEqual(["firstAid", "medkit", "stimPatch", "traumaPatch"]);
});

it("W10: 5 hits on Essence 2.3 are 3 Stun or 1 Physical by first aid, and 3 boxes by a medkit", () => {
  const netHits = (roll) => {
    const procedure = treatmentProcedure({ roll, threshold: healingThreshold(2.3) });
    return poolThread(procedure, { role: "lead", actor: "ann", roll }).start.outcome;
  };
  const fiveHits = [5, 5, 6, 6, 5];
  expect(netHits(rolled(fiveHits))).toBe(3);
  expect(netHits(rolled(fiveHits, { lines: [{ target: "threshold", value: 4 }] }))).toBe(-1);
  const each = (method) => ["stun", "physical"].map((first) => healed(method, 3, patient(5, 5), first));
  expect(each("firstAid")).toEqual([boxes(0, 3), boxes(1, 0)]);
  expect(each("medkit")).toEqual([boxes(0, 3), boxes(3, 0)]);
});

it.each([
  ["W11: overflow goes first", "medkit", 4, [13, 0], "physical", [4, 0]],
  ["a failure heals nothing", "medkit", -1, [3, 3], "stun", [0, 0]],
  ["a medkit's spare hits go to the other monitor", "medkit", 4, [1, 5], "physical", [1, 3]],
  ["and the other way", "medkit", 4, [5, 1], "stun", [3, 1]],
  ["first aid's do not", "firstAid", 5, [1, 5], "physical", [1, 0]],
  ["a medkit wakes one who is full on both", "medkit", 3, [11, 10], "physical", [2, 1]],
  ["but only if it can", "medkit", 2, [11, 10], "physical", [2, 0]],
  ["first aid cannot", "firstAid", 4, [10, 10], "stun", [0, 4]],
  ["an hour heals Stun", "hour", 3, [5, 5], "stun", [0, 3]],
  ["and no Physical", "hour", 3, [5, 5], "physical", [0, 0]],
  ["a day heals Physical", "day", 7, [5, 5], "physical", [5, 0]],
])("C14: %s", (_, method, netHits, wounds, first, expected) => {
  expect(healed(method, netHits, patient(...wounds), first)).toEqual(boxes(...expected));
});

it.each([
  ["clears overflow", "firstAid", 3, [12, 9], "physical stun"],
  ["wakes the patient", "firstAid", 2, [6, 10], "stun physical"],
  ["wakes them from Physical", "firstAid", 3, [10, 5], "physical stun"],
  ["gives back the most dice", "firstAid", 3, [5, 5], "stun physical"],
  ["is Physical, all else being equal", "medkit", 3, [5, 5], "physical stun"],
  ["is the only one within reach", "firstAid", 1, [5, 5], "stun"],
  ["is the only one hurt", "firstAid", 2, [5, 0], "physical"],
  ["is no choice if all is healed", "medkit", 4, [2, 2], "physical"],
])("C14: the monitor that is chosen %s", (_, method, netHits, wounds, expected) => {
  expect(monitorsToHeal(method, netHits, patient(...wounds)).join(" ")).toBe(expected);
});

describe("C14: once for each set of wounds", () => {
  const after = (hurt, changes) => applyChanges(hurt.tally, changes).short;
  function treated() {
    const hurt = patient(5, 4);
    const changes = healingChanges("firstAid", hurt, boxes(0, 1));
    expect(after(hurt, changes)).toEqual([]);
    return { hurt, changes };
  }

  it("each method has its own try, a second at once falls short, and the GM can overrule", () => {
    const { hurt, changes } = treated();
    const open = [openTo("firstAid", hurt), openTo("medkit", hurt), openTo("firstAid", hurt, true)];
    expect(open).toEqual([boxes(0, 0), boxes(5, 3), boxes(5, 3)]);
    expect(after(hurt, changes)).toEqual(["firstAid-physical", "firstAid-stun"]);
  });

  it("what is taken since is a new set, however the old was healed", () => {
    const { hurt } = treated();
    after(hurt, [add("physical", -5)]);
    after(hurt, [add("physical", 2), add("stun", 1)]);
    expect(openTo("firstAid", hurt)).toEqual(boxes(2, 1));
    expect(healed("firstAid", 9, hurt, "stun")).toEqual(boxes(0, 1));
    after(hurt, healingChanges("firstAid", hurt, boxes(1, 0)));
    expect(openTo("firstAid", hurt)).toEqual(boxes(0, 0));
  });

  it("rest has no limit", () => {
    const { hurt } = treated();
    expect([openTo("hour", hurt), openTo("day", hurt)]).toEqual([boxes(0, 3), boxes(5, 0)]);
    expect(healingChanges("hour", hurt, boxes(0, 2))).toEqual([add("stun", -2)]);
    expect(healingChanges("day", hurt, boxes(0, 0))).toEqual([]);
    expect(Object.keys(TREATED_COUNTERS)).toHaveLength(6);
  });
});
