import { expect, test } from "vitest";
import { formation } from "../../../../src/games/pools/rules/formation.ts";

const ONE = { width: 1, height: 1 };
const ones = (count: number) => Array.from({ length: count }, () => ONE);
const at = (column: number, row: number, size = ONE) => ({ column, row, ...size });
const placed = (...given: Parameters<typeof formation>): string =>
  formation(...given)
    .map(({ column, row }) => `${column},${row}`)
    .join(" ");

test("tokens stand side by side around the middle, six to a row, whatever their sizes", () => {
  expect(placed(ones(4), [], at(10, 5.5))).toBe("8,5 9,5 10,5 11,5");
  const sizes = [{ width: 2, height: 3 }, { width: 0.5, height: 0.5 }, ...ones(5)];
  expect(placed(sizes, [], at(10.5, 10))).toBe("7,8 9,8 10,8 11,8 12,8 13,8 7,11");
  expect(placed(ones(2), [], at(-9, -9))).toBe("0,0 1,0");
});

test("they take the nearest room that leaves a square between them and others", () => {
  const from = (...taken: ReturnType<typeof at>[]) => placed([ONE], taken, at(10.5, 10.5));
  expect([from(at(12, 10)), from(at(8, 10)), from(at(10, 12)), from(at(10, 8))]).toEqual(
    Array(4).fill("10,10"),
  );
  expect([from(at(11, 10)), from(at(9, 10)), from(at(10, 11)), from(at(10, 9))]).toEqual([
    "9,10",
    "11,10",
    "10,9",
    "10,11",
  ]);
  expect(from(at(10, 10))).toBe("10,12");
  expect(from(at(9, 9), at(11, 11))).toBe("11,9");
  expect(placed([ONE], [at(0, 0, { width: 3, height: 9 })], at(0, 0))).toBe("4,0");
});
