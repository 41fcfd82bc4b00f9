// The spells that are known by name (M5 to M7). The compendium is built from these rows, and an import or a spell that
// was stored as gear finds its mechanics here.
import { storedRule, type ModifierRule } from "../../../../core/modifiers/rules/gather.ts";
import type { Spell } from "./spells.ts";

export interface SpellRow extends Partial<Spell> {
  /** Its German names, separated by commas. Its key is its English one. */
  german?: string;
  /** What each net hit gives its subject. */
  modifiers?: ModifierRule[];
}

/** The `system` of a spell's Item. */
export type SpellSystem = Spell & { modifiers: Record<string, Required<ModifierRule>> };

/** What a row leaves out. */
const USUAL: Spell = {
  category: "manipulation",
  range: "touch",
  type: "mana",
  duration: "sustained",
  drain: 4,
  test: "hits",
  against: { attribute: "willpower", second: "logic" },
  threshold: 0,
  stun: false,
  element: "",
  status: "",
  isVariant: false,
  heals: false,
  raises: false,
  amount: 0,
  unit: "",
  mostHits: 0,
  drainPerHit: 0,
};

const of =
  (category: string, usual?: SpellRow) =>
  (german: string, drain: number, ...more: SpellRow[]): SpellRow =>
    Object.assign({ category, german, drain }, usual, ...more);

const [sight, area, physical, stun] = [
  { range: "sight" },
  { range: "area" },
  { type: "physical" },
  { stun: true },
];
const direct = of("combat", { ...sight, duration: "instant", test: "direct" });
const indirect = of("combat", { ...sight, ...physical, duration: "instant", test: "indirect" });
const [detection, health, illusion] = [of("detection"), of("health", physical), of("illusion")];
const manipulation = of("manipulation", physical);

const resisted = { ...sight, test: "opposed" };
const byBody = { ...resisted, against: { attribute: "willpower", second: "body" } };
const ofMind = { ...resisted, type: "mana" };
const raising = { test: "healing", mostHits: 4, drainPerHit: 1 };
const gives = (amount: number, unit: string): SpellRow => ({ amount, unit });
const [reach, deception] = [gives(10, "m of reach"), gives(1, "as the threshold to see through it")];
const each = (value: number, ...targets: [target: string, ...domains: string[]][]): SpellRow => ({
  modifiers: targets.map(([target, ...domains]) => ({ target, value, domains })),
});

