// What a Trick does as an Item: a click uses it. index.ts registers it.
import { sortedOptions } from "../../../core/forms/fields.ts";
import { t } from "../../../core/foundry/language.ts";
import type { ItemType } from "../../../core/games.ts";
import type { ItemOf } from "../../../core/items/model.ts";
import { isCharacter } from "../character/model.ts";
import { useTrick } from "../rolls/commands.ts";
import { CATEGORIES } from "../rules/categories.ts";
import { announceGrant, usesOfCopy } from "./grant.ts";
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
  whenCopied: (trick) => ({ uses: usesOfCopy(trick) }),
  announceGift: announceGrant,
  isSpent: (trick) => isCharacter(trick.actor) && trick.actor.system.usesLeft(trick) === 0,
  macroName: ({ name }) => t("Label.trick", { name }),
};
