// Payments that a teammate has sent and nobody has applied. The payee's sheet lists them, card or no card.
import { nameOf } from "../../../../core/actors/model.ts";
import { isWriterFor } from "../../../../core/actors/rights.ts";
import { actorsWithReceipts, ownActorsOf } from "../../../../core/actors/tokens.ts";
import { cardAt, cardOf } from "../../../../core/cards/card.ts";
import { actorAt } from "../../../../core/foundry/documents.ts";
import { listen } from "../../../../core/foundry/hooks.ts";
import { attempt, Refusal } from "../../../../core/foundry/refusal.ts";
import { recordAll, type Deed } from "../../../../core/ledger/receipts.ts";
import { slotOf, type Label } from "../../../../core/ledger/rules/receipt.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { addressFor, audienceAt, audienceOf } from "../../../../core/threads/audience.ts";
import { isRunner, runnerOf, type Runner } from "../../runner/model.ts";
import { accepting, isAccepted, sentBy, type Payment } from "../rules/payments.ts";

/** `name` is the payer's. */
type Waiting = Payment & { name: string };

/** A line of the accounts. `about` are the other side's name and a note, either of which may be blank. */
export function moneyLabel(way: "paid" | "received", ...about: string[]): Label {
  const name = withoutBlanks(about).join(", ");
  return name ? { key: way, name } : { key: way === "paid" ? "payment" : "income" };
}

const sentFrom = (payer: Actor | null): Waiting[] =>
  isRunner(payer)
    ? sentBy(payer.uuid, payer.system.folded.tally.counters).map((one) => ({ ...one, name: nameOf(payer) }))
    : [];

function isWaiting({ id, to }: Payment): boolean {
  const payee = runnerOf({ actor: to });
  return payee !== null && !isAccepted(id, payee.system.folded.tally.counters);
}

export const waitingFrom = (payer: Actor | null): Waiting[] => sentFrom(payer).filter(isWaiting);

export const waitingFor = ({ uuid }: Runner): Waiting[] =>
  actorsWithReceipts()
    .flatMap(sentFrom)
    .filter((payment) => payment.to === uuid && isWaiting(payment));

/** It takes the slot of the card's Apply, so that the two together pay once. */
function acceptance({ id, from, to, amount, name }: Waiting): Deed {
  const card = cardAt(id);
  return {
    actor: to,
    slot: slotOf(id, "apply"),
    draft: {
      label: moneyLabel("received", name, card?.type === "payment" ? card.facts.note : ""),
      changes: accepting(id, amount),
      card: { id, time: card?.time ?? 0 },
      // Without its card, there is no telling whether it was a secret.
      audience: card ? audienceOf(card) : audienceAt(addressFor("gm", from, [to])),
    },
  };
}

export async function acceptPayment(payee: Runner, id: string): Promise<void> {
  const payment = waitingFor(payee).find((one) => one.id === id);
  if (!payment) throw new Refusal("notWaiting");
  const isTakenBack = (): boolean => !sentFrom(actorAt(payment.from)).some((one) => one.id === id);
  await recordAll([payee.uuid], () =>
    isTakenBack() ? [] : [{ ...acceptance(payment), isOvertaken: isTakenBack }],
  );
}

/** The record goes with its payer, so whatever they have sent is handed over. */
function handOver(deleted: Actor | undefined, userId: string): void {
  for (const payment of waitingFrom(deleted ?? null)) {
    const payee = actorAt(payment.to);
    if (payee && isWriterFor(payee, userId))
      void attempt(() => recordAll([payee.uuid], () => [acceptance(payment)]));
  }
}

function redrawPayee(message: ChatMessage): void {
  const card = cardOf(message);
  if (card?.type === "payment") actorAt(card.facts.to.actor)?.render(false);
}

export function watchPayments(): void {
  listen("deleteActor", (actor: Actor, _options: object, userId: string) => handOver(actor, userId));
  listen("deleteToken", (token: TokenDocument, _options: object, userId: string) =>
    handOver(ownActorsOf([token])[0], userId),
  );
  // A card is updated as it is taken back.
  for (const hook of ["createChatMessage", "updateChatMessage"]) listen(hook, redrawPayee);
}
