// Pay, Karma, rent and Reputation (K3, K5, K6).
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { previewChanges } from "../../../../../src/core/ledger/rules/changes.ts";
import { counterKinds } from "../../../../../src/core/ledger/rules/counter-kinds.ts";
import { add, spend } from "../../../../../src/core/ledger/rules/receipt.ts";
import { sum } from "../../../../../src/core/rules/common.ts";
import { passMonths, rentOf } from "../../../../../src/games/pools/campaign/rules/rent.ts";
import { isSocial, swayOf } from "../../../../../src/games/pools/campaign/rules/reputation.ts";
import {
  earnKarma,
  karmaEarned,
  sharesOf,
  spendKarma,
  STANDING_COUNTERS,
} from "../../../../../src/games/pools/campaign/rules/standing.ts";
import { forAll } from "../../../../core/rules/properties.ts";

counterKinds.registerAll(STANDING_COUNTERS);

describe("the counters", () => {
  const moved = (counters, ...changes) => previewChanges({ counters, encounter: "" }, changes);

  it("let nuyen run to millions, and never into debt", () => {
    expect(moved({ nuyen: 9000 }, add("nuyen", 2_500_000)).after.counters.nuyen).toBe(2_509_000);
    expect(moved({ nuyen: 5 }, add("nuyen", 2e9)).after.counters.nuyen).toBe(999_999_999);
    expect(moved({ nuyen: 5 }, spend("nuyen", 6))).toMatchObject({
      short: ["nuyen"],
      after: { counters: { nuyen: 0 } },
    });
  });

  it("K6, K7: Reputation goes below 0 and is not short there; Heat stops at 0", () => {
    expect(moved({ reputation: -2 }, add("reputation", -3))).toMatchObject({
      short: [],
      movements: [{ by: -3 }],
    });
    expect(moved({}, add("reputation", -5000)).after.counters.reputation).toBe(-999);
    expect(moved({}, add("reputation", 5000)).after.counters.reputation).toBe(999);
    expect(moved({ heat: 1 }, add("heat", -2)).after.counters.heat).toBe(0);
  });

  it("keep accounts of money, Reputation and Heat, and list only money as earned", () => {
    const those = (trait) =>
      Object.entries(STANDING_COUNTERS)
        .filter(([, kind]) => kind[trait])
        .map(([id]) => id);
    expect([those("isAccounted"), those("isEarned")]).toEqual([["nuyen", "reputation", "heat"], ["nuyen"]]);
    expect(STANDING_COUNTERS.rentsPaid.lapses).toBe("session");
  });
});

describe("a run's awards", () => {
  it("gives what is left over to the first runners", () => {
    expect(sharesOf(10_000, 3)).toEqual([3334, 3333, 3333]);
    expect([sharesOf(2, 3), sharesOf(9, 3), sharesOf(9, 0)]).toEqual([[1, 1, 0], [3, 3, 3], []]);
  });

  it("loses no nuyen, and no two shares differ by more than one", () =>
    forAll([fc.nat(999_999_999), fc.integer({ min: 1, max: 9 })], (pay, runners) => {
      const shares = sharesOf(pay, runners);
      expect([sum(shares), shares.length]).toEqual([pay, runners]);
      expect(Math.max(...shares) - Math.min(...shares)).toBeLessThanOrEqual(1);
    }));

  it("adds Karma to the total, which first catches up with what is held", () => {
    expect(earnKarma({ karma: 2, totalKarma: 30 }, 5)).toEqual([add("karma", 5), add("totalKarma", 5)]);
    expect(earnKarma({ karma: 12, totalKarma: 4 }, 5)).toEqual([add("karma", 5), add("totalKarma", 13)]);
    expect(earnKarma({ karma: 12, totalKarma: 4 }, 0)).toEqual([]);
    expect(spendKarma({ karma: 12, totalKarma: 4 }, 5)).toEqual([spend("karma", 5), add("totalKarma", 8)]);
    expect(spendKarma({ karma: 12, totalKarma: 12 }, 5)).toEqual([spend("karma", 5)]);
    expect(karmaEarned({ karma: 12, totalKarma: 0 })).toBe(12);
  });
});

describe("K3: rent", () => {
  const home = (level, paid = 0, cost = 0) => ({ system: { level, cost, paid } });
  const lived = (homes, nuyen, months) => {
    const passed = passMonths(homes, nuyen, months);
    return [passed.spent, ...passed.homes.map(({ prepaid, bought, unpaid }) => [prepaid, bought, unpaid])];
  };

  it("goes by the level, unless the home has a price of its own", () => {
    const levels = ["street", "squatter", "low", "middle", "high", "luxury", "orbital"];
    expect(levels.map((level) => rentOf(home(level).system))).toEqual([
      0, 500, 2000, 5000, 10_000, 100_000, 0,
    ]);
    expect(rentOf(home("low", 0, 2400).system)).toBe(2400);
  });

  it("uses the months that are paid ahead, then money, and leaves the rest unpaid", () => {
    expect(lived([home("low", 1)], 4000, 4)).toEqual([4000, [1, 2, 1]]);
    expect(lived([home("low", 5)], 4000, 2)).toEqual([0, [2, 0, 0]]);
    expect(lived([home("low")], 1999, 1)).toEqual([0, [0, 0, 1]]);
    expect(lived([home("street")], 0, 1)).toEqual([0, [0, 1, 0]]);
  });

  it("pays every home for one month before any for the next", () => {
    expect(lived([home("middle"), home("squatter")], 10_000, 2)).toEqual([6000, [0, 1, 1], [0, 2, 0]]);
  });

  it("accounts for every month and every nuyen", () =>
    forAll(
      [
        fc.array(fc.tuple(fc.constantFrom("squatter", "low", "high"), fc.nat(3)), { maxLength: 3 }),
        fc.nat(40_000),
        fc.nat(6),
      ],
      (given, nuyen, months) => {
        const { spent, homes } = passMonths(
          given.map(([level, paid]) => home(level, paid)),
          nuyen,
          months,
        );
        expect(spent).toBe(sum(homes.map((one) => one.bought * rentOf(one.home.system))));
        expect(spent).toBeLessThanOrEqual(nuyen);
        for (const { prepaid, bought, unpaid } of homes) expect(prepaid + bought + unpaid).toBe(months);
      },
    ));
});

it("K6: a name gives Edge from +10 and from −10, in social tests", () => {
  expect([10, 9, -9, -10].map(swayOf)).toEqual([
    { over: "decent", under: "hardened" },
    null,
    null,
    { over: "hardened", under: "decent" },
  ]);
  expect(["influence", "con", "stealth", ""].map(isSocial)).toEqual([true, true, false, false]);
});
