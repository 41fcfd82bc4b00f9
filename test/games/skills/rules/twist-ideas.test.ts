// Which Twist ideas are offered.
import { expect, test } from "vitest";
import { pickIdeas } from "../../../../src/games/skills/rules/twist-ideas.ts";

const BLANK = { failure: "", strings: "", factor: "", majorFailure: "", majorStrings: "", majorFactor: "" };
const set = (category: string, language: string, lists: object) => ({
  ...BLANK,
  category,
  language,
  ...lists,
});
const texts = (sets, wanted = {}, language = "en") =>
  pickIdeas(sets, language, { category: "social", isMajor: false, seed: "card", ...wanted }).map(
    ({ text }) => text,
  );

test("one idea of each kind is offered, and harsher ones for a long shot (P1, P8)", () => {
  const lists = {
    failure: "f",
    strings: "s",
    factor: "n",
    majorFailure: "F",
    majorStrings: "S",
    majorFactor: "N",
  };
  const sets = [set("combat", "en", { failure: "other" }), set("social", "en", lists)];
  expect(texts(sets)).toEqual(["f", "s", "n"]);
  expect(texts(sets, { isMajor: true })).toEqual(["F", "S", "N"]);
});

test("rounds show every idea once before any comes again, and seeds start at every idea", () => {
  const sets = [set("social", "en", { failure: "a\r\n\n  b \nc" }), set("social", "", { failure: "d\na" })];
  const rounds = [0, 1, 2, 3, 4].flatMap((round) => texts(sets, { round }));
  expect(rounds.slice(0, 4).toSorted()).toEqual(["a", "b", "c", "d"]);
  expect(rounds[4]).toBe(rounds[0]);
  const firsts = Array.from({ length: 400 }, (_, seed) => texts(sets, { seed: `card${seed}` })[0]);
  for (const idea of "abcd") expect(firsts.filter((first) => first === idea).length).toBeGreaterThan(70);
});

test("an empty list gives way to the general one, the other severity, then English", () => {
  const sets = [
    set("social", "de", { failure: "leicht", strings: "Haken" }),
    set("", "de", { majorFailure: "allgemein" }),
    set("social", "en", { majorFailure: "English", factor: "factor" }),
  ];
  expect(texts(sets, { isMajor: true }, "de")).toEqual(["allgemein", "Haken", "factor"]);
  expect(texts(sets, {}, "fr")).toEqual(["English", "factor"]);
  expect(texts([])).toEqual([]);
});

test("a GM's own ideas join the English ones in a language that has none", () => {
  const sets = [set("social", "en", { failure: "English" }), set("social", "", { failure: "mien" })];
  expect([0, 1].flatMap((round) => texts(sets, { round }, "fr")).toSorted()).toEqual(["English", "mien"]);
});
