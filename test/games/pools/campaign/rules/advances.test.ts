import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { add } from "../../../../../src/core/ledger/rules/receipt.ts";
import {
  ADVANCE_KINDS,
  advanceOf,
  hasAdvance,
  isRanked,
  itemSortOf,
  karmaFor,
  namesIn,
  valuesSetBy,
} from "../../../../../src/games/pools/campaign/rules/advances.ts";
import {
  advanceBy,
  advanceIn,
  counterOf,
  purchasesIn,
  withPurchases,
} from "../../../../../src/games/pools/campaign/rules/bought.ts";
import { limitOn, nextRank } from "../../../../../src/games/pools/campaign/rules/limits.ts";
import {
  metatypeNamed,
  metatypeOf,
  mostOfMetatype,
} from "../../../../../src/games/pools/campaign/rules/metatypes.ts";
import { essenceOf } from "../../../../../src/games/pools/magic/rules/essence.ts";

const [RANK, SPECIAL, EXPERT] = ["rank", "specialisation", "expertise"].map(
  (end) => `skills.firearms.${end}`,
);
const MAGIC = "attributes.magic.base";
const VALUES = {
  [RANK]: 4,
  [SPECIAL]: "Pistols; Rifles, Tasers",
  [EXPERT]: "Shotguns",
  [MAGIC]: 0,
  "attributes.resonance.base": 0,
  "attributes.body.base": 3,
  "edge.rank": 2,
  "awakened.grade": 0,
  knowledge: "",
  languages: "English",
  karma: 30,
};
const holding = (values = {}, ...items) => ({ values: { ...VALUES, ...values }, items });
const buyer = (values = {}, rest = {}) => ({
  ...holding(values),
  metatype: "",
  essences: essenceOf(6, []),
  isAdept: false,
  ...rest,
});
const IMPLANTED = { essences: essenceOf(6, [{ essenceCost: 1.2, isCounted: false }]) };
const firearms = (rank) => advanceOf("skill", { id: "firearms", rank });
const named = (kind, name) => advanceOf(kind, { id: "firearms", name });
const attribute = (id, rank, lost = 0) => advanceOf("attribute", { id, rank, lost });

test("W34: a skill from 4 to 6 costs 55 Karma", () => {
  expect(karmaFor(firearms(5)) + karmaFor(firearms(6))).toBe(55);
});

test("each row of K5 has its price", () => {
  expect(ADVANCE_KINDS.map((kind) => karmaFor(advanceOf(kind, { rank: 7 })))).toEqual([
    35, 35, 5, 5, 3, 3, 5, 5, 14, 14, 17,
  ]);
  expect(ADVANCE_KINDS.filter(isRanked)).toEqual(["attribute", "skill", "grade"]);
  expect(ADVANCE_KINDS.map(itemSortOf).join()).toBe(",,,,,,spell,complexForm,quality,quality,");
  expect(advanceOf("spell", {})).toEqual({ kind: "spell", id: "", name: "", rank: 0, lost: 0 });
});

test("an advance sets its own fields, and none if it is held", () => {
  for (const [advance, set] of [
    [firearms(5), { [RANK]: 5 }],
    [firearms(4), {}],
    [attribute("edge", 3), { "edge.rank": 3 }],
    [attribute("body", 3, 1), { "attributes.body.base": 4 }],
    [advanceOf("grade", { rank: 1 }), { "awakened.grade": 1 }],
    [named("knowledge", "Gangs"), { knowledge: "Gangs" }],
    [named("language", "Shotguns"), { languages: "English, Shotguns" }],
    [named("specialisation", "Bows"), { [SPECIAL]: "Pistols, Rifles, Tasers, Bows" }],
    [named("specialisation", "rifles"), {}],
    [named("specialisation", "Shotguns"), {}],
    [named("expertise", "rifles"), { [SPECIAL]: "Pistols, Tasers", [EXPERT]: "Shotguns, rifles" }],
    [named("specialisation", "Gewehre"), {}],
    [named("specialisation", "Holdouts"), { [SPECIAL]: "Pistols, Rifles, Tasers, Holdouts" }],
    [named("spell", "Heal"), {}],
  ] as const)
    expect(valuesSetBy(VALUES, advance), counterOf(advance)).toEqual(set);
  const has = (held, name) => hasAdvance(holding({ knowledge: held }), named("knowledge", name));
  expect([has("Holdouts", "Pistols"), has("?", "?"), has("?", "!")]).toEqual([false, true, false]);
  expect(namesIn(" a ,, b;")).toEqual(["a", "b"]);
});

