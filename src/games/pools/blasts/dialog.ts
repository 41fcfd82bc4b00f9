// Asks where a blast is aimed, and shows whom it would catch. `attack` hands over here for a weapon with a radius.
import { inSight } from "../../../core/actors/at-hand.ts";
import { nameOf } from "../../../core/actors/model.ts";
import { sidesWith } from "../../../core/actors/sides.ts";
import { MOST_LISTED, type Posted } from "../../../core/forms/choose.ts";
import { actorOptions, field, numberField, select } from "../../../core/forms/common-fields.ts";
import type { Fields } from "../../../core/forms/fields.ts";
import type { Preview } from "../../../core/forms/question.ts";
import { actorAt } from "../../../core/foundry/documents.ts";
import { listed, t } from "../../../core/foundry/language.ts";
import { Refusal, unlessRefused, warn } from "../../../core/foundry/refusal.ts";
import type { ItemOf } from "../../../core/items/model.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { list } from "../../../core/rules/input.ts";
import { lacksAction, overspendText } from "../combat/actions.ts";
import type { AttackOptions } from "../combat/attack-commands.ts";
import type { AttackForm } from "../combat/attack-dialog.ts";
import { AIM } from "../combat/maneuvers.ts";
import { followRange, measure } from "../combat/range.ts";
import { metresFromBurst } from "../rules/blasts.ts";
import { ownedRunner, runnerOf, type Runner } from "../runner/model.ts";
import { chooseTest } from "../tests/choose.ts";
import type { TestDialog } from "../tests/dialog.ts";
import { costLines } from "../tests/lines.ts";
import { bystanders } from "./bystanders.ts";
import { chargeText, MOST_METRES, metresText } from "./facts.ts";
import { metresKey, postBlast, prepareBlast, requireBlast, type BlastForm } from "./throw.ts";

type Weapon = ItemOf<"weapon">;

function aimFields(actor: Runner, weapon: Weapon, form: BlastForm): Fields {
  const known = withoutBlanks([
    ...new Set([...[form.target, ...form.targets].map(actorAt), ...inSight("pools"), actor]),
  ]);
  const others = known.filter(({ uuid }) => uuid !== form.target);
  const aims = actorOptions(
    known.filter(({ uuid }) => uuid !== actor.uuid || uuid === form.target),
    t("Dialog.noTarget"),
  );
  const aim = select("target", aims, {
    label: t("Blast.aimedAt"),
    hint: measure(actor, weapon, [form.target]).text,
  });
  if (bystanders(actor, form.target)) return [aim];
  const options = actorOptions(others);
  return [
    aim,
    field("checks", "targets", { label: t("Blast.alsoNear"), options }),
    ...options.map(
      ({ value, label }) =>
        form.targets.includes(value) &&
        numberField(metresKey(value), 0, MOST_METRES, {
          label: t("Blast.fromAim", { name: label }),
          value: form[metresKey(value)] ?? 0,
          half: true,
        }),
    ),
  ];
}

/** Whom it catches if it lands where it is aimed. Only a GM is told of hidden tokens. */
function previewOf(actor: Runner, weapon: Weapon, form: BlastForm): Preview {
  const { blast, context, actions } = prepareBlast(actor, weapon, form);
  const caught = (bystanders(actor, form.target) ?? [])
    .map((one) => ({ ...one, metres: metresFromBurst(one, { faces: [], direction: 0 }, 0) }))
    .filter(({ isHidden, metres }) => metres <= blast.charge.radius && (game.user.isGM || !isHidden));
  const isAlly = sidesWith(actor.uuid);
  const allies = caught.filter((one) => withoutBlanks([runnerOf(one)]).some(isAlly)).map(({ name }) => name);
  const warnings = [
    allies.length && t("Blast.friendlyFire", { names: listed(allies) }),
    measure(actor, weapon, [form.target]).warning,
    lacksAction(actor, actions) && overspendText(actor, actions),
  ];
  return {
    lines: withoutBlanks([
      chargeText(blast),
      caught.length &&
        t("Blast.onTarget", {
          names: caught.map(({ name, metres }) => `${name} (${metresText(metres)})`).join(", "),
        }),
      costLines(actor, context).join(" · "),
    ]),
    warnings: withoutBlanks(warnings).map((text) => ({ text })),
  };
}

const blastDialog = (actor: Runner, weapon: Weapon): TestDialog<BlastForm> => ({
  title: `${nameOf(actor)}: ${weapon.name}`,
  page: "blasts",
  fixed: ["test", "attribute", "tries"],
  noSmackdown: true,
  context: (form) => prepareBlast(actor, weapon, form).context,
  needs: () => null,
  refresh(form) {
    if (!ownedRunner(actor).items.has(weapon.id)) throw new Refusal("itemGone");
    followRange(form, measure(actor, weapon, [form.target]));
  },
  first: (form) => [
    ...aimFields(actor, weapon, form),
    ...(AIM.fields?.({ actor, weapon, choices: form }) ?? []),
  ],
  last: (form) => [
    (form.overspend ||
      lacksAction(actor, unlessRefused(() => prepareBlast(actor, weapon, form))?.actions ?? "attack")) &&
      field("checkbox", "overspend", { label: t("Dialog.attackAnyway") }),
  ],
  adjust(form, changed) {
    // Those who were named for one aim need not stand near another.
    if (changed === "target") form.targets = [];
  },
  against: ({ target }) => target,
  preview: (form) => previewOf(actor, weapon, form),
  check: (form) => requireBlast(actor, weapon, form),
});

/** Throws or fires a blast at the first of the attack's targets. */
export async function throwBlast(
  actor: Runner,
  weapon: Weapon,
  given: AttackForm,
  options: AttackOptions,
): Posted {
  const [target = "", ...targets] = given.targets;
  const distances = list("distances", options.distances ?? [], MOST_LISTED);
  const { range, warning } = measure(actor, weapon, [target]);
  const values: BlastForm = {
    ...given,
    ...Object.fromEntries(given.targets.map((uuid, index) => [metresKey(uuid), distances[index] ?? 0])),
    ...(!options.range && { range }),
    measured: range,
    firingMode: "single",
    target,
    targets,
  };
  const chosen = await chooseTest(blastDialog(actor, weapon), values, options, "attack");
  if (chosen && warning && options.dialog === false && !options.range) warn(warning);
  return chosen && postBlast(ownedRunner(actor), weapon, chosen);
}
