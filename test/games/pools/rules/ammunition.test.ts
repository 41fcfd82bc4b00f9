import { expect, it } from "vitest";
import {
  AMMUNITION,
  ammunitionRule,
  fitsWeapon,
  REGULAR,
  reloadFrom,
} from "../../../../src/games/pools/rules/ammunition.ts";

it("C7: what each type changes", () => {
  expect(AMMUNITION).toEqual({
    [REGULAR]: {},
    apds: { rating: 2, damage: -1 },
    explosive: { damage: 1 },
    flechette: { rating: 1, damage: -1 },
    gel: { stun: true },
    stickNShock: { rating: 1, damage: -1, stun: true, element: "electricity" },
  });
  expect(["gel", "unknown", "constructor"].map(ammunitionRule)).toEqual([{ stun: true }, {}, {}]);
});

it("C7: rounds fit the kinds that they name, or else any gun", () => {
  const fitting = (named) =>
    ["pistol", "vehicleMounted", "blowgun", "new"].filter((kind) => fitsWeapon(named, kind));
  expect([fitting([]), fitting(["blowgun"])]).toEqual([["pistol", "vehicleMounted"], ["blowgun"]]);
});

it.each([
  ["tops up", [50], true, { taken: [7], returned: 0, loaded: 10 }],
  ["empties its boxes in order", [2, 0, 9, 9], true, { taken: [2, 0, 5, 0], returned: 0, loaded: 10 }],
  ["returns the rounds of another type", [50], false, { taken: [10], returned: 3, loaded: 10 }],
  ["loads what there is", [4], false, { taken: [4], returned: 3, loaded: 4 }],
])("C7: a reload of 3 rounds in 10 %s", (_, boxes, isSameType, expected) => {
  expect(reloadFrom(boxes, 10, 3, isSameType)).toEqual(expected);
});
