import { expect, test } from "vitest";
import { previewChanges } from "../../../../../src/core/ledger/rules/changes.ts";
import {
  afterLosing,
  bindChanges,
  bondsIn,
  releaseChanges,
} from "../../../../../src/games/pools/rules/bonds.ts";
import {
  callingProcedure,
  chanceOfServices,
  drainChances,
} from "../../../../../src/games/pools/rules/calling.ts";
import {
  CONJURING_TOLLS,
  diceOfSpirit,
  forceLeft,
  leavingChanges,
  SPIRIT_BONDS,
} from "../../../../../src/games/pools/magic/rules/conjuring.ts";
import {
  optionalPowerCount,
  POWER_POOL,
  powerProcedure,
  powersOfSpirit,
  SPIRIT_POWERS,
  usualPowersOf,
} from "../../../../../src/games/pools/magic/rules/spirit-powers.ts";
import {
  attackOfSpirit,
  immunityRules,
  isSpiritType,
  skillsOfSpirit,
  SPIRITS,
  spiritStats,
  statsOfSpirit,
} from "../../../../../src/games/pools/magic/rules/spirits.ts";
import { squareBeside } from "../../../../../src/games/pools/rules/formation.ts";
import { scoreRoll } from "../../../../../src/games/pools/rules/score.ts";
import { play, rolled, rollOf } from "../../rules/playing.ts";

test("M12, W19: figures go by type and Force, and no attribute is below 1", () => {
  expect(spiritStats({ type: "air", force: 3 })).toMatchObject({
    body: 1,
    agility: 6,
    reaction: 7,
    strength: 1,
    initiative: 10,
    astralInitiative: 6,
    astralDice: 3,
    boxes: 10,
  });
  expect(spiritStats({ type: "earth", force: 1 })).toMatchObject({ reaction: 1, initiative: 1 });
  for (const bad of [
    { type: "air", force: 0 },
    { type: "air", force: 25 },
    { type: "air", force: 1.5 },
  ])
    expect(() => spiritStats(bad)).toThrow(/^force /);
  expect(() => spiritStats({ type: "toString", force: 3 })).toThrow(/^type /);

  const unknown = { type: "toxic", force: 4 };
  expect([isSpiritType("toxic"), isSpiritType("kin")]).toEqual([false, true]);
  expect(statsOfSpirit(unknown)).toMatchObject({ body: 4, initiative: 8 });
  expect([skillsOfSpirit("toxic"), powersOfSpirit(unknown, []), attackOfSpirit(unknown).stun]).toEqual([
    ["astral", "closeCombat", "perception"],
    [],
    true,
  ]);
});

test("M12: each type's skills, attack and powers", () => {
  const told = Object.entries(SPIRITS).map(([type, { powers, optional }]) => {
    const { kind, damage, stun, element, ratings } = attackOfSpirit({ type, force: 7 });
    const attack = [kind, `${damage}${stun ? "S" : "P"}`, element, Object.values(ratings).join("/")];
    return [[type], skillsOfSpirit(type).slice(3), attack, powers, optional]
      .map((part) => part.join(" "))
      .join(", ");
  });
  expect(told).toEqual([
    "air, athletics exoticWeapons, ray 7P electricity 14/12/6/4/0, accident concealment confusion, energyAura fear keenSenses noxiousBreath swiftness",
    "beasts, , unarmed 4P  14/0/0/0/0, fear keenSenses, concealment confusion noxiousBreath thickHide venom",
    "earth, exoticWeapons, ray 7P  14/12/6/4/0, accident binding, concealment confusion fear keenSenses thickHide",
    "fire, athletics exoticWeapons, ray 7P fire 14/12/6/4/0, accident confusion kindle, energyAura fear keenSenses noxiousBreath swiftness",
    "kin, sorcery, unarmed 4S  14/0/0/0/0, accident concealment confusion keenSenses, binding energyAura fear swiftness thickHide",
    "water, athletics exoticWeapons, ray 7P cold 14/12/6/4/0, concealment confusion drench, accident binding energyAura keenSenses swiftness",
  ]);
  expect(attackOfSpirit({ type: "air", force: 3 }).ratings).toMatchObject({ near: 4, medium: 0, far: 0 });
  expect([2, 3, 5, 6, 24].map((force) => optionalPowerCount({ type: "air", force }))).toEqual([
    0, 1, 1, 2, 5,
  ]);
  expect(usualPowersOf({ type: "air", force: 9 })).toEqual(["fear", "noxiousBreath", "energyAura"]);
  expect(powersOfSpirit({ type: "beasts", force: 5 }, ["swiftness", "venom", "thickHide"])).toEqual([
    "fear",
    "keenSenses",
    "thickHide",
  ]);
});

