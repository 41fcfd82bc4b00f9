// The command behind a complex form's row and `api.threadForm`, with its dialog (X14).
import { nameOf } from "../../../../core/actors/model.ts";
import type { ActorLike } from "../../../../core/actors/rights.ts";
import { sidesWith } from "../../../../core/actors/sides.ts";
import { idNamed, requireHeld, wantedItem, type ItemLike } from "../../../../core/forms/arguments.ts";
import { withDefaults, type Posted } from "../../../../core/forms/choose.ts";
import { absentees, select } from "../../../../core/forms/common-fields.ts";
import { optionsOf, type Fields, type Option } from "../../../../core/forms/fields.ts";
import type { Preview } from "../../../../core/forms/question.ts";
import { signed, t } from "../../../../core/foundry/language.ts";
import { Refusal, unlessRefused } from "../../../../core/foundry/refusal.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { lacksAction, overspendText, requireAction } from "../../combat/actions.ts";
import { drainChoiceFields, FADING_CHOICES, postWithDrain, type DrainChoices } from "../../drain/post.ts";
import { drainPrice } from "../../drain/price.ts";
import { SUSTAINING } from "../../rules/sustaining.ts";
import { MATRIX_ATTRIBUTES } from "../../rules/tables.ts";
import { ownedRunner, type Runner } from "../../runner/model.ts";
import { spellsOn } from "../../sustaining/held.ts";
import { chooseTest, POOL_FIELDS, testForm, type TestOptions } from "../../tests/choose.ts";
import type { TestDialog } from "../../tests/dialog.ts";
import { costLines } from "../../tests/lines.ts";
import { fileOf, filesOn } from "../actions/choices.ts";
import { fileFields } from "../actions/dialog.ts";
import {
  chosenTarget,
  targetAt,
  targetedKey,
  targetKey,
  targetOptions,
  withNamed,
  type TargetLike,
} from "../actions/targets.ts";
import { requirePersona, requireResonance, requireUnconverged } from "../persona/require.ts";
import { formRule } from "../rules/forms.ts";
import type { FormItem } from "./form-model.ts";
import { editing, prepareForm, suits, THREAD, threadingPool, type ThreadingForm } from "./prepare.ts";
import { sprites } from "./sprites.ts";
import { againstText, doesText } from "./words.ts";

/** `attribute` is the Matrix attribute that a Diffusion or an Infusion changes. */
export interface FormOptions extends TestOptions, Partial<DrainChoices<"fading">> {
  target?: TargetLike;
  file?: string;
}

/** Those whom it could be threaded on, its threader first. */
function choosable(actor: Runner, item: FormItem): Option[] {
  const rule = formRule(item.system);
  return [{ value: actor.uuid, label: nameOf(actor) }, ...targetOptions(actor)].filter(({ value }) => {
    const target = targetAt(value);
    return target && suits(actor, rule, target);
  });
}

/** An enemy is never the guess for a form that helps. */
function likelyTarget(actor: Runner, item: FormItem): string {
  const { aim, threshold } = formRule(item.system);
  const known = choosable(actor, item).map(({ value }) => value);
  const aimed = [targetedKey(actor), chosenTarget(actor)].filter((key) => known.includes(key));
  if (aim !== "sprite" && !threshold) return aimed[0] ?? "";
  const friends = aimed.flatMap((key) => targetAt(key)?.actor ?? []).filter(sidesWith(actor.uuid));
  const hurt = sprites.of(actor).flatMap((one) => (one.actor?.system.physical.value ? one.actor : []));
  return [...friends, ...(threshold ? [actor] : hurt)][0]?.uuid ?? "";
}

/** A list must show the file that would be taken. */
function pickFile(actor: Runner, item: FormItem, form: ThreadingForm): void {
  const target = formRule(item.system).aim === "file" && targetAt(form.target);
  if (target && filesOn(actor, target))
    form.file = unlessRefused(() => fileOf(actor, target, editing(form.file)).id) ?? form.file;
}

