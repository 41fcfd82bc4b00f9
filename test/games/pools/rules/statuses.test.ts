import { describe, expect, it } from "vitest";
import { applyChanges, changeKinds } from "../../../../src/core/ledger/rules/changes.ts";
import { gather } from "../../../../src/core/modifiers/rules/gather.ts";
import { whyNeverApplies } from "../../../../src/core/modifiers/rules/vocabulary.ts";
import { POOL_VOCABULARY } from "../../../../src/games/pools/rules/modifiers.ts";
import { buildPool } from "../../../../src/games/pools/rules/pool.ts";
import { statusesIn, stretchAt } from "../../../../src/games/pools/rules/status-ledger.ts";
import {
  budgetUnder,
  levelIn,
  paceOf,
  ruleOf,
  sprinted,
  STATUSES,
  statusRules,
} from "../../../../src/games/pools/rules/statuses.ts";
import "../../../core/ledger/rules/kinds.ts";
import { choice, roller } from "./fixtures.ts";

const held = (levels) => Object.entries(levels).map(([id, level]) => ({ id, level }));
const modifiersOf = (levels, attributes = roller().stats.attributes) =>
  held(levels).flatMap((status) =>
    statusRules(status, attributes).map((rule) => ({ ...rule, source: { kind: status.id, name: "" } })),
  );

