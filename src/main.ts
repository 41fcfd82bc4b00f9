// Registers everything with Foundry, and does nothing else.
import { api } from "./api.ts";
import { ROLL_ENRICHER } from "./chat/enrichers.ts";
import { welcome } from "./commands/welcome.ts";
import { registerIdHelper, registerSheet } from "./compat/applications.ts";
import { attempt } from "./compat/refusal.ts";
import { listen } from "./compat/registry.ts";
import { iconPath, loadPartials, SYSTEM_ID } from "./compat/system.ts";
import { ITEM_MODELS } from "./data/items.ts";
import { settings } from "./data/settings.ts";
import { onDiceSoNiceReady } from "./dice/dice-so-nice.ts";
import { LegendRoll } from "./dice/legend-roll.ts";
import { WildDie } from "./dice/wild-die.ts";
import { followTheWorld, openWorld, registerDocuments } from "./documents/register.ts";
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
import { LegendToken } from "./sheets/token.ts";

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

listen("init", () => {
  Object.assign(game.system, { api });
  registerDocuments();
  Object.assign(CONFIG.Token, { objectClass: LegendToken });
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
  registerIdHelper();
  loadPartials(PARTIALS);
});

listen("ready", () =>
  attempt(async () => {
    await openWorld();
    await welcome();
  }),
);

followTheWorld();

listen("renderActorDirectory", onRenderActors);
listen("renderCompendiumDirectory", onRenderCompendiums);
listen("renderCombatTracker", onRenderTracker);
listen("renderTokenHUD", onRenderHud);
listen("hotbarDrop", onHotbarDrop);
listen("diceSoNiceReady", onDiceSoNiceReady);
