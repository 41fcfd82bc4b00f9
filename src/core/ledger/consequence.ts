// What Apply does to one actor, as a kind of card describes it. outcomes.ts gathers these, and apply.ts writes them.
import type { Someone } from "../cards/card.ts";
import type { Button } from "../cards/view.ts";
import { userText } from "../forms/arguments.ts";
import { actorAt } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import type { Reply } from "../threads/rules/fold.ts";
import type { Change, Label, Plan } from "./rules/receipt.ts";

/** One change that a thread has in store for one actor. Its `slot` lets it be made only once. */
export interface Consequence {
  to: Someone;
  slot: string;
  label: Label;
  changes: Change[];
  plan?: Plan;
  /** The replies that its outcome rests on. Applying it fixes them, and closes the thread. */
  closes?: readonly Reply[];
  /** Set where it closes only this actor's part of a thread with several targets: the leader's hits. */
  leadersHits?: number;
  /** Asked once it has landed: whether another actor's receipt has meanwhile made it needless. It is then worked out again. */
  isOvertaken?(): boolean;
  /** The choices that it reads, with the options that this user has. */
  offers?: Offer[];
  /** What the card must add about it, such as that it kills. */
  warnings?: string[];
  /** Its first change is what it is about, and names its button. The rest only follow from that one. */
  hasSideEffects?: boolean;
  /** Another way to apply it, offered beside Apply. */
  alternative?: Button;
}

/** A choice that is made on the card before Apply. Its title is `LE.Offer.<name>`. */
export interface Offer {
  name: string;
  /** The group under `LE` that names the options. */
  terms: string;
  options: readonly string[];
  chosen: string;
  /** Set while the chosen option needs words of the player's: their choice, the dialog's title and the refusal of none. */
  asks?: { name: string; title: string; refusal: string };
}

/** What a user or a macro has chosen for Apply. A subject adds its own choices from its own file. */
export interface ApplyChoices {}

export const doesSomething = ({ changes, plan }: Consequence): boolean =>
  changes.length > 0 || plan !== undefined;

/** Makes a game's function for one consequence. `part` is asked only while the actor exists and plays that game. */
export const consequencesFor =
  <A extends Actor>(plays: (actor: Actor | null) => actor is A) =>
  (
    { actor: uuid, name }: Someone,
    slot: string,
    label: Label,
    part: (actor: A) => Omit<Consequence, "to" | "slot" | "label">,
  ): Consequence[] => {
    const actor = actorAt(uuid);
    return plays(actor) ? [{ to: { actor: uuid, name }, slot, label, ...part(actor) }] : [];
  };

export const wordsAskedBy = (consequences: readonly Consequence[]): NonNullable<Offer["asks"]>[] =>
  consequences.flatMap(({ offers = [] }) => offers).flatMap(({ asks }) => asks ?? []);

/** Refuses while an option that needs the player's words has none. */
export function requireWords(consequences: readonly Consequence[], choices: ApplyChoices): void {
  for (const { name, refusal } of wordsAskedBy(consequences))
    if (!userText(name, Reflect.get(choices, name) ?? "")) throw new Refusal(refusal);
}

/** A consequence as its kind of card states it. Core fills in the rest. */
export type StatedConsequence = Pick<Consequence, "to"> & Partial<Consequence>;
