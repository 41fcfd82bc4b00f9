// What a Trick does as an Item: a click uses it. index.ts registers it.
import { sortedOptions } from "../../../core/forms/fields.ts";
import { t } from "../../../core/foundry/language.ts";
import type { ItemType } from "../../../core/games.ts";
import type { ItemOf } from "../../../core/items/model.ts";
import { isCharacter } from "../character/model.ts";
import { useTrick } from "../rolls/commands.ts";
import { CATEGORIES } from "../rules/categories.ts";
import { TrickData } from "./model.ts";

export const TRICK_ITEM: ItemType<ItemOf<"trick">> = {
  model: TrickData,
  looks: () => ({
    category: { options: sortedOptions("Category", CATEGORIES, "–") },
    uses: { hint: t("Sheet.usesHint") },
  }),
  isRolled: true,
  isSingle: true,
  use: (_trick, actor, held, options) => useTrick(actor, held, options),
  // One from another sheet arrives with the uses that it has left there.
  whenCopied(trick) {
    const left = isCharacter(trick.actor) && trick.actor.system.usesLeft(trick);
    return left ? { uses: left } : {};
  },
  macroName: ({ name }) => t("Label.trick", { name }),
};