/** Recalled: the rising Drain of Increase Reflexes, who resists illusions, and every spell that M5 to M7 leave out. */
export const SPELLS: Record<string, SpellRow> = {
  Manabolt: direct("Manablitz", 4),
  Manaball: direct("", 5, area),
  Powerbolt: direct("Energieblitz", 4, physical),
  Powerball: direct("Energieball", 5, physical, area),
  Stunbolt: direct("Betäubungsblitz", 3, stun),
  Stunball: direct("Betäubungsball", 4, stun, area),
  Clout: indirect("Stoß", 3, stun),
  Blast: indirect("Druckwelle", 4, stun, area),
  Flamestrike: indirect("Flammenstoß", 5, { element: "fire" }),
  Fireball: indirect("Feuerball", 6, { element: "fire" }, area),
  "Ice Spear": indirect("Eisspeer", 5, { element: "cold" }),
  "Ice Storm": indirect("Eissturm", 6, { element: "cold" }, area),
  "Lightning Bolt": indirect("Blitzstrahl", 5, { element: "electricity" }),
  "Lightning Ball": indirect("Kugelblitz", 6, { element: "electricity" }, area),
  "Acid Stream": indirect("Säurestrahl", 5, { element: "chemical" }),
  "Toxic Wave": indirect("Giftwelle, Säurewelle", 6, { element: "chemical" }, area),

  "Combat Sense": detection("Kampfsinn", 3, each(1, ["defenseRating"], ["dice", "surprise"])),
  "Analyze Device": detection("Gerät analysieren", 2, physical, gives(1, "× a fact about the device")),
  "Analyze Magic": detection("Magie analysieren", 3, gives(1, "× a fact about the magic")),
  "Analyze Truth": detection("Wahrheit prüfen", 3, each(1, ["dice", "test:judgeIntentions"])),
  Clairaudience: detection("Hellhören", 3, reach),
  Clairvoyance: detection("Hellsicht", 3, reach),
  "Detect Life": detection("Leben entdecken", 3, reach),
  "Detect Magic": detection("Magie entdecken", 4, reach),
  "Mana Window": detection("Manafenster", 3, sight, gives(1, "Force of barrier seen through")),
  Mindlink: detection("Gedankenverbindung, Geistige Verbindung", 3, gives(100, "m of reach")),
  "Mind Probe": detection("Geistessonde", 5, resisted, gives(1, "× a question answered")),

  Heal: health("Heilen", 3, { duration: "permanent", test: "healing", heals: true }),
  "Increase Attribute": health("Attribut steigern", 3, raising, { raises: true }),
  "Increase Reflexes": health(
    "Reflexe steigern",
    5,
    raising,
    each(1, ["attribute:reaction"], ["initiativeDice"]),
  ),
  "Resist Pain": health("Schmerzresistenz", 3, { test: "healing" }, each(1, ["woundsLater"])),
  Fortify: health("Abhärten", 4, { test: "healing", mostHits: 4 }, each(1, ["dice", "resistance"])),
  Enfeeble: health("Entkräften", 3, byBody, { mostHits: 4 }, each(-1, ["attribute:strength"])),
  Exhaust: health("Erschöpfen", 5, byBody, { status: "fatigued", mostHits: 3 }),

  Confusion: illusion("Verwirrung", 3, resisted, { status: "confused" }),
  Chaos: illusion("", 4, resisted, physical, area, { status: "confused" }),
  Agony: illusion("Schmerz, Agonie", 3, resisted, each(-1, ["dice", "action"])),
  Invisibility: illusion("Unsichtbarkeit", 3, { status: "invisible" }),
  "Improved Invisibility": illusion("Verbesserte Unsichtbarkeit", 4, physical, {
    status: "invisible",
    isVariant: true,
  }),
  Hush: illusion("Schweigen", 3, { status: "silent" }),
  Silence: illusion("Stille", 4, physical, { status: "silent", isVariant: true }),
  Mask: illusion("Maske", 3, deception),
  "Physical Mask": illusion("Physische Maske", 4, physical, deception),
  Phantasm: illusion("Trugbild", 3, area, deception),
  "Trid Phantasm": illusion("Trideo-Trugbild", 4, physical, area, deception),

  Armor: manipulation("Panzerung", 4, each(1, ["defenseRating"])),
  Levitate: manipulation("Levitieren, Levitation", 6, sight, gives(50, "kg lifted")),
  "Control Actions": manipulation("Handlungen beherrschen", 4, ofMind, gives(1, "min of control")),
  "Control Thoughts": manipulation("Gedanken beherrschen", 4, ofMind, gives(1, "min of control")),
  Darkness: manipulation("Dunkelheit", 3, area, { status: "blinded", mostHits: 2 }),
  Light: manipulation("Licht", 3, sight, gives(5, "m lit")),
  "Mana Barrier": manipulation(
    "Manabarriere",
    5,
    sight,
    { type: "mana" },
    gives(1, "as the threshold to cross it"),
  ),
  "Physical Barrier": manipulation("Physische Barriere", 6, sight, gives(1, "as the threshold to break it")),
  Tanglefoot: manipulation("Fußfessel", 3, byBody, { status: "hobbled", mostHits: 1 }),
};

/** A name without its case, its brackets, its separators, and the ways in which people spell around an umlaut. */
export const plainName = (name: string): string =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[([].*/s, "")
    .replace(/ß/g, "ss")
    .replace(/[^\p{L}]/gu, "")
    .replace(/(?<=[aou])e|(?<=armo)u/g, "");

/** The English name of the first of these names or ids that is known. */
export function knownSpell(...names: string[]): string | undefined {
  const rows = Object.entries(SPELLS);
  const isCalled = (name: string, [english, { german = "" }]: [string, SpellRow]): boolean =>
    name !== "" && [english, ...german.split(",")].map(plainName).includes(name);
  return names.map(plainName).flatMap((name) => rows.filter((row) => isCalled(name, row)))[0]?.[0];
}

export function spellSystem({ german: _german, modifiers = [], ...row }: SpellRow): SpellSystem {
  const stored = modifiers.map((rule, index) => [`hit${index}`, storedRule(rule)]);
  const spell = { ...USUAL, ...row };
  return { ...spell, against: { ...spell.against }, modifiers: Object.fromEntries(stored) };
}
