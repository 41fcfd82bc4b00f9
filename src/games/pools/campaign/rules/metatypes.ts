// How far each metatype's attributes go (K5).
import { idsOf, isIn } from "../../../../core/rules/common.ts";

/** Recalled: the highest natural rank of an attribute, and where a metatype's differs. */
export const METATYPES = {
  usualMost: 6,
  most: {
    human: { edge: 7 },
    dwarf: { body: 7, reaction: 5, strength: 8, willpower: 7 },
    elf: { agility: 7, charisma: 8 },
    ork: { body: 8, strength: 8, charisma: 5 },
    troll: { body: 9, agility: 5, strength: 9, charisma: 5 },
  } satisfies Record<string, Record<string, number>>,
};

const OTHER_NAMES = {
  mensch: "human",
  zwerg: "dwarf",
  zwergin: "dwarf",
  elfe: "elf",
  elfin: "elf",
  orc: "ork",
  orkin: "ork",
  trollin: "troll",
};

/** The id of the first metatype that a text names, in English or German: "Troll bouncer" gives `troll`. Or "". */
export const metatypeNamed = (text: string): string =>
  text
    .toLowerCase()
    .split(/\P{L}/u)
    .map((word) => (isIn(OTHER_NAMES, word) ? OTHER_NAMES[word] : word))
    .find((word) => isIn(METATYPES.most, word)) ?? "";

/** Imports used to put the metatype in the concept alone. */
export const metatypeOf = ({ metatype, concept }: { metatype: string; concept: string }): string =>
  metatypeNamed(metatype || concept);

/** Ruling: someone whose metatype is not known may go as far as any metatype does. */
export function mostOfMetatype(metatype: string, attribute: string): number {
  const all: Record<string, Record<string, number>> = METATYPES.most;
  const ids = metatype ? [metatype] : idsOf(all);
  return Math.max(...ids.map((id) => all[id]?.[attribute] ?? METATYPES.usualMost));
}
