// The commands behind the Matrix tab's list and `api.matrixAction`, and the choice of a target.
import { nameOf } from "../../../../core/actors/model.ts";
import type { ActorLike } from "../../../../core/actors/rights.ts";
import { withDefaults, type Posted } from "../../../../core/forms/choose.ts";
import { field, numberField } from "../../../../core/forms/common-fields.ts";
import { ask } from "../../../../core/forms/form.ts";
import type { Question } from "../../../../core/forms/question.ts";
import { update } from "../../../../core/foundry/documents.ts";
import { t } from "../../../../core/foundry/language.ts";
import { idsOf, isIn, normalisedName } from "../../../../core/rules/common.ts";
import { list, oneOf } from "../../../../core/rules/input.ts";
import { isGone } from "../../../../core/threads/verdicts.ts";
import { BOOSTS } from "../../rules/edge.ts";
import { ownedRunner, type Runner } from "../../runner/model.ts";
import { chooseTest, testForm, type TestOptions } from "../../tests/choose.ts";
import { jumpIn } from "../../vehicles/jumping.ts";
import { hasMark, hostAround, ownsTarget } from "../overwatch/books.ts";
import { switchInterface } from "../persona/commands.ts";
import { reconfigure } from "../persona/reconfigure.ts";
import { ACTION_PROGRAMS, usualPrograms } from "../rules/action-programs.ts";
import { MATRIX_ACTIONS, type MatrixActionId } from "../rules/actions.ts";
import { requireAble, requireFit } from "./checks.ts";
import {
  ACTION_CHOICES,
  actionPool,
  actionRule,
  lockHolder,
  programsFor,
  type ActionChoices,
  type ActionForm,
} from "./choices.ts";
import { actionDialog } from "./dialog.ts";
import { postAction } from "./post.ts";
import {
  chosenTarget,
  MOST_DEVICE_RATING,
  requireTarget,
  targetedKey,
  targetKey,
  type TargetLike,
} from "./targets.ts";
import { takeUnrolled, UNROLLED } from "./unrolled.ts";

export interface MatrixOptions extends TestOptions, Partial<ActionChoices> {
  /** By default the user's targeted token, or else the Matrix tab's target. */
  target?: TargetLike;
  /** With Fork, a second target. */
  fork?: TargetLike;
  /** The running programs to use, by their ids in X9. By default all that help. */
  programs?: string[];
}

/** The choices that a click on this action starts from. */
export function actionForm(
  actor: Runner,
  action: MatrixActionId,
  target: string,
  options: MatrixOptions = {},
): ActionForm {
  const { specialty, ...pool } = actionPool(actor, action);
  const aimed = { action, target, fork: options.fork ? targetKey(options.fork) : "" };
  const programs = options.programs
    ? list("programs", options.programs, 99).map((id) => oneOf("programs", id, idsOf(ACTION_PROGRAMS)))
    : usualPrograms(programsFor(actor, aimed), action);
  return {
    ...testForm(actor, { specialty, ...options, ...pool, second: "", dice: 0, tries: 0 }),
    ...withDefaults(ACTION_CHOICES, options),
    ...aimed,
    programs,
  };
}

/** It takes any case, spaces, and the rules' other spellings. The error lists every id. */
function idOf(actor: Runner, action: string): string {
  const wanted = normalisedName(String(action)).replace("defence", "defense");
  if (wanted === "enterorexithost") return hostAround(actor) ? "exitHost" : "enterHost";
  const ids = [...idsOf({ ...MATRIX_ACTIONS, ...UNROLLED }), "reconfigure", "switchInterfaceMode"];
  return ids.find((id) => normalisedName(id) === wanted) ?? oneOf("action", action, ids);
}

/** A remembered target that has been deleted is still named, so that the refusal can say so. */
function usualTarget(actor: Runner): string {
  const { matrixTarget } = actor.system;
  return targetedKey(actor) || chosenTarget(actor) || (isGone(matrixTarget) ? matrixTarget : "");
}

/** Takes one of the Matrix actions, by its name in camel case, such as "dataSpike" (X8). */
export async function matrixAction(who: ActorLike, action: string, options: MatrixOptions = {}): Posted {
  const actor = ownedRunner(who);
  const id = idOf(actor, action);
  if (id === "reconfigure") return reconfigure(actor, options);
  if (id === "switchInterfaceMode") return switchInterface(actor, options);
  const target = options.target ? targetKey(options.target) : usualTarget(actor);
  if (isIn(UNROLLED, id) && !(id === "jackOut" && lockHolder(actor)))
    return takeUnrolled(actor, id, target, options);

  const mayJumpIn = ownsTarget(actor, target) || hasMark(actor, "mayJumpIn", target);
  if (id === "jumpIn" && mayJumpIn) return jumpIn(actor, target, options);

  const values = actionForm(actor, oneOf("action", id, idsOf(MATRIX_ACTIONS)), target, options);
  // No dialog opens for what it could not mend. A Signal Scream gets through noise, though.
  const mayScream = actor.system.edge.value >= BOOSTS.signalScream.cost;
  requireAble(actor, mayScream ? { ...values, boost: "signalScream" } : values);
  if (actionRule(values.action).aim !== "nothing") requireFit(actor, requireTarget(target), values);
  const chosen = await chooseTest(actionDialog(actor, values.action), values, options, "matrixAction");
  return chosen && postAction(ownedRunner(actor), chosen);
}

export const rememberTarget = (actor: Runner, key: string): Promise<unknown> =>
  update(actor, { "system.matrixTarget": key });

/** Asks for a device's name and rating, and makes it the target. */
export async function makeUpDevice(actor: Runner): Promise<void> {
  const question: Question<{ name: string; rating: number }> = {
    title: `${nameOf(actor)}: ${t("Hacking.makeUp")}`,
    game: "pools",
    focus: "name",
    intro: () => t("Hacking.makeUpIntro"),
    confirm: () => t("Hacking.aim"),
    fields: () => [
      field("text", "name", { half: true, placeholder: t("Hacking.deviceExample") }),
      numberField("rating", 1, MOST_DEVICE_RATING, { half: true, label: t("Attribute.deviceRating") }),
    ],
    check: (device) => void targetKey(device),
  };
  const device = await ask(question, { name: "", rating: 2 });
  if (device) await rememberTarget(ownedRunner(actor), targetKey(device));
}
