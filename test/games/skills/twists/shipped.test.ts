// The Twist ideas that ship in the compendium.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { CATEGORIES } from "../../../../src/games/skills/rules/categories.ts";
import { MAJOR_LISTS, TWIST_KINDS } from "../../../../src/games/skills/rules/twist-ideas.ts";

describe.each(["en", "de"])("the ideas that ship in %s", (language) => {
  const { twists: _name, ...source } = parse(readFileSync(`packs/twists/${language}.yaml`, "utf8"));

  test("number four of each kind and two for a long shot, in every Category", () => {
    for (const group of ["general", ...CATEGORIES])
      for (const kind of TWIST_KINDS) {
        expect(source[group][kind].length).toBeGreaterThanOrEqual(4);
        expect(source[group][MAJOR_LISTS[kind]].length).toBeGreaterThanOrEqual(2);
      }
  });

  test("are short sentences that address nobody, and no two are the same", () => {
    const all = Object.values<object>(source).flatMap((lists): string[] => Object.values(lists).flat());
    expect(all.filter((idea) => !/^\p{Lu}[^.]{20,88}\.$/u.test(idea))).toEqual([]);
    expect(all.filter((idea) => /\b(your?|du|dich|dir|dein\w*|GM|SL)\b/i.test(idea))).toEqual([]);
    expect(new Set(all).size).toBe(all.length);
  });
});
