import { expect, test } from "vitest";
import { distinctNames } from "../../../src/core/rules/numbering.ts";

const ACTORS = ["Guard", "Agent 47", "Guard (elite)"];
const list = (text: string) => (text ? text.split(", ") : []);

test.each([
  ["Guard", "", true, "Guard"],
  ["Guard", "Guard", true, "Guard 2"],
  ["Guard, Guard, Guard", "", true, "Guard 1, Guard 2, Guard 3"],
  ["Guard, Guard", "Guard, Dog 7", true, "Guard 2, Guard 3"],
  ["Guard", "Guard 1, Guard 14", true, "Guard 15"],
  ["Guard", "Guard 1", false, "Guard"],
  ["Guard, Guard 2", "", true, "Guard, Guard 2"],
  ["Guard 1", "Guard 1, Guard 3", true, "Guard 4"],
  ["Guard 2", "Guard 1, Guard 3", true, "Guard 2"],
  ["Guard 2, Guard 2, Guard 3", "", false, "Guard 2, Guard 4, Guard 3"],
  ["Guard (12)", "Guard (12)", true, "Guard (13)"],
  ["Lookout", "Lookout 2", true, "Lookout"],
  ["Lookout, Lookout", "", false, "Lookout 1, Lookout 2"],
  ["Guard 2 left", "Guard 2 left", true, "Guard 2 left 2"],
  ["Agent 47", "Agent 47, Agent 47 (2)", true, "Agent 47 (3)"],
  ["Guard (elite)", "Guard (elite)", true, "Guard (elite) 2"],
])("%s, beside [%s] (new: %s), is %s", (wanted, taken, isNew, names) => {
  const named = list(wanted).map((name) => ({ name, isPlain: ACTORS.includes(name) }));
  expect(distinctNames(named, list(taken), isNew || undefined)).toEqual(list(names));
});
