// What makes up each derived number of a runner's, for the sheet's tooltips.
import { momentOf } from "../../../core/encounters/confrontation.ts";
import { counted, signed, t } from "../../../core/foundry/language.ts";
import { unlessRefused } from "../../../core/foundry/refusal.ts";
import type { Gathered } from "../../../core/modifiers/rules/gather.ts";
import { breakdown, sourceName, type Breakdown } from "../../../core/modifiers/words.ts";
import { essenceBreakdown } from "../magic/essence/essence.ts";
import type { Budget } from "../rules/actions.ts";
import { barredBy, buildPool, type Surroundings } from "../rules/pool.ts";
import type { Roller } from "../rules/runner.ts";
import { budgetUnder } from "../rules/statuses.ts";
import { figureLines, partText, rollLineText } from "../tests/lines.ts";
import { poolChoiceOf, TEST_DEFAULTS, type TestChoices } from "../tests/prepare.ts";
import type { Runner } from "./model.ts";

/** The dice that clicking this would roll, and why. `pool` is null if it cannot be attempted. */
export function poolView(
  name: string,
  roller: Roller,
  choices: Partial<TestChoices>,
  around?: Surroundings,
): { pool: number | null; why?: Breakdown } {
  const built = unlessRefused(() => {
    const choice = poolChoiceOf({ ...TEST_DEFAULTS, ...choices });
    return barredBy(choice, roller) ? null : buildPool(choice, roller, around);
  });
  if (!built) return { pool: null };
  const wild = built.wildLines.map(({ source }) =>
    partText({ kind: "wild", name: sourceName(source), dice: 0 }),
  );
  return {
    pool: built.size,
    why: breakdown(`${name}: ${counted("Card.dice", built.size)}`, [...built.parts.map(partText), ...wild]),
  };
}

export const explained = (name: string, figure: Gathered): Breakdown =>
  breakdown(`${name}: ${figure.total}`, figureLines(figure));

/** The lines of a second figure, under its own name. */
const inOneLine = (name: string, figure: Gathered): string =>
  `${name} ${figure.total}: ${figureLines(figure).join(", ")}`;

/** A round has one Major, and one Minor more than the Initiative Dice (S7). */
function actionsBreakdown(actor: Runner): Breakdown | undefined {
  const at = momentOf(actor);
  if (!at) return undefined;
  const dice = actor.system.stats.initiativeDice;
  const budget = actor.system.fullBudget;
  const allowed = budgetUnder(budget, actor.system.statuses);
  const left = actor.system.actionsLeft(at);
  const spent = (size: keyof Budget): number => left[size] - allowed[size];
  const line = (size: keyof Budget, shares: [string, number][]): string => {
    const all: [string, number][] = [
      ...shares,
      [t("Part.statuses"), allowed[size] - budget[size]],
      [t("Part.thisRound"), spent(size)],
    ];
    return `${t(`ActionCost.${size}`)}: ${all
      .filter(([, by]) => by)
      .map(([name, by]) => `${name} ${signed(by)}`)
      .join(", ")}`;
  };
  return breakdown(t("Sheet.actions"), [
    line("major", [[t("Part.base"), budget.major]]),
    line("minor", [
      [t("Part.base"), 1],
      [t("Field.initiativeDice"), dice],
      [t("Part.limit"), budget.minor - 1 - dice],
    ]),
  ]);
}

export function breakdownsOf(actor: Runner): Record<string, Breakdown | undefined> {
  const { physical, stun, overflow, wounds, woundsLater, defenseRating, initiative, initiativeDice } =
    actor.system.figures;
  const later = woundsLater.lines.map(({ target, source, value }) =>
    rollLineText({ ...source, target, value }),
  );
  return {
    defenseRating: explained(t("Sheet.defenseRating"), defenseRating),
    initiative: breakdown(`${t("Label.initiative")}: ${initiative.total}`, [
      ...figureLines(initiative),
      inOneLine(t("Field.initiativeDice"), initiativeDice),
    ]),
    physical: breakdown(`${t("Counter.physical")}: ${physical.total}`, [
      ...figureLines(physical),
      inOneLine(t("Sheet.overflow"), overflow),
    ]),
    essence: essenceBreakdown(actor),
    stun: explained(t("Counter.stun"), stun),
    wounds: breakdown(`${t("Part.wounds")}: ${wounds.total}`, [...figureLines(wounds), ...later]),
    actions: actionsBreakdown(actor),
  };
}
