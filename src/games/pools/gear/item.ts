// What gear does as an Item.
import { optionsOf } from "../../../core/forms/fields.ts";
import { t } from "../../../core/foundry/language.ts";
import type { ItemType } from "../../../core/games.ts";
import type { ItemOf } from "../../../core/items/model.ts";
import { byId } from "../../../core/rules/common.ts";
import { HIDDEN } from "../../../core/sheets/schema-form.ts";
import { treatmentLooks, useGear } from "../healing/gear.ts";
import { implantLooks } from "../magic/essence/essence.ts";
import { useFocus } from "../magic/foci/commands.ts";
import { focusLooks, unbonded } from "../magic/foci/view.ts";
import { conversionOffer } from "../magic/gear/convert.ts";
import { isFocus } from "../magic/rules/foci.ts";
import { GearData } from "./model.ts";

export const GEAR_ITEM: ItemType<ItemOf<"gear">> = {
  model: GearData,
  looks: (item) => ({
    ...treatmentLooks(item),
    ...implantLooks(item),
    ...focusLooks(item),
    importKey: HIDDEN,
    kind: { options: optionsOf("GearKind", ["gear", "spell", "quality"]) },
    karma: {
      label: t("Advance.listed"),
      hint: t("Advance.listedHint"),
      isHidden: item.system.kind !== "quality",
      isWide: true,
    },
    // These are listed and edited among its modifiers.
    ...byId(["initiativeDice", "dice", "wild", "tests"], () => HIDDEN),
  }),
  offer: conversionOffer,
  use: (item, actor, held, options) =>
    isFocus(item.system.focus) ? useFocus(actor, held, options) : useGear(item, actor, held, options),
  isUsable: ({ system }) => system.treatment !== "" || isFocus(system.focus),
  // A copy was made by no import, so none may replace it.
  whenCopied: (item) => ({ importKey: "", isCounted: false, ...unbonded(item) }),
};
