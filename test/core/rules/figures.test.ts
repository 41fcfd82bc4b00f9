// A sum is read as it was meant, or not at all.
import fc from "fast-check";
import { expect, it } from "vitest";
import { readFigure } from "../../../src/core/rules/figures.ts";
import { forAll } from "./properties.ts";

it("reads sums as people type them", () => {
  const typed = [
    "12000",
    "12,000",
    "12.000 ¥",
    "¥12 000",
    "12'000",
    "12k",
    "12 K",
    "12,000.00",
    "12.000,0",
    "+12,000",
  ];
  typed.push("12.000,-", "12’000.–");
  expect(typed.map(readFigure)).toEqual(typed.map(() => 12_000));
  expect(["1.5k", "1,25k", "1.234k", "−3", "-1,000", "-2k", "", " "].map(readFigure)).toEqual([
    1500, 1250, 1234, -3, -1000, -2000, 0, 0,
  ]);
});

it("makes no whole number of a fraction, a slip or a word", () => {
  expect(["12.5", "12,50", "1234.567"].map(readFigure)).toEqual([12.5, 12.5, 1234.567]);
  const slips = ["12,000.50", "1,000.000", "1,00,000", "lots", "k", "x12k", "12kk", "1.2345k", "x12,000"];
  expect(slips.map(readFigure)).toEqual(slips.map(() => NaN));
});

it("reads back whatever a language writes", () =>
  forAll([fc.nat(999_999_999), fc.constantFrom("en", "de", "fr", "de-CH")], (figure, language) =>
    expect(readFigure(figure.toLocaleString(language))).toBe(figure),
  ));
