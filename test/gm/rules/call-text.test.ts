import { expect, test } from "vitest";
import { readCallText } from "../../../src/gm/rules/call-text.ts";

test("a call's parts are its name, what it is given, and its options", () => {
  expect(
    readCallText(" addOpposition | Corner Crew |count=3|  fight = true | name=The Night Shift "),
  ).toEqual({
    name: "addOpposition",
    given: ["Corner Crew"],
    options: { count: 3, fight: true, name: "The Night Shift" },
  });
  expect(readCallText("endSession")).toEqual({ name: "endSession", given: [], options: {} });
});

test("an empty part keeps its place, so that the call takes its default there", () => {
  expect(readCallText("challenge | Actor.abc | | skill=")).toEqual({
    name: "challenge",
    given: ["Actor.abc", null],
    options: { skill: null },
  });
});

test.each([
  ["-1", -1],
  ["false", false],
  ['["media", "stealth"]', ["media", "stealth"]],
  ['"114"', "114"],
  ["12,000", "12,000"],
  ["1 + 1 = 2", "1 + 1 = 2"],
  ["\u00a0Rime", "Rime"],
])("the value %s is read as %j", (written, value) => {
  expect(readCallText(`x | isPayEach=${written}`).options).toEqual({ isPayEach: value });
});

test("only one word before an equals sign makes an option", () => {
  expect(readCallText("x | two words=1 | =2 | __proto__=3")).toEqual({
    name: "x",
    given: ["two words=1", "=2", "__proto__=3"],
    options: {},
  });
});
