// The table of implants. What an import makes of each row is tested with the readers.
import { expect, it } from "vitest";
import { IMPLANTS, IMPORTED } from "../../../../../src/games/pools/campaign/rules/implants.ts";

it("each implant and quality gives something, and only Glass Jaw takes away", () => {
  const odd = Object.entries(IMPLANTS).filter(([, row]) => !Object.values(row).some((value) => value > 0));
  expect(odd).toEqual([["glassJaw", { stunBoxes: -1 }]]);
});

it("stored Items keep the mark of their imported modifiers", () => {
  expect(IMPORTED).toBe("imported_");
});
