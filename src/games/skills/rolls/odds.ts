// The odds that a skill roll's dialog shows: a bar for each outcome, and what spending on the roll would gain.
import { chart, improves, percent } from "../../../core/forms/odds.ts";
import type { Odds } from "../../../core/forms/question.ts";
import { t } from "../../../core/foundry/language.ts";
import { sum, withoutBlanks } from "../../../core/rules/common.ts";
import { skillOdds, type SkillOdds } from "../rules/odds.ts";
import { cellFor, type TableCell } from "../rules/roll.ts";
import type { PreparedSkill } from "./prepare.ts";

const cellName = ({ success, extra }: TableCell): string =>
  withoutBlanks([t(success ? "Outcome.success" : "Outcome.twist"), extra && t(`Extra.${extra}`)]).join(" + ");

/** What a skill roll is trying for: the table, a known result to beat and what that does, or (a challenge) simply to be high. */
export type SkillAim = "table" | "high" | { beat: number; gain: "helps" | "wins" };

/** What the dialog gives the chance of. */
function aimName(aim: SkillAim): string {
  if (aim === "table") return t("Outcome.success");
  return aim === "high" ? t("Odds.orMore", { result: 4 }) : t(`Odds.${aim.gain}`, { result: aim.beat + 1 });
}

function skillOddsOf({ roll, net }: PreparedSkill): SkillOdds {
  const [advantages, disadvantages] = [Number(net === "advantage"), Number(net === "disadvantage")];
  return skillOdds({ skilled: roll.skilled, majors: roll.majors, advantages, disadvantages });
}

/** `spends` holds the roll as it would be without, and with, each thing that could be spent on it. */
export function oddsOfSkill(
  prepared: PreparedSkill,
  aim: SkillAim,
  spends: [name: string, without: PreparedSkill, withIt: PreparedSkill][],
): Odds {
  const beat = typeof aim === "object" ? aim.beat : 3;
  const chance = (roll: PreparedSkill): number =>
    aim === "table" ? skillOddsOf(roll).success : sum(skillOddsOf(roll).results.slice(beat));
  const name = aimName(aim);

  const bars = new Map<string, { label: string; chance: number; tone: string }>();
  skillOddsOf(prepared).results.forEach((share, row) => {
    const cell = cellFor(prepared.roll.skilled, row + 1);
    const label = aim === "table" ? cellName(cell) : String(row + 1);
    const tone = aim === "high" ? "" : (aim === "table" ? cell.success : row >= beat) ? "good" : "bad";
    bars.set(label, { label, tone, chance: share + (bars.get(label)?.chance ?? 0) });
  });
  return {
    bars: chart([...bars.values()]),
    lines:
      beat >= 6
        ? [t("Odds.unbeatable", { result: beat })]
        : [
            `${name}: ${percent(chance(prepared))}`,
            ...spends.map(([spend, without, withIt]) =>
              improves(spend, name, chance(without), chance(withIt)),
            ),
          ],
  };
}
