// Ammunition in words: for the sheet and the reload dialog.
import { listed, signed, t, term } from "../../../core/foundry/language.ts";
import { itemsOf } from "../../../core/items/model.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { ammunitionRule } from "../rules/ammunition.ts";

/** "AR +1 · Damage −1 · Stun". */
export function effectText(type: string): string {
  const { rating, damage, stun, element } = ammunitionRule(type);
  return withoutBlanks([
    rating && t("Dialog.rating", { rating: signed(rating) }),
    damage && `${t("Field.damage")} ${signed(damage)}`,
    stun && t("Counter.stun"),
    element && term("Element", element),
  ]).join(" · ");
}

export const ammunitionView = (actor: Actor): object[] =>
  itemsOf(actor, "ammunition").map(({ id, name, img, system: { type, count, fits } }) => ({
    id,
    name,
    img,
    left: t("Sheet.left", { count }),
    text: withoutBlanks([effectText(type), listed(fits.map((kind) => term("AttackKind", kind)))]).join(" · "),
  }));
