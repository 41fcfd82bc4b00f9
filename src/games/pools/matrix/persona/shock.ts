// Posts the card of a dumpshock (X10). The ledger says who owes one, so no card that dumps someone has to know of it.
import { someone, type ActorLike } from "../../../../core/actors/rights.ts";
import { cardOf, NOBODY } from "../../../../core/cards/card.ts";
import { combatantOf, isSecret } from "../../../../core/encounters/confrontation.ts";
import { initiativeAddress } from "../../../../core/encounters/initiative.ts";
import type { Posted } from "../../../../core/forms/choose.ts";
import { listen } from "../../../../core/foundry/hooks.ts";
import { inQueue } from "../../../../core/foundry/queue.ts";
import { attempt, Refusal } from "../../../../core/foundry/refusal.ts";
import { onOwnReceipts } from "../../../../core/ledger/own-writes.ts";
import { derivedId } from "../../../../core/ledger/plans.ts";
import { slotOf, type Add, type Change } from "../../../../core/ledger/rules/receipt.ts";
import { addressFor, type Address } from "../../../../core/threads/audience.ts";
import { cardsFiledUnder } from "../../../../core/threads/card-index.ts";
import { post } from "../../../../core/threads/post.ts";
import { isTooOld, receiptOn } from "../../../../core/threads/verdicts.ts";
import { isRunner, ownedRunner, runnerOf, type Runner } from "../../runner/model.ts";
import { levelOf } from "../../statuses/changes.ts";
import { DUMPSHOCK } from "../rules/interface.ts";
import { heldIn } from "./counters.ts";
import { wordsFor } from "./require.ts";
import { filingOf, SHOCK_LABEL, victimOf } from "./shock-card.ts";

/** The kinds of dumpshock that are owed and have no open card. */
export function shocksWithNoCard({ uuid, system }: Runner): string[] {
  const open = (kind: string): number =>
    cardsFiledUnder(filingOf(uuid, kind)).filter(
      (card) => !receiptOn(card, uuid, slotOf(card.id, "apply")) && !isTooOld(card, uuid),
    ).length;
  return heldIn(system.folded.tally, "shock").flatMap(([kind, owed]) => (owed > open(kind) ? [kind] : []));
}

const postShock = (who: Actor, biofeedback: string, address: Address, id?: string): Posted =>
  inQueue(`shock ${who.uuid}`, async () => {
    const actor = ownedRunner(who);
    if (!shocksWithNoCard(actor).includes(biofeedback) || (id && game.messages.has(id))) return null;
    const opponents = [{ ...someone(actor), defenseRating: 0 }];
    const facts = { opponents, biofeedback, damage: DUMPSHOCK.damage, minutes: levelOf(actor, "dumpshock") };
    return post({ type: "matrixShock", by: NOBODY, label: SHOCK_LABEL, facts, id }, address);
  });

/** Posts the card again, if it was deleted or never arrived. */
export async function postDumpshock(who: ActorLike): Posted {
  const actor = ownedRunner(who);
  const [kind] = shocksWithNoCard(actor);
  if (!kind) throw new Refusal("noShock", wordsFor(actor));
  return postShock(actor, kind, initiativeAddress(actor));
}

const isDump = (change: Change): change is Add =>
  change.kind === "add" && change.by > 0 && change.counter.startsWith("shock:");

/** Whoever writes the receipt that dumps someone posts the card. */
export function watchDumps(): void {
  /** By the id of a card that has not been posted yet. The shock comes after the card that tells of its cause. */
  const waiting = new Map<string, () => void>();
  onOwnReceipts(
    (actor) => isRunner(actor) && shocksWithNoCard(actor).length > 0,
    (actor, written) => {
      const dump = written.findLast(({ changes }) => changes.some(isDump));
      const kind = dump?.changes.find(isDump)?.counter.slice("shock:".length);
      if (!dump || !kind) return;
      // It is as secret as its cause, whatever this user has selected in the sidebar.
      const address = addressFor(dump.audience || isSecret(combatantOf(actor)) ? "gm" : "public", actor.uuid);
      // Two tabs of one user choose the same id, and so post one card.
      const send = (): void =>
        void attempt(() => postShock(actor, kind, address, derivedId(actor.uuid + dump.key)));
      if (dump.card && !game.messages.has(dump.card.id)) waiting.set(dump.card.id, send);
      else send();
    },
  );
  const onMessage = (message: ChatMessage): void => {
    const card = cardOf(message);
    if (!card) return;
    waiting.get(card.id)?.();
    waiting.delete(card.id);
    // Their tab offers the card while there is none.
    if (card.type === "matrixShock") runnerOf(victimOf(card.facts))?.render(false);
  };
  for (const verb of ["create", "delete"]) listen(`${verb}ChatMessage`, onMessage);
}
