// The fields of a Personal Skills roll's dialog, as its choices stand.
import { actorOptions, field, modeField, rollerField, select } from "../../../core/forms/common-fields.ts";
import { sortedOptions, type Fields, type Option } from "../../../core/forms/fields.ts";
import { t } from "../../../core/foundry/language.ts";
import { findItem, itemsOf } from "../../../core/items/model.ts";
import { fitting, gather, type Modifier } from "../../../core/modifiers/rules/gather.ts";
import { askedOptions, sourceOptions } from "../../../core/modifiers/words.ts";
import { characterOf } from "../character/model.ts";
import { SKILL_MODIFIERS } from "../character/modifiers.ts";
import { CATEGORIES } from "../rules/categories.ts";
import { conditionDomain, ROLL_TARGETS } from "../rules/modifiers.ts";
import { wayField } from "../tricks/dialog.ts";
import { mayCall, type SkillDialog, type SkillForm } from "./form.ts";
import { skillModifiers, skillSituation } from "./prepare.ts";
import { aspectField, goalFields, intentField, taskField } from "./story-fields.ts";

function whatFields(values: SkillForm, { context, known, asked }: SkillDialog): Fields {
  const actor = characterOf(values);
  if (!actor)
    return [
      field("text", "name", { half: true }),
      field("text", "skill", { half: true }),
      field("checkbox", "skilled"),
    ];
  const helping = context.kind === "help";
  const tricks = helping
    ? []
    : itemsOf(actor, "trick").map(({ id, name }) => ({ value: id, label: t("Label.trick", { name }) }));
  if (asked) {
    const own = { value: findItem(actor, "skill", asked.skill)?.id ?? "", label: asked.skill };
    // The list stays while it names a Trick, so that one which is gone can give way to the skill.
    return [(tricks.length || values.trick) && select("pick", [own, ...tricks])];
  }
  const skills = itemsOf(actor, "skill").map(({ id, name }) => ({ value: id, label: name }));
  const options = [
    ...skills,
    ...tricks,
    { value: "", label: t(helping ? "Column.unskilled" : "Dialog.otherSkill") },
  ];
  const naming = !helping && !values.pick;
  return [
    select("pick", options, helping ? { label: t("Field.skill") } : {}),
    naming && field("text", "skill", { half: true, suggestions: [...(known?.keys() ?? [])] }),
    naming && select("category", sortedOptions("Category", CATEGORIES, "–"), { half: true }),
  ];
}

/** What this roll can be made with or without: the Minors that hinder it now, the Items that fit, and the questions. */
export function offeredTo(
  values: SkillForm,
  { context }: SkillDialog,
): { hindering: string[]; items: Option[]; asked: Option[] } {
  const actor = characterOf(values);
  const situation = skillSituation(actor, values, context);
  const offered = fitting(skillModifiers(actor), ROLL_TARGETS, situation);
  const isMinor = ({ source }: Modifier): boolean => source.id === conditionDomain(source.name);
  return {
    hindering: gather(offered.filter(isMinor), ROLL_TARGETS, situation).lines.map(
      ({ source }) => source.name,
    ),
    items: sourceOptions(offered.filter((one) => !isMinor(one))),
    asked: askedOptions(offered, SKILL_MODIFIERS),
  };
}

export function fieldsOf(values: SkillForm, dialog: SkillDialog): Fields {
  const { context, rollers, executors } = dialog;
  const actor = characterOf(values);
  const { legendDice, advantages, minors } = actor?.system ?? {};
  const rolls = !values.pay;
  const hasTask = context.kind !== "help";
  const onTable = context.kind === "skill";
  const isTrick = onTable && values.trick !== "";
  const conditions = [...new Set(minors?.filter(({ system }) => system.active).map(({ name }) => name))].map(
    (name) => ({ value: name, label: name }),
  );
  const { hindering, items, asked } = offeredTo(values, dialog);
  const using = items.map(({ value }) => value).filter((id) => !values.without.includes(id));
  return [
    rollerField(values.actor, rollers),
    ...(hasTask ? [taskField(), intentField()] : []),
    ...(dialog.first?.(values) ?? []),
    ...whatFields(values, dialog),
    actor && isTrick && wayField(actor, values.pay),
    onTable && aspectField(),
    ...(hasTask && rolls ? goalFields(actor) : []),
    rolls &&
      legendDice?.value &&
      // Beside the choice of paying, it would read as the same thing.
      field("checkbox", "legendDie", { hint: t("Dialog.held", { count: legendDice.value }), more: isTrick }),
    rolls &&
      advantages &&
      field("checkbox", "storedAdvantage", { hint: t("Dialog.held", { count: advantages }) }),
    rolls && field("checkbox", "advantages", { half: true }),
    rolls && field("checkbox", "disadvantages", { half: true }),
    rolls && onTable && field("checkbox", "longShot", { half: true }),
    mayCall(values, dialog) && field("checkbox", "helpFirst", { half: true }),
    rolls && conditions.length && field("checks", "conditions", { options: conditions, value: hindering }),
    rolls && items.length && field("checks", "items", { options: items, value: using }),
    rolls && asked.length && field("checks", "ticked", { options: asked }),
    executors && select("setupFor", actorOptions(executors, "–"), { more: true, half: true }),
    modeField(),
    actor &&
      hasTask &&
      rolls &&
      findItem(actor, "skill", values.skill) &&
      field("checkbox", "unskilled", { more: true }),
  ].filter((shown) => shown && !dialog.fixed?.includes(shown.name));
}
