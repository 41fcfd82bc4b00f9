import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { changeKinds } from "../../../../src/core/ledger/rules/changes.ts";
import { counterKinds } from "../../../../src/core/ledger/rules/counter-kinds.ts";
import { gainsIn } from "../../../../src/core/ledger/rules/gains.ts";
import {
  leftHanging,
  readLedger,
  tookHold,
  undoBlockedBy,
  wasUndone,
} from "../../../../src/core/ledger/rules/ledger.ts";
import { add, keyOf, slotOf, spend } from "../../../../src/core/ledger/rules/receipt.ts";
import { range } from "../../rules/helpers.ts";
import { forAll, withShuffle } from "../../rules/properties.ts";
import { ACTOR, BURN, gain, goal, item, receipt, round, Store } from "./fixtures.ts";

/** The slot of the receipt that blocks an Undo, or "folded", or null. */
function blocker(store, slot) {
  const { ledger } = store;
  const found = undoBlockedBy(ledger, ledger.latest.get(slot));
  return found?.slot ?? found;
}

describe("the fold", () => {
  it("keeps its stored form: a key is a message id, a step and a revision", () => {
    const key = keyOf(slotOf("abc", "apply"), 12);
    const store = Object.assign(new Store(), { receipts: { [key]: JSON.stringify(receipt()) } });
    expect(store.ledger.entries).toMatchObject([{ key: "abc_apply_12", slot: "abc_apply", revision: 12 }]);
  });

  it("starts from the sheet's own values", () => {
    expect(new Store({ karma: 3 }).ledger).toMatchObject({
      tally: { counters: { karma: 3 } },
      base: { format: 2, actor: ACTOR, cut: 0, closedUntil: 0, gains: [] },
      nextSeq: 1,
      short: [],
      unreadable: null,
    });
  });

  it("is the same in whatever order the keys arrived", () => {
    const changes = [
      add("legendDice", 3),
      spend("legendDice", 2),
      gain(2),
      spend("edge", 3),
      BURN,
      goal("pursue"),
    ];
    const written = fc.record({
      seq: fc.integer({ min: 1, max: 4 }),
      changes: fc.subarray(changes),
      at: fc.constantFrom(undefined, round(1), round(2)),
    });
    const keys = fc
      .tuple(fc.constantFrom("a", "B", "c", "d"), fc.nat(2))
      .map(([slot, revision]) => keyOf(slot, revision));
    const lists = fc.uniqueArray(fc.tuple(keys, written), { selector: ([key]) => key, minLength: 2 });
    const read = (list) => {
      const receipts = Object.fromEntries(list.map(([key, said]) => [key, JSON.stringify(receipt(said))]));
      return readLedger(
        { bases: {}, receipts },
        { uuid: ACTOR, start: { edge: 3, edgeRank: 3 }, encounter: "fight" },
      );
    };
    forAll([withShuffle(lists)], ([list, shuffled]) => expect(read(shuffled)).toEqual(read(list)), 60);
  });

  it("S9: the end of a confrontation loses the Edge above the attribute, and refills none below it", () => {
    const after = (change, next) => {
      const store = Object.assign(new Store({ edge: 3, edgeRank: 3 }), { at: round(1) });
      store.write([change]);
      return Object.assign(store, { at: next }).held("edge")[0];
    };
    const moments = [round(2), undefined, round(1, "brawl")];
    expect(moments.map((next) => after(gain(2), next))).toEqual([5, 3, 3]);
    expect(moments.map((next) => after(spend("edge", 2), next))).toEqual([1, 1, 1]);
  });

  it("keeps two people's changes, and one change pressed twice once", () => {
    const store = new Store();
    const updates = ["mine", "theirs", "mine"].map((slot) => store.prepare([add("karma", 1)], { slot }));
    for (const update of updates) store.commit(update);
    expect(store.held("karma")).toEqual([2]);
  });

  it("finds the later of two costs paid with the same point short", () => {
    const store = new Store({ legendDice: 1 });
    const updates = ["b", "a"].map((slot) => store.prepare([spend("legendDice", 1)], { slot }));
    for (const update of updates) store.commit(update);
    expect(store.ledger.short.map(({ slot }) => slot)).toEqual(["b"]);
    expect(store.held("legendDice")).toEqual([0]);
  });

  it("goes by a slot's highest revision, whatever its writer had seen", () => {
    const store = new Store();
    store.receipts.a_0 = JSON.stringify(receipt({ seq: 2, changes: [add("karma", 1)] }));
    store.receipts.a_1 = JSON.stringify(receipt({ seq: 1 }));
    expect(store.held("karma")).toEqual([0]);
  });
});

