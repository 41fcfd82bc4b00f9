// Listens to Foundry's hooks, and redraws the cards, sheets, tracker and HUD that a change elsewhere has put out of
// date. Foundry itself redraws a sheet only when its own actor changes.
import { redrawMarks } from "./actors/marks.ts";
import { actorsWithReceipts } from "./actors/tokens.ts";
import type { Card } from "./cards/card.ts";
import { redrawAll } from "./cards/draw.ts";
import { onActorChanged } from "./cards/redraws.ts";
import { combatantOf } from "./encounters/confrontation.ts";
import { redrawTracker, reorder } from "./encounters/reorder.ts";
import { forgetTurnsIfReset, noteTurnsHad } from "./encounters/turns-had.ts";
import { actorAt, type Changes } from "./foundry/documents.ts";
import { changesOwnership, listen, ownHook, userIdIn } from "./foundry/hooks.ts";
import { onceForAll } from "./foundry/queue.ts";
import { attempt } from "./foundry/refusal.ts";
import { counterKinds } from "./ledger/rules/counter-kinds.ts";
import { giveOwnCounters } from "./ledger/token-counters.ts";
import { repliesTo } from "./threads/card-index.ts";
import { partiesTo } from "./threads/thread.ts";

/** A new round changes no actor, but their counters' limits go by it, and some counters lapse. */
function refreshActors(actors: readonly (Actor | null | undefined)[]): void {
  for (const actor of new Set(actors)) {
    if (!actor) continue;
    actor.reset();
    actor.render(false);
    redrawMarks(actor);
    onActorChanged(actor);
  }
}

/** For a game whose actors go by one another's data. `userId` is whoever made the change that they depend on. */
export function refreshDependants(actors: readonly Actor[], userId?: string): void {
  refreshActors(actors);
  if (!actors.some(combatantOf)) return;
  game.combats.forEach((combat) => reorder(combat, userId));
  redrawTracker();
}

const actorsIn = (combat: Combat): (Actor | null)[] => combat.combatants.map((combatant) => combatant.actor);

export function onCombatChanged(combat: Combat): void {
  refreshActors(actorsIn(combat));
  // The tracker may have drawn its rows before the actors were refreshed.
  redrawTracker();
}

function onCombatUpdated(combat: Combat, changes: Changes, options: Changes, userId: string): void {
  const isTurnPassed = ("turn" in changes || "round" in changes) && options.turnEvents !== false;
  if (isTurnPassed) noteTurnsHad(combat, options);
  forgetTurnsIfReset(combat);
  reorder(combat, userId, { isTurnPassed, isNewRound: isTurnPassed && "round" in changes });
}

/** Any of these changes can shift a score. The last of a document hook's parameters is the id of whoever made it. */
function reorderOnChanges(): void {
  const reorderAll = (...given: unknown[]): void =>
    game.combats.forEach((combat) => reorder(combat, userIdIn(given)));
  for (const name of ["Actor", "Token", "Item", "ActiveEffect"])
    for (const verb of ["create", "update", "delete"])
      listen(verb + name, (...given: unknown[]) =>
        onceForAll(`order ${userIdIn(given)}`, () => reorderAll(...given)),
      );
  for (const name of ["setup", "createCombat", "createCombatant"]) listen(name, reorderAll);
  listen("updateCombat", onCombatUpdated);
}

function onActorWritten(actor: Actor | null, changes?: Changes): void {
  if (!actor || actor.pack) return;
  onActorChanged(actor, changes);
  redrawMarks(actor);
  if (changes && changesOwnership(changes)) redrawAll();
  if (combatantOf(actor)) redrawTracker();
  const hud = canvas?.hud?.token;
  // Drawing it again would take a bar's box away from under whoever is typing in it.
  const isTyping = document.activeElement?.matches("#token-hud input");
  if (hud?.rendered && hud.object?.actor?.uuid === actor.uuid && !isTyping) void hud.render();
}

/** A batch of writes to unlinked tokens' actors arrives as updates of the tokens. */
function onTokenWritten(token: TokenDocument, changes: Changes, _options: object, userId: string): void {
  if (changes.delta && !token.actorLink) onActorWritten(token.actor, changes.delta as Changes);
  if (!("actorLink" in changes || "actorId" in changes)) return;
  redrawAll();
  if (userId === game.user.id) void attempt(() => giveOwnCounters([token], changes.actorLink === false));
}

/** A sheet's recent changes keep a blind roll's secret until it is revealed. */
export function onBlindChanged(root: Card | null): void {
  for (const { actor } of root ? partiesTo(root, repliesTo(root.id)) : []) actorAt(actor)?.render(false);
}

function onSettingChanged(key: string): void {
  if (key === "game") for (const tab of [ui.actors, ui.compendium]) void tab?.render();
  if (key !== "session") return;
  // Cards and counters can both go by the game session.
  redrawAll();
  const lapsing = counterKinds.all.some(({ path, lapses }) => path && lapses === "session");
  if (lapsing) refreshActors(actorsWithReceipts());
  for (const actor of game.actors) actor.render(false);
}

export function refreshOnChanges(): void {
  // Actors were first prepared before the encounters that they are in.
  listen("setup", () => refreshActors(game.combats.contents.flatMap(actorsIn)));

  listen("updateActor", (actor: Actor, changes: Changes) => onActorWritten(actor, changes));
  listen("updateToken", onTokenWritten);
  for (const name of ["Actor", "Token", "Scene"])
    for (const verb of ["create", "delete"]) listen(verb + name, redrawAll);
  // Tokens that arrive inside a scene are not created one by one.
  listen("createScene", (scene: Scene, _options: object, userId: string) => {
    if (userId === game.user.id && !scene.pack) void attempt(() => giveOwnCounters(scene.tokens.contents));
  });
  for (const verb of ["create", "update", "delete"]) {
    listen(`${verb}Item`, (item: Item) => onActorWritten(item.actor));
    listen(`${verb}ActiveEffect`, ({ parent }: ActiveEffect) =>
      onActorWritten(parent instanceof Item ? parent.actor : parent),
    );
    listen(`${verb}Combat`, onCombatChanged);
  }
  listen("createCombatant", (combatant: Combatant) => refreshActors([combatant.actor]));
  listen("deleteCombatant", (combatant: Combatant) => refreshActors([combatant.actor]));
  listen("userConnected", redrawAll);
  listen(ownHook("settingChanged"), onSettingChanged);
  // Last, so that the actors have been refreshed.
  reorderOnChanges();
}