describe("what a status does (C1, C3)", () => {
  const ROLLS = {
    action: { domains: ["roll", "test", "action"] },
    shot: { domains: ["roll", "test", "action", "attack", "ranged"] },
    bow: { domains: ["roll", "test", "action", "attack", "ranged", "bow"] },
    blow: { domains: ["roll", "test", "action", "attack", "melee"] },
    defence: { domains: ["roll", "test", "defense"], facts: ["range:near", "against:ranged"] },
    parry: { domains: ["roll", "test", "defense"], facts: ["range:close", "against:melee"] },
    soak: { domains: ["roll", "test", "resistance"] },
  };
  const on = (target, levels, more = {}) =>
    Object.values(ROLLS).map((roll) => gather(modifiersOf(levels), target, { ...roll, ...more }).total);

  // Reaction is 4 and Willpower 2.
  it.each([
    [{ blinded: 2 }, [0, -6, -6, -6, 0, 0, 0]],
    [{ chilled: 1 }, [-1, -1, -1, -1, -1, -1, 0]],
    [{ confused: 3 }, [-3, -3, -3, -3, -3, -3, 0]],
    [{ fatigued: 2 }, [-4, -4, -4, -4, -4, -4, 0]],
    [{ immobilized: 1 }, [0, -3, -3, -3, -4, -4, 0]],
    [{ prone: 1 }, [0, 0, -4, -4, -2, -2, 0]],
    [{ zapped: 1 }, [-1, -1, -1, -1, 0, 0, 0]],
    [{ cover: 3 }, [0, 0, 0, 0, 3, 0, 0]],
    [{ cover: 4 }, [0, -2, -2, -2, 4, 0, 0]],
    [{ aiming: 3 }, [0, 3, 3, 0, 0, 0, 0]],
    [{ fullDefense: 1 }, [0, 0, 0, 0, 2, 2, 0]],
    [{ deafened: 2, frightened: 1, wet: 1, unknown: 1 }, [0, 0, 0, 0, 0, 0, 0]],
  ])("%j changes the dice by %j", (levels, dice) => expect(on("dice", levels)).toEqual(dice));

  it.each([
    [{ blinded: 1 }, "sight", [-3, -3, -3, -3, -3, -3, 0]],
    [{ deafened: 2 }, "hearing", [-6, 0, 0, 0, 0, 0, 0]],
    [{ frightened: 1 }, "fear", [-4, -4, -4, -4, -4, -4, 0]],
  ])("%j asks the table about %s", (levels, ask, dice) =>
    expect(on("dice", levels, { ticked: [ask] })).toEqual(dice),
  );

  it("a sense that is wholly lost fails the test", () => {
    expect(on("fails", { blinded: 2 })).toEqual([0, 0, 0, 0, 0, 0, 0]);
    expect(on("fails", { blinded: 3 })).toEqual([0, 1, 1, 1, 0, 0, 0]);
    expect(on("fails", { deafened: 3 }, { ticked: ["hearing"] })).toEqual([1, 0, 0, 0, 0, 0, 0]);
  });

  it("some go by the attack's range or element, and some change ratings", () => {
    const defence = (range) => on("dice", { prone: 1 }, { facts: [`range:${range}`] })[4];
    expect(["close", "near", "medium", "far", "extreme"].map(defence)).toEqual([-2, -2, 2, 2, 2]);
    const soak = (element) => on("dice", { wet: 1 }, { facts: [`element:${element}`] })[6];
    expect(["electricity", "cold", "fire"].map(soak)).toEqual([-6, -6, 0]);
    expect(on("attackRating", { prone: 1 })).toEqual([0, 2, 0, 0, 0, 0, 0]);
    expect(on("attackRating", { immobilized: 1 })).toEqual([0, -3, -3, -3, 0, 0, 0]);
    const figure = (target, id, level = 1) => gather(modifiersOf({ [id]: level }), target).total;
    expect([figure("defenseRating", "cover", 2), figure("defenseRating", "petrified")]).toEqual([2, 10]);
    expect(["chilled", "dazed", "zapped"].map((id) => figure("initiativeScore", id))).toEqual([-4, -4, -2]);
  });

  it("W1: pool 10, 4 Physical boxes, Fatigued II and Zapped act with 4 dice, and soak with Body", () => {
    const wounded = roller({ attributes: { body: 4 }, skills: { firearms: { rank: 4 } }, physical: 4 });
    const afflicted = {
      ...wounded,
      modifiers: [...wounded.modifiers, ...modifiersOf({ fatigued: 2, zapped: 1 })],
    };
    expect(["firearms", "soak"].map((test) => buildPool(choice({ test }), afflicted).size)).toEqual([4, 4]);
  });

  it("every row is written in words that can apply, and waits for the attributes that it goes by", () => {
    const all = Object.keys(STATUSES).flatMap((id) =>
      statusRules({ id, level: 4 }, roller().stats.attributes),
    );
    expect(all.filter((rule) => whyNeverApplies(rule, POOL_VOCABULARY))).toEqual([]);
    expect(statusRules({ id: "fullDefense", level: 1 })).toEqual([]);
    expect(ruleOf("constructor")).toEqual({});
  });

  it("has C1's levels, times and ends", () => {
    const column = (key) =>
      Object.fromEntries(Object.entries(STATUSES).flatMap(([id, row]) => (row[key] ? [[id, row[key]]] : [])));
    const rated = [
      "burning",
      "confused",
      "corrosive",
      "invisible",
      "poisoned",
      "silent",
      "aiming",
      "dumpshock",
    ];
    expect(Object.keys(column("isRated"))).toEqual(rated);
    expect(column("levels")).toEqual({
      blinded: 3,
      deafened: 3,
      fatigued: 3,
      cover: 4,
      ...Object.fromEntries(rated.map((id) => [id, 99])),
    });
    expect(column("rounds")).toEqual({
      chilled: 3,
      dazed: 20,
      zapped: 2,
      surprised: 1,
      aiming: 2,
      fullDefense: 1,
      retching: 1,
      queasy: 1,
      fullMatrixDefense: 1,
      offline: 2,
    });
    expect(column("ends")).toEqual({ burning: ["chilled"], chilled: ["burning"], wet: ["burning"] });
    expect(column("variant")).toEqual({ invisible: "improved", poisoned: "stun", silent: "improved" });
    expect(Object.keys(column("barsSpendingEdge"))).toEqual(["dazed", "surprised", "dumpshock"]);
    expect(Object.keys(column("warns"))).toEqual(["panicked", "disarmed"]);
    expect(Object.keys(column("isGiven"))).toEqual([
      "aiming",
      "fullDefense",
      "disarmed",
      "shielding",
      "retching",
      "queasy",
      "perceiving",
      "projecting",
      "fullMatrixDefense",
      "linkLocked",
      "offline",
      "dumpshock",
    ]);
    expect(Object.keys(column("barsGainingEdge"))).toEqual(["dazed", "dumpshock"]);
  });

  it("adds Firewall to a defence in the Matrix, for Full Matrix Defense (X8)", () => {
    expect(statusRules({ id: "fullMatrixDefense", level: 1 }, { firewall: 5 })).toEqual([
      { target: "dice", value: 5, domains: ["matrixDefense"] },
    ]);
  });

  it.each([
    [{}, 10, 18],
    [{ fatigued: 1 }, 5, 13],
    [{ hobbled: 1 }, 5, 9],
    [{ hobbled: 1, fatigued: 3 }, 3, 7],
    [{ prone: 1 }, 2, null],
    [{ zapped: 1 }, 10, null],
    [{ immobilized: 1 }, 0, null],
  ])("%j moves %i m, and sprints %s with 3 hits", (levels, move, sprint) => {
    const pace = paceOf(held(levels));
    expect([pace.move, pace.sprint ? sprinted(pace, 3) : null]).toEqual([move, sprint]);
  });

  it("takes actions from the round", () => {
    const left = (id) => Object.values(budgetUnder({ major: 1, minor: 3 }, held({ prone: 1, [id]: 1 })));
    expect(["zapped", "queasy", "retching", "surprised", "petrified"].map(left)).toEqual([
      [1, 3],
      [1, 2],
      [0, 0],
      [0, 0],
      [0, 0],
    ]);
  });
});

