// What each word of the dice-pool game's modifiers does to a pool or a figure, and which can never apply.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { domainsIn, factsIn, whyNeverApplies } from "../../../../src/core/modifiers/rules/vocabulary.ts";
import { gearRules, POOL_VOCABULARY, woundModifiers } from "../../../../src/games/pools/rules/modifiers.ts";
import { buildPool, situationOf } from "../../../../src/games/pools/rules/pool.ts";
import {
  defenseFigure,
  figuresOf,
  sheetModifiers,
  statsFrom,
} from "../../../../src/games/pools/rules/runner.ts";
import { thresholdFor } from "../../../../src/games/pools/rules/test-procedure.ts";
import { attackRating, isMelee } from "../../../../src/games/pools/rules/weapons.ts";
import { forAll } from "../../../core/rules/properties.ts";
import { choice, gear, of, roller, sheet } from "./fixtures.ts";

function figuresWith(facts, ...modifiers) {
  const runner = sheet(facts);
  const figures = figuresOf(runner, [...sheetModifiers(runner, []), ...modifiers]);
  return { figures, ...statsFrom(runner, figures) };
}
const shown = ({ lines }) =>
  lines.map(({ source: { kind, name }, value }) => [kind, name, value].filter(String).join(" "));

describe("a figure", () => {
  it("+1 Reaction raises initiative too", () => {
    expect(figuresWith({}, of("attribute:reaction", 1))).toMatchObject({
      attributes: { reaction: 5 },
      initiative: 8,
    });
  });

  it("S1: augmentation from all sources adds at most 4, and a penalty comes off after that", () => {
    const { figures } = figuresWith(
      { attributes: { body: [3, 3] } },
      of("attribute:body", 3),
      of("attribute:body", -1),
    );
    expect(figures.attributes.body.total).toBe(6);
    expect(shown(figures.attributes.body)).toEqual([
      "base 3",
      "bonus 3",
      "gear Thing 3",
      "gear Thing -1",
      "limit -2",
    ]);
  });

  it("S14: +2 overflow boxes put off death by 2", () => {
    const states = [22, 23].map((physical) => figuresWith({ physical }, of("overflowBoxes", 2)).state);
    expect(states).toEqual(["unconscious", "dead"]);
    expect(figuresWith({}, of("overflowBoxes", -99)).monitors.overflow).toBe(0);
  });

  it.each([
    [1, 3, 3, 0],
    [1, 4, 3, 1],
    [1, 7, 4, 3],
    [4, 1, 0, 0],
    [-1, 2, 0, 1],
    [-3, 0, 0, 0],
  ])(
    "S14: with wounds counting %i later, %i Physical and %i Stun cost %i dice",
    (later, physical, stun, wounds) => {
      expect(figuresWith({ physical, stun }, of("woundsLater", later)).wounds).toBe(wounds);
    },
  );

  it("names each of its shares", () => {
    const { figures } = figuresWith(
      { physical: 3, stun: 6, stunBoxes: 1, defenseBonus: 2 },
      of("physicalBoxes", 1),
      of("initiative", -4),
    );
    const all = ["physical", "stun", "overflow", "wounds", "defenseRating", "initiative", "initiativeDice"];
    expect(all.map((name) => shown(figures[name]).join(", "))).toEqual([
      "base 8, half body 3, gear Thing 1",
      "base 8, half willpower 1, bonus 1",
      "twice body 10",
      "physical 1, stun 2",
      "attribute body 5, bonus 2",
      "attribute reaction 4, attribute intuition 3, gear Thing -4",
      "base 1",
    ]);
  });

  it("S7: an astral form keeps a modifier to initiative, but not the body's bonus or dice", () => {
    const astral = figuresWith(
      { initiative: { astral: true, bonus: 3 } },
      of("initiative", -1),
      of("initiativeDice", 2),
    );
    expect([astral.initiative, shown(astral.figures.initiativeDice)]).toEqual([3, ["astral 2"]]);
  });

  it("S13: Defense Rating can go by the attack's range", () => {
    const shield = [of("defenseRating", 2, { when: ["range:close"] })];
    expect(
      [undefined, ["range:close"], ["range:far"]].map((facts) => defenseFigure(3, shield, facts).total),
    ).toEqual([3, 5, 3]);
  });
});

