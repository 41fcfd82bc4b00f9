// Corrects how far someone stood from a burst, since the map knows nothing of walls, and a table with none has guessed.
import { requireActor, type ActorLike } from "../../../core/actors/rights.ts";
import { updateCard } from "../../../core/cards/card.ts";
import { numberField } from "../../../core/forms/common-fields.ts";
import { ask } from "../../../core/forms/form.ts";
import { nameOf } from "../../../core/actors/model.ts";
import { t } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { slotOf } from "../../../core/ledger/rules/receipt.ts";
import { wholeNumber } from "../../../core/rules/input.ts";
import { threadOfKind } from "../../../core/threads/lookup.ts";
import { isGone, receiptOn } from "../../../core/threads/verdicts.ts";
import type { Caught } from "../rules/blasts.ts";
import { MOST_METRES, type BlastThread } from "./facts.ts";

/** Only these two can write on the first card. */
const mayCorrect = ({ root }: BlastThread): boolean => game.user.isGM || root.message.isAuthor;

/** Those whose distance this user can still correct. */
export const correctable = (thread: BlastThread): Caught[] =>
  thread.state.outcome.filter(
    ({ opponent: { actor } }) =>
      mayCorrect(thread) &&
      !thread.voided &&
      !isGone(actor) &&
      !receiptOn(thread.root, actor, slotOf(thread.root.id, "apply")),
  );

/** `typed` holds metres by uuid. */
async function correct(message: ChatMessage, typed: [string, unknown][]): Promise<boolean> {
  const thread = threadOfKind(message, "blast");
  if (!mayCorrect(thread)) throw new Refusal("throwerOnly");
  if (thread.voided) throw new Refusal("takenBack");
  const corrected = typed.map(([uuid, metres]): [number, number] => {
    const index = thread.root.facts.opponents.findIndex(({ actor }) => actor === uuid);
    if (index < 0) throw new Refusal("notNear", { name: nameOf(requireActor(uuid)) });
    if (!correctable(thread).some(({ opponent }) => opponent.actor === uuid)) throw new Refusal("undoFirst");
    return [index, wholeNumber("metres", metres, 0, MOST_METRES)];
  });
  await updateCard(thread.root, { "system.corrected": Object.fromEntries(corrected) });
  return true;
}

/** Sets one victim's metres from the burst, before any Avoid Incoming. 0 is ground zero. */
export const setBlastDistance = async (
  message: ChatMessage,
  who: ActorLike,
  metres: number,
): Promise<boolean> => correct(message, [[requireActor(who).uuid, metres]]);

/** The card's Distances button. */
export async function askDistances(message: ChatMessage): Promise<boolean> {
  const thread = threadOfKind(message, "blast");
  const { id, facts } = thread.root;
  const before = Object.fromEntries(thread.state.outcome.map(({ opponent, from }) => [opponent.actor, from]));
  const question = {
    title: `${facts.weapon}: ${t("Button.distances")}`,
    game: "pools",
    page: "blasts",
    intro: () => t("Blast.correcting", { metres: facts.charge.radius }),
    confirm: () => t("Blast.correct"),
    fields: () =>
      correctable(threadOfKind(id, "blast")).map(({ opponent: { actor, name } }) =>
        numberField(actor, 0, MOST_METRES, { label: name, half: true }),
      ),
  };
  const typed = await ask(question, { ...before });
  return (
    typed !== null &&
    correct(
      thread.root.message,
      Object.entries(typed).filter(([uuid, metres]) => metres !== before[uuid]),
    )
  );
}
