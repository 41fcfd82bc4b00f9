// A complex form in a few words, for its row on a sheet, its dialog and its card.
import { signed, t, term } from "../../../../core/foundry/language.ts";
import { isIn, withoutBlanks } from "../../../../core/rules/common.ts";
import { defenseText } from "../actions/defense.ts";
import { formRule, FORMS, type WrittenForm } from "../rules/forms.ts";

type Form = WrittenForm & { attribute: string };

/** What so many net hits do: "−2 Firewall". "" if the table judges it. */
export function resultText(form: Form, netHits: number): string {
  const { shifts } = formRule(form);
  if (shifts)
    return `${signed(shifts * netHits)} ${form.attribute ? term("Attribute", form.attribute) : t("Forms.oneAttribute")}`;
  return isIn(FORMS, form.effect) ? t(`FormDoes.${form.effect}`, { count: netHits }) : "";
}

/** "Each net hit: −1 Firewall". */
export function doesText(form: Form): string {
  const gifts = resultText(form, 1);
  return gifts && !formRule(form).isAction ? t("Spells.eachHit", { gifts }) : gifts;
}

/** "Against Willpower + Firewall", or "Threshold 4". */
export function againstText(form: Form): string {
  const { against, threshold } = formRule(form);
  if (against) return t("Forms.against", { pool: defenseText(against) });
  return threshold ? `${t("Field.threshold")} ${threshold}` : "";
}

export function formText(form: Form): string {
  const { fading, isSustained } = formRule(form);
  return withoutBlanks([
    `${t("Role.fading")} ${fading}`,
    doesText(form),
    isSustained && t("SpellDuration.sustained"),
  ]).join(" · ");
}
