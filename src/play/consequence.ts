import type { Someone } from "../data/cards.ts";
import type { Change, Label, Plan } from "../rules/ledger/receipt.ts";

/** What Apply does to one actor for one step of a thread. */
export interface Consequence {
  to: Someone;
  slot: string;
  label: Label;
  changes: Change[];
  plan?: Plan;
  /** It rests on the thread's outcome, so applying it closes the thread. */
  closes: boolean;
  /** The choices that it reads, with the options that this user has. */
  offers?: Offer[];
}

export interface Offer {
  name: keyof ApplyChoices;
  options: readonly string[];
  chosen: string;
}

export interface ApplyChoices {
  /** "angry", "winded", "injured" or "distraught". */
  condition?: string;
  /** The Major that a third Minor becomes. */
  major?: string;
  /** "advantage" or "story". */
  bonus?: string;
  /** The story benefit, in the player's words. */
  story?: string;
  /** S11: burn Edge to survive lethal damage. With several victims, the uuid of the one who does. */
  notDeadYet?: boolean | string;
}

export const doesSomething = ({ changes, plan }: Consequence): boolean =>
  changes.length > 0 || plan !== undefined;
