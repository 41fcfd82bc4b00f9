// The spells that are known by name, and what is guessed of the others.
import { expect, test } from "vitest";
import { supplanter } from "../../../../../src/games/pools/magic/rules/from-gear.ts";
import { spellFrom } from "../../../../../src/games/pools/magic/rules/guessed-spells.ts";
import { knownSpell, SPELLS, spellSystem } from "../../../../../src/games/pools/magic/rules/known-spells.ts";

/** A spell in one line: all that is set, and its pool if it is resisted. */
function line({
  category,
  range,
  type,
  duration,
  drain,
  test: rolled,
  against,
  modifiers,
  ...rest
}: any): string {
  const set = Object.entries<string | number | boolean>(rest).flatMap(([key, value]) =>
    value === true ? key : value ? `${key}=${String(value)}` : [],
  );
  const gives = Object.values<any>(modifiers).map(({ value, target, domains }) =>
    [value, target, ...domains].join(":"),
  );
  const pool = rolled === "opposed" ? `${against.attribute}+${against.second}` : rolled;
  return [category, range, type, duration, drain, pool, ...set, ...gives].join(" ");
}
const guessed = (name: string, stated = {}, signs = {}) => line(spellFrom([name], stated, signs).system);

test("each known spell has its figures (M5 to M7)", () => {
  const lines = Object.entries(SPELLS).map(
    ([name, row]) => `${name} (${row.german}): ${line(spellSystem(row))}`,
  );
  expect(`\n${lines.join("\n")}\n`).toBe(`
Manabolt (Manablitz): combat sight mana instant 4 direct
Manaball (): combat area mana instant 5 direct
Powerbolt (Energieblitz): combat sight physical instant 4 direct
Powerball (Energieball): combat area physical instant 5 direct
Stunbolt (Betäubungsblitz): combat sight mana instant 3 direct stun
Stunball (Betäubungsball): combat area mana instant 4 direct stun
Clout (Stoß): combat sight physical instant 3 indirect stun
Blast (Druckwelle): combat area physical instant 4 indirect stun
Flamestrike (Flammenstoß): combat sight physical instant 5 indirect element=fire
Fireball (Feuerball): combat area physical instant 6 indirect element=fire
Ice Spear (Eisspeer): combat sight physical instant 5 indirect element=cold
Ice Storm (Eissturm): combat area physical instant 6 indirect element=cold
Lightning Bolt (Blitzstrahl): combat sight physical instant 5 indirect element=electricity
Lightning Ball (Kugelblitz): combat area physical instant 6 indirect element=electricity
Acid Stream (Säurestrahl): combat sight physical instant 5 indirect element=chemical
Toxic Wave (Giftwelle, Säurewelle): combat area physical instant 6 indirect element=chemical
Combat Sense (Kampfsinn): detection touch mana sustained 3 hits 1:defenseRating 1:dice:surprise
Analyze Device (Gerät analysieren): detection touch physical sustained 2 hits amount=1 unit=× a fact about the device
Analyze Magic (Magie analysieren): detection touch mana sustained 3 hits amount=1 unit=× a fact about the magic
Analyze Truth (Wahrheit prüfen): detection touch mana sustained 3 hits 1:dice:test:judgeIntentions
Clairaudience (Hellhören): detection touch mana sustained 3 hits amount=10 unit=m of reach
Clairvoyance (Hellsicht): detection touch mana sustained 3 hits amount=10 unit=m of reach
Detect Life (Leben entdecken): detection touch mana sustained 3 hits amount=10 unit=m of reach
Detect Magic (Magie entdecken): detection touch mana sustained 4 hits amount=10 unit=m of reach
Mana Window (Manafenster): detection sight mana sustained 3 hits amount=1 unit=Force of barrier seen through
Mindlink (Gedankenverbindung, Geistige Verbindung): detection touch mana sustained 3 hits amount=100 unit=m of reach
Mind Probe (Geistessonde): detection sight mana sustained 5 willpower+logic amount=1 unit=× a question answered
Heal (Heilen): health touch physical permanent 3 healing heals
Increase Attribute (Attribut steigern): health touch physical sustained 3 healing raises mostHits=4 drainPerHit=1
Increase Reflexes (Reflexe steigern): health touch physical sustained 5 healing mostHits=4 drainPerHit=1 1:attribute:reaction 1:initiativeDice
Resist Pain (Schmerzresistenz): health touch physical sustained 3 healing 1:woundsLater
Fortify (Abhärten): health touch physical sustained 4 healing mostHits=4 1:dice:resistance
Enfeeble (Entkräften): health sight physical sustained 3 willpower+body mostHits=4 -1:attribute:strength
Exhaust (Erschöpfen): health sight physical sustained 5 willpower+body status=fatigued mostHits=3
Confusion (Verwirrung): illusion sight mana sustained 3 willpower+logic status=confused
Chaos (): illusion area physical sustained 4 willpower+logic status=confused
Agony (Schmerz, Agonie): illusion sight mana sustained 3 willpower+logic -1:dice:action
Invisibility (Unsichtbarkeit): illusion touch mana sustained 3 hits status=invisible
Improved Invisibility (Verbesserte Unsichtbarkeit): illusion touch physical sustained 4 hits status=invisible isVariant
Hush (Schweigen): illusion touch mana sustained 3 hits status=silent
Silence (Stille): illusion touch physical sustained 4 hits status=silent isVariant
Mask (Maske): illusion touch mana sustained 3 hits amount=1 unit=as the threshold to see through it
Physical Mask (Physische Maske): illusion touch physical sustained 4 hits amount=1 unit=as the threshold to see through it
Phantasm (Trugbild): illusion area mana sustained 3 hits amount=1 unit=as the threshold to see through it
Trid Phantasm (Trideo-Trugbild): illusion area physical sustained 4 hits amount=1 unit=as the threshold to see through it
Armor (Panzerung): manipulation touch physical sustained 4 hits 1:defenseRating
Levitate (Levitieren, Levitation): manipulation sight physical sustained 6 hits amount=50 unit=kg lifted
Control Actions (Handlungen beherrschen): manipulation sight mana sustained 4 willpower+logic amount=1 unit=min of control
Control Thoughts (Gedanken beherrschen): manipulation sight mana sustained 4 willpower+logic amount=1 unit=min of control
Darkness (Dunkelheit): manipulation area physical sustained 3 hits status=blinded mostHits=2
Light (Licht): manipulation sight physical sustained 3 hits amount=5 unit=m lit
Mana Barrier (Manabarriere): manipulation sight mana sustained 5 hits amount=1 unit=as the threshold to cross it
Physical Barrier (Physische Barriere): manipulation sight physical sustained 6 hits amount=1 unit=as the threshold to break it
Tanglefoot (Fußfessel): manipulation sight physical sustained 3 willpower+body status=hobbled mostHits=1
`);
});

