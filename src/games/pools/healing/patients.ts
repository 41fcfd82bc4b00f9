// What the dialogs of treatments and patches share: who is treated, with which gear, and the action that it takes.
import { inReach } from "../../../core/actors/at-hand.ts";
import { nameOf } from "../../../core/actors/model.ts";
import { requireActor } from "../../../core/actors/rights.ts";
import { sidesWith, targetedBy } from "../../../core/actors/sides.ts";
import { requireHeld, wantedItem, type ItemLike } from "../../../core/forms/arguments.ts";
import { actorOptions, select } from "../../../core/forms/common-fields.ts";
import type { FormField } from "../../../core/forms/fields.ts";
import { t } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { itemsOf, type ItemOf } from "../../../core/items/model.ts";
import type { Change } from "../../../core/ledger/rules/receipt.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { mayInspect } from "../../../core/threads/audience.ts";
import { stateAfter } from "../combat/harm.ts";
import { MONITORS, type Boxes, type Patient } from "../rules/healing.ts";
import { asRunner, isRunner, runnerOf, type Runner } from "../runner/model.ts";
import { isVehicle } from "../vehicles/ties.ts";

export type Gear = ItemOf<"gear">;

export const asPatient = ({ system }: Runner): Patient => ({
  tally: system.folded.tally,
  monitors: system.stats.monitors,
});

export function patientAt(uuid: string): Runner {
  const patient = asRunner(requireActor(uuid));
  if (isVehicle(patient)) throw new Refusal("needsRepair", { name: nameOf(patient) });
  return patient;
}

/** The same changes, which say so if they leave neither monitor full (C13). */
export const withWaking = (actor: Runner, changes: Change[]): Change[] =>
  stateAfter(actor, []) !== "fine" && stateAfter(actor, changes) === "fine"
    ? [...changes, { kind: "falls", state: "fine" }]
    : changes;

/** An NPC's boxes are the GM's to know. */
export const showsWounds = (actor: Runner): boolean => actor.hasPlayerOwner || mayInspect(actor.uuid);

/** "3 Stun", for each monitor that has any. */
export const boxesText = (boxes: Partial<Boxes>): string[] =>
  withoutBlanks(MONITORS.map((id) => boxes[id] && `${boxes[id]} ${t(`Counter.${id}`)}`));

const reachable = (medic: Runner): Runner[] =>
  [...new Set([medic, ...inReach("pools")])].filter(isRunner).filter((one) => !isVehicle(one));

/** A targeted ally who needs it, or else the one who needs it most. An enemy is never a guess. */
export function likeliestPatient(medic: Runner, need: (patient: Runner) => number): Runner {
  const aimedAt = new Set<Actor>(targetedBy(medic, "ally"));
  const [best = medic] = reachable(medic)
    .filter((other) => sidesWith(medic.uuid)(other) && need(other))
    .filter((other) => aimedAt.has(other) || other.system.stats.state !== "dead")
    .sort((a, b) => Number(aimedAt.has(b)) - Number(aimedAt.has(a)) || need(b) - need(a));
  return best;
}

export const patientField = (medic: Runner, chosen: string): FormField =>
  select(
    "patient",
    actorOptions([...new Set(withoutBlanks([...reachable(medic), runnerOf({ actor: chosen })]))]),
  );

/** The gear that serves for one of these, the best first. */
export const gearFor = (actor: Runner, ...uses: string[]): Gear[] =>
  itemsOf(actor, "gear")
    .filter(({ system }) => uses.includes(system.treatment))
    .sort(
      (a, b) => Math.sign(b.system.count) - Math.sign(a.system.count) || b.system.rating - a.system.rating,
    );

export function requireGear(actor: Runner, given: ItemLike, ...uses: string[]): Gear {
  const item = requireHeld(actor, "gear", wantedItem("item", actor, given));
  if (!uses.includes(item.system.treatment)) throw new Refusal("wrongGear", { item: item.name });
  return item;
}

/** Healing can bring back the dead, since a GM may rule that help came in time. */
export const deathWarning = (patient: Runner): { text: string }[] =>
  patient.system.stats.state === "dead" ? [{ text: t("Healing.dead", { name: nameOf(patient) }) }] : [];