describe("a roll", () => {
  const who = roller({ skills: { stealth: { rank: 2 }, con: { bonus: 3 } } });

  it.each([
    [{ dice: 3 }, {}, "roll", ""],
    [{ test: "stealth" }, {}, "roll test skill:stealth attribute:agility action", ""],
    [{ test: "con", attribute: "logic" }, {}, "roll test skill:con attribute:logic action", "untrained"],
    [{ test: "memory" }, {}, "roll test test:memory attribute:logic attribute:intuition action", ""],
    [{ attribute: "body" }, {}, "roll test attribute:body action", ""],
    [{ test: "defense" }, {}, "roll test defense attribute:reaction attribute:intuition", ""],
    [{ test: "soak" }, {}, "roll test resistance attribute:body", ""],
    [
      { test: "stealth" },
      { domains: ["defense"], facts: ["range:far"] },
      "roll defense test skill:stealth attribute:agility",
      "range:far",
    ],
  ])("of %j amid %j is known by %s", (chosen, around, domains, facts) => {
    const situation = situationOf(choice(chosen), who, around);
    expect([situation.domains.join(" "), situation.facts.join(" ")]).toEqual([domains, facts]);
  });

  it("has only domains that a GM can pick", () => {
    const tests = fc.constantFrom("stealth", "sorcery", "defense", "soak", "lift", "");
    forAll([tests, fc.constantFrom("", "magic", "body")], (test, attribute) => {
      const { domains, facts } = situationOf(choice({ test, attribute }), who);
      expect(domainsIn(POOL_VOCABULARY)).toEqual(expect.arrayContaining(domains));
      expect(factsIn(POOL_VOCABULARY)).toEqual(expect.arrayContaining(facts));
    });
  });

  it("S1: gets no skill bonus while untrained", () => {
    expect(buildPool(choice({ test: "con" }), who).size).toBe(7);
  });

  it("takes a ticked modifier, and never fewer than no wild dice", () => {
    const modifiers = [
      of("dice", 2, { domains: ["test"], ask: "it is dark" }),
      of("wildAdds", -1, { domains: ["test"] }),
      of("wildReplaces", -1, { domains: ["test"] }),
    ];
    const pools = [[], ["it is dark"]].map((ticked) =>
      buildPool(choice({ test: "stealth", ticked, wild: 1 }), { ...who, modifiers }),
    );
    expect(pools).toMatchObject([
      { dice: 8, wild: 1, wildLines: [] },
      { dice: 10, wild: 1 },
    ]);
  });

  it("has no line for wounds while unhurt", () => {
    expect(woundModifiers(0)).toEqual([]);
  });

  it("has a threshold that modifiers move, though not below 0", () => {
    const lines = [
      { target: "threshold", value: -2 },
      { target: "damage", value: 5 },
    ];
    expect([3, 1, null].map((asked) => thresholdFor(asked, { lines }))).toEqual([1, 0, null]);
  });

  it("has an Attack Rating that modifiers move, but that gives no range which the weapon lacks", () => {
    expect([
      attackRating(6, "semiAuto", 0, 1),
      attackRating(0, "single", 0, 3),
      attackRating(2, "single", 0, -5),
    ]).toEqual([5, null, 0]);
    expect(["blade", "pistol", "shuriken", "unheardOf"].map((kind) => isMelee({ kind }))).toEqual([
      true,
      false,
      false,
      true,
    ]);
  });
});

it("gear's released fields stand for modifiers", () => {
  const rules = gearRules(
    gear("Kit", {
      armour: 2,
      initiativeDice: 1,
      dice: -1,
      wild: "replaces",
      tests: ["all", "con", "soak", "lift"],
    }),
  );
  const domains = ["test", "skill:con", "resistance", "test:lift"];
  expect(Object.fromEntries(rules)).toEqual({
    armour: { target: "defenseRating", value: 2, domains: [] },
    initiativeDice: { target: "initiativeDice", value: 1, domains: [] },
    dice: { target: "dice", value: -1, domains },
    wild: { target: "wildReplaces", value: 1, domains },
  });
  expect(gearRules(gear("Rope"))).toEqual([]);
});

it.each([
  [null, "dice", { domains: ["skill:stealth"] }],
  [null, "dice", { domains: ["roll"], unless: ["test"] }],
  [null, "dice", { domains: ["defense"], when: ["range:close"] }],
  [null, "dice", { domains: ["defense", "melee"], unless: ["defense"] }],
  [null, "dice", { domains: ["attack"], when: ["range:close", "range:far"], unless: ["range:far"] }],
  [null, "damage", { domains: ["test"] }],
  [null, "threshold", { domains: ["test:memory"], when: ["untrained"] }],
  [null, "attribute:reaction", {}],
  [null, "defenseRating", { when: ["range:near"] }],
  [null, "initiative", { when: ["astral"] }],
  [null, "dice", { domains: ["ranged"], when: ["untrained"] }],
  ["unknown", "luck", { domains: ["test"] }],
  ["unknown", "constructor", { domains: ["test"] }],
  ["nothing", "dice", { domains: ["test"], value: 0 }],
  ["noTest", "wildAdds", {}],
  ["noRoll", "dice", { domains: ["skill:juggling"] }],
  ["noRoll", "dice", { domains: ["test:memory"], when: ["range:close"] }],
  ["noRoll", "dice", { domains: ["melee"], unless: ["action"] }],
  ["noRoll", "dice", { domains: ["skill:con"], unless: ["skill:con"] }],
  ["noRoll", "dice", { domains: ["attack"], when: ["range:far"], unless: ["range:far"] }],
  ["noRoll", "dice", { domains: ["skill:con"], unless: ["roll"] }],
  ["noRoll", "attackRating", { domains: ["defense"] }],
  ["noRoll", "damage", { domains: ["resistance"] }],
  ["noRoll", "threshold", { domains: ["resistance"] }],
  ["noRoll", "threshold", { domains: ["ranged"] }],
  ["notRolled", "dice", { domains: ["attack"], when: ["using:this"] }],
  ["figure", "initiative", { when: ["range:close"] }],
  ["figure", "stunBoxes", { when: ["astral"] }],
  ["figure", "attribute:body", { ask: "it is dark" }],
])("the reason why it never applies is %s, for %s with %j", (reason, target, more) => {
  expect(whyNeverApplies(of(target, 1, more), POOL_VOCABULARY)).toBe(reason);
});

it("a weapon's modifier can be for its own attacks alone", () => {
  expect(
    whyNeverApplies(of("dice", 1, { domains: ["attack"], when: ["using:this"] }), POOL_VOCABULARY, true),
  ).toBeNull();
});

it("only Initiative can depend on being astral", () => {
  const whenAstral = ["initiative", "stunBoxes"].map((target) => of(target, 2, { when: ["astral"] }));
  const astral = { initiative: { astral: true, bonus: 0, dice: 1 } };
  const [plain, changed] = [figuresWith(astral), figuresWith(astral, ...whenAstral)];
  expect(changed.initiative).toBe(plain.initiative + 2);
  expect(changed.monitors).toEqual(plain.monitors);
});