describe("statuses in the ledger", () => {
  const at = (round, encounter = "e") => ({ encounter, round });
  const change = (id, more) => ({ kind: "status", id, how: "raise", level: 1, ...more });
  const zap = (round, more) => change("zapped", { rounds: 2, from: at(round), ...more });
  function ledger(...changes) {
    const tally = { counters: { edge: 1, edgeRank: 3 }, encounter: "" };
    const said = changes.flatMap((one) => applyChanges(tally, [one], one.from).movements);
    const levels = (id, encounter?) =>
      [1, 2, 3, 4, 5].map((round) => levelIn(statusesIn(tally, at(round, encounter)), id));
    return { tally, said, levels, kept: Object.values(tally.counters).filter(Boolean).length - 2 };
  }

  it("is on from the round in which it came, for its rounds, and in that encounter only", () => {
    const { levels, tally } = ledger(zap(2));
    expect(levels("zapped")).toEqual([0, 1, 1, 0, 0]);
    expect(levels("zapped", "another")).toEqual([0, 0, 0, 0, 0]);
    expect(statusesIn(tally)).toEqual([]);
    expect(statusesIn(tally, at(3))).toEqual([
      { id: "zapped", level: 1, isVariant: false, lastRound: 3, endsWithTime: false },
    ]);
  });

  it("a repeated one keeps the higher level and the longer time", () => {
    expect(ledger(zap(1, { level: 3 }), zap(2)).levels("zapped")).toEqual([3, 3, 3, 0, 0]);
    expect(ledger(zap(1, { rounds: 4 }), zap(2, { level: 2 })).levels("zapped")).toEqual([2, 2, 2, 2, 0]);
    expect(ledger(zap(2), zap(3, { rounds: 0 })).levels("zapped", "another")).toEqual([1, 1, 1, 1, 1]);
    expect(ledger(zap(2, { rounds: 0 }), zap(3)).levels("zapped")).toEqual([1, 1, 1, 1, 1]);
    const poisons = ledger(
      change("poisoned", { level: 4, isVariant: true }),
      change("poisoned", { level: 4 }),
    );
    expect(statusesIn(poisons.tally)).toEqual([
      { id: "poisoned", level: 4, isVariant: true, lastRound: null, endsWithTime: false },
    ]);
    expect(poisons.said).toHaveLength(1);
  });

  it("setting replaces it, lowering wears it off, and only a real change is told", () => {
    const four = change("poisoned", { level: 4 });
    const told = (...changes) =>
      ledger(four, ...changes)
        .said.slice(1)
        .map(({ counter, by }) => [stretchAt(counter).level, by]);
    expect(told(change("poisoned", { how: "set", level: 2 }))).toEqual([[2, 1]]);
    expect(
      told(change("poisoned", { how: "lower" }), change("poisoned", { how: "lower", level: 3 })),
    ).toEqual([
      [3, 1],
      [3, -1],
    ]);
    expect(told(change("prone", { how: "lower" }), change("prone", { how: "set", level: 0 }))).toEqual([]);
    expect(ledger(four, change("poisoned", { how: "set", level: 0 })).kept).toBe(0);
  });

  it("earlier rounds keep theirs, for play to go back to, and a later encounter clears them", () => {
    const again = ledger(zap(1), zap(4), zap(4, { how: "set", level: 0 }));
    expect([again.levels("zapped"), again.said.at(-1).by]).toEqual([[1, 1, 0, 0, 0], -6]);
    expect(ledger(zap(3, { level: 2 }), zap(2)).levels("zapped")).toEqual([0, 1, 2, 2, 0]);
    expect(statusesIn(ledger(zap(3, { level: 2 }), zap(2)).tally, at(3))).toHaveLength(1);
    expect(ledger(zap(1), zap(4), zap(1, { from: at(1, "next") })).kept).toBe(1);
  });

  it("of two that overlap at one level the longer counts, whichever came first", () => {
    const [short, long] = [zap(1), zap(3, { rounds: 0 })];
    expect(statusesIn(ledger(short, long).tally, at(2))).toMatchObject([{ lastRound: null }]);
    expect(ledger(short, long, zap(2)).levels("zapped")).toEqual([1, 1, 1, 1, 1]);
    expect(statusesIn(ledger(zap(3), zap(2)).tally, at(3))).toMatchObject([{ lastRound: 4 }]);
  });

  it("one that came outside an encounter lasts until time passes", () => {
    const [outside, time] = [zap(0, { from: undefined }), { kind: "add", counter: "time", by: 1 }];
    expect(statusesIn(ledger(time, outside).tally)).toMatchObject([{ lastRound: null, endsWithTime: true }]);
    expect(statusesIn(ledger(outside, time).tally)).toEqual([]);
    expect(ledger(outside, zap(2)).levels("zapped")).toEqual([0, 1, 1, 0, 0]);
    expect(ledger(outside).levels("zapped")).toEqual([1, 1, 0, 0, 0]);
    expect(statusesIn(ledger(outside).tally, at(1))).toMatchObject([{ lastRound: 2, endsWithTime: false }]);
  });

  it("cover lasts for all of its encounter, unless it has rounds or came outside any", () => {
    const cover = (more = {}) => ledger(change("cover", { from: at(3), endsWithEncounter: true, ...more }));
    expect(cover().levels("cover")).toEqual([1, 1, 1, 1, 1]);
    expect(statusesIn(cover().tally, at(3))).toMatchObject([{ lastRound: null }]);
    expect(statusesIn(cover().tally)).toEqual([]);
    expect(cover({ rounds: 1 }).levels("cover")).toEqual([0, 0, 1, 0, 0]);
    expect(statusesIn(cover({ from: undefined }).tally)).toHaveLength(1);
  });

  it("and ends with a fight in which its bearer has acted", () => {
    const [outside, act] = [zap(0, { from: undefined }), { kind: "act", spend: "minor", from: at(1) }];
    const { tally, levels } = ledger(outside, change("prone"), act);
    expect([levels("zapped"), statusesIn(tally).map(({ id }) => id)]).toEqual([[1, 1, 0, 0, 0], ["prone"]]);
    expect(ledger(outside, { kind: "add", counter: "time", by: 1 }, act).levels("zapped")).toEqual([
      0, 0, 0, 0, 0,
    ]);
  });

  it("the Dazed gain no Edge, and a fall is told without changing anything", () => {
    const { tally, said } = ledger(
      change("dazed"),
      { kind: "gainEdge", by: 1 },
      { kind: "falls", state: "dead" },
    );
    expect([tally.counters.edge, ...said.slice(1)]).toEqual([
      1,
      { counter: "edge", by: 0, cutBy: "dazed" },
      { counter: "status", by: 0, cutBy: "dead" },
    ]);
  });

  it("a damaged receipt is known", () => {
    const isWhole = (one) => changeKinds.get(one.kind).isWhole(one);
    expect([zap(1), change("prone"), { kind: "falls", state: "dead" }].map(isWhole)).toEqual([
      true,
      true,
      true,
    ]);
    const damaged = [
      zap(1, { id: 3 }),
      zap(1, { level: "1" }),
      zap("1"),
      zap(1, { from: at(1, 7) }),
      { kind: "falls" },
    ];
    expect(damaged.filter(isWhole)).toEqual([]);
  });
});
