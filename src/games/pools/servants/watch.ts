// Follows masters and servants, and has presence.ts look again whenever one of them changes.
import { isOurs } from "../../../core/actors/model.ts";
import { actorsWithReceipts, hasReceipts } from "../../../core/actors/tokens.ts";
import { actorAt } from "../../../core/foundry/documents.ts";
import { listen } from "../../../core/foundry/hooks.ts";
import { attempt } from "../../../core/foundry/refusal.ts";
import { runnerOf } from "../runner/model.ts";
import { nextStep, reconcile, release } from "./presence.ts";
import type { Servants } from "./servants.ts";

function look(all: Servants, uuids: readonly string[]): void {
  for (const uuid of game.ready ? new Set(uuids) : [])
    if (nextStep(all, uuid)) void attempt(() => reconcile(all, uuid));
}

const mastersOf = (all: Servants): string[] => all.called.map(({ system }) => system.summoned.by);

/** Each one's sheet shows something of the other's. */
function onChanged(all: Servants, actor: Actor | null): void {
  if (!isOurs(actor) || actor.pack) return;
  const by = all.sort.is(actor) && all.isCalled(actor) ? actor.system.summoned.by : actor.uuid;
  const servants = all.called.filter(({ system }) => system.summoned.by === by);
  if (!servants.length && !all.bondsOf(actorAt(by)).length) return;
  for (const other of by === actor.uuid ? servants : [actorAt(by)]) other?.render(false);
  look(all, [by]);
}

/** A last service that was a fight is done once that fight is over. */
function onFightOver(all: Servants, combat: Combat): void {
  const { done } = all.sort.labels;
  if (!done || !game.user.isActiveGM || !combat.started) return;
  const fought = new Set(combat.combatants.map(({ actor }) => actor?.uuid));
  for (const actor of new Set(mastersOf(all).flatMap((uuid) => runnerOf({ actor: uuid }) ?? [])))
    for (const servant of all.allOf(actor))
      if (!servant.services && (fought.has(actor.uuid) || fought.has(`Actor.${servant.id}`)))
        void attempt(() => release(all, servant, done));
}

/** Registers the setting of one sort of servant, and keeps the world in step with their bonds from then on. */
export function registerServants(all: Servants): void {
  all.roll.register();
  const changed = (actor: Actor | null): void => onChanged(all, actor);
  const lookAtAll = (): void => look(all, mastersOf(all));
  for (const verb of ["create", "update", "delete"]) listen(`${verb}Actor`, changed);
  listen("updateToken", (token: TokenDocument, changes: object) => {
    // A token that is linked, or is given another base actor, is no longer who it was.
    const isOther = "actorLink" in changes || "actorId" in changes;
    if (isOther) lookAtAll();
    if ((isOther || "delta" in changes) && !token.actorLink) changed(token.actor);
  });
  // Ctrl+Z brings back a deleted token under its old id, and so its servants.
  listen("createToken", (token: TokenDocument) => {
    if (!token.actorLink && hasReceipts(token)) changed(token.actor);
  });
  // A master can be a token, which goes with its scene or its base actor too.
  for (const name of ["Actor", "Token", "Scene"]) listen(`delete${name}`, lookAtAll);
  listen("deleteCombat", (combat: Combat) => onFightOver(all, combat));
  for (const name of ["ready", "userConnected"])
    listen(name, () =>
      look(all, [
        ...mastersOf(all),
        ...actorsWithReceipts().flatMap((actor) => (all.bondsOf(actor).length ? actor.uuid : [])),
      ]),
    );
}
