// An adept and a magician, and the Items that the tests of powers, foci and the astral plane give them.
import { gear, KESTREL, MOTH, varied, weapon } from "../helpers.ts";

const awakened = (actor: typeof KESTREL | typeof MOTH, magic: number, system: object, ...items: object[]) =>
  varied(actor, { attributes: { ...actor.system.attributes, magic: { base: magic } }, ...system }, ...items);

export const FISTS = weapon("Fists", { kind: "unarmed", damage: 2, stun: true, ratingBonus: "unarmed" });

/** Kestrel with Magic 6, and Close Combat 7. */
export const adept = (system: object = {}, ...items: object[]) =>
  awakened(
    KESTREL,
    6,
    { skills: { ...KESTREL.system.skills, closeCombat: { rank: 3 }, astral: { rank: 2 } }, ...system },
    FISTS,
    ...items,
  );

/** Moth with Magic 5: Sorcery 9, an aura with 5 dice, and an astral attack with 7 at rating 9 for 2 damage. */
export const magician = (system: object = {}, ...items: object[]) =>
  awakened(
    MOTH,
    5,
    { skills: { ...MOTH.system.skills, sorcery: { rank: 4 }, astral: { rank: 3 } }, ...system },
    ...items,
  );

export const WORKING = { isBonded: true, isActive: true };
export const focus = (name: string, kind: string, force: number, more: object = {}) =>
  gear(name, { focus: { kind, force, ...more } });
export const blade = (more: object = {}) =>
  weapon("Rune blade", {
    kind: "blade",
    damage: 4,
    ratings: { close: 9 },
    focus: { kind: "weapon", force: 2, ...more },
  });
export const power = (name: string, system: object) => ({ name, type: "power", system });
