// What a kind of IC is called, and what it does, in words.
import { t, term } from "../../../../core/foundry/language.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { icRow } from "../rules/ic.ts";

export const icName = (type: string): string => term("IcType", type);

export const resistedText = (type: string): string =>
  icRow(type)
    .against.map((id) => t(`Attribute.${id}`))
    .join(" + ");

/** What a hit does. It is worded from the row, so that a module's change to the table shows. */
export function hitText(type: string, rating: number): string {
  const { damage, biofeedback, lowers, does } = icRow(type);
  return withoutBlanks([
    damage && t(`IcHit.${damage}`, { rating }),
    biofeedback && t("IcHit.biofeedback", { rating }),
    lowers && t("IcHit.lowers", { attribute: t(`Attribute.${lowers}`) }),
    does && term("IcHit", does),
  ]).join(" · ");
}