test("an Item is known by its sort and its name", () => {
  const held = holding({}, { sort: "gear", name: "Armor" }, { sort: "quality", name: "Bad Knee" });
  const has = ([kind, name]) => hasAdvance(held, named(kind, name));
  const asked: [string, string][] = [
    ["spell", "Armor"],
    ["quality", "bad knee"],
    ["quality", "Guts"],
    ["loseQuality", "Bad Knee"],
    ["loseQuality", "Debt"],
  ];
  expect(asked.map(has)).toEqual([false, true, false, false, true]);
});

test("metatypes are known in two languages, and each has its maxima", () => {
  const names = [
    "Mensch",
    "Zwerg",
    "Zwergin",
    "Elfe",
    "Elfin",
    "an orc",
    "Orkin",
    "Trollin",
    "Old Troll/elf",
    "Selfmade",
    "elfä",
    "constructor",
  ];
  expect(names.map(metatypeNamed).join()).toBe("human,dwarf,dwarf,elf,elf,ork,ork,troll,troll,,,");
  expect(["", "ork", "Pixie"].map((metatype) => metatypeOf({ metatype, concept: "Elf face" }))).toEqual([
    "elf",
    "ork",
    "",
  ]);
  const ids = ["body", "agility", "reaction", "strength", "willpower", "logic", "charisma", "edge"];
  expect(
    ["human", "dwarf", "elf", "ork", "troll", "", "pixie"].map((metatype) =>
      ids.map((id) => mostOfMetatype(metatype, id)).join(""),
    ),
  ).toEqual(["66666667", "76587666", "67666686", "86686656", "95696656", "97697687", "66666666"]);
});

describe("limits", () => {
  const mage = buyer({ [MAGIC]: 6, "awakened.grade": 1 }, IMPLANTED);

  test("the next rank of Magic goes on from what implants have left", () => {
    expect(nextRank(mage, "attribute", "magic")).toEqual(attribute("magic", 5, 2));
    expect(nextRank(mage, "attribute", "resonance")).toEqual(attribute("resonance", 1));
    expect(nextRank(mage, "attribute", "body")).toEqual(attribute("body", 4));
    expect(nextRank(buyer({ "awakened.grade": 3 }, IMPLANTED), "grade", "magic")).toMatchObject({
      rank: 4,
      lost: 0,
    });
  });

  test("a rank may reach its maximum, and no more", () => {
    for (const [who, advance, why] of [
      [buyer(), firearms(9), "most"],
      [buyer(), attribute("agility", 7), "most"],
      [buyer({}, { metatype: "troll" }), attribute("agility", 5), "mostOfMetatype"],
      [mage, attribute("magic", 5), "mostOfEssence"],
      [mage, advanceOf("grade", { id: "magic", rank: 4 }), "mostGrade"],
    ] as const) {
      const { id, rank } = advance;
      expect(limitOn(who, advance)).toBeNull();
      expect(limitOn(who, { ...advance, rank: rank + 1 })).toEqual({ why, figure: rank, of: id });
    }
  });

  test("a specialisation needs a rank, and an expertise five and its specialisation", () => {
    const at = (rank, kind, name = "Pistols") => limitOn(buyer({ [RANK]: rank }), named(kind, name));
    expect([at(0, "specialisation"), at(1, "specialisation")]).toEqual([{ why: "lowRank", figure: 1 }, null]);
    expect([at(4, "expertise"), at(5, "expertise")]).toEqual([{ why: "lowRank", figure: 5 }, null]);
    expect([at(5, "expertise", "Bows"), at(0, "knowledge")]).toEqual([{ why: "notSpecialised" }, null]);
  });

  test("magic and Resonance are for those who have them, and spells are not for adepts", () => {
    const skill = (id) => advanceOf("skill", { id, rank: 1 });
    const [spell, form] = [advanceOf("spell", {}), advanceOf("complexForm", {})];
    for (const [of, ...advances] of [
      ["magic", spell, skill("sorcery"), skill("astral"), attribute("magic", 1)],
      ["resonance", form, skill("tasking"), advanceOf("grade", { id: "resonance", rank: 1 })],
    ] as const)
      for (const advance of advances) {
        expect(limitOn(buyer(), advance)).toEqual({ why: "mundane", of });
        expect(limitOn(buyer({ [`attributes.${of}.base`]: 1 }), advance)).toBeNull();
      }
    const adept = { ...mage, isAdept: true };
    expect([limitOn(adept, spell), limitOn(adept, named("knowledge", "Gangs"))]).toEqual([
      { why: "adept" },
      null,
    ]);
  });
});

