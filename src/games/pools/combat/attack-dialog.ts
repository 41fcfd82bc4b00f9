// The dialog of an attack: its targets, range, firing mode and tactics, and what they come to.
import { inSight, party } from "../../../core/actors/at-hand.ts";
import { nameOf } from "../../../core/actors/model.ts";
import { absentees, actorOptions, field, numberField, select } from "../../../core/forms/common-fields.ts";
import { optionsOf, type FormField } from "../../../core/forms/fields.ts";
import { actorAt } from "../../../core/foundry/documents.ts";
import { counted, t } from "../../../core/foundry/language.ts";
import { Refusal, unlessRefused } from "../../../core/foundry/refusal.ts";
import type { ItemOf } from "../../../core/items/model.ts";
import { idsOf, withoutBlanks } from "../../../core/rules/common.ts";
import { bodyWarning } from "../magic/astral/planes.ts";
import { canIntercept } from "../rules/maneuvers.ts";
import { FIRING_MODES, hasFiringMode, type Range } from "../rules/weapons.ts";
import { ownedRunner, runnerOf, type Runner } from "../runner/model.ts";
import { levelOf } from "../statuses/changes.ts";
import type { TestDialog, TestForm } from "../tests/dialog.ts";
import { loadedIn } from "../ammunition/loaded.ts";
import { costLines } from "../tests/lines.ts";
import { overspendField, overspendWarning } from "./actions.ts";
import { MOST_ENLARGEMENTS, mostTargets, prepareAttack, requireAttack } from "./attack.ts";
import { damageText } from "./facts.ts";
import { followRange, measure, usableRanges } from "./range.ts";
import { tactics, type AttackChoices } from "./tactics.ts";

export type AttackForm = TestForm & AttackChoices & { target: string; measured: Range; listsAll?: boolean };

/** Among the buttons for a target: it brings the list of everyone. */
const SOMEONE_ELSE = "else";
const MOST_TARGET_BUTTONS = 8;

/** The opposition nearly always attacks one of the party, so each of those is one click away. */
function targetField(
  actor: Runner,
  others: readonly Actor[],
  { targets: [value = ""], listsAll }: AttackForm,
): FormField {
  const players = new Set<Actor>(party("pools"));
  const likely = others.filter((other) => players.has(other));
  const options = actorOptions(likely, t("Dialog.noTarget"));
  const fits =
    likely.length > 0 && likely.length <= MOST_TARGET_BUTTONS && options.some((one) => one.value === value);
  // A player's drone or spirit is on the party's side.
  if (listsAll || players.has(actor) || actor.hasPlayerOwner || !fits)
    return select("target", actorOptions(others, t("Dialog.noTarget")), { value });
  if (others.length > likely.length) options.push({ value: SOMEONE_ELSE, label: t("Dialog.someoneElse") });
  return field("radios", "target", { options, value, segmented: true });
}

/** An invisible target must be spotted first (C1). */
export function invisibleWarning(actor: string): { text: string }[] {
  const target = runnerOf({ actor });
  const threshold = target && levelOf(target, "invisible");
  return threshold ? [{ text: t("Tactic.unseen", { name: nameOf(target), threshold }) }] : [];
}

/** A button for each range, with the Attack Rating that this attack would have there. */
function rangeField(actor: Runner, weapon: ItemOf<"weapon">, values: AttackForm): FormField {
  const options = usableRanges(actor, weapon).map((range) => {
    const rating = unlessRefused(() => prepareAttack(actor, weapon, { ...values, range, targets: [] }))?.facts
      .rating;
    return { value: range, label: t(`Range.${range}`), hint: t("Dialog.rating", { rating: rating ?? "–" }) };
  });
  return field("radios", "range", {
    options,
    segmented: true,
    hint: measure(actor, weapon, values.targets).text,
  });
}

export function attackDialog(
  actor: Runner,
  weapon: ItemOf<"weapon">,
  given: string[],
): TestDialog<AttackForm> {
  const modes = idsOf(FIRING_MODES).filter((id) => hasFiringMode(weapon.system, id));
  const others = (): Actor[] =>
    [...new Set([...given.flatMap((uuid) => actorAt(uuid) ?? []), ...inSight("pools")])].filter(
      ({ uuid }) => uuid !== actor.uuid,
    );
  const single = (values: AttackForm): boolean => values.targets.length < 2 && mostTargets(values) === 1;
  const actionsOf = (values: AttackForm): string[] =>
    unlessRefused(() => prepareAttack(actor, weapon, values))?.actions ?? ["attack"];
  return {
    title: `${nameOf(actor)}: ${weapon.name}`,
    page: "attacks",
    fixed: ["test", "attribute", "tries"],
    context: (values) => prepareAttack(actor, weapon, values).context,
    needs: () => null,
    refresh(values) {
      if (!ownedRunner(actor).items.has(weapon.id)) throw new Refusal("itemGone");
      followRange(values, measure(actor, weapon, values.targets));
    },
    first: (values) => [
      single(values)
        ? targetField(actor, others(), values)
        : field("checks", "targets", { options: actorOptions(others()) }),
      rangeField(actor, weapon, values),
      modes.length > 1 && select("firingMode", optionsOf("FiringMode", modes), { half: true }),
      values.firingMode === "fullAuto" && numberField("enlargements", 0, MOST_ENLARGEMENTS, { half: true }),
    ],
    last: (choices) => [
      ...tactics().flatMap((tactic) => tactic.fields?.({ actor, weapon, choices }) ?? []),
      overspendField(actor, actionsOf(choices), t("Dialog.attackAnyway")),
    ],
    adjust(values, changed) {
      if (values.target === SOMEONE_ELSE) Object.assign(values, { target: "", listsAll: true });
      if (changed === "target") values.targets = withoutBlanks([values.target]);
      if (changed === "intercept" && values.intercept && !canIntercept(values.range)) values.range = "close";
      if (changed === "range" && !canIntercept(values.range)) values.intercept = false;
      if (changed === "multiple" && !values.multiple) values.targets = values.targets.slice(0, 1);
      if (values.firingMode !== "fullAuto") values.enlargements = 0;
    },
    against: ({ targets }) => targets[0] ?? "",
    preview(values) {
      const { facts, context, actions } = prepareAttack(actor, weapon, values);
      const { warning } = measure(actor, weapon, values.targets);
      const loaded = actor.system.loaded(weapon);
      const summary = [t("Card.rating", { rating: facts.rating }), damageText(facts.damage, facts.stun)];
      const { named } = loadedIn(weapon);
      if (named) summary.push(t(named));
      return {
        // The target's Defense Rating stays unsaid.
        lines: [
          [...summary, ...(loaded === null ? [] : [counted("Sheet.loaded", loaded)])].join(" · "),
          costLines(actor, context).join(" · "),
        ].filter(Boolean),
        warnings: withoutBlanks([
          overspendWarning(actor, actions),
          warning && { text: warning },
          ...values.targets.flatMap(invisibleWarning),
          ...values.targets.flatMap(bodyWarning),
          ...absentees(values.targets),
        ]),
      };
    },
    check: (values) => requireAttack(actor, weapon, values),
  };
}
