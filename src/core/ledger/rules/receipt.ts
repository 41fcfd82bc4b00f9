// What a receipt holds, and how its key is made. A receipt is the stored record of one change to one actor.
import type { Stamp } from "../../threads/rules/fold.ts";

/** Words for a reader of any language: a language key, with a user's text and another key to fill in. */
export interface Label {
  key: string;
  name?: string;
  term?: string;
}

/** Who may read something, as user ids; null is everyone. */
export type Audience = readonly string[] | null;

/** A round of a confrontation. */
export interface Moment {
  encounter: string;
  round: number;
}

export interface Add {
  kind: "add";
  counter: string;
  by: number;
  /** A cap that depends on the actor, such as a monitor's size. */
  most?: number;
  /** The change falls short unless the counter held at least this much, and less than `below`. */
  atLeast?: number;
  below?: number;
}

/**
 * A typed figure, stored as the difference that it made, so that a card applied at that instant still counts. Two
 * typed figures must not add up, though: `seen` is the sum of those that the writer knew of, and any other is replaced.
 */
export interface Typed {
  kind: "typed";
  counter: string;
  by: number;
  seen: number;
  most?: number;
}

/** Every kind of change, by its id. A subject adds its own here from its own file, and registers it in `changeKinds`. */
export interface ChangeTypes {
  add: Add;
  typed: Typed;
}

/** A released kind never changes its meaning, because old receipts are replayed. Add a new kind instead. */
export type Change = ChangeTypes[keyof ChangeTypes];

export interface PlannedItem {
  _id: string;
  name: string;
  type: string;
  img?: string | null;
  system: object;
}

/** New values for fields of the actor or of one of its items. Counters change through `changes` instead. */
export interface PlannedEdit {
  /** An item's id, or "" for the actor. */
  item: string;
  name: string;
  /** Each field's value by its path, such as `system.concept`: as it was, and as it is to be. */
  from: Record<string, unknown>;
  to: Record<string, unknown>;
  /** What a card says of it, where "Values updated" would be too little. */
  says?: Label;
}

/** Writes outside the ledger. Every value is absolute, so each step can be run again. */
export interface Plan {
  create?: PlannedItem[];
  delete?: PlannedItem[];
  edit?: PlannedEdit[];
  initiative?: { encounter: string; combatant: string; by: number; to: number };
}

/** A reply as a receipt keeps it: its card's type, and those of its facts that are not blank. */
export interface KeptReply extends Stamp {
  type: string;
  [fact: string]: unknown;
}

export interface Receipt {
  format: number;
  /** The uuid of the actor that it was written on. */
  actor: string;
  /** One more than any that its writer had seen: with the key, this orders the ledger. */
  seq: number;
  /** Tells a writer their own receipt from a racer's under the same key. */
  nonce: string;
  label: Label;
  changes: Change[];
  session: number;
  audience: Audience;
  plan?: Plan;
  at?: Moment;
  /** The uuid of an actor who pays the rest of this cost, in the same slot: see ledger/bearing.ts. */
  alsoOn?: string;
  /** A hand edit. */
  hand?: true;
  /** Its thread's root, that card's time (0 before it existed), and the card that it `follows` from, if any. */
  card?: { id: string; time: number; follows?: string };
  /** The replies counted when this receipt closed its thread. They fix the outcome for good. */
  closes?: KeptReply[];
  /** Set if it closed only this actor's part of a thread with several targets: the leader's hits at that time. */
  attackHits?: number;
}

/**
 * A slot names one change: a message id and a step, such as "cost" or "apply". Each write to it takes the next revision, so no receipt is
 * ever rewritten. Even revisions make the change and odd revisions undo it.
 */
export const slotOf = (id: string, step: string): string => `${id}_${step}`;
export const idOf = (slot: string): string => slot.slice(0, slot.lastIndexOf("_"));
export const stepOf = (slot: string): string => slot.slice(slot.lastIndexOf("_") + 1);
/** Whether a slot holds what a card cost, which is paid as it is posted. Other slots hold what it did. */
export const isCostSlot = (slot: string): boolean => stepOf(slot) === "cost";
export const keyOf = (slot: string, revision: number): string => `${slot}_${revision}`;

/** A receipt as it was read, with what its key says. */
export interface Entry extends Receipt {
  key: string;
  slot: string;
  revision: number;
}

export const isUndo = (entry: Entry): boolean => entry.revision % 2 === 1;

export const add = (counter: string, by: number): Add => ({ kind: "add", counter, by });
/** A cost: unlike a plain loss, it falls short unless the counter holds that much. */
export const spend = (counter: string, amount: number): Add => ({
  ...add(counter, -amount),
  atLeast: amount,
});
