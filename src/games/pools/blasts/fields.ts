// What a weapon stores of its blast, and how its sheet draws that. Its own damage is that at ground zero.
import { sortedOptions } from "../../../core/forms/fields.ts";
import { integerField, listField, textField } from "../../../core/foundry/fields.ts";
import { t } from "../../../core/foundry/language.ts";
import type { FieldLook } from "../../../core/sheets/schema-form.ts";
import { STATUSES } from "../rules/statuses.ts";

export const blastFields = () => ({
  /** In metres. With none, the weapon makes an ordinary attack (C9). */
  radius: integerField(),
  close: integerField(),
  near: integerField(),
  /** What it leaves on everyone in it, at which level, and for how many rounds; 0 is each status's own time. */
  statuses: listField(textField()),
  level: integerField(1, 1),
  rounds: integerField(),
});

/** No blast gives these. */
const STANCES = ["cover", "dead", "surprised"];

/** Only the radius shows until there is one. */
export function blastLooks(radius: number): Record<string, FieldLook> {
  const given = Object.entries(STATUSES).flatMap(([id, { isGiven }]) =>
    isGiven || STANCES.includes(id) ? [] : id,
  );
  const looks = Object.keys(blastFields()).map((name) => [
    `blast.${name}`,
    {
      label: t(`BlastField.${name}`),
      isHidden: !radius && name !== "radius",
      hint: { radius: t("BlastField.radiusHint"), rounds: t("BlastField.roundsHint") }[name],
      options: name === "statuses" ? sortedOptions("Status", given) : undefined,
    },
  ]);
  return Object.fromEntries(looks);
}
