import { germanAdept, mysticAdept } from "../fixtures/awakened.ts";
import { samurai } from "../fixtures/campaign.ts";
import fc from "fast-check";
import { expect, it } from "vitest";
import { ImportError, readRunner } from "../../../../../library/import.ts";
import { ATTRIBUTES, POOL_SKILLS } from "../../../../../src/games/pools/rules/tables.ts";
import { ATTACK_KINDS, RATING_BONUSES } from "../../../../../src/games/pools/rules/weapons.ts";
import { bytesOf } from "../fixtures/index.ts";
import { FIXTURES, poolOf } from "./support.ts";

const SAMURAI = { oneSamurai: samurai.genesis, anotherSamurai: samurai.generic, thirdSamurai: samurai.eden };
const RUNS = { seed: 6, numRuns: 400 };

function expectWhole(numbers, least, most) {
  expect(
    numbers.filter((number) => !(Number.isInteger(number) && number >= least && number <= most)),
  ).toEqual([]);
}

function expectWellFormed(runner) {
  const { system, items, skipped, summary } = runner;
  const { attributes, skills, initiative, physical, stun, edge } = system;
  const each = (group, key) => Object.values(group).map((entry) => entry[key]);
  expect(JSON.parse(JSON.stringify(runner))).toStrictEqual(runner);

  const names = [runner.name, ...each(items, "name"), ...each(skipped, "names").flat()];
  expect(names.filter((name) => !name.trim())).toEqual([]);
  expect(new Set(each(items, "key")).size).toBe(items.length);
  expect(Object.keys(attributes)).toEqual(ATTRIBUTES);
  expect(Object.keys(skills)).toEqual(Object.keys(POOL_SKILLS));

  expectWhole([...each(attributes, "base"), ...each(skills, "rank")], 0, 40);
  expectWhole(each(attributes, "bonus"), -40, 4);
  expectWhole(
    [...each(skills, "bonus"), initiative.bonus, system.defenseBonus, physical.bonus, stun.bonus],
    -40,
    40,
  );
  expectWhole([edge.value, edge.rank], 0, 7);
  expectWhole([initiative.dice, summary.initiativeDice], 1, 5);
  expectWhole([summary.physicalBoxes, summary.stunBoxes], 1, 99);
  expectWhole([physical.value, stun.value, system.karma], 0, 9999);
  expectWhole(
    Object.keys(skills).map((test) => poolOf(runner, test, "expertise")),
    0,
    200,
  );
  expect(system.essence >= 0 && system.essence <= 6).toBe(true);

  for (const { type, system: item } of items) {
    if (type === "spell") expectWhole([item.drain, item.threshold], 0, 99);
    if (type === "power") expectWhole([item.level, Math.ceil(item.points)], 0, 99);
    if (type === "spell" || type === "power") continue;
    if (item.focus) expectWhole([item.focus.force], 1, 99);
    expectWhole(type === "gear" ? [item.armour] : [item.damage, ...Object.values(item.ratings)], 0, 99);
    if (type === "gear") continue;
    expectWhole([item.capacity], 0, 9999);
    expect(Object.keys(ATTACK_KINDS)).toContain(item.kind);
    expect(Object.keys(RATING_BONUSES)).toContain(item.ratingBonus);
  }
}

function expectWholeLife(runner) {
  const { system, items } = runner;
  expect(JSON.parse(JSON.stringify(runner))).toStrictEqual(runner);
  expect(new Set(items.map(({ key }) => key)).size).toBe(items.length);
  expect(items.filter(({ name }) => !name.trim())).toEqual([]);
  expectWhole([system.nuyen, system.heat, system.totalKarma], 0, 999_999_999);
  expectWhole([system.initiative.dice], 1, 5);
  for (const { type, system: item } of items) {
    if (type === "contact") expectWhole([item.connection, item.loyalty], 1, 12);
    if (type === "identity")
      expectWhole(
        [item, ...item.licences].map(({ rating }) => rating),
        1,
        6,
      );
    if (type === "lifestyle") expectWhole([item.cost, item.paid], 0, 999_999_999);
    if (type === "gear")
      expectWhole(
        Object.values(item.modifiers ?? {}).map(({ value }) => value),
        -99,
        99,
      );
  }
}

/** Checks every file that the arbitrary makes, and returns how many of them were read. */
function check(files, hasLife = false) {
  let readable = 0;
  const resultOrError = fc.property(files, (bytes) => {
    try {
      if (!hasLife) expectWellFormed(readRunner(bytes, { magic: true }));
      else expectWholeLife(readRunner(bytes, { all: true }));
      readable++;
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
    }
  });
  fc.assert(resultOrError, RUNS);
  return readable;
}

/** Each `[parent, key]` in a file. */
const places = (value) =>
  typeof value === "object" && value
    ? Object.keys(value).flatMap((key) => [[value, key], ...places(value[key])])
    : [];

const oddValue = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.integer({ min: -200, max: 200 }),
  fc.double(),
  fc.string({ unit: "binary" }),
  fc.constantFrom(
    undefined,
    null,
    "",
    " ",
    "-0",
    "1e999",
    "9".repeat(400),
    "__proto__",
    "constructor",
    ",",
    [],
    {},
  ),
);

it.each(Object.entries({ ...FIXTURES, mysticAdept, germanAdept, ...SAMURAI }))(
  "reads or refuses the %s shape with any values changed",
  (name, fixture) => {
    const edits = fc.array(fc.tuple(fc.nat(places(fixture).length - 1), oddValue), {
      maxLength: 25,
      size: "max",
    });
    const files = edits.map((list) => {
      const file = structuredClone(fixture);
      const all = places(file);
      for (const [index, value] of list) all[index][0][all[index][1]] = value;
      return bytesOf(file);
    });
    expect(check(files, name in SAMURAI)).toBeGreaterThan(RUNS.numRuns / 2);
  },
);

it("reads or refuses a file with any bytes changed", () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 3 });
  const files = fc.tuple(fc.constantFrom(...Object.values(FIXTURES)), edits).map(([fixture, list]) => {
    const bytes = bytesOf(JSON.stringify(fixture));
    for (const [index, byte] of list) bytes[index % bytes.length] = byte;
    return bytes;
  });
  expect(check(files)).toBeGreaterThan(RUNS.numRuns / 10);
});

it("refuses random bytes and random JSON", () => {
  expect(check(fc.oneof(fc.uint8Array(), fc.json().map(bytesOf)))).toBe(0);
});
