import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { add, spend } from "../../../../src/core/ledger/rules/receipt.ts";
import { pursuitState } from "../../../../src/games/skills/rules/ledger.ts";
import { forAll } from "../../rules/properties.ts";
import { range } from "../../rules/helpers.ts";
import { act, BURN, gain, goal, majorsLeft, REFRESH, round, Store } from "./fixtures.ts";

describe("over a long campaign", () => {
  const COUNTERS = ["edge", "edgeRank", "burned", "legendDice", "karma", "physical", "stun", "fired:gun"];
  const monitors = { physical: 10, stun: 10, overflow: 6 };
  const CHANGES = [
    () => gain(2),
    () => spend("edge", 2),
    () => act("major"),
    () => BURN,
    () => REFRESH,
    () => add("edgeRank", 2),
    () => add("karma", 1),
    () => add("fired:gun", 4),
    () => add("stun", -9),
    () => ({ kind: "damage", boxes: 3, stun: true, monitors }),
    () => spend("legendDice", 2),
    (session) => goal("pursue", session),
    (session) => goal("defend", session),
  ];

  it("compaction never changes a counter", () => {
    const step = fc.record({
      make: fc.constantFrom(...CHANGES),
      rounds: fc.constantFrom(0, 0, 0, 1, 1, -1),
      scene: fc.nat(40),
    });
    const sameCounters = (steps) => {
      const [folded, whole] = [true, false].map((compacts) => {
        const store = Object.assign(new Store({ edge: 3, edgeRank: 3 }, { compacts }), { items: ["gun"] });
        const seen = [];
        for (const from of range(steps.length / 40)) {
          store.fill(40, (index) => {
            const { make, rounds, scene } = steps[from * 40 + index];
            if (scene === 0) store.session++;
            if (scene < 3) store.at = store.at && scene ? undefined : round(1, `fight${from}-${index}`);
            store.at &&= { ...store.at, round: store.at.round + rounds };
            return { changes: [make(store.session)] };
          });
          const { tally } = store.ledger;
          seen.push(
            store.held(...COUNTERS),
            pursuitState(tally, store.session),
            store.at && majorsLeft(store, store.at),
          );
        }
        return { seen, cut: store.ledger.base.cut };
      });
      expect(folded.seen).toEqual(whole.seen);
      expect([folded.cut, whole.cut]).toEqual([140, 0]);
    };
    forAll([fc.array(step, { minLength: 240, maxLength: 240 })], sameCounters, 10);
  });

  it("the stored size after 10,000 receipts is within a tenth of that after 1,000", () => {
    const store = new Store({ edgeRank: 3 });
    const play = () => {
      const number = store.slots;
      store.session = 1 + Math.floor(number / 20);
      return {
        at: round(Math.floor(number / 2) % 5, `fight${Math.floor(number / 10)}`),
        changes: [
          add("karma", number % 2),
          gain(1),
          act("minor"),
          goal("defend", store.session),
          add(`fired:${number}`, 1),
        ],
      };
    };
    const early = store.fill(1000, play).size;
    expect(store.fill(9000, play).size).toBeLessThan(early * 1.1);
    expect(store.held("karma")).toEqual([5000]);
  });
});
