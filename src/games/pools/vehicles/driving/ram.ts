// The command behind a ram: it asks for the target, and shows what a hit would do to both (V7).
import { inSight } from "../../../../core/actors/at-hand.ts";
import { nameOf } from "../../../../core/actors/model.ts";
import { requireActor, someone, type ActorLike } from "../../../../core/actors/rights.ts";
import { withDefaults, type Posted } from "../../../../core/forms/choose.ts";
import { absentees, actorOptions, select } from "../../../../core/forms/common-fields.ts";
import type { Preview } from "../../../../core/forms/question.ts";
import { t } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { describeChanges } from "../../../../core/ledger/describe.ts";
import { foresee } from "../../../../core/ledger/receipts.ts";
import type { Change } from "../../../../core/ledger/rules/receipt.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { actionCost, overspendField, overspendWarning, requireAction } from "../../combat/actions.ts";
import { damageText } from "../../combat/facts.ts";
import { aimedAt } from "../../magic/astral/attack.ts";
import { requirePlane } from "../../magic/astral/planes.ts";
import { factsAgainst } from "../../rules/attack-procedure.ts";
import { ATTACK_TARGETS } from "../../rules/modifiers.ts";
import { totalOf } from "../../rules/score.ts";
import { edgeEarnedBy } from "../../rules/weapons.ts";
import { asRunner, runnerOf, type Runner } from "../../runner/model.ts";
import { chooseTest, POOL_FIELDS, testForm, type TestOptions } from "../../tests/choose.ts";
import type { TestDialog, TestForm } from "../../tests/dialog.ts";
import { changesWith, linesFor, poolChoiceOf, type TestContext } from "../../tests/prepare.ts";
import type { Vehicle } from "../model.ts";
import { RAM } from "../rules/crashes.ts";
import { ramDamage } from "../rules/driving.ts";
import { doerOf, driverOf } from "../ties.ts";
import { drivable, PILOTING } from "./pilot.ts";
import { asVictim, postRoll, withRiders } from "./post.ts";
import { RAM_LABEL } from "./ram-card.ts";
import { motionOf } from "./speed.ts";

export interface RamOptions extends TestOptions {
  /** By default the user's first target. */
  target?: ActorLike;
  overspend?: boolean;
}

type Form = TestForm & { target: string; overspend: boolean };

export const RAMMING: TestContext = { domains: ["attack"], targets: ATTACK_TARGETS, opposed: true };

const isPartOf = (vehicle: Vehicle, uuid: string): boolean =>
  withRiders(vehicle).some((one) => one.uuid === uuid);

function requireTarget(vehicle: Vehicle, uuid: string): Runner {
  if (!uuid || isPartOf(vehicle, uuid)) throw new Refusal("nothingToRam", { name: nameOf(vehicle) });
  const target = asRunner(requireActor(uuid));
  requirePlane("physical", t("Action.ram"), vehicle, [target]);
  return target;
}

/** The figures of a ram, and what it costs and earns before any die is rolled. */
function prepare(vehicle: Vehicle, form: Form) {
  const { system } = vehicle;
  const target = runnerOf({ actor: form.target });
  const lines = linesFor(poolChoiceOf(form), system.roller, RAMMING);
  const rammer = { ...motionOf(vehicle), body: system.stats.attributes.body };
  const { damage, recoil } = ramDamage(rammer, target?.system.stats.attributes.body ?? 0);
  const figures = {
    speed: system.speed,
    rating: Math.max(0, system.rammingRating.total + totalOf(lines, "attackRating")),
    damage: Math.max(0, damage + totalOf(lines, "damage")),
    recoil,
  };
  const defenseRating = target?.system.defenseRatingWith(factsAgainst(RAM)) ?? null;
  const by = edgeEarnedBy("attacker", figures, defenseRating);
  const changes = [...actionCost(vehicle, "ram"), ...withoutBlanks<Change>([by && { kind: "gainEdge", by }])];
  return { figures, defenseRating: defenseRating ?? 0, context: { ...RAMMING, changes } };
}

function preview(vehicle: Vehicle, form: Form): Preview {
  const { figures, context } = prepare(vehicle, form);
  const { movements } = foresee(doerOf(vehicle), changesWith(vehicle, form, context));
  const name = nameOf(vehicle);
  return {
    lines: withoutBlanks([
      `${t("Card.rating", figures)} · ${damageText(figures.damage, false)}`,
      form.target && t("Driving.recoilAhead", { name, damage: damageText(figures.recoil, false) }),
      describeChanges(movements).join(" · "),
    ]),
    warnings: withoutBlanks([
      !figures.speed && { text: t("Driving.atRest", { name }) },
      overspendWarning(vehicle, "ram"),
      ...absentees([form.target]),
    ]),
  };
}

function dialogFor(vehicle: Vehicle, given: string): TestDialog<Form> {
  const others = (): Actor[] =>
    withoutBlanks([...new Set([runnerOf({ actor: given }), ...inSight("pools")])]).filter(
      ({ uuid }) => !isPartOf(vehicle, uuid),
    );
  return {
    title: `${nameOf(vehicle)}: ${t("Action.ram")}`,
    page: "crashes",
    fixed: [...POOL_FIELDS, "tries"],
    context: (form) => prepare(drivable(vehicle), form).context,
    needs: () => null,
    refresh: () => drivable(vehicle),
    first: () => [select("target", actorOptions(others(), "–"))],
    last: () => [overspendField(vehicle, "ram", t("Dialog.attackAnyway"))],
    against: ({ target }) => target,
    preview: (form) => preview(drivable(vehicle), form),
    check({ target, overspend }) {
      requireTarget(vehicle, target);
      requireAction(vehicle, "ram", overspend);
    },
  };
}

/** Rams a vehicle or a person. The target defends from the card, and after a hit both soak. */
export async function ram(who: ActorLike, options: RamOptions = {}): Posted {
  const asked = drivable(who);
  const aim = aimedAt(asked, options.target);
  const values: Form = {
    ...testForm(asked, { foe: aim, ...options, ...PILOTING }),
    ...withDefaults({ overspend: false }, options),
    target: aim,
  };
  const chosen = await chooseTest(dialogFor(asked, aim), values, options, "ram");
  if (!chosen) return null;
  const vehicle = drivable(asked);
  const target = requireTarget(vehicle, chosen.target);
  const { figures, defenseRating, context } = prepare(vehicle, chosen);
  const opponents = [{ ...someone(target), defenseRating }, asVictim(vehicle)];
  return postRoll(
    vehicle,
    {
      type: "ram",
      label: RAM_LABEL,
      context,
      facts: { ...figures, opponents, driver: driverOf(vehicle) },
      reaches: [vehicle, target].flatMap((one) => [...withRiders(one), doerOf(one)]),
      // Someone else may have spent this round's action at that instant.
      requireCost: () => requireAction(vehicle, "ram", chosen.overspend),
    },
    chosen,
  );
}
