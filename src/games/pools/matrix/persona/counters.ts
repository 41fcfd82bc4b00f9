// What the ledger holds of a persona, and how a card words its movements.
import { counted, signed, t, term } from "../../../../core/foundry/language.ts";
import { detailOf, type CounterKind } from "../../../../core/ledger/rules/counter-kinds.ts";
import { add, type Change } from "../../../../core/ledger/rules/receipt.ts";
import type { Movement, Tally } from "../../../../core/ledger/rules/tally.ts";

/** A device's Matrix damage goes by its Item, and a vehicle's has no Item to go by. */
export const damageCounter = (device = ""): string => (device ? `device:${device}` : "onboard");
export const formatCounter = (device = ""): string => `formatted:${device}`;
/** What that one holds: the device is marked, or its next reboot has come and wiped it. */
export const FORMAT = { marked: 1, wiped: 2 };

/** IC and sprites keep their boxes in `physical`. A receipt that holds this as well tells them as Matrix damage. */
export const AS_CODE = "asCode";

export const matrixBoxesText = ({ by }: Movement): string => counted("Persona.boxes", by, { by: signed(by) });
const lowering = (id: string, by: number): string => `${signed(-by)} ${term("Attribute", id)}`;
const tar = ({ by }: Movement): string => lowering("dataProcessing", by);

export const PERSONA_COUNTERS: Record<string, CounterKind> = {
  /** By mode: the one of virtual reality that they are in, if any. */
  sim: {
    most: 1,
    state: () => "interface",
    words: ({ counter, by }) =>
      t(by > 0 ? "Persona.enters" : "Persona.leaves", { mode: term("Interface", detailOf(counter)) }),
  },
  device: { lapses: "item", words: matrixBoxesText },
  onboard: { words: matrixBoxesText },
  [AS_CODE]: { words: () => "" },
  /** It lets a card say that its boxes brick a device. */
  bricked: { words: () => t("Persona.bricked") },
  formatted: {
    most: FORMAT.wiped,
    state: (counter) => counter,
    words: ({ by }) => t(by > 0 ? "Persona.formatted" : "Persona.reinstalled"),
  },
  /** By the program's Item. */
  halted: { most: 1, lapses: "item", words: ({ by }) => t(by > 0 ? "Persona.crashes" : "Persona.restarts") },
  /** By attribute: what IC have taken. */
  lowered: { words: ({ counter, by }) => lowering(detailOf(counter), by) },
  /** What Tarpits took, by round; and outside a confrontation, where it lasts until time passes. */
  tarred: { lapses: "encounter", words: tar },
  mired: { words: tar },
  /** By the uuid of whoever holds the link-lock. */
  lockedBy: { most: 1, words: () => "" },
  /** By its kind of damage: the dumpshocks that are still to be resisted. */
  shock: { words: ({ by }) => (by > 0 ? "" : t("Persona.shockOver")) },
};

/** The members of a family that hold something, by their detail. */
export const heldIn = ({ counters }: Tally, family: string): [detail: string, held: number][] =>
  Object.entries(counters).flatMap(([name, held]): [string, number][] =>
    held && name.startsWith(`${family}:`) ? [[name.slice(family.length + 1), held]] : [],
  );

export const emptying = (tally: Tally, family: string): Change[] =>
  heldIn(tally, family).map(([detail, held]) => add(`${family}:${detail}`, -held));
