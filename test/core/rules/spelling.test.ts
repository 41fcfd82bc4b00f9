// The name that is suggested for a misspelt one.
import { expect, test } from "vitest";
import { nearestName } from "../../../src/core/rules/spelling.ts";

const NAMES = ["Con", "Conjuring", "Close Combat", "Stealth", "Medicine", "Vehicle Operation"];

test.each([
  ["Steath", "Stealth"],
  ["Staelth", "Stealth"],
  ["xxstealth", "Stealth"],
  ["conjurring", "Conjuring"],
  ["Kon", "Con"],
  ["combat", "Close Combat"],
  ["Vehicle", "Vehicle Operation"],
])("%s is nearest to %s", (typed, name) => expect(nearestName(typed, NAMES)).toBe(name));
