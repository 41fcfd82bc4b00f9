// What the Magic tab shows. Each part of magic gives its own section.
import { optionsOf } from "../../../core/forms/fields.ts";
import { t, term } from "../../../core/foundry/language.ts";
import { itemsOf } from "../../../core/items/model.ts";
import { idsOf } from "../../../core/rules/common.ts";
import { ATTRIBUTES } from "../rules/tables.ts";
import type { Runner } from "../runner/model.ts";
import { powersView } from "./adepts/view.ts";
import { astralView } from "./astral/view.ts";
import { drainedText } from "../drain/words.ts";
import { maximumWarning } from "./essence/essence.ts";
import { fociView } from "./foci/view.ts";
import { gearSpellsOf } from "./gear/convert.ts";
import { magicalRating, pathOf, PATHS, traditionOf, TRADITIONS } from "./rules/traditions.ts";
import { spellsView } from "./spells/words.ts";
import { summonerView } from "./spirits/view.ts";

/** A spell that is held by someone with no Magic must still be found, if only to delete it. */
export const hasMagicTab = (actor: Runner): boolean =>
  actor.system.attributes.magic.base > 0 ||
  actor.system.stats.attributes.magic > 0 ||
  itemsOf(actor, "power").length > 0 ||
  itemsOf(actor, "spell").length > 0;

function traditionView({ system }: Runner): object {
  const path = pathOf(system);
  const choice = (
    name: "path" | "tradition" | "attribute",
    group: string,
    ids: readonly string[],
  ): object => ({
    name,
    label: t(`Awakened.${name}`),
    options: optionsOf(group, ids, t("Awakened.inferred")).map((option) => ({
      ...option,
      on: option.value === system.awakened[name],
    })),
  });
  return {
    path: path && term("Path", path),
    tradition: path !== "adept" && term("Tradition", traditionOf(system)),
    rating: magicalRating(system),
    choices: [
      choice("path", "Path", PATHS),
      choice("tradition", "Tradition", idsOf(TRADITIONS)),
      choice("attribute", "Attribute", ATTRIBUTES),
    ],
  };
}

/** Null for someone who has no Magic tab. */
export const magicView = (actor: Runner): object | null =>
  hasMagicTab(actor)
    ? {
        ...traditionView(actor),
        gearSpells: gearSpellsOf(actor),
        powers: powersView(actor),
        foci: fociView(actor),
        astral: astralView(actor),
        overMost: maximumWarning(actor),
        summoner: summonerView(actor),
        spells: spellsView(actor),
        counterspells: actor.system.skills.sorcery.rank > 0,
        drained: drainedText("drain", actor),
      }
    : null;
