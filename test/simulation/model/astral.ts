/** M14 to M16: the cast's powers and foci, and who is on which plane. */
import type { Member } from "./model.ts";
import type { Held } from "./resources.ts";
import { levelOf } from "./statuses.ts";

/** A mage's focus adds its Force to each test with Magic. The adept's holds her Mystic Armor. */
export const FOCI = { power: { force: 1, karma: 6 }, qi: { force: 2, karma: 4 } };
export const MYSTIC_ARMOR = 2;

export const focusOf = ({ isMage }: Member) => FOCI[isMage ? "power" : "qi"];
export const isFocused = ({ bonded, focused }: Held): boolean => bonded > 0 && focused > 0;
export const mysticArmorOf = ({ isAdept }: Member, held: Held): number =>
  isAdept && isFocused(held) ? MYSTIC_ARMOR : 0;

export const planeOf = (held: Held): string =>
  held.projecting ? "projecting" : levelOf(held, "perceiving") ? "perceiving" : "body";
