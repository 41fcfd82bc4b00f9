import { expect, test } from "vitest";
import { isSameSpot, metresBetween, metresIn } from "../../../src/core/rules/distance.ts";

const at = (x: number, y = 0, z = 0, spread = 0) => ({ x, y, z, spread });

test.each([
  [1, "m| M. |meter|Meters|metre|metres|Metern"],
  [1000, "km|Kilometer|kilometers|kilometre|kilometres"],
  [0.3048, "ft|ft.|feet|foot|Fuß|fuss|'"],
  [0.9144, "yd|yds|yard|yards"],
  [1609.344, "mi|mile|miles|Meile|Meilen"],
  [null, "|squares|cm|mm|kms|skm|aft|fte|ayd|yda|ami|mis|.m"],
])("%s metres are in a unit of %s", (metres, units) => {
  for (const unit of units.split("|")) expect(metresIn(unit), unit).toBe(metres);
});

test("a distance is straight, to a tenth, and from a large token's nearest square", () => {
  expect(metresBetween(at(1, 1, 1), at(3, -2, 7))).toBe(7);
  expect(metresBetween(at(0), at(3.048))).toBe(3);
  expect(metresBetween(at(0), at(3, 1))).toBe(3.2);
  expect(metresBetween(at(0, 0, 0, 1), at(6, 1, 0, 0.5))).toBe(4.5);
  const others = [at(1, 2, 3), at(0, 2, 3), at(1, 0, 3), at(1, 2, 0)];
  expect(others.map((other) => isSameSpot(at(1, 2, 3), other))).toEqual([true, false, false, false]);
});
