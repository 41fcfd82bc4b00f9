// The thirteen kinds of IC: their figures, what each is resisted with, and what a hit does (X12).
import { idsOf, isIn } from "../../../../core/rules/common.ts";
import type { Attribute, MatrixAttribute } from "../../rules/tables.ts";
import { hostAttributes, type HostFigures } from "./hosts.ts";

/** Its dice and its boxes are for each point of the host's rating. Recalled: the dice. */
export const IC_FIGURES = { dice: 2, boxes: 2, initiative: 2, initiativeDice: 3 };

export interface IcRow {
  against: [Attribute, MatrixAttribute];
  /** Matrix damage of the rating: `plain`, or with the `net` hits added. */
  damage?: "plain" | "net";
  /** Biofeedback of the rating and the net hits. */
  biofeedback?: boolean;
  /** The attribute that drops by 1 for each net hit. */
  lowers?: MatrixAttribute;
  does?: "spot" | "linkLock" | "crash" | "reboot" | "track";
}

const lowering = (lowers: MatrixAttribute): IcRow => ({ against: ["willpower", lowers], lowers });

/** Recalled: every `does` and `lowers`. */
export const IC_TYPES = {
  patrol: { against: ["willpower", "sleaze"], does: "spot" },
  killer: { against: ["intuition", "firewall"], damage: "net" },
  tarBaby: { against: ["logic", "firewall"], does: "linkLock" },
  track: { against: ["willpower", "sleaze"], does: "track" },
  acid: lowering("firewall"),
  binder: lowering("dataProcessing"),
  jammer: lowering("attack"),
  marker: lowering("sleaze"),
  crash: { against: ["intuition", "firewall"], does: "crash" },
  scramble: { against: ["willpower", "firewall"], does: "reboot" },
  blaster: { against: ["logic", "firewall"], damage: "plain", does: "linkLock" },
  sparky: { against: ["intuition", "firewall"], biofeedback: true },
  black: { against: ["intuition", "firewall"], damage: "net", biofeedback: true },
} satisfies Record<string, IcRow>;

export type IcType = keyof typeof IC_TYPES;

/** A type of a newer release, or of a module that is off, is resisted as most are, and the table decides the rest. */
export const icRow = (type: string): IcRow =>
  isIn(IC_TYPES, type) ? IC_TYPES[type] : { against: ["intuition", "firewall"] };

/** What a new host carries: the table's first, one for each point of its rating. The deadliest come last. */
export const usualIc = (rating: number): IcType[] => idsOf(IC_TYPES).slice(0, rating);

export const statsOfIc = (host: HostFigures) => ({
  dice: host.rating * IC_FIGURES.dice,
  boxes: host.rating * IC_FIGURES.boxes,
  initiative: hostAttributes(host).dataProcessing * IC_FIGURES.initiative,
  initiativeDice: IC_FIGURES.initiativeDice,
});
