// What damage does to one actor, from whatever card: its boxes, what it leaves behind (C8), and whether they fall (S14).
import { hasBody } from "../../../core/actors/at-hand.ts";
import type { CardKind } from "../../../core/cards/kinds.ts";
import { button } from "../../../core/cards/view.ts";
import { typeOf } from "../../../core/foundry/documents.ts";
import { signed } from "../../../core/foundry/language.ts";
import { itemsOf } from "../../../core/items/model.ts";
import { apply } from "../../../core/ledger/apply.ts";
import type { ApplyChoices, Consequence } from "../../../core/ledger/consequence.ts";
import { countOf } from "../../../core/ledger/receipts.ts";
import type { Change, Label } from "../../../core/ledger/rules/receipt.ts";
import { survivalChanges } from "../edge/burning.ts";
import { confirmBurn } from "../edge/confirm-burn.ts";
import { letGo } from "../sustaining/held.ts";
import { armourLost, statusesAfter, type Hit } from "../rules/after-soak.ts";
import { stateOf, type RunnerStats } from "../rules/runner.ts";
import { ownedRunner, type Runner } from "../runner/model.ts";
import { inflict } from "../statuses/changes.ts";
import { ignoresDamage } from "../vehicles/rules/vehicle.ts";
import { isVehicle } from "../vehicles/ties.ts";

declare module "../../../core/ledger/consequence.ts" {
  interface ApplyChoices {
    /** Burns Edge to survive lethal damage (S11). With several victims, the uuid of the one who does. */
    notDeadYet?: boolean | string;
  }
}

export type Harming = Omit<Consequence, "to" | "slot" | "label"> & { label?: Label };

/** The buttons of any card whose damage can kill. */
export const SURVIVAL_BUTTONS: CardKind["buttons"] = {
  notDeadYet: async ({ message, data }) =>
    (await confirmBurn(ownedRunner(data.actor), "notDeadYet")) && apply(message, { notDeadYet: data.actor }),
};

export function stateAfter(actor: Runner, changes: readonly Change[]): RunnerStats["state"] {
  const taken = (counter: string): { value: number } => ({ value: countOf(actor, counter, changes) });
  const { singleMonitor, stats } = actor.system;
  return stateOf({ physical: taken("physical"), stun: taken("stun"), singleMonitor }, stats.monitors);
}

export interface Wound {
  boxes: number;
  stun: boolean;
  element?: string;
  /** Only rest heals it. */
  isDrain?: boolean;
}

const isIgnored = (actor: Runner, wound: Wound): boolean => isVehicle(actor) && ignoresDamage(wound);

export const woundChanges = (actor: Runner, wounds: readonly Wound[]): Change[] =>
  wounds.flatMap((wound) => {
    const { boxes, stun, isDrain } = wound;
    const { monitors } = actor.system.stats;
    return boxes && !isIgnored(actor, wound)
      ? [{ kind: isDrain ? "drain" : "damage", boxes, stun, monitors }]
      : [];
  });

/** Damage that would kill offers Not Dead Yet to one who has a rank to burn. Only a survivor gets the `others` changes. */
function lethalHarm(actor: Runner, damage: Change[], others: readonly Change[], survives: boolean): Harming {
  if (isVehicle(actor)) return { changes: [...damage, { kind: "falls", state: "wrecked" }] };
  if (survives)
    return {
      changes: [...damage, ...others, ...survivalChanges(actor), ...letGo(actor)],
      label: { key: "notDeadYet" },
    };
  const alternative = actor.system.edge.rank > 0 ? button("notDeadYet", { actor: actor.uuid }) : undefined;
  // A spirit does not die (M12), and nor does code.
  const state = typeOf(actor) === "spirit" ? "banished" : hasBody(actor) ? "dead" : "crashed";
  return { changes: [...damage, { kind: "falls", state }, ...letGo(actor)], alternative };
}

/** Boxes of damage, and then the `others` changes. */
export function harmTo(
  actor: Runner,
  wounds: readonly Wound[],
  { notDeadYet }: ApplyChoices,
  others: readonly Change[] = [],
): Harming {
  const damage = woundChanges(actor, wounds);
  const state = damage.length ? stateAfter(actor, damage) : "fine";
  if (state === "dead")
    return lethalHarm(actor, damage, others, notDeadYet === true || notDeadYet === actor.uuid);
  const falls: Change[] =
    state === "unconscious" && stateAfter(actor, []) === "fine"
      ? [{ kind: "falls", state }, ...letGo(actor)]
      : [];
  // Stun that spills over is told in two parts, and a button that named the first alone would understate it.
  const isSpilt = ["stun", "physical"].every((id) => countOf(actor, id, damage) > countOf(actor, id));
  return { changes: [...damage, ...others, ...falls], hasSideEffects: damage.length === 1 && !isSpilt };
}

/** Of several pieces of armour, the best takes the wear. */
function wearOn(actor: Runner, element: string, damage: number): Pick<Harming, "plan"> {
  const [worn] = itemsOf(actor, "gear")
    .filter(({ system }) => system.active)
    .toSorted((a, b) => b.system.armour - a.system.armour);
  const lost = worn && armourLost(element, damage, worn.system.armour);
  if (!lost) return {};
  const { armour } = worn.system;
  const says = { key: "armourWorn", name: `${worn.name}: ${signed(-lost)}` };
  const edit = {
    item: worn.id,
    name: worn.name,
    from: { "system.armour": armour },
    to: { "system.armour": armour - lost },
    says,
  };
  return { plan: { edit: [edit] } };
}

/** A weapon's or a blast's hit, once it has been soaked. `damage` is what it was before the soak. */
export function hitOn(
  actor: Runner,
  hit: Hit & { stun: boolean; damage: number },
  choices: ApplyChoices,
  others: readonly Change[] = [],
): Harming {
  if (isIgnored(actor, hit)) return { changes: [...others] };
  const left = statusesAfter(hit, actor.system.stats.attributes).flatMap(([id, level]) =>
    inflict(actor, id, { level }),
  );
  return {
    ...harmTo(actor, [hit], choices, [...left, ...others]),
    ...wearOn(actor, hit.element ?? "", hit.damage),
  };
}
