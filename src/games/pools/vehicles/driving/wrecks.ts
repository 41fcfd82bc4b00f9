// A moving vehicle whose monitor fills crashes, once (V8). Whoever wrote that damage posts the card, so it needs no GM.
import { tokensOf } from "../../../../core/actors/at-hand.ts";
import { actorAt } from "../../../../core/foundry/documents.ts";
import { inQueue } from "../../../../core/foundry/queue.ts";
import { attempt } from "../../../../core/foundry/refusal.ts";
import { onOwnReceipts } from "../../../../core/ledger/own-writes.ts";
import { derivedId } from "../../../../core/ledger/plans.ts";
import { isUndo, type Entry } from "../../../../core/ledger/rules/receipt.ts";
import { isVehicle } from "../ties.ts";
import { blowsTo, postCrash, wreckerOf } from "./crash.ts";

const isRunaway = (actor: Actor | null): boolean =>
  isVehicle(actor) && actor.system.speed > 0 && actor.system.stats.state !== "fine";

async function crashWreck(uuid: string, written: readonly Entry[]): Promise<void> {
  const vehicle = actorAt(uuid);
  if (!isVehicle(vehicle) || !isRunaway(vehicle)) return;
  const cause = wreckerOf(vehicle);
  // A speed that is typed for a wreck is no news. An Undo, or a blow that crossed with another, can move the cause.
  const isNews = (entry: Entry): boolean =>
    isUndo(entry) || blowsTo(vehicle).some(({ key }) => key === entry.key);
  if (!cause || !written.some(isNews)) return;
  // It goes by the slot, so that damage which is undone and applied again brings the same card back.
  const id = derivedId(`crash ${uuid} ${cause.slot}`);
  if (game.messages.has(id)) return;
  const isSecret = cause.audience !== null || tokensOf(vehicle).some(({ hidden }) => hidden);
  await postCrash(vehicle, vehicle.system.speed, isSecret ? "gm" : "public", { id, cause: cause.slot });
}

export function watchWrecks(): void {
  onOwnReceipts(isRunaway, ({ uuid }, written) => {
    void attempt(() => inQueue(`crash ${uuid}`, () => crashWreck(uuid, written)));
  });
}
