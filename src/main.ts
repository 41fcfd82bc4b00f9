// Registers everything with Foundry, and does nothing else.
import { api } from "./api.ts";
import { redrawAll } from "./chat/draw.ts";
import { ROLL_ENRICHER } from "./chat/enrichers.ts";
import { welcome } from "./commands/welcome.ts";
import { registerSheet } from "./compat/applications.ts";
import type { Changes } from "./compat/documents.ts";
import { attempt } from "./compat/refusal.ts";
import { listen, ownHook } from "./compat/registry.ts";
import { iconPath, loadPartials, SYSTEM_ID } from "./compat/system.ts";
import { ACTOR_MODELS } from "./data/actors.ts";
import { CARD_MODELS } from "./data/cards.ts";
import { ITEM_MODELS } from "./data/items.ts";
import { migrateWorld, warnOfUnreadable } from "./data/migrate.ts";
import { settings } from "./data/settings.ts";
import { onDiceSoNiceReady } from "./dice/dice-so-nice.ts";
import { LegendRoll } from "./dice/legend-roll.ts";
import { WildDie } from "./dice/wild-die.ts";
import { LegendActor } from "./documents/actor.ts";
import { LegendMessage } from "./documents/chat-message.ts";
import { LegendCombat, LegendCombatant } from "./documents/combat.ts";
import { LegendItem, onConditionWritten } from "./documents/item.ts";
import {
  actorsIn,
  onActorWritten,
  onCombatChanged,
  onSettingChanged,
  refreshActors,
} from "./documents/refresh.ts";
import { idsOf } from "./rules/common.ts";
import { CONDITIONS } from "./rules/skills/conditions.ts";
import { CharacterSheet, RunnerSheet } from "./sheets/actor-sheets.ts";
import { LegendItemSheet } from "./sheets/item-sheet.ts";
import {
  onHotbarDrop,
  onRenderActors,
  onRenderCompendiums,
  onRenderHud,
  onRenderTracker,
} from "./sheets/sidebar.ts";

const PARTIALS = [
  "button",
  "dice",
  "field",
  "pips",
  "item-tools",
  "heading",
  "number",
  "runner-edit",
  "runner-tests",
];

function registerDocuments(): void {
  const poolBars = { bar: ["physical", "stun", "edge"], value: ["karma"] };
  const trackableAttributes = {
    character: { bar: ["legendDice"], value: ["advantages"] },
    npc: { bar: [], value: ["advantages"] },
    runner: poolBars,
    grunt: poolBars,
  };
  Object.assign(CONFIG.Actor, { documentClass: LegendActor, trackableAttributes });
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  Object.assign(CONFIG.Item, { documentClass: LegendItem });
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.ChatMessage, { documentClass: LegendMessage });
  Object.assign(CONFIG.ChatMessage.dataModels, CARD_MODELS);
  Object.assign(CONFIG.Combat, { documentClass: LegendCombat, initiative: { formula: "3d6", decimals: 0 } });
  Object.assign(CONFIG.Combatant, { documentClass: LegendCombatant });
}

listen("init", () => {
  Object.assign(game.system, { api });
  registerDocuments();
  // First, so that it serves `/r`. Foundry's own stays in the list, to revive the rolls that it stored.
  CONFIG.Dice.rolls.unshift(LegendRoll);
  CONFIG.Dice.terms.w = WildDie;
  CONFIG.TextEditor.enrichers.push(ROLL_ENRICHER);
  for (const id of idsOf(CONDITIONS)) {
    const status = {
      id,
      name: `LE.Condition.${id}`,
      img: iconPath(id),
      hud: { actorTypes: ["character", "npc"] },
    };
    CONFIG.statusEffects.push(status);
  }
  for (const setting of Object.values(settings)) setting.register();
  registerSheet(Actor, SYSTEM_ID, CharacterSheet, ["character", "npc"]);
  registerSheet(Actor, SYSTEM_ID, RunnerSheet, ["runner", "grunt"]);
  registerSheet(Item, SYSTEM_ID, LegendItemSheet, idsOf(ITEM_MODELS));
  loadPartials(PARTIALS);
});

// Actors were first prepared before the encounters that they are in.
listen("setup", () => refreshActors(game.combats.contents.flatMap(actorsIn)));

listen("ready", () =>
  attempt(async () => {
    if (game.user.isGM) warnOfUnreadable();
    if (game.user.isActiveGM) await migrateWorld();
    await welcome();
  }),
);

listen("updateActor", (actor: Actor, changes: Changes) => onActorWritten(actor, changes));
listen("deleteActor", redrawAll);
listen("deleteToken", redrawAll);
for (const verb of ["create", "update", "delete"]) {
  listen(`${verb}Item`, (item: Item) => onActorWritten(item.actor));
  listen(`${verb}Combat`, onCombatChanged);
}
listen("createItem", (item: Item, _options: object, userId: string) => onConditionWritten(item, userId));
listen("updateItem", (item: Item, _changes: Changes, _options: object, userId: string) =>
  onConditionWritten(item, userId),
);
listen("createCombatant", (combatant: Combatant) => refreshActors([combatant.actor]));
listen("deleteCombatant", (combatant: Combatant) => refreshActors([combatant.actor]));
listen("userConnected", redrawAll);
listen(ownHook("settingChanged"), onSettingChanged);

listen("renderActorDirectory", onRenderActors);
listen("renderCompendiumDirectory", onRenderCompendiums);
listen("renderCombatTracker", onRenderTracker);
listen("renderTokenHUD", onRenderHud);
listen("hotbarDrop", onHotbarDrop);
listen("diceSoNiceReady", onDiceSoNiceReady);
