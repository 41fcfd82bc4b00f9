// The small helpers that every subject uses.
import { expect, it } from "vitest";
import { certain, parseStored, withoutBlanks } from "../../../src/core/rules/common.ts";

it("leaves out whatever a false condition put in a list", () => {
  expect(withoutBlanks(["a", "", false, 0, null, undefined, "b"])).toEqual(["a", "b"]);
});

it.each([0, "", false])("%j is a value, and not a missing one", (value) => {
  expect(certain(value, "a count")).toBe(value);
});

it.each([null, undefined])("%j is a fault that names what was expected", (value) => {
  expect(() => certain(value, "a count")).toThrow("Expected a count, but found none.");
});

it("reads stored JSON, and gives null for damaged text", () => {
  expect(parseStored('{"a":[1]}')).toEqual({ a: [1] });
  expect(parseStored('{"a":')).toBeNull();
});