test("a name is known in either language, however it is spelled", () => {
  const known = {
    trid_phantasm: "Trid Phantasm",
    BETAEUBUNGSBLITZ: "Stunbolt",
    Flammenstoss: "Flamestrike",
    Säurewelle: "Toxic Wave",
    Armour: "Armor",
    "Increase Attribute (Body)": "Increase Attribute",
    "Invisibility 2 [old]": "Invisibility",
    Manabolts: undefined,
    "(?)": undefined,
    constructor: undefined,
  };
  for (const [name, english] of Object.entries(known)) expect(knownSpell(name), name).toBe(english);
  expect(knownSpell("My Zap", "manabolt", "heal")).toBe("Manabolt");
});

test("what is stated wins over a known name, but for the test", () => {
  expect(guessed("Manabolt", { drain: 6, stun: true, duration: "sustained" }, { attack: "indirect" })).toBe(
    "combat sight mana instant 6 direct stun",
  );
  expect(guessed("Armor", { range: "sight", stun: true }, { isOpposed: true })).toBe(
    "manipulation sight physical sustained 4 hits 1:defenseRating",
  );
});

test.each<[string, object, object, string]>([
  ["Thorn Bolt", {}, {}, "combat sight mana instant 4 direct"],
  ["Stun Wave", { category: "combat" }, {}, "combat area mana instant 4 direct stun"],
  ["Feuerspeer", {}, {}, "combat sight physical instant 5 indirect element=fire"],
  ["Ice Blast", {}, {}, "combat area physical instant 6 indirect element=cold"],
  ["Shock Strike", {}, {}, "combat sight physical instant 5 indirect element=electricity"],
  ["Säureball", {}, { attack: "direct" }, "combat area physical instant 5 direct element=chemical"],
  [
    "Slice",
    { category: "combat", type: "physical", range: "touch" },
    {},
    "combat touch physical instant 5 indirect",
  ],
  ["Ballad", { category: "illusion" }, {}, "illusion sight physical sustained 4 willpower+logic"],
  ["Ballad", { category: "illusion" }, { isOpposed: false }, "illusion sight physical sustained 4 hits"],
  [
    "Sway",
    { category: "manipulation", type: "mana" },
    {},
    "manipulation sight mana sustained 4 willpower+logic",
  ],
  ["Shove", { category: "manipulation" }, {}, "manipulation sight physical sustained 4 hits"],
  ["Hunch", { category: "detection", type: "mana" }, {}, "detection sight mana sustained 4 hits"],
  ["Warm Heal", {}, {}, "health touch physical permanent 3 healing heals"],
  [
    "Find Healer",
    { category: "detection" },
    { threshold: 2 },
    "detection sight physical sustained 4 threshold threshold=2",
  ],
  ["Vigour", { category: "health" }, { goesByEssence: true }, "health sight physical sustained 4 healing"],
])("the unknown %s, with %j and %j, is guessed", (name, stated, signs, expected) => {
  expect(guessed(name, stated, signs)).toBe(expected);
});

test("a modifier on gear stood in for one that changes the same figure or rolls", () => {
  const rule = (target: string, ...domains: string[]) => ({ target, value: 1, domains });
  const own = [rule("defenseRating"), rule("dice", "defense", "surprise")];
  const gear = [rule("defenseRating"), rule("dice", "surprise"), rule("dice", "action"), rule("initiative")];
  expect(gear.map((one) => supplanter(one, own))).toEqual([...own, undefined, undefined]);
});
