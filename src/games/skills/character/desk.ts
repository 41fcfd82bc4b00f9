// What the GM's desk shows of each character, and this game's button there. The desk asks through the game module.
import { nameOf } from "../../../core/actors/model.ts";
import { t } from "../../../core/foundry/language.ts";
import type { DeskRules } from "../../../core/game-parts.ts";
import { itemsOf } from "../../../core/items/model.ts";
import { settings } from "../../../core/settings.ts";
import { pipsView } from "../../../core/sheets/pips.ts";
import { openDeclarations } from "../declarations/window.ts";
import { pursuitState } from "../rules/ledger.ts";
import { MOST_LEGEND_DICE } from "../rules/roll.ts";
import { awardLegendDie } from "./awards.ts";
import type { Character } from "./model.ts";
import { askForNpcs } from "./creation.ts";
import { pursuitText } from "./view.ts";

const names = (items: readonly Item[]): string => items.map(({ name }) => name).join(", ");

export const SKILL_DESK: DeskRules<Character> = {
  buttons: {
    legend: { label: "Button.awardLegendDie", press: () => awardLegendDie() },
    declarations: { label: "Declare.list", press: openDeclarations },
    npc: { label: "Npc.button", press: askForNpcs },
  },
  member(actor) {
    const { legendDice, goal, folded } = actor.system;
    const isOpen = pursuitState(folded.tally, settings.session.get()) === "open";
    return {
      facts: [
        { label: t("Sheet.conditions"), text: names(itemsOf(actor, "condition")) },
        { label: t("Sheet.goal"), text: isOpen ? goal : `${goal} (${pursuitText(actor)})` },
        { label: t("Sheet.flaws"), text: names(itemsOf(actor, "flaw")) },
      ],
      pips: pipsView("legendDice", t("Counter.legendDice"), legendDice.value, MOST_LEGEND_DICE),
    };
  },
  skills: (actor) => itemsOf(actor, "skill").map(({ name }) => [name, nameOf(actor)]),
};
