/** What a press of Settle is worth depends on dice that it has yet to roll, so it is worked out afterwards. */
import { moveOf, type Played } from "./faults.ts";
import type { Receipt, Seen } from "./in-page.ts";
import { consequencesOf, edgeForDefending } from "./model/consequences.ts";
import { stateAfter } from "./model/harm.ts";
import type { Card, Change, Model } from "./model/model.ts";
import { threadOf } from "./model/threads.ts";
import { costOf, rigEdge } from "./model/vehicles.ts";

export const settles = ({ call }: Played): boolean => call[0] === "settle";

/** It would kill a player's runner who has a rank to burn, so Settle leaves it for them to choose. */
function awaitsChoice(model: Model, { actor, effects }: Change): boolean {
  const held = model.held(actor);
  return model.cast.get(actor)!.owners.length > 0 && held.rank > 0 && stateAfter(held, effects) === "dead";
}

/** The changes that a Settle may have made. `deleted` are the cards that its rival took away. */
export function dueToSettle(
  model: Model,
  move: Played,
  played: Played[],
  { actors, departed }: Seen,
  deleted: Card[],
): Change[] {
  const cards = [...model.cards, ...deleted];
  const root = cards.find(({ id }) => id === move.thread)!;
  const kept = model.changesOf(root.id).flatMap(({ closes = [] }) => closes);
  const thread = threadOf(model, root);

  const dueOn = (actor: string, { key, closes }: Receipt): Change[] => {
    const slot = key.replace(/_\d+$/, "");
    if (slot.endsWith("_cost")) {
      const costs = root.facts.opponents.flatMap((one) =>
        costOf(model, one.actor, [...rigEdge(model, one.actor), ...edgeForDefending(root, one.actor)]),
      );
      return costs.flatMap((cost) =>
        played.length > 1 && cost.actor === actor ? { ...cost, slot, gainsEdge: true } : [],
      );
    }
    // A rival's boost, deletion or Undo may have come before or after this write. Which replies had arrived is chance.
    const counted = closes.flatMap((id) => [...cards, ...kept].find((card) => card.id === id) ?? []);
    const seen = played.every(settles)
      ? thread
      : { ...thread, counted, settled: new Map(), isVoid: false, awaited: [] };
    return consequencesOf(model, seen).filter((due) => due.actor === actor && due.slot === slot);
  };

  const written = [...actors, ...departed].flatMap(({ uuid, receipts }) => {
    const own = receipts.filter(({ key, nonce }) => moveOf(nonce) === move.number && /[02468]$/.test(key));
    // Of a write that gave way and was made again, the last try counts.
    const last = new Map(own.map((receipt) => [receipt.key.replace(/_\d+$/, ""), receipt]));
    return model.owns(move.seat, uuid) ? [...last.values()].flatMap((receipt) => dueOn(uuid, receipt)) : [];
  });
  // Alone, it must pay what was foreseen. A rival may have made any of its rolls first.
  return [...written, ...(played.length > 1 ? [] : (move.changes ?? []))];
}

/** What a Settle that nothing disturbed has left undone. */
export function leftUnsettled(model: Model, { seat, thread: id }: Played): string[] {
  const thread = threadOf(
    model,
    model.cards.find((card) => card.id === id)!,
  );
  const unapplied = consequencesOf(model, thread).filter(
    (due) => !model.standing(due.actor, due.slot!) && !awaitsChoice(model, due),
  );
  return [...thread.awaited, ...unapplied]
    .filter(({ actor }) => model.owns(seat, actor))
    .map((due) => `${"role" in due ? due.role : "Apply"} of ${model.cast.get(due.actor)!.name}`);
}
