// What a Matrix action means, in words: for the tab's list, the dialog and the card.
import type { Facts } from "../../../../core/cards/card.ts";
import { counted, t, term } from "../../../../core/foundry/language.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { bandOf } from "../../campaign/rules/legwork.ts";
import { MATRIX_ATTRIBUTES } from "../../rules/tables.ts";
import { actionOf, type Part } from "../rules/action-procedure.ts";
import { backdoorHours, candidatesLeft, HACKING, type MatrixActionId } from "../rules/actions.ts";
import { actionRule, programsOn } from "./choices.ts";
import { defenseText } from "./defense.ts";
import type { Target } from "./targets.ts";

/** What stands against it, by name alone: the figures are the GM's to know. */
export function oppositionText(action: MatrixActionId): string {
  const { against, fileRating, threshold } = actionRule(action);
  if (action === "jackOut") return t("Hacking.ifLocked", { pool: defenseText(against ?? []) });
  if (against) return t("Hacking.against", { pool: defenseText(against) });
  if (fileRating)
    return t("Hacking.against", { pool: t("Hacking.twice", { name: t(`Hacking.${fileRating}`) }) });
  if (action === "matrixSearch") return t("Hacking.extended", { minutes: HACKING.searchMinutes });
  return threshold ? t("Hacking.threshold", { threshold }) : t("Hacking.unopposed");
}

/** What examining an icon shows. */
export function figuresText(target: Target): string {
  const persona = target.actor?.system.persona;
  return withoutBlanks([
    `${t("Attribute.deviceRating")} ${target.rating}`,
    ...MATRIX_ATTRIBUTES.map((id) => persona && `${term("Attribute", id)} ${persona.attributes[id]}`),
    programsOn(target)
      .map(({ name }) => name)
      .join(", "),
  ]).join(" · ");
}

/** The bands of legwork (K2). */
export const depthText = (depth: number): string => t(`Hacking.Depth.${bandOf(depth)}`);

/** What came of it against one target, or against none; "" where the rows say it all. */
export function resultText(facts: Facts<"matrixAction">, { success, netHits }: Part, index: number): string {
  const action = actionOf(facts);
  const { name = "", level = "", rating = 0 } = facts.targets[index] ?? {};
  const id = facts.onlyFind ? "findIcon" : action;
  const key = success ? `MatrixWon.${id}` : `MatrixLost.${id}`;
  if (success === null || !game.i18n.has(`LE.${key}`)) return "";
  return t(key, {
    name,
    subject: facts.subject.name,
    count: netHits,
    access: term("Access", level),
    hours: counted("Hacking.hours", backdoorHours(rating)),
    files: counted("Hacking.files", candidatesLeft(Math.max(0, netHits))),
    metres: HACKING.jamMetres,
  });
}
