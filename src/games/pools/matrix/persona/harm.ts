// What a hit in the Matrix does to any kind of persona, from whatever card (X2, X8, X10, X12).
import { momentOf } from "../../../../core/encounters/confrontation.ts";
import { groupField, integerField, textField } from "../../../../core/foundry/fields.ts";
import type { ApplyChoices } from "../../../../core/ledger/consequence.ts";
import { add, type Change } from "../../../../core/ledger/rules/receipt.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { harmTo, stateAfter, woundChanges, type Harming, type Wound } from "../../combat/harm.ts";
import type { MatrixAttribute } from "../../rules/tables.ts";
import type { Runner } from "../../runner/model.ts";
import { inflict } from "../../statuses/changes.ts";
import type { Exposure } from "../rules/harm.ts";
import { INTERFACE } from "../rules/interface.ts";
import { VIRTUAL_MACHINE_BOXES } from "../rules/programs.ts";
import { runningPrograms, type Persona } from "./base.ts";
import { AS_CODE, FORMAT, formatCounter } from "./counters.ts";
import { rebootChanges } from "./leaving.ts";

export const exposureField = () => groupField({ biofeedback: textField(), extraBoxes: integerField() });

/** For a card to store as it is posted. */
export function exposureOf(actor: Runner | null): Exposure {
  const persona = actor?.system.persona;
  return {
    biofeedback: INTERFACE[persona?.mode ?? "ar"].biofeedback,
    extraBoxes: persona?.running.includes("virtualMachine") ? VIRTUAL_MACHINE_BOXES : 0,
  };
}

/** Each part may be left out. A `Suffered` is one. */
export interface MatrixHit {
  /** Matrix damage, after the soak. */
  boxes?: number;
  biofeedback?: Wound;
  /** Convergence. One with no device to brick is only dumped (ruling). */
  bricks?: boolean;
  /** The uuid of whoever link-locks them. */
  lockedBy?: string;
  /** The Data Processing that a Tarpit takes. */
  tarpit?: number;
  /** Until they leave the host. */
  lowers?: { attribute: MatrixAttribute; by: number };
  /** The id of a program's Item, or true for the first that runs. */
  crashes?: string | boolean;
  formats?: boolean;
  /** A forced reboot, which leaves them offline until the next round ends. */
  reboots?: boolean;
}

/** What lasts only while they stay online. */
function holdsOn(actor: Runner, { lockedBy, tarpit, lowers, crashes }: MatrixHit): Change[] {
  const at = momentOf(actor);
  const crashed = runningPrograms(actor).find(({ id }) => crashes === true || crashes === id);
  return withoutBlanks([
    ...(lockedBy ? [...inflict(actor, "linkLocked"), add(`lockedBy:${lockedBy}`, 1)] : []),
    tarpit && add(at ? `tarred:${at.round}` : "mired", tarpit),
    lowers?.by && add(`lowered:${lowers.attribute}`, lowers.by),
    crashed && add(`halted:${crashed.id}`, 1),
  ]);
}

/** A device's boxes go on its own monitor, and stop at its end. */
function onDevice(
  { monitor }: Persona,
  { boxes = 0, bricks }: MatrixHit,
): { changes: Change[]; isBricking: boolean } {
  const left = monitor ? monitor.boxes - monitor.damage : 0;
  const by = bricks ? left : Math.min(left, boxes);
  if (!monitor || !by) return { changes: [], isBricking: false };
  // Whether it bricks goes by the boxes that were there, so it is worked out again if others land first.
  const damage = { ...add(monitor.counter, by), most: monitor.boxes, below: monitor.boxes };
  return { changes: by === left ? [damage, add("bricked", 1)] : [damage], isBricking: by === left };
}

/** The card's kind needs `SURVIVAL_BUTTONS`, since biofeedback can kill. `others` are further changes to this actor. */
export function matrixHarm(
  actor: Runner,
  hit: MatrixHit,
  choices: ApplyChoices,
  others: readonly Change[] = [],
): Harming {
  const { persona } = actor.system;
  const felt = withoutBlanks([hit.biofeedback]);
  if (!persona) return harmTo(actor, felt, choices, others);
  const { kind, device } = persona;
  const own = (kind === "living" || kind === "code") && { boxes: hit.boxes ?? 0, stun: kind === "living" };
  const wounds = withoutBlanks([own, ...felt]);
  const { changes, isBricking } = onDevice(persona, hit);
  // A living persona goes when its owner passes out.
  const faints =
    kind === "living" &&
    stateAfter(actor, []) === "fine" &&
    stateAfter(actor, woundChanges(actor, wounds)) !== "fine";
  const reboot = isBricking || faints || hit.bricks || hit.reboots ? rebootChanges(actor) : undefined;
  const harm = harmTo(actor, wounds, choices, [
    ...(reboot?.changes ?? holdsOn(actor, hit)),
    ...(hit.reboots ? inflict(actor, "offline") : []),
    ...(hit.formats && persona.monitor
      ? [{ ...add(formatCounter(device?.id), 1), most: FORMAT.marked }]
      : []),
    ...others,
  ]);
  return {
    ...harm,
    changes: [...changes, ...harm.changes, ...(kind === "code" && hit.boxes ? [add(AS_CODE, 1)] : [])],
    plan: reboot?.plan,
    hasSideEffects: harm.hasSideEffects && !changes.length,
  };
}
