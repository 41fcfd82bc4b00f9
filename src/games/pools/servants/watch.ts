// Follows masters and servants, and has presence.ts look again whenever one of them changes.
import { isOurs } from "../../../core/actors/model.ts";
import { actorsWithReceipts, hasReceipts } from "../../../core/actors/tokens.ts";
import { isRelinking, onDocuments, type DocumentEvent } from "../../../core/foundry/document-hooks.ts";
import { actorAt } from "../../../core/foundry/documents.ts";
import { listen } from "../../../core/foundry/hooks.ts";
import { attempt } from "../../../core/foundry/refusal.ts";
import { runnerOf, type Runner } from "../runner/model.ts";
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

/** The actor that an event has changed, if any. Ctrl+Z brings back a deleted token under its old id, and so its servants. */
function actorIn(event: DocumentEvent): Actor | null {
  const { verb, document, changes } = event;
  if (document instanceof Actor) return document;
  if (!(document instanceof TokenDocument) || document.actorLink) return null;
  const isChanged = verb === "create" ? hasReceipts(document) : isRelinking(event) || "delta" in changes;
  return isChanged ? document.actor : null;
}

/** Their servants may have no actors yet. */
const holdersOf = (all: Servants): string[] =>
  actorsWithReceipts().flatMap((actor) => (all.bondsOf(actor).length ? actor.uuid : []));

const sorts: Servants[] = [];

export function registerServants(all: Servants): void {
  all.roster.register();
  sorts.push(all);
}

/** Those of every sort who serve this master, and are in the world. */
export const servantsOf = (master: Runner): Actor[] =>
  sorts.flatMap((all) => all.of(master).flatMap(({ actor }) => actor ?? []));

/** Keeps the world in step with the bonds of every sort that is registered. */
export function watchServants(): void {
  onDocuments(["Actor", "Token", "Scene"], (event) => {
    const actor = actorIn(event);
    // A master can be a token, which goes with its scene or its base actor too.
    const mayBeGone = event.verb === "delete" || isRelinking(event);
    for (const all of sorts) {
      onChanged(all, actor);
      if (mayBeGone) look(all, mastersOf(all));
    }
  });
  listen("deleteCombat", (combat: Combat) => sorts.forEach((all) => onFightOver(all, combat)));
  for (const name of ["ready", "userConnected"])
    listen(name, () => sorts.forEach((all) => look(all, [...mastersOf(all), ...holdersOf(all)])));
}