describe("Undo", () => {
  it("and Apply can alternate for ever, each under a new key", () => {
    const store = new Store();
    expect(wasUndone(store.ledger, "card")).toBe(false);
    for (const by of range(6, 1)) {
      store.write([add("karma", by)], { slot: "card" });
      expect([store.held("karma"), wasUndone(store.ledger, "card")]).toEqual([[by], false]);
      store.undo("card");
      expect([store.held("karma"), wasUndone(store.ledger, "card"), store.ledger.movements.size]).toEqual([
        [0],
        true,
        0,
      ]);
    }
    expect(Object.keys(store.receipts)).toHaveLength(12);
  });

  it("P12: of a gain that was lost at 5 takes no die away", () => {
    const store = new Store({ legendDice: 5 });
    store.undo(store.write([add("legendDice", 1)]));
    expect(store.held("legendDice")).toEqual([5]);
  });

  it("is blocked by the cost that spent the gain, until that is undone", () => {
    const store = new Store();
    const [gained, spent] = [store.write([add("legendDice", 1)]), store.write([spend("legendDice", 1)])];
    expect([blocker(store, gained), blocker(store, spent)]).toEqual([spent, null]);
    store.undo(spent);
    expect(blocker(store, gained)).toBeNull();
  });

  it("is contested only while it leaves a cost uncovered that it crossed with", () => {
    const store = new Store();
    const [gained, other] = [store.write([add("legendDice", 1)]), store.write([add("advantages", 1)])];
    const spent = store.write([spend("legendDice", 1)]);
    const contested = () =>
      [gained, other, spent, "none"].filter((slot) => leftHanging(store.ledger, slot).length);
    store.undo(other);
    expect(contested()).toEqual([]);
    store.write([spend("karma", 1)]);
    expect(contested()).toEqual([]);
    store.undo(gained);
    expect(contested()).toEqual([gained]);
    store.undo(spent);
    expect(contested()).toEqual([]);
  });

  it("S11: leaves hanging a burn that averted the death which it takes away", () => {
    const monitors = { physical: 10, stun: 10, overflow: 2 };
    const store = new Store({ edgeRank: 3 });
    const wound = store.write([{ kind: "damage", boxes: 12, stun: false, monitors }]);
    const burn = store.write([{ kind: "burnEdge" }, { kind: "survive", monitors }]);
    expect(leftHanging(store.ledger, wound)).toEqual([]);
    store.undo(wound);
    expect(leftHanging(store.ledger, wound).map(({ slot }) => slot)).toEqual([burn]);
  });

  it("is not blocked by a cost that is covered without it, or was short already", () => {
    const store = new Store({ legendDice: 1 });
    const gained = store.write([add("legendDice", 1)]);
    store.write([spend("legendDice", 1)]);
    store.write([spend("karma", 1)]);
    expect(blocker(store, gained)).toBeNull();
  });

  it("P17: of a Minor is blocked by the later receipt that turned it into a Major", () => {
    const store = new Store();
    store.write([], { plan: { delete: [item("angry")] } });
    const minor = store.write([], { plan: { create: [item("angry")], delete: [item("angry")] } });
    const others = [{}, { create: [item("skill")] }, { delete: [item("trick")] }].map((plan) =>
      store.write([], { plan }),
    );
    expect(blocker(store, minor)).toBeNull();
    const major = store.write([], { plan: { delete: [item("winded"), item("angry")] } });
    expect([minor, ...others].map((slot) => blocker(store, slot))).toEqual([major, null, null, null]);
  });

  it("of a change of state is blocked by a later change of that state, whichever of its counters that moves", () => {
    counterKinds.registerAll({ gear: { state: () => "drive" }, lamp: { state: (counter) => counter } });
    const store = new Store();
    const [first, lit] = [store.write([add("gear:1", 1)]), store.write([add("lamp:left", 1)])];
    const neutral = store.write([add("gear:1", -1), add("karma", 1)]);
    const other = store.write([add("lamp:right", 1), add("karma", 1), add("unknown", 1), gain(1)]);
    const second = store.write([add("gear:2", 1)]);
    const blockers = [first, lit, neutral, other, second].map((slot) => blocker(store, slot));
    expect(blockers).toEqual([neutral, null, second, null, null]);
    store.undo(second);
    expect(blocker(store, neutral)).toBeNull();
    const reads = (counter) => changeKinds.get("add").readsTheActor!(add(counter, 1));
    expect(["gear:1", "karma", "unknown"].map(reads)).toEqual([true, false, false]);
  });

  it("P13: of a gift is blocked by a later use of it, but not by other counters", () => {
    const store = new Store();
    const gift = store.write([], { plan: { create: [item("knack")] } });
    store.write([add("used:other", 1), add("fired:knack", 1), gain(1)]);
    expect(blocker(store, gift)).toBeNull();
    expect(store.write([add("used:knack", 1)])).toBe(blocker(store, gift));
  });

  it("S11: of lethal damage is blocked by the Edge that was burned to survive it", () => {
    const monitors = { physical: 10, stun: 10, overflow: 6 };
    const hit = (boxes) => ({ kind: "damage", boxes, stun: false, monitors });
    const store = new Store({ edgeRank: 3 });
    const graze = store.write([hit(1)]);
    store.write([BURN, { kind: "survive", monitors }]);
    expect(blocker(store, graze)).toBeNull();
    const lethal = store.write([hit(20)]);
    const burn = store.write([BURN, { kind: "survive", monitors }]);
    expect([blocker(store, graze), blocker(store, lethal)]).toEqual([null, burn]);
    const saved = (slot) => {
      const { ledger } = store;
      return tookHold(ledger, ledger.latest.get(slot));
    };
    expect([lethal, burn, store.write([add("physical", -1)])].map(saved)).toEqual([false, true, false]);
  });

  it("of an import is blocked by a later one that set the same field of the same document", () => {
    const store = new Store();
    const edit = (id, ...paths) =>
      store.write([], {
        plan: { edit: [{ item: id, from: {}, to: Object.fromEntries(paths.map((path) => [path, 1])) }] },
      });
    const first = edit("", "name", "system.essence");
    edit("gun", "name");
    edit("", "system.concept");
    expect(blocker(store, first)).toBeNull();
    const second = edit("", "system.notes", "name");
    expect([blocker(store, first), blocker(store, second)]).toEqual([second, null]);
  });

  it("reaches back 90 receipts", () => {
    const store = new Store();
    const slot = store.write([add("karma", 1)]);
    expect(blocker(store.fill(89), slot)).toBeNull();
    expect(blocker(store.fill(1), slot)).toBe("folded");
  });

  it("takes movement whenever it is allowed, even if its own write compacts", () => {
    const store = new Store().fill(109, (index) => ({ slot: `s${index}`, changes: [add("karma", 1)] }));
    const oldest = range(30)
      .map((index) => `s${index}`)
      .find((slot) => !blocker(store, slot));
    store.undo(oldest);
    expect([store.ledger.base.cut, ...store.held("karma")]).toEqual([10, 108]);
  });
});

