// What every procedure's cards store: a pool as it was chosen and rolled, and a response to the first card.
import {
  facesField,
  someoneFields,
  type CardType,
  type Facts,
  type FactsOf,
} from "../../../core/cards/card.ts";
import {
  booleanField,
  groupField,
  integerField,
  listField,
  signedField,
  textField,
} from "../../../core/foundry/fields.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { requireThread } from "../../../core/threads/lookup.ts";
import type { Thread } from "../../../core/threads/rules/fold.ts";
import type { CardThread } from "../../../core/threads/thread.ts";
import { findStep } from "../rules/board.ts";
import type { PoolReply, Role } from "../rules/procedure.ts";
import type { PoolClaim, PoolState } from "../rules/thread.ts";

export const poolChoiceField = () =>
  groupField({
    test: textField(),
    attribute: textField(),
    second: textField(),
    dice: integerField(),
    specialty: textField(),
    wounds: booleanField(),
    without: listField(textField()),
    ticked: listField(textField()),
    tries: integerField(),
    modifiers: listField(signedField()),
    requested: signedField(),
    wild: integerField(),
  });

export const poolFacesField = () =>
  groupField({ dice: facesField(), wild: facesField(), exploded: facesField() });

export const poolRollField = () =>
  groupField({
    choice: poolChoiceField(),
    parts: listField(groupField({ kind: textField(), name: textField(), dice: signedField() })),
    lines: listField(
      groupField({ target: textField(), kind: textField(), name: textField(), value: signedField() }),
    ),
    size: integerField(),
    method: textField("roll"),
    faces: poolFacesField(),
    boost: textField(),
    foe: groupField(someoneFields()),
  });

/** The rolls that the leader has thrown for actors whom nobody attends to. */
export const answersField = () =>
  listField(groupField({ role: textField(), actor: textField(), roll: poolRollField() }));

/** The fields that the first card of any procedure has. In teamwork `roll` holds only the choice, until the leader rolls. */
export const procedureFields = () => ({
  roll: poolRollField(),
  opponents: listField(groupField({ ...someoneFields(), defenseRating: signedField() })),
});

export const responseFacts = () => ({
  role: textField(),
  roll: poolRollField(),
  interval: integerField(),
  defenseRating: signedField(),
});

declare module "../../../core/cards/card.ts" {
  interface CardFacts {
    response: FactsOf<typeof responseFacts>;
  }
}

export type ProcedureFacts = FactsOf<typeof procedureFields>;

/** The types of card that start a procedure. */
export type ProcedureType = { [T in CardType]: Facts<T> extends ProcedureFacts ? T : never }[CardType];

export type PoolThread<T extends ProcedureType = ProcedureType, Outcome = unknown> = CardThread<
  T,
  Thread<PoolState<Outcome>, PoolReply, PoolClaim>
>;

const isPoolThread = (thread: CardThread): thread is PoolThread => "steps" in Object(thread.state);

/** The thread of any of a procedure's messages. */
export function requirePoolThread(message: ChatMessage | string, evenOwnBlind = false): PoolThread {
  const thread = requireThread(message, evenOwnBlind);
  if (!isPoolThread(thread)) throw new Refusal("outOfTurn");
  return thread;
}

/** A blind card's roller does not see it, and yet makes a team's lead and resists their own Drain. */
export function isRolledBlind(message: ChatMessage | string, role: Role): boolean {
  return role === "lead" || findStep(requirePoolThread(message, true).state, role)?.isApart === true;
}
