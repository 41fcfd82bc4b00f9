// One skill roll as a row of a card. The cards of rolls, Help and Contests all use it.
import type { Row } from "../../../core/cards/view.ts";
import { t, term } from "../../../core/foundry/language.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { isThrown } from "../rules/call.ts";
import { scoreSkill } from "../rules/roll.ts";
import { skillInputOf, type Help, type SkillRoll } from "../rules/skill-thread.ts";
import { keptDice } from "./dice.ts";
import { rollChips } from "./lines.ts";

/** A roll's dice and its reasons, with the arithmetic if Majors or Help changed the kept die (P4). */
export function rollRow(
  roll: SkillRoll,
  opposed: boolean,
  helpers: readonly Help[] = [],
): Row & { notes: string[] } {
  const detail = withoutBlanks([
    opposed && (roll.trick || roll.skill),
    t(roll.skilled ? "Column.skilled" : "Column.unskilled"),
  ]).join(" · ");
  if (!isThrown(roll)) return { detail, chips: rollChips(roll, opposed), notes: [], folded: !opposed };
  const { kept, own, total, legendDie } = scoreSkill(skillInputOf(roll, helpers), { opposed });
  const steps = withoutBlanks([
    own !== kept && t("Card.lessMajors", { by: `− ${kept - own}` }),
    total > own && t("Card.plusHelp", { by: `+ ${total - own}` }),
  ]);
  const stated = withoutBlanks([
    roll.goal && term("Goal", roll.goal),
    roll.aspect && term("Aspect", roll.aspect),
  ]).map((text) => ({ text }));
  return {
    detail,
    dice: keptDice(roll.dice, kept),
    result: String(total),
    total: total === kept ? undefined : `→ ${total}`,
    chips: [...rollChips(roll, opposed), ...stated],
    notes: withoutBlanks([
      steps.length && `${kept} ${steps.join(" ")} = ${total}`,
      legendDie && t("Die.doubleSix"),
    ]),
  };
}
