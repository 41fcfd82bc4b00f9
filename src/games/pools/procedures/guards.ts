// The actions that a defender can take out of turn: Dodge, Block, Hit the Dirt and Full Defense (C2). Avoid Incoming is
// a roll of its own, whose action is paid for here too.
import { nameOf } from "../../../core/actors/model.ts";
import { t } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import type { Change } from "../../../core/ledger/rules/receipt.ts";
import { termLine, type Modifier } from "../../../core/modifiers/rules/gather.ts";
import { idsOf, sum, withoutBlanks } from "../../../core/rules/common.ts";
import { oneOf } from "../../../core/rules/input.ts";
import { actionChanges, isRepeat, lacksAction, requireAction } from "../combat/actions.ts";
import { GUARDS } from "../rules/maneuvers.ts";
import type { Step } from "../rules/procedure.ts";
import { paceOf, statusRules } from "../rules/statuses.ts";
import type { Runner } from "../runner/model.ts";
import { levelOf } from "../statuses/changes.ts";
import { isVehicle } from "../vehicles/ties.ts";

export interface GuardChoices {
  /** One of `GUARDS`, or "". Full Defense adds to it. */
  guard: string;
  fullDefense: boolean;
  /** Take them even with no action left. */
  overspend: boolean;
}

export const NO_GUARD: GuardChoices = { guard: "", fullDefense: false, overspend: false };

/** The choice of just this action. */
export const taking = (action = ""): Partial<GuardChoices> =>
  action === "fullDefense" ? { fullDefense: true } : { guard: action };

/** The dice that an action would add to this defence: none for the fallen, nor by a second Full Defense. */
export function guardDice(actor: Runner, action: string): number {
  const { skills, stats } = actor.system;
  if (stats.state !== "fine" || isVehicle(actor)) return 0;
  if (action === "fullDefense")
    return levelOf(actor, action)
      ? 0
      : sum(statusRules({ id: action, level: 1 }, stats.attributes).map(({ value }) => value));
  const { skill, dice = 0 } = GUARDS[action] ?? {};
  if (action === "hitTheDirt" && levelOf(actor, "prone")) return 0;
  return skill ? skills[skill].rank : dice;
}

/** The actions that help with this roll, and that are left to take. */
export const guardsFor = (actor: Runner, { guards = [] }: Step): string[] =>
  guards.filter((action) => guardDice(actor, action) > 0 && !lacksAction(actor, action));

function chosenActions(actor: Runner, { guard, fullDefense }: GuardChoices): string[] {
  oneOf("guard", guard, ["", ...idsOf(GUARDS)]);
  return withoutBlanks([guard, fullDefense && !levelOf(actor, "fullDefense") && "fullDefense"]);
}

/** What they bring to the roll, and what they cost. */
export function guardContext(
  actor: Runner,
  step: Step,
  choices: GuardChoices,
): { modifiers: Modifier[]; changes: Change[] } {
  const actions = chosenActions(actor, choices);
  return {
    modifiers: actions.map((action) => termLine("dice", `Action.${action}`, guardDice(actor, action))),
    changes: withoutBlanks([step.action, ...actions]).flatMap((action) => actionChanges(actor, action)),
  };
}

/** Refuses a roll that is a move of its own, as Avoid Incoming is, to one who cannot make it. */
function requireMove(actor: Runner, action: string, overspend: boolean): void {
  const words = { name: nameOf(actor), action: t(`Action.${action}`) };
  const { statuses, stats } = actor.system;
  if (stats.state !== "fine" || !paceOf(statuses).move || isVehicle(actor))
    throw new Refusal("heldFast", words);
  if (!overspend && isRepeat(actor, action)) throw new Refusal("movedAlready", words);
  requireAction(actor, action, overspend);
}

export function requireGuards(
  actor: Runner,
  { guards = [], action: own }: Step,
  choices: GuardChoices,
): void {
  if (own) requireMove(actor, own, choices.overspend);
  const actions = chosenActions(actor, choices);
  const useless = actions.find((action) => !guards.includes(action) || !guardDice(actor, action));
  if (useless) throw new Refusal("noHelp", { name: nameOf(actor), action: t(`Action.${useless}`) });
  requireAction(actor, actions, choices.overspend);
}
