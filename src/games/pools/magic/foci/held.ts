// The fields that make gear or a weapon a focus, the foci that an actor holds, and the dice that those give (M15).
import { booleanField, groupField, integerField, textField } from "../../../../core/foundry/fields.ts";
import { t } from "../../../../core/foundry/language.ts";
import { itemsOf, type ItemOf } from "../../../../core/items/model.ts";
import type { ModifierSource } from "../../../../core/modifiers/sources.ts";
import { focusRules, isFocus, isWorking } from "../rules/foci.ts";

export type FocusItem = ItemOf<"gear"> | ItemOf<"weapon">;

export const focusField = () =>
  groupField({
    kind: textField(),
    force: integerField(1, 1, 99),
    of: textField(),
    isBonded: booleanField(),
    isActive: booleanField(),
  });

export const fociOf = (actor: Actor): FocusItem[] =>
  [...itemsOf(actor, "gear"), ...itemsOf(actor, "weapon")].filter(({ system }) => isFocus(system.focus));

export const workingFoci = (actor: Actor): FocusItem[] =>
  fociOf(actor).filter(({ system }) => isWorking(system.focus));

/** The pool keeps only the strongest of the lines whose kind is "focus". */
export const FOCI_SOURCE: ModifierSource = {
  isOurOwn: true,
  modifiersOf: (actor) =>
    workingFoci(actor).flatMap(({ id, name, system }) =>
      focusRules(system.focus, id, t("Focus.ask")).map((rule) => ({
        ...rule,
        source: { kind: "focus", name, id },
      })),
    ),
  isShownElsewhere: true,
};
