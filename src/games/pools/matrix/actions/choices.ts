// What a hacker chooses for a Matrix action, and what those choices name.
import { t } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { normalisedName } from "../../../../core/rules/common.ts";
import { wholeNumber } from "../../../../core/rules/input.ts";
import { specialtyFor } from "../../rules/pool.ts";
import { runnerOf, type Runner } from "../../runner/model.ts";
import type { TestForm } from "../../tests/dialog.ts";
import type { TestChoices } from "../../tests/prepare.ts";
import { isHost } from "../hosts/model.ts";
import { filesFor, type KnownFile } from "../overwatch/files.ts";
import { runningPrograms } from "../persona/base.ts";
import { helpingPrograms, mayFork, type ActionProgram } from "../rules/action-programs.ts";
import { MATRIX_ACTIONS, type ActionRule, type MatrixActionId } from "../rules/actions.ts";
import { MOST_DEVICE_RATING, requireTarget, targetAt, type Target } from "./targets.ts";

export interface ActionChoices {
  /** For Brute Force. */
  toAdmin: boolean;
  /** For Matrix Perception: find the icon without examining it, which may be a Minor. */
  onlyFind: boolean;
  /** For Hash Check. */
  knowsHash: boolean;
  /** The id or the name of a host's file. On any other target, the name of one. */
  file: string;
  /** The encryption or the data bomb of a file that no host lists. */
  fileRating: number;
  /** For Crash Program: its id or its name. */
  program: string;
  /** For Matrix Search: how well kept a secret is sought, as in legwork. */
  depth: number;
  overspend: boolean;
}

export const ACTION_CHOICES: ActionChoices = {
  toAdmin: false,
  onlyFind: false,
  knowsHash: false,
  file: "",
  fileRating: 2,
  program: "",
  depth: 3,
  overspend: false,
};

export type ActionForm = TestForm &
  ActionChoices & {
    action: MatrixActionId;
    /** Targets' keys. `fork` is the second one, or "". */
    target: string;
    fork: string;
    /** The ids in X9 of those that are used. */
    programs: string[];
  };

export const actionRule = (action: MatrixActionId): ActionRule => MATRIX_ACTIONS[action];

export const actionName = (action: string): string =>
  t(`${action in MATRIX_ACTIONS ? "MatrixAction" : "Action"}.${action}`);

const WARFARE = ["Electronic Warfare", "Elektronische Kriegsführung"];

/** Its skill and attribute, with a specialisation in the action itself or in its sort. */
export function actionPool(
  { system }: Runner,
  action: MatrixActionId,
): Pick<TestChoices, "test" | "attribute" | "specialty"> {
  const { skill, attribute = "", damage } = actionRule(action);
  const cracking = damage ? ["Cybercombat", "Matrixkampf"] : ["Hacking", "Hacken"];
  const sort = skill === "electronics" ? ["Computer"] : action === "jamSignals" ? WARFARE : cracking;
  return {
    test: skill,
    attribute,
    specialty: specialtyFor(system.skills[skill], [actionName(action), ...sort]),
  };
}

/** Jack Out is opposed by whoever holds the link-lock, if they are still there. */
export const lockHolder = ({ system }: Runner): Target | undefined =>
  system.persona?.lockedBy.flatMap((uuid) => targetAt(uuid) ?? []).at(-1);

export const canFork = ({ system }: Runner, action: MatrixActionId): boolean =>
  mayFork(action) && system.persona?.running.includes("fork") === true;

export function targetsOf(actor: Runner, { action, target, fork }: ActionForm): Target[] {
  if (action === "jackOut") return [lockHolder(actor) ?? []].flat();
  if (actionRule(action).aim === "nothing") return [];
  return [target, ...(fork && fork !== target ? [fork] : [])].map(requireTarget);
}

export function programsFor(
  actor: Runner,
  form: Pick<ActionForm, "action" | "target" | "fork">,
): ActionProgram[] {
  const modes = [form.target, form.fork].map((key) => targetAt(key)?.actor?.system.persona?.mode ?? "ar");
  const use = { action: form.action, isAgainstVr: modes.some((mode) => mode !== "ar") };
  return helpingPrograms(actor.system.persona?.running ?? [], use);
}

const named = <T extends { id: string; name: string }>(all: readonly T[], wanted: string): T | undefined =>
  all.find(({ id, name }) => id === wanted || normalisedName(name) === normalisedName(wanted));

/** IC stands for its host. Null for a target that lists no files, whose file the table makes up. */
export function filesOn(actor: Runner, { network }: Target): KnownFile[] | null {
  const host = runnerOf({ actor: network });
  return isHost(host) && Object.keys(host.system.files).length ? filesFor(actor, host) : null;
}

/** Whether this action has anything to do on this file. */
export function suitsFile(action: MatrixActionId, { encryption, isBombSeen }: KnownFile): boolean {
  if (action === "disarmDataBomb") return isBombSeen;
  return action === "setDataBomb" || encryption.rating > 0 === (action === "crackFile");
}

/** With none named, it is the first that suits. */
export function fileOf(
  actor: Runner,
  target: Target,
  form: Pick<ActionForm, "action" | "file" | "fileRating">,
): KnownFile {
  const files = filesOn(actor, target);
  if (!files) {
    const { fileRating } = actionRule(form.action);
    const rating = fileRating ? wholeNumber("fileRating", form.fileRating, 1, MOST_DEVICE_RATING) : 0;
    const layer = (which: string) => ({ rating: which === fileRating ? rating : 0, id: "" });
    const [encryption, bomb] = [layer("encryption"), layer("bomb")];
    const name = form.file || t("Hacking.someFile");
    return { id: "", name, encryption, bomb, isEdited: false, isBombSeen: bomb.rating > 0 };
  }
  const file = form.file
    ? named(files, form.file)
    : (files.find((one) => suitsFile(form.action, one)) ?? files[0]);
  if (!file) throw new Refusal("noSuchFile", { name: target.name, file: form.file });
  return file;
}

export const programsOn = ({ actor, isStandIn }: Target): { id: string; name: string }[] =>
  actor && !isStandIn ? runningPrograms(actor).map(({ id, name }) => ({ id, name })) : [];

export function programOf(target: Target, { program }: ActionForm): { id: string; name: string } {
  const found = program ? named(programsOn(target), program) : programsOn(target)[0];
  if (!found) throw new Refusal("noProgramRuns", { name: target.name });
  return found;
}

/** Its success shows what the file says, and sets off any data bomb on it. */
export const opensFile = (action: string): boolean => action === "crackFile" || action === "editFile";
