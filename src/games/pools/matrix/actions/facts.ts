// What a Matrix action's card stores. prepare.ts and post.ts write these facts.
import { someoneFields } from "../../../../core/cards/card.ts";
import {
  booleanField,
  groupField,
  integerField,
  listField,
  optionalIntegerField,
  textField,
} from "../../../../core/foundry/fields.ts";
import { answersField, procedureFields, type PoolThread } from "../../procedures/facts.ts";
import { exposureField } from "../persona/harm.ts";
import type { ActionOutcome } from "../rules/action-procedure.ts";
import type { Target } from "./targets.ts";

/** What a card stores of a target. `actor` is "" for a device that is made up. */
export const targetFields = () => ({
  ...someoneFields(),
  /** What the hacker's books know it by. */
  network: textField(),
  rating: integerField(),
  isStandIn: booleanField(),
});

export function storedTarget({ actor, name, network, rating, isStandIn }: Target) {
  return { actor: actor?.uuid ?? "", name, network, rating, isStandIn };
}

export const actionFacts = () => ({
  ...procedureFields(),
  action: textField(),
  /** What it was aimed at, in the order of `opponents`. */
  targets: listField(
    groupField({
      ...targetFields(),
      hasMonitor: booleanField(),
      biofeedback: textField(),
      extraBoxes: integerField(),
      /** The access that a Brute Force would give. */
      level: textField(),
    }),
  ),
  /** The pool that an attended target is asked for. */
  defense: groupField({ attribute: textField(), second: textField() }),
  /** The dice of those whom nobody attends to. */
  answers: answersField(),
  threshold: optionalIntegerField(),
  attack: integerField(),
  /** The Attack Rating; null where the ratings are not compared. */
  rating: optionalIntegerField(),
  programs: listField(textField()),
  /** Its hacker draws no Overwatch. */
  isLicensed: booleanField(),
  toAdmin: booleanField(),
  /** A Matrix Perception that finds an icon, and does not examine it. */
  onlyFind: booleanField(),
  /** The file or the program that it is about. */
  subject: groupField({ id: textField(), name: textField() }),
  /** For Backdoor Entry: the counter of the backdoor that it uses. */
  backdoor: textField(),
  encryption: groupField({ rating: integerField(), id: textField() }),
  bomb: groupField({ rating: integerField(), id: textField() }),
  /** How the hacker would take that bomb. */
  exposure: exposureField(),
  /** For Check OS: the score before it. */
  score: integerField(),
});

export type ActionThread = PoolThread<"matrixAction", ActionOutcome>;

declare module "../../../../core/cards/card.ts" {
  interface CardFacts {
    matrixAction: FactsOf<typeof actionFacts>;
  }
}

declare module "../../../../core/threads/thread.ts" {
  interface Threads {
    matrixAction: ActionThread;
  }
}
