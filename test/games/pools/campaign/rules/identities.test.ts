import fc from "fast-check";
import { expect, test } from "vitest";
import {
  bestOf,
  findingOf,
  FINDINGS,
  isWorkingFake,
  licenceFor,
  licencePrice,
  outrates,
  scanChance,
  scannerDice,
  sinPrice,
  VERDICTS,
  weakestOf,
  type Sin,
} from "../../../../../src/games/pools/campaign/rules/identities.ts";

const fake = (rating: number, rest: Partial<Sin> = {}): Sin => ({
  rating,
  isReal: false,
  isBurned: false,
  licences: [],
  ...rest,
});
const guns = (rating: number) => ({ licences: [{ name: "Guns", rating }] });
const [REAL, BURNED] = [{ isReal: true }, { isBurned: true }];
const held = (...sins: Sin[]) => sins.map((system, index) => ({ system, index }));

/** For 0 to 4 hits, each with its verdict. */
const findings = (sin: Sin | undefined, asked = "") =>
  [0, 1, 2, 3, 4].map((hits) => findingOf(sin, asked, hits)).map((one) => `${one} ${FINDINGS[one]}`);

test("a SIN costs 2,500 a point and a licence 200, and a scanner rolls twice its rating (K4)", () => {
  expect([sinPrice(4), licencePrice(4), scannerDice(4)]).toEqual([10000, 800, 8]);
});

test("fewer hits than a fake's rating pass, as many raise questions, and more burn it (K4)", () => {
  expect(findings(fake(2, guns(1)))).toEqual([
    "holds passes",
    "holds passes",
    "doubtful questions",
    "false burns",
    "false burns",
  ]);
});

test("the same roll tests a licence, and the worse result counts", () => {
  expect(findings(fake(3, guns(1)), "guns")).toEqual([
    "holds passes",
    "doubtfulLicence questions",
    "falseLicence burns",
    "falseLicence burns",
    "false burns",
  ]);
  expect(findings(fake(3, guns(6)), "guns"), "it is no better than its SIN").toEqual(findings(fake(3)));
  expect(findings(fake(3), "guns")).toEqual([...Array(4).fill("noLicence questions"), "false burns"]);
});

test.each([
  [undefined, "guns", "noSin questions"],
  [fake(6, BURNED), "", "flagged burns"],
  [fake(1, { ...REAL, ...BURNED }), "", "flagged burns"],
  [fake(1, REAL), "", "real passes"],
  [fake(1, { ...REAL, ...guns(1) }), "guns", "real passes"],
  [fake(1, REAL), "guns", "noLicence questions"],
])("the dice say nothing of %j, asked for %j", (sin, asked, finding) => {
  expect(findings(sin, asked)).toEqual(Array(5).fill(finding));
  expect(sin && isWorkingFake(sin)).toBeFalsy();
});

test("a licence is found by its whole name first, and then by a part", () => {
  const sin = fake(3, { licences: ["Car", "Heavy Guns", "Guns"].map((name) => ({ name, rating: 1 })) });
  const found = [" guns ", "heavy", "boat", ""].map((asked) => licenceFor(sin, asked)?.name);
  expect(found).toEqual(["Guns", "Heavy Guns", undefined, undefined]);
});

test("only a fake's licence can outrate it", () => {
  const licence = { name: "Guns", rating: 3 };
  expect([fake(2), fake(3), fake(2, REAL)].map((sin) => outrates(sin, licence))).toEqual([
    true,
    false,
    false,
  ]);
});

test("the odds are exact, and add up", () => {
  const odds = VERDICTS.map((verdict) => scanChance(fake(1), "", 1, verdict));
  expect(odds).toEqual([4 / 9, 4 / 9, 1 / 9].map((chance) => expect.closeTo(chance, 12)));
  const rating = fc.integer({ min: 1, max: 6 });
  fc.assert(
    fc.property(rating, rating, rating, (own, its, scanner) => {
      const chances = VERDICTS.map((verdict) => scanChance(fake(own, guns(its)), "guns", scanner, verdict));
      expect(chances.reduce((a, b) => a + b)).toBeCloseTo(1, 9);
      expect(chances[0]).toBeCloseTo(scanChance(fake(Math.min(own, its)), "", scanner, "passes"), 9);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("the SIN to show has the licence, is a fake rather than real, and is never burned", () => {
  const sins = held(fake(6, REAL), fake(2, guns(2)), fake(4), fake(3), fake(6, { ...BURNED, ...guns(6) }));
  expect([bestOf(sins, "")?.index, bestOf(sins, "guns")?.index]).toEqual([2, 1]);
  expect(bestOf(held(fake(6), fake(1, { ...REAL, ...guns(1) })), "guns")?.index).toBe(1);
  expect(bestOf(held(fake(6, BURNED)), "")).toBeUndefined();
});

test("the weakest SIN is the first working fake of the lowest rating (K7)", () => {
  expect(weakestOf(held(fake(1, REAL), fake(1, BURNED), fake(4), fake(2), fake(2), fake(3)))?.index).toBe(3);
  expect(weakestOf(held(fake(1, REAL)))).toBeUndefined();
});
