// Listens to Foundry's hooks, and redraws the cards, sheets, tracker and HUD that a change elsewhere has put out of
// date. Foundry itself redraws a sheet only when its own actor changes.
import { redrawMarks } from "./actors/marks.ts";
import { actorsWithReceipts } from "./actors/tokens.ts";
import type { Card } from "./cards/card.ts";
import { redrawAll } from "./cards/draw.ts";
import { onActorChanged } from "./cards/redraws.ts";
import { combatantOf } from "./encounters/confrontation.ts";
import { redrawTracker, reorderAll, reorderOnChanges } from "./encounters/reorder.ts";
import { isRelinking, onActorUpdates, onDocuments, type DocumentEvent } from "./foundry/document-hooks.ts";
import { actorAt, type Changes } from "./foundry/documents.ts";
import { changesOwnership, listen, ownHook } from "./foundry/hooks.ts";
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
  reorderAll(userId);
  redrawTracker();
}

const actorsIn = (combat: Combat): (Actor | null)[] => combat.combatants.map((combatant) => combatant.actor);

export function onCombatChanged(combat: Combat): void {
  refreshActors(actorsIn(combat));
  // The tracker may have drawn its rows before the actors were refreshed.
  redrawTracker();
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

/** A token that has become its own actor needs counters of its own. Whoever made the change writes them. */
function onTokenChanged(event: DocumentEvent<TokenDocument>): void {
  const wasLinked = Reflect.get(event.changes, "actorLink") === false;
  if (isRelinking(event) && event.userId === game.user.id)
    void attempt(() => giveOwnCounters([event.document], wasLinked));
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

  onActorUpdates(onActorWritten);
  // Cards go by who exists.
  onDocuments(["Actor", "Token", "Scene"], (event) => {
    if (event.verb !== "update" || isRelinking(event)) redrawAll();
  });
  onDocuments(["Token"], onTokenChanged);
  // Tokens that arrive inside a scene are not created one by one.
  listen("createScene", (scene: Scene, _options: object, userId: string) => {
    if (userId === game.user.id && !scene.pack) void attempt(() => giveOwnCounters(scene.tokens.contents));
  });
  onDocuments<Item>(["Item"], ({ document }) => onActorWritten(document.actor));
  onDocuments<ActiveEffect>(["ActiveEffect"], ({ document: { parent } }) =>
    onActorWritten(parent instanceof Item ? parent.actor : parent),
  );
  onDocuments<Combat>(["Combat"], ({ document }) => onCombatChanged(document));
  listen("createCombatant", (combatant: Combatant) => refreshActors([combatant.actor]));
  listen("deleteCombatant", (combatant: Combatant) => refreshActors([combatant.actor]));
  listen("userConnected", redrawAll);
  listen(ownHook("settingChanged"), onSettingChanged);
  // Last, so that the actors have been refreshed.
  reorderOnChanges();
}
