import { expect, test } from "vitest";
import { bandAt, bandFor } from "../../../../src/games/pools/rules/range.ts";

test("a distance is rounded up, and falls in a band (C4, W6)", () => {
  expect([3, 3.2, 50, 500.5].map(bandAt)).toEqual(["close", "near", "near", "extreme"]);
  expect([0, 50.1, 250, 251, 500, NaN].map(bandAt).join()).toBe("close,medium,medium,far,far,extreme");
});

test("a weapon attacks in the nearest band in which it is rated", () => {
  const launcher = ["near", "medium", "far"] as const;
  expect([1, 60, 900, null].map((metres) => bandFor(metres, launcher)).join()).toBe("near,medium,far,near");
  expect([bandFor(null, ["close", "near"]), bandFor(null, ["medium", "far"])]).toEqual(["near", "medium"]);
  expect([bandFor(null, []), bandFor(9, [])]).toEqual(["close", "close"]);
});