test("what each power does, and the level that its roll wins", () => {
  const told = Object.entries(SPIRIT_POWERS).map(([id, { status, against = [], fades, modifiers = [] }]) =>
    [
      id,
      status,
      ...against,
      fades && "fades",
      ...modifiers.flatMap(({ value, target, domains }) => [value, target, ...domains]),
    ]
      .filter(Boolean)
      .join(" "),
  );
  expect(told).toEqual([
    "accident prone reaction intuition",
    "binding immobilized body strength fades",
    "concealment invisible fades",
    "confusion confused willpower logic fades",
    "drench wet reaction intuition",
    "fear frightened willpower logic fades",
    "kindle burning reaction intuition",
    "noxiousBreath nauseated body willpower fades",
    "venom poisoned body willpower",
    "energyAura 2 damage attack",
    "keenSenses 2 dice skill:perception",
    "swiftness 2 initiative",
    "thickHide 2 defenseRating",
  ]);
  expect(POWER_POOL).toEqual({ attribute: "magic", second: "willpower" });

  const foe = [{ actor: "foe", name: "", defenseRating: 0 }];
  const against = (attribute: string, opponents = foe) =>
    powerProcedure({ roll: rollOf(0), opponents, against: { attribute, second: "" } });
  const levels = [
    [4, 1],
    [2, 2],
    [0, 0],
    [1, 2],
  ].map(([own, theirs]) => play(against("body"), own, rolled("oppose", "foe", theirs)).outcome);
  expect([...levels, play(against("body"), 3).outcome, play(against("", []), 3).outcome]).toEqual([
    3,
    1,
    0,
    0,
    null,
    3,
  ]);
  expect(["reaction", "body"].map((attribute) => against(attribute).steps[1])).toMatchObject([
    { domains: ["defense"], isQuick: true, button: "defend", page: "spiritPowers" },
    { domains: ["spellDefense"], pool: { attribute: "body" } },
  ]);
});

test("M13: immunity adds to the Defense Rating and to the hits of a soak, rolled or bought", () => {
  expect(immunityRules(4)).toEqual([
    { target: "defenseRating", value: 4, domains: [], when: ["against:mundane"] },
    { target: "autoHits", value: 4, domains: ["resistance"], when: ["against:mundane"] },
  ]);
  const hits = (value: number, method: string) =>
    scoreRoll(rollOf(1, { method, lines: [{ target: "autoHits", value }] })).hits;
  expect([hits(4, "roll"), hits(4, "buy"), hits(-4, "roll")]).toEqual([5, 6, 1]);
});

test("M10, M11, W17, W18: net hits are services, and the spirit's hits are Drain", () => {
  const outcome = (kind, hits: number) => {
    const facts: any = {
      roll: rollOf(hits),
      answer: rollOf(3),
      opponents: [{ actor: "" }],
      resists: {},
      magic: 5,
    };
    return play(callingProcedure(CONJURING_TOLLS[kind], facts), hits).outcome;
  };
  expect([4, 3, 1].map((hits) => outcome("summoning", hits))).toMatchObject([
    { services: 1, drain: 3 },
    { services: 0, drain: 3 },
    { services: 0, drain: 3 },
  ]);
  expect(outcome("banishing", 5)).toMatchObject({ services: 2, drain: 6 });
  expect(
    [
      [3, 2],
      [2, 3],
      [0, 1],
      [0, 0],
    ].map(([owed, taken]) => afterLosing(owed, taken)),
  ).toEqual([
    { left: 1, departs: false },
    { left: 0, departs: true },
    { left: 0, departs: true },
    { left: 0, departs: false },
  ]);
  expect([forceLeft(4, []), forceLeft(4, [5, 2]), forceLeft(1, [5])]).toEqual([12, 5, 0]);
});

test("the odds of a summoning are those of two binomial pools", () => {
  expect(chanceOfServices({ dice: 9 }, diceOfSpirit(4), 1)).toBeCloseTo(0.46513654315, 10);
  expect(chanceOfServices({ dice: 9 }, diceOfSpirit(4), 3)).toBeCloseTo(0.13150821251, 10);
  const chances = drainChances(CONJURING_TOLLS.banishing, diceOfSpirit(1)).map(({ drain, chance }) => [
    drain,
    Math.round(9 * chance),
  ]);
  expect(chances).toEqual([
    [0, 4],
    [2, 4],
    [4, 1],
  ]);
});

test("a bond is two counters, which a last service's time or a whole day ends", () => {
  const air = { by: "me", card: "a", type: "air", force: 3, powers: ["fear"] };
  const kin = { by: "me", card: "b", type: "kin", force: 2, powers: [] };
  const after = (tally, changes) => previewChanges(tally, changes).after;
  const tally = after({ counters: { edge: 1 }, encounter: "" }, [
    ...bindChanges(SPIRIT_BONDS, air, 2),
    ...bindChanges(SPIRIT_BONDS, kin, 0),
  ]);
  const [first] = bondsIn(SPIRIT_BONDS, tally, "me");
  expect(bondsIn(SPIRIT_BONDS, tally, "copy")).toEqual([]);
  expect(bondsIn(SPIRIT_BONDS, tally, "me")).toEqual([
    { ...air, counters: SPIRIT_BONDS, key: "me:a:air:3:fear", services: 2 },
    { ...kin, counters: SPIRIT_BONDS, key: "me:b:kin:2", services: 0 },
  ]);
  expect(releaseChanges(first)).toEqual([
    { kind: "add", counter: "bond:me:a:air:3:fear", by: -1, below: 2 },
    { kind: "add", counter: "services:me:a:air:3:fear", by: -2 },
  ]);
  expect(bondsIn(SPIRIT_BONDS, after(tally, leavingChanges(tally, "me")), "me")).toEqual([first]);
  expect(bondsIn(SPIRIT_BONDS, after(tally, leavingChanges(tally, "me", true)), "me")).toEqual([]);
});

test("spirits gather round their summoner, and never off the map", () => {
  const gathered = (column: number, row: number, count: number, size = 1) => {
    const taken = [{ column, row, width: size, height: size }];
    for (let made = 0; made < count; made++)
      taken.push({ ...squareBeside(taken[0], taken), width: 1, height: 1 });
    return taken
      .slice(1)
      .map((place) => `${place.column}${place.row}`)
      .join(" ");
  };
  expect(gathered(5, 5, 9)).toBe("65 56 45 54 66 46 44 64 75");
  expect(gathered(0, 0, 4)).toBe("10 01 11 20");
  expect(gathered(0, 0, 2, 2)).toBe("20 02");
});
