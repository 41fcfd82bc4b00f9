// Works out what a complex form's choices come to, for the dialog's preview and for the roll alike (X14).
import { plainText, term } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { using } from "../../../../core/modifiers/rules/vocabulary.ts";
import { isIn } from "../../../../core/rules/common.ts";
import { oneOf } from "../../../../core/rules/input.ts";
import { withAction, type DrainChoices, type DrainingRoll } from "../../drain/post.ts";
import { specialtyFor } from "../../rules/pool.ts";
import { MATRIX_ATTRIBUTES } from "../../rules/tables.ts";
import type { Runner } from "../../runner/model.ts";
import { spellsOn } from "../../sustaining/held.ts";
import type { TestForm } from "../../tests/dialog.ts";
import { prepareTest, TEST_DEFAULTS, type TestChoices, type TestContext } from "../../tests/prepare.ts";
import { isDown } from "../actions/checks.ts";
import { fileOf, suitsFile } from "../actions/choices.ts";
import { defenseOf } from "../actions/defense.ts";
import { storedTarget } from "../actions/facts.ts";
import { noticedChanges } from "../actions/post.ts";
import { requireTarget, type Target } from "../actions/targets.ts";
import { isHost, isIc } from "../hosts/model.ts";
import type { KnownFile } from "../overwatch/files.ts";
import { exposureOf } from "../persona/harm.ts";
import { formRule, FORMS, mostShift, type FormRule } from "../rules/forms.ts";
import type { FormItem } from "./form-model.ts";
import { isSprite } from "./sprite-model.ts";

export interface FormChoices extends DrainChoices<"fading"> {
  /** The key of a Matrix action's target. */
  target: string;
  /** The Matrix attribute that it changes. */
  shifted: string;
  /** The id or the name of the file that an Editor opens. */
  file: string;
}

export type ThreadingForm = TestForm & FormChoices;

export const THREAD = "threadForm";
const MOST_MEANING = 500;

/** Electronics or Cracking + Resonance, with a specialisation in complex forms. */
export function threadingPool(
  { system }: Runner,
  item: FormItem,
): Pick<TestChoices, "test" | "attribute" | "specialty"> {
  const test = formRule(item.system).skill ?? "electronics";
  const specialty = specialtyFor(system.skills[test], ["Complex Forms", "Komplexe Formen"]);
  return { test, attribute: "resonance", specialty };
}

export const threadingContext = ({ id, system }: FormItem): TestContext => ({
  domains: ["threading"],
  facts: [using(id)],
  targets: formRule(system).threshold ? ["threshold"] : [],
});

/** Whether it can be threaded on this target at all. Only an Infusion can be on its threader. */
export function suits(
  actor: Runner,
  { aim, threshold }: FormRule,
  { key, actor: other, isStandIn }: Target,
): boolean {
  if (key === actor.uuid) return threshold !== undefined;
  const persona = other?.system.persona;
  if (aim === "sprite") return isSprite(other);
  if (aim === "monitor") return !isHost(other);
  if (aim === "hacker")
    return !isStandIn && !isIc(other) && persona?.kind !== "host" && persona?.kind !== "vehicle";
  return aim !== "persona" || !isStandIn;
}

function targetOf(actor: Runner, item: FormItem, form: ThreadingForm): Target {
  const rule = formRule(item.system);
  if (rule.aim && !form.target) throw new Refusal("formUnaimed", { form: item.name });
  const target = requireTarget(rule.aim ? form.target : actor.uuid);
  const words = { name: target.name, form: item.name };
  if (rule.aim && !suits(actor, rule, target)) throw new Refusal("formUnsuited", words);
  if (isDown(actor, target)) throw new Refusal("targetDown", words);
  return target;
}

/** The most net hits that can do anything. An earlier form of this name does not count, since only the stronger will. */
function mostOn(
  { actor }: Target,
  { aim, shifts }: FormRule,
  attribute: string,
  name: string,
): number | null {
  if (!actor) return null;
  if (aim === "sprite") return actor.system.physical.value;
  const now = MATRIX_ATTRIBUTES.flatMap((id) =>
    id === attribute ? (actor.system.persona?.attributes[id] ?? 0) : [],
  )[0];
  if (!shifts || now === undefined) return null;
  return mostShift(shifts, now - shifts * (spellsOn(actor).find((one) => one.name === name)?.hits ?? 0));
}

export const editing = (file: string) => ({ action: "editFile" as const, file, fileRating: 0 });

/** It needs no access, but it cracks no encryption. */
function fileOn(actor: Runner, target: Target, form: ThreadingForm): KnownFile {
  const file = fileOf(actor, target, editing(form.file));
  if (!suitsFile("editFile", file)) throw new Refusal("fileEncrypted", { file: file.name });
  return file;
}

/** One whom nobody attends to is rolled for at once, so that the card waits for no GM. */
function resistanceOf(
  target: Target,
  { against }: FormRule,
): Pick<DrainingRoll<"threading">, "facts" | "opposition"> {
  if (!against) return { facts: {} };
  const { actor, name, isAttended, isStandIn } = target;
  const defense = defenseOf(target, against);
  if (actor && isAttended)
    return { facts: { defense, opponents: [{ actor: actor.uuid, name, defenseRating: 0 }] } };
  const { pool } = prepareTest(
    isStandIn ? null : actor,
    { ...TEST_DEFAULTS, ...defense },
    { domains: ["matrixDefense"] },
  );
  return { facts: {}, opposition: { name, dice: pool.size } };
}

export function prepareForm(
  actor: Runner,
  item: FormItem,
  form: ThreadingForm,
): DrainingRoll<"threading"> & { target: Target } {
  const { effect, isSustained, description } = item.system;
  const rule = formRule(item.system);
  const target = targetOf(actor, item, form);
  const attribute = rule.shifts
    ? oneOf("attribute", item.system.attribute || form.shifted, MATRIX_ATTRIBUTES)
    : "";
  const name = attribute
    ? `${item.name.replace(/ \([^(]*\)$/, "")} (${term("Attribute", attribute)})`
    : item.name;
  const most = mostOn(target, rule, attribute, name);
  if (most === 0) throw new Refusal("formInVain", { name: target.name, form: name });
  const file = rule.aim === "file" ? fileOn(actor, target, form) : undefined;
  const { facts, opposition } = resistanceOf(target, rule);
  const means = isIn(FORMS, effect) ? "" : plainText(description).slice(0, MOST_MEANING);
  return {
    type: "threading",
    label: { key: "named", name },
    action: THREAD,
    target,
    opposition,
    others: target.actor && !target.isStandIn ? [target.key] : [],
    context: withAction(actor, THREAD, {
      ...threadingContext(item),
      // A Resonance Spike is noticed as any attack is (ruling).
      changes: rule.aim === "monitor" ? noticedChanges(actor, target) : [],
      opposed: rule.against !== undefined,
    }),
    facts: {
      ...facts,
      form: { effect, isSustained, attribute, fading: rule.fading, name, img: item.img ?? "", means },
      target: storedTarget(target),
      most,
      extraBoxes: exposureOf(target.actor).extraBoxes,
      ...(file && { file: { id: file.id, name: file.name }, bomb: file.bomb, exposure: exposureOf(actor) }),
    },
  };
}
