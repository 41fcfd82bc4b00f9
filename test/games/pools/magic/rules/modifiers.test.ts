// How magic meets the game's pools, figures and modifiers.
import { describe, expect, it } from "vitest";
import { whyNeverApplies } from "../../../../../src/core/modifiers/rules/vocabulary.ts";
import { isAgainstBody, POOL_VOCABULARY } from "../../../../../src/games/pools/rules/modifiers.ts";
import { buildPool, situationOf } from "../../../../../src/games/pools/rules/pool.ts";
import { astralDefenseFigure, figuresOf } from "../../../../../src/games/pools/rules/runner.ts";
import { choice, of, roller, sheet } from "../../rules/fixtures.ts";

const why = (target, more, value = 1) => whyNeverApplies(of(target, value, more), POOL_VOCABULARY, true);

describe("a modifier that a GM writes", () => {
  const SORCERY = ["test", "action", "skill:sorcery", "attribute:magic"];
  const CONJURING = ["test", "action", "skill:conjuring", "attribute:magic"];

  it.each([
    ["spell", SORCERY],
    ["spell:health", ["spell", ...SORCERY]],
    ["counterspelling", SORCERY],
    ["summoning", CONJURING],
    ["banishing", CONJURING],
    ["spirit:fire", CONJURING],
    ["spellDefense", ["test"]],
    ["drain", ["test"]],
  ])("can go by %s, unless it leaves out what each such roll is: %j", (domain, always) => {
    expect(why("dice", { domains: [domain] })).toBeNull();
    for (const left of always)
      expect(why("dice", { domains: [domain], unless: [left] }), left).toBe("noRoll");
  });

  it.each([
    [null, "dice", ["spell"], ["using:this"]],
    [null, "dice", ["resistance"], ["against:spell"]],
    [null, "dice", ["defense"], ["against:melee"]],
    [null, "dice", ["defense"], ["astral"]],
    [null, "dice", ["bow"], []],
    [null, "dice", ["surprise"], []],
    [null, "damage", ["melee"], ["unarmed"]],
    [null, "autoHits", ["resistance"], ["against:mundane"]],
    [null, "defenseRating", [], ["against:magical"]],
    [null, "magical", ["melee"], []],
    ["noRoll", "magical", ["spell"], []],
    ["noRoll", "dice", ["summoning"], ["using:this"]],
    ["noRoll", "dice", ["drain"], ["against:spell"]],
  ])("is refused for the reason %s, if it gives %s on %j when %j", (reason, target, domains, when) => {
    expect(why(target, { domains, when })).toBe(reason);
  });

  it.each(["autoHits", "magical"])("cannot take %s away", (target) => {
    expect(why(target, { domains: ["attack"] }, -1)).toBe("negative");
  });
});

it("only the strongest focus adds its dice, beside whatever else does (M15)", () => {
  const mage = roller({ attributes: { magic: 4 }, skills: { sorcery: { rank: 3 } } });
  const dice = (value, kind) =>
    of("dice", value, { domains: ["test"], source: { kind, name: `${kind} ${value}` } });
  const modifiers = [dice(2, "focus"), dice(3, "focus"), dice(1, "focus"), dice(5, "gear")];
  const { size, parts } = buildPool(choice({ test: "sorcery" }), { ...mage, modifiers });
  expect([size, parts.map(({ name }) => name)]).toEqual([15, ["sorcery", "magic", "focus 3", "gear 5"]]);
});

it.each(["drain", "spellDefense"])(
  "a roll against %s is no action, so sustaining spares it (M8)",
  (domain) => {
    const { domains } = situationOf(choice({ attribute: "willpower" }), roller(), { domains: [domain] });
    expect(domains).toEqual(["roll", domain, "test", "attribute:willpower"]);
  },
);

describe("the astral plane (M16)", () => {
  const body = roller();
  const form = { ...body, stats: { ...body.stats, isAstral: true } };

  it("has its own defence and soak, which an astral form's body does not use", () => {
    const size = (test, around) => buildPool(choice({ test }), form, around).size;
    expect([size("defense"), size("soak")]).toEqual([3 + 1, 2]);
    expect(size("defense", { domains: ["defense"], facts: ["astral"] })).toBe(3 + 1);
    expect(size("defense", { domains: ["defense"], facts: ["against:melee"] })).toBe(4 + 3);
    expect(size("soak", { domains: ["resistance"] })).toBe(5);
  });

  it.each([
    [["range:near", "against:ranged"], true],
    [["against:melee"], true],
    [["against:melee", "astral"], false],
    [["against:spell"], false],
    [undefined, false],
  ])("an attack with %j strikes the body: %s", (facts, strikes) => {
    expect(isAgainstBody(facts)).toBe(strikes);
  });

  it("has a Defense Rating of Intuition, to which armour adds nothing", () => {
    const { total, lines } = astralDefenseFigure(3, [of("defenseRating", 4), of("astralDefense", 2)]);
    expect([total, lines[0].source]).toMatchObject([5, { kind: "attribute", name: "intuition" }]);
  });

  it("gives a spirit another initiative, which goes by its Force on either plane (M12)", () => {
    const bases = { initiative: 14, "initiative:astral": 10 };
    const scores = [false, true].map(
      (astralForm) => figuresOf({ ...sheet(), bases, astralForm }, []).initiative,
    );
    expect(scores).toMatchObject([
      { total: 14, lines: [{ source: { kind: "force" } }] },
      { total: 10, lines: [{ source: { kind: "force" } }] },
    ]);
  });
});
