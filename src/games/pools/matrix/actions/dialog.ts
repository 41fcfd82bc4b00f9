// The dialog of a Matrix action: its target and its own choices, above the pool's usual fields.
import { nameOf } from "../../../../core/actors/model.ts";
import { absentees, field, numberField, select } from "../../../../core/forms/common-fields.ts";
import { optionsOf, type Fields } from "../../../../core/forms/fields.ts";
import type { Preview } from "../../../../core/forms/question.ts";
import { momentOf } from "../../../../core/encounters/confrontation.ts";
import { t } from "../../../../core/foundry/language.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { MOST_DEPTH } from "../../campaign/rules/legwork.ts";
import { overspendField, requireAction } from "../../combat/actions.ts";
import { ownedRunner, type Runner } from "../../runner/model.ts";
import { POOL_FIELDS } from "../../tests/choose.ts";
import type { TestDialog } from "../../tests/dialog.ts";
import { accessOf } from "../overwatch/books.ts";
import { isHacking, usualPrograms } from "../rules/action-programs.ts";
import { baseDamage, HACKING, type MatrixActionId } from "../rules/actions.ts";
import { madeUpAt } from "../rules/books.ts";
import { OVERWATCH } from "../rules/overwatch.ts";
import { requireReady } from "./checks.ts";
import {
  actionName,
  actionRule,
  canFork,
  fileOf,
  filesOn,
  opensFile,
  programOf,
  programsFor,
  programsOn,
  suitsFile,
  type ActionForm,
} from "./choices.ts";
import { actionTaken, findsQuickly, prepareAction } from "./prepare.ts";
import { MOST_DEVICE_RATING, targetAt, targetOptions, withNamed, type Target } from "./targets.ts";
import { depthText, oppositionText } from "./words.ts";

export function fileFields(actor: Runner, target: Target, { action }: Pick<ActionForm, "action">): Fields {
  const files = filesOn(actor, target)?.filter((file) => suitsFile(action, file));
  const { fileRating } = actionRule(action);
  if (files)
    return [
      select(
        "file",
        files.map(({ id, name }) => ({ value: id, label: name })),
        { label: t("Hacking.file") },
      ),
    ];
  return [
    field("text", "file", { label: t("Hacking.file"), half: !!fileRating }),
    fileRating &&
      numberField("fileRating", 1, MOST_DEVICE_RATING, { label: t(`Hacking.${fileRating}`), half: true }),
  ];
}

function aimFields(actor: Runner, form: ActionForm): Fields {
  const { action } = form;
  const target = targetAt(form.target);
  const options = withNamed(targetOptions(actor), target);
  const others = options.filter(({ value }) => value !== form.target && !madeUpAt(value));
  const forks = canFork(actor, action) && others.length;
  const programs = target && action === "crashProgram" ? programsOn(target) : [];
  return [
    select("target", options, { label: t("Hacking.target") }),
    forks && select("fork", [{ value: "", label: "–" }, ...others]),
    ...(target && actionRule(action).aim === "file" ? fileFields(actor, target, form) : []),
    programs.length &&
      select(
        "program",
        programs.map(({ id, name }) => ({ value: id, label: name })),
        { label: t("Hacking.program") },
      ),
    action === "bruteForce" &&
      target &&
      accessOf(actor, target.network) === "outsider" &&
      field("checkbox", "toAdmin", {
        hint: t("Hacking.toAdminHint", { dice: HACKING.adminDice, rating: HACKING.adminDefenseRating }),
      }),
    action === "hashCheck" && field("checkbox", "knowsHash"),
    action === "matrixPerception" &&
      field("checkbox", "onlyFind", { hint: findsQuickly(actor) ? t("Hacking.onlyFindHint") : "" }),
  ];
}

/** Only a bomb that the hacker has found is warned of. */
function opensSeenBomb(actor: Runner, form: ActionForm): boolean {
  const target = targetAt(form.target);
  if (!target || !opensFile(form.action)) return false;
  return filesOn(actor, target)?.some(({ id, isBombSeen }) => id === form.file && isBombSeen) ?? false;
}

function previewOf(actor: Runner, form: ActionForm): Preview {
  const { facts, targets, context } = prepareAction(actor, form);
  const rule = actionRule(form.action);
  const damage = baseDamage(rule, facts.attack);
  const isWatched = !facts.isLicensed && form.boost !== "underTheRadar";
  const earns = context.changes?.some(({ kind }) => kind === "gainEdge");
  return {
    lines: withoutBlanks([
      `${t(`MatrixMeans.${form.action}`)} ${oppositionText(form.action)}.`,
      damage !== null && t("Hacking.damage", { damage }),
      facts.rating !== null && t(earns ? "Hacking.ratingEdge" : "Card.rating", { rating: facts.rating }),
      context.freeEdge && t("Hacking.freeEdge"),
      isWatched && rule.isIllegal && context.opposed && t("Overwatch.illegal"),
      isWatched && facts.programs.some(isHacking) && t("Overwatch.programmed", { by: OVERWATCH.program }),
    ]),
    warnings: withoutBlanks([
      form.action === "probe" && momentOf(actor) && { text: t("Hacking.takesMinute") },
      form.action === "jackOut" && actor.system.persona?.mode !== "ar" && { text: t("Hacking.dumps") },
      opensSeenBomb(actor, form) && { text: t("Hacking.bombWaits") },
      ...facts.targets.map(
        ({ name, hasMonitor }) =>
          damage !== null && !hasMonitor && { text: t("Hacking.noMonitor", { name }) },
      ),
      ...absentees(targets.flatMap(({ key, isAttended }) => (isAttended && rule.against ? key : []))),
    ]),
  };
}

export function actionDialog(who: Runner, action: MatrixActionId): TestDialog<ActionForm> {
  const actor = (): Runner => ownedRunner(who);
  return {
    title: `${nameOf(who)}: ${actionName(action)}`,
    page: "matrixActions",
    fixed: [...POOL_FIELDS, "tries"],
    context: (form) => prepareAction(actor(), form).context,
    needs: (form) => (action === "matrixSearch" ? null : prepareAction(actor(), form).facts.threshold),
    first: (form) => [
      ...(actionRule(action).aim === "nothing" ? [] : aimFields(actor(), form)),
      action === "matrixSearch" &&
        numberField("depth", 1, MOST_DEPTH, {
          hint: t("Hacking.depthHint", { found: depthText(form.depth) }),
        }),
    ],
    last(form) {
      const helping = programsFor(actor(), form);
      return [
        helping.length &&
          field("checks", "programs", {
            label: t("Hacking.programs"),
            options: optionsOf("Program", helping),
          }),
        overspendField(actor(), actionTaken(actor(), form)),
      ];
    },
    adjust(form, changed) {
      if (changed === "target") Object.assign(form, { file: "", program: "", fork: "" });
      if (changed === "target" || changed === "fork")
        form.programs = usualPrograms(programsFor(actor(), form), action);
    },
    refresh: (form) => preselect(actor(), form),
    against: ({ target }) => (targetAt(target)?.isAttended ? target : ""),
    preview: (form) => previewOf(actor(), form),
    check(form) {
      requireReady(actor(), form);
      requireAction(actor(), actionTaken(actor(), form), form.overspend);
    },
  };
}

/** A list must show the file or the program that would be taken. */
function preselect(actor: Runner, form: ActionForm): void {
  const target = targetAt(form.target);
  if (!target) return;
  if (form.action === "crashProgram") form.program = programOf(target, form).id;
  if (actionRule(form.action).aim === "file" && filesOn(actor, target))
    form.file = fileOf(actor, target, form).id;
}
