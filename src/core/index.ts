// Registers core with Foundry, and passes on to Foundry whatever a game or a module registers with core. main.ts
// imports it for these hooks.
import { LegendActor } from "./actors/document.ts";
import { LegendToken } from "./actors/token-bars.ts";
import { LegendTokenDocument } from "./actors/token-document.ts";
import { watchTokenNames } from "./actors/token-names.ts";
import { addCalls } from "./calls.ts";
import { cardModel } from "./cards/card.ts";
import { LegendMessage } from "./cards/document.ts";
import { cardKinds, registerCard } from "./cards/kinds.ts";
import { NOTICE_CARD } from "./cards/notices.ts";
import { onDiceSoNiceReady } from "./dice/dice-so-nice.ts";
import { LegendRoll } from "./dice/legend-roll.ts";
import { LegendCombat, LegendCombatant } from "./encounters/documents.ts";
import { INITIATIVE_CARD } from "./encounters/initiative.ts";
import { INITIATIVES_CARD } from "./encounters/initiatives.ts";
import { registerIdHelper, registerSheet } from "./foundry/applications.ts";
import { listen } from "./foundry/hooks.ts";
import { attempt } from "./foundry/refusal.ts";
import { loadPartials, SYSTEM_ID } from "./foundry/system.ts";
import { games, tables, type GameModule } from "./games.ts";
import { LegendItem } from "./items/document.ts";
import { onHotbarDrop } from "./items/hotbar.ts";
import { onCanvasDrop } from "./items/token-drop.ts";
import { earnedItemTypes } from "./ledger/rules/gains.ts";
import { CORE_MODIFIER_SOURCES } from "./modifiers/core-sources.ts";
import { LegendEffect } from "./modifiers/effect-document.ts";
import { modifierSources } from "./modifiers/sources.ts";
import { refreshOnChanges } from "./refresh.ts";
import { GAME_CHOICES, settings } from "./settings.ts";
import { LegendItemSheet } from "./sheets/item-sheet.ts";
import { onRenderCompendiums, onRenderTracker } from "./sheets/sidebar.ts";
import { worldOpened } from "./storage/open-world.ts";

const PARTIALS = {
  button: "core/cards/button",
  changes: "core/cards/changes",
  dice: "core/dice/dice",
  story: "core/story/story",
  field: "core/forms/field",
  banner: "core/sheets/banner",
  counters: "core/sheets/counters",
  pane: "core/sheets/pane",
  pips: "core/sheets/pips",
  "paper-pips": "core/sheets/paper-pips",
  "item-tools": "core/sheets/item-tools",
  heading: "core/sheets/heading",
  number: "core/sheets/number",
  breakdown: "core/modifiers/breakdown",
};

function registerDocuments(): void {
  Object.assign(CONFIG.Actor, { documentClass: LegendActor, trackableAttributes: {} });
  Object.assign(CONFIG.Item, { documentClass: LegendItem });
  Object.assign(CONFIG.ActiveEffect, { documentClass: LegendEffect });
  Object.assign(CONFIG.ChatMessage, { documentClass: LegendMessage });
  Object.assign(CONFIG.Token, { documentClass: LegendTokenDocument, objectClass: LegendToken });
  Object.assign(CONFIG.Combat, { documentClass: LegendCombat, initiative: { formula: "3d6", decimals: 0 } });
  Object.assign(CONFIG.Combatant, { documentClass: LegendCombatant });
}

function installGame(id: string, module: GameModule): void {
  addCalls(module.calls);
  Object.assign(tables, module.tables);
  GAME_CHOICES[id] = `LE.Game.${id}`;
  for (const [type, { model, sheet, trackable }] of Object.entries(module.actorTypes)) {
    Object.assign(CONFIG.Actor.dataModels, { [type]: model });
    Object.assign(CONFIG.Actor.trackableAttributes, { [type]: trackable });
    registerSheet(Actor, SYSTEM_ID, sheet, [type]);
  }
  for (const [type, { model, sheet = LegendItemSheet }] of Object.entries(module.itemTypes)) {
    Object.assign(CONFIG.Item.dataModels, { [type]: model });
    registerSheet(Item, SYSTEM_ID, sheet, [type]);
  }
  for (const type of module.earnedItemTypes) earnedItemTypes.add(type);
}

listen("init", () => {
  registerDocuments();
  // First, so that it serves `/r`. Foundry's own stays in the list, to revive the rolls that it stored.
  CONFIG.Dice.rolls.unshift(LegendRoll);
  for (const setting of Object.values(settings)) setting.register();
  registerIdHelper();
  loadPartials(PARTIALS);

  games.onRegister(installGame);
  cardKinds.onRegister((type, kind) =>
    Object.assign(CONFIG.ChatMessage.dataModels, { [type]: cardModel(kind) }),
  );
  modifierSources.registerAll(CORE_MODIFIER_SOURCES);
  registerCard("notice", NOTICE_CARD);
  registerCard("initiative", INITIATIVE_CARD);
  registerCard("initiatives", INITIATIVES_CARD);
});

listen("ready", () => attempt(worldOpened));

refreshOnChanges();
watchTokenNames();

listen("renderCompendiumDirectory", onRenderCompendiums);
listen("renderCombatTracker", onRenderTracker);
listen("dropCanvasData", onCanvasDrop);
listen("hotbarDrop", onHotbarDrop);
listen("diceSoNiceReady", onDiceSoNiceReady);