describe("the record of purchases", () => {
  test("a counter's name holds the whole advance", () => {
    const any = fc.record({
      kind: fc.constantFrom(...ADVANCE_KINDS),
      id: fc.constantFrom("", "con"),
      name: fc.string(),
      rank: fc.nat(9),
      lost: fc.nat(3),
    });
    fc.assert(
      fc.property(any, (advance) => void expect(advanceIn(counterOf(advance))).toEqual(advance)),
      { seed: 5 },
    );
    const counter = "karmaSpent:knowledge::0:0:Docks: east";
    const advance = advanceOf("knowledge", { name: "Docks: east" });
    const counters = {
      karma: 3,
      [counter]: 3,
      [counterOf(firearms(5))]: 0,
      "karmaSpent:wish::0:0:": 1,
      "fired:skill": 1,
    };
    expect(purchasesIn({ counters })).toEqual([{ ...advance, paid: 3 }]);
    expect(advanceBy({ changes: [{ kind: "burnEdge" }, add("karma", -3), add(counter, 3)] })).toEqual(
      advance,
    );
    expect(advanceBy({ changes: [add("karma", 1)] })).toBeUndefined();
  });

  const BOUGHT = [
    { ...firearms(6), paid: 30 },
    { ...firearms(5), paid: 25 },
  ];
  const merged = (file, sheet = { [RANK]: 6 }) => {
    const all = withPurchases(
      { earlier: holding({ karma: 60 }), sheet: holding(sheet), file: holding(file) },
      BOUGHT,
    );
    return [all.earlier, all.file].map((values) => [values[RANK], values.karma]);
  };

  test("a file pays for just what it lacks", () => {
    expect(merged({ karma: 70 })).toEqual([
      [6, 5],
      [6, 15],
    ]);
    expect(merged({ karma: 35, [RANK]: 5 })[1]).toEqual([6, 5]);
    expect(merged({ karma: 2, [RANK]: 7 })[1]).toEqual([7, 2]);
    expect(merged({ karma: 10 })[1]).toEqual([6, 0]);
  });

  test("a file that takes up the ranks and leaves its Karma gives nothing back", () => {
    expect(merged({ karma: 60, [RANK]: 6 })[1]).toEqual([6, 5]);
  });

  test("a rank that was taken off by hand is not kept", () => {
    expect(merged({ karma: 70 }, { [RANK]: 5 })[1]).toEqual([5, 45]);
  });

  test("what nobody knows of the last import stays unknown", () => {
    const earlier = { values: { karma: 60 }, items: [] };
    expect(
      withPurchases({ earlier, sheet: holding({ [RANK]: 6 }), file: holding() }, BOUGHT).earlier,
    ).toEqual({ karma: 5 });
  });

  test("Edge, Magic and Resonance may drop in a file that had caught up", () => {
    const keeps = (advance, hasCaughtUp) => {
      const sheet = holding(valuesSetBy(VALUES, advance));
      const versions = { earlier: hasCaughtUp ? sheet : holding(), sheet, file: holding() };
      return withPurchases(versions, [{ ...advance, paid: 1 }]).kept.length;
    };
    const advances = [
      ...["edge", "magic", "resonance", "body"].map((id) => attribute(id, 4)),
      advanceOf("grade", { id: "magic", rank: 1 }),
    ];
    expect(advances.map((advance) => keeps(advance, true))).toEqual([0, 0, 0, 1, 1]);
    expect(advances.map((advance) => keeps(advance, false))).toEqual([1, 1, 1, 1, 1]);
  });
});
