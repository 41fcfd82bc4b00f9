// The sheet on which a GM writes Twist ideas, and the Item type that index.ts registers with it.
import { optionsOf, sortedOptions } from "../../../core/forms/fields.ts";
import { elementId, templateParts } from "../../../core/foundry/applications.ts";
import { counted, t } from "../../../core/foundry/language.ts";
import type { ItemType } from "../../../core/games.ts";
import { isItem, type ItemOf } from "../../../core/items/model.ts";
import { byId } from "../../../core/rules/common.ts";
import { LegendItemSheet } from "../../../core/sheets/item-sheet.ts";
import { HIDDEN } from "../../../core/sheets/schema-form.ts";
import { CATEGORIES } from "../rules/categories.ts";
import { linesOf, MAJOR_LISTS, TWIST_KINDS } from "../rules/twist-ideas.ts";
import { TwistsData } from "./ideas-model.ts";

class TwistsSheet extends LegendItemSheet {
  static override DEFAULT_OPTIONS = { ...LegendItemSheet.DEFAULT_OPTIONS, position: { width: 660 } };
  static override PARTS = templateParts({
    header: "core/sheets/item-header",
    main: "games/skills/twists/sheet",
  });

  protected override async _prepareContext(): Promise<object> {
    const item: Item = this.document;
    const context = await super._prepareContext();
    if (!isItem(item, "twists")) return context;
    const { system } = item;
    return {
      ...context,
      isShipped: Boolean(item.pack) && !this.isEditable,
      kinds: TWIST_KINDS.map((kind) => ({
        heading: t(`Ideas.kind.${kind}`),
        id: elementId(this.id, kind, "heading"),
        lists: [kind, MAJOR_LISTS[kind]].map((list) => ({
          id: elementId(this.id, list),
          name: `system.${list}`,
          value: system[list],
          label: t(list === kind ? "Outcome.twist" : "Ideas.major"),
          count: counted("Ideas.count", linesOf(system[list]).length),
        })),
      })),
    };
  }
}

export const TWISTS_ITEM: ItemType<ItemOf<"twists">> = {
  model: TwistsData,
  sheet: TwistsSheet,
  isWorldOnly: true,
  looks: () => ({
    category: { options: sortedOptions("Category", CATEGORIES, t("Ideas.general")) },
    language: {
      label: t("Ideas.language"),
      options: optionsOf("Language", [...new Set(["en", "de", game.i18n.lang])], t("Ideas.anyLanguage")),
    },
    replaces: { label: t("Ideas.replaces"), isWide: true },
    // The sheet draws the lists itself.
    ...byId([...TWIST_KINDS, ...Object.values(MAJOR_LISTS)], () => HIDDEN),
  }),
};
