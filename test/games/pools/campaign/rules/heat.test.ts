// Heat (K7).
import fc from "fast-check";
import { expect, it } from "vitest";
import {
  burnsSin,
  heatLevel,
  isUnnoticed,
  likelyBribe,
  lyingLow,
  noticeModifier,
  resolveHeat,
  yearOf,
} from "../../../../../src/games/pools/campaign/rules/heat.ts";
import { forAll } from "../../../../core/rules/properties.ts";

it("W34: Heat 9, faces 4 3 and modifiers +2 make Heat 10, and a SIN is burned", () => {
  expect(resolveHeat([4, 3], 2)).toEqual({ total: 9, heat: 1 });
  expect(burnsSin([9], 1)).toBe(true);
});

it("gives 1 at 9 and 2 at 15, and Reputation instead at −4", () => {
  expect([2, 3, 8, 9].map((modifier) => resolveHeat([3, 3], modifier).heat)).toEqual([0, 1, 1, 2]);
  expect(resolveHeat([6, 6], -3)).toEqual({ total: 9, heat: 1 });
  expect(resolveHeat([6, 6], -4)).toEqual({ total: 8, heat: 0 });
  expect([isUnnoticed(-3), isUnnoticed(-4)]).toEqual([false, true]);
  expect(resolveHeat([], 15).heat, "with no roll").toBe(0);
});

it("counts each thing that drew or hid notice once", () => {
  expect(noticeModifier(["violence", "murder", "enemy", "media", "media"], 0)).toBe(4);
  expect(noticeModifier(["stealth", "bribes", "friends"], -1)).toBe(-4);
});

it("burns a SIN only as someone reaches or passes 10", () => {
  expect([burnsSin([0, 8], 2), burnsSin([9], 2)]).toEqual([true, true]);
  expect([burnsSin([8], 1), burnsSin([10, 12], 1), burnsSin([9], 0)]).toEqual([false, false, false]);
});

it("names each level from its first point to its last", () => {
  const bounds = {
    quiet: [0, 3],
    watched: [4, 6],
    wanted: [7, 10],
    chased: [11, 13],
    mostWanted: [14, 16],
    hunted: [17, 99],
  };
  for (const [level, heats] of Object.entries(bounds)) expect(heats.map(heatLevel)).toEqual([level, level]);
});

it("falls by 1 for each idle month, to 3 a year and never below 0", () => {
  expect([11, 12].map(yearOf)).toEqual([0, 1]);
  expect(lyingLow({ heat: 9, monthsLived: 0, idled: 0 }, 5)).toEqual([0, 0, 0]);
  expect(lyingLow({ heat: 9, monthsLived: 3, idled: 3 }, 2)).toEqual([]);
  expect(lyingLow({ heat: 9, monthsLived: 22, idled: 2 }, 6)).toEqual([1, 2, 2, 2]);
  expect(lyingLow({ heat: 1, monthsLived: 0, idled: 0 }, 3)).toEqual([0]);
});

it("takes as much off in one step as month by month", () =>
  forAll([fc.nat(12), fc.nat(30), fc.nat(24)], (heat, monthsLived, months) => {
    const years = [];
    for (let month = monthsLived; month < monthsLived + months; month++) {
      const idled = years.filter((year) => year === yearOf(month)).length;
      years.push(...lyingLow({ heat: heat - years.length, monthsLived: month, idled }, 1));
    }
    expect(lyingLow({ heat, monthsLived, idled: 0 }, months)).toEqual(years);
  }));

it("suggests the bribe that reaches the next level down, as far as the money goes", () => {
  expect([9, 7, 3].map((heat) => likelyBribe(heat, 50_000))).toEqual([3, 1, 3]);
  expect([2999, 0].map((nuyen) => likelyBribe(9, nuyen))).toEqual([2, 1]);
});
