// Makes a spell that can be cast from its name, and from whatever else is stated about it.
import {
  knownSpell,
  plainName,
  SPELLS,
  spellSystem,
  type SpellRow,
  type SpellSystem,
} from "./known-spells.ts";
import { isAttack, type Spell } from "./spells.ts";

/** What a file may say of any spell. It wins over what the spell's name tells. */
export type StatedSpell = Partial<Pick<Spell, "category" | "range" | "type" | "duration" | "drain" | "stun">>;

/** What a file may say of a spell's test. Programs fill these in unasked, so a known name wins over them. */
export interface TestSigns {
  attack?: string;
  isOpposed?: boolean;
  goesByEssence?: boolean;
  threshold?: number;
}

/** The words of a name that tell an element, as `plainName` leaves them. */
const ELEMENT_WORDS: [element: string, RegExp][] = [
  ["fire", /fire|flam|feur|napalm/],
  ["cold", /^ice|^eis|frost/],
  ["electricity", /lightning|shock|schock|ele[ck]tr/],
  ["chemical", /acid|toxic|saure|gift/],
];
const ATTACK_WORDS = /bolt|ball|blast|strike|spear|blitz|strahl|speer/;
const AREA_WORDS = /ball|blast|storm|wave|sturm|welle/;

/** A mana spell has nothing to throw, so it is direct. Its Drain is that of its sort (M5). */
function guessedAttack(name: string, stated: StatedSpell, { attack }: TestSigns): SpellRow {
  const element = ELEMENT_WORDS.find(([, words]) => words.test(name))?.[0] ?? "";
  const { type = element ? "physical" : "mana", range = AREA_WORDS.test(name) ? "area" : "sight" } = stated;
  const { stun = /stun|betaub/.test(name) } = stated;
  const isDirect = type === "mana" || attack === "direct";
  const drain = (stun ? 3 : isDirect ? 4 : 5) + Number(range === "area");
  return { category: "combat", type, range, stun, element, drain, test: isDirect ? "direct" : "indirect" };
}

/** With no sign, illusions and spells that manipulate the mind are opposed (M6). */
function guessedRow(name: string, stated: StatedSpell, signs: TestSigns): SpellRow {
  const { category, type } = stated;
  if (category ? category === "combat" : ATTACK_WORDS.test(name)) return guessedAttack(name, stated, signs);
  if ((category ?? "health") === "health" && /heal|heil/.test(name)) return { ...SPELLS.Heal };
  const { threshold = 0, goesByEssence } = signs;
  const { isOpposed = category === "illusion" || (category === "manipulation" && type === "mana") } = signs;
  const test = goesByEssence ? "healing" : threshold ? "threshold" : isOpposed ? "opposed" : "hits";
  return { range: "sight", type: "physical", test, threshold };
}

/** `names` are its name and any id. `known` is its English name, or "" if it has no row. */
export function spellFrom(
  names: string[],
  stated: StatedSpell = {},
  signs: TestSigns = {},
): { known: string; system: SpellSystem } {
  const known = knownSpell(...names) ?? "";
  const row = SPELLS[known] ?? guessedRow(plainName(names[0] ?? ""), stated, signs);
  const system = spellSystem({ ...row, ...stated });
  return { known, system: { ...system, ...(isAttack(system) ? { duration: "instant" } : { stun: false }) } };
}