describe("a game session's gains", () => {
  const gainsOf = (store, earlier = []) =>
    gainsIn(store.session, earlier, store.ledger.movements).map(({ what, count, audience }) =>
      [what, count, ...(audience ?? [])].join(" "),
    );

  it("list what was earned and learned, with equal ones added up", () => {
    const store = new Store({ legendDice: 1 });
    const earned = ["legendDice", "advantages", "story:A way out", "progress:social", "karma", "edgeRank"];
    const types = ["skill", "trick", "weapon", "gear"];
    store.write(earned.map((counter) => add(counter, 1)));
    store.write([add("karma", 2)], { plan: { create: types.map((type) => item("New", type)) } });
    expect(gainsOf(store)).toEqual([
      ...earned.map((counter) => `${counter} ${counter === "karma" ? 3 : 1}`),
      ...types.map((type) => `${type}:New 1`),
    ]);
  });

  it("leave out losses, lost gains, harm, hand edits, Undos and other game sessions", () => {
    const store = new Store({ legendDice: 5 });
    store.write([add("karma", 1)], { session: 0 });
    store.write([add("legendDice", 1), spend("legendDice", 1), add("stun", 2)], {
      plan: { delete: [item("Old")] },
    });
    store.write([], { plan: { create: [item("Angry", "condition")] } });
    store.edit("karma", 4);
    store.undo(store.write([add("advantages", 1)]));
    expect(gainsOf(store, [{ session: 0, what: "karma", count: 1, audience: null }])).toEqual([]);
  });

  it("keep a secret gain apart from an open one", () => {
    const store = new Store();
    for (const audience of [null, ["gm"], null]) store.write([add("karma", 1)], { audience });
    expect(gainsOf(store)).toEqual(["karma 2", "karma 1 gm"]);
  });

  it("are the same after their receipts have been folded away, and at most 60", () => {
    const store = new Store().fill(140, (index) => ({
      changes: [add("karma", 1)],
      plan: { create: [item(`Skill ${index}`)] },
    }));
    const gains = gainsOf(store, store.ledger.base.gains);
    expect(gains).toEqual(["karma 140", ...range(59).map((index) => `skill:Skill ${index} 1`)]);
  });
});