function fieldsOf(actor: Runner, item: FormItem, form: ThreadingForm): Fields {
  const { aim, shifts } = formRule(item.system);
  const target = targetAt(form.target);
  const known = withNamed(choosable(actor, item), target);
  const half = Boolean(shifts && !item.system.attribute);
  return [
    aim &&
      select("target", withoutBlanks([!target && { value: "", label: t("Dialog.noTarget") }, ...known]), {
        half,
      }),
    half &&
      select("shifted", optionsOf("Attribute", MATRIX_ATTRIBUTES), { half, label: t("Field.attribute") }),
    ...(aim === "file" && target ? fileFields(actor, target, editing("")) : []),
  ];
}

function previewOf(actor: Runner, item: FormItem, form: ThreadingForm): Preview {
  const { facts, target, context, label } = prepareForm(actor, item, form);
  const { fading, isSustained } = formRule(item.system);
  const written = facts.form ?? item.system;
  const costs = costLines(actor, context);
  if (isSustained) costs.push(t("Sustaining.costs", { dice: signed(SUSTAINING.dice) }));
  const price = drainPrice("fading", actor, [{ drain: fading, chance: 1 }]);
  const warnings = withoutBlanks([
    target.actor &&
      spellsOn(target.actor).some(({ name }) => name === label.name) &&
      t("Forms.already", { name: target.name }),
    lacksAction(actor, THREAD) && overspendText(actor, THREAD),
  ]);
  return {
    lines: withoutBlanks([
      withoutBlanks([againstText(written), doesText(written)]).join(" · "),
      costs.join(" · "),
    ]),
    lists: price.lists,
    warnings: [
      ...warnings.map((text) => ({ text })),
      ...absentees(facts.opponents?.map((opponent) => opponent.actor) ?? []),
      ...price.warnings,
    ],
  };
}

/** A Resonance Channel is the way out of noise that has cut the connection (ruling). */
function requireAble(actor: Runner, { name, system }: FormItem): void {
  requireResonance(actor, name);
  requirePersona(actor, { ignoresNoise: system.effect === "resonanceChannel" });
  requireUnconverged(actor);
}

function dialogFor(actor: Runner, item: FormItem): TestDialog<ThreadingForm> {
  const { threshold } = formRule(item.system);
  return {
    title: `${nameOf(actor)}: ${item.name}`,
    page: "complexForms",
    fixed: [...POOL_FIELDS, "tries"],
    context: (form) => prepareForm(actor, item, form).context,
    needs: () => (threshold ? threshold + 1 : null),
    refresh() {
      if (!ownedRunner(actor).items.has(item.id)) throw new Refusal("itemGone");
    },
    first: (form) => fieldsOf(actor, item, form),
    last: () => drainChoiceFields(actor, THREAD, "fading"),
    adjust(form, changed) {
      if (changed !== "target") return;
      form.file = "";
      pickFile(actor, item, form);
    },
    against: ({ target }) => (target === actor.uuid ? "" : (targetAt(target)?.actor?.uuid ?? "")),
    preview: (form) => previewOf(actor, item, form),
    check(form) {
      requireAble(ownedRunner(actor), item);
      prepareForm(actor, item, form);
      requireAction(actor, THREAD, form.overspend);
    },
  };
}

/** Threads a complex form, and resists its Fading. A target who rolls for themselves then answers from the card. */
export async function threadForm(who: ActorLike, given: ItemLike, options: FormOptions = {}): Posted {
  const actor = ownedRunner(who);
  const item = requireHeld(actor, "complexForm", wantedItem("form", actor, given));
  requireAble(actor, item);

  const { attribute, ...choices } = withDefaults(
    { ...FADING_CHOICES, attribute: "firewall", file: "" },
    options,
  );
  const { specialty, ...pool } = threadingPool(actor, item);
  const values: ThreadingForm = {
    ...testForm(actor, { specialty, ...options, ...pool, second: "", dice: 0, tries: 0 }),
    ...choices,
    shifted: idNamed("attribute", "Attribute", MATRIX_ATTRIBUTES, attribute),
    target: options.target ? targetKey(options.target) : likelyTarget(actor, item),
  };
  pickFile(actor, item, values);
  const chosen = await chooseTest(dialogFor(actor, item), values, options, "threading");
  return chosen && postWithDrain(ownedRunner(actor), prepareForm(ownedRunner(actor), item, chosen), chosen);
}
