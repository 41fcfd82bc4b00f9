// What a way of healing can still do for a patient, and what it does with its net hits (C14). Treatments, rests and
// spells that heal all ask here.
import { nameOf } from "../../../core/actors/model.ts";
import { term } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import type { ApplyChoices, Consequence } from "../../../core/ledger/consequence.ts";
import { foresee } from "../../../core/ledger/receipts.ts";
import { add, type Change } from "../../../core/ledger/rules/receipt.ts";
import { oneOf } from "../../../core/rules/input.ts";
import { regaining } from "../magic/astral/shift.ts";
import { drainedIn } from "../rules/drained.ts";
import {
  boxesIn,
  healed,
  healingChanges,
  MONITORS,
  monitorsToHeal,
  openTo,
  treatmentOf,
  type Method,
  type Monitor,
} from "../rules/healing.ts";
import type { Runner } from "../runner/model.ts";
import { HOURS_PER_DAY, timeChanges } from "../runner/time.ts";
import { levelOf, lift } from "../statuses/changes.ts";
import { asPatient, withWaking } from "./patients.ts";
import type { Care } from "./post.ts";

declare module "../../../core/ledger/consequence.ts" {
  interface ApplyChoices {
    /** The monitor that a treatment heals, or heals first. By default it is the one that helps more. */
    heal?: Monitor;
    /** Lets a treatment work on wounds that it has been tried on. */
    anyway?: boolean;
  }
}

const hoursOf = (length: Method): number => (length === "day" ? HOURS_PER_DAY : 1);

/** What a rest does before any box is healed. A stim patch wears off during it, so its Stun can be slept off too. */
export const restChanges = (actor: Runner, length: Method): Change[] => [
  ...timeChanges(actor, hoursOf(length)).filter(
    (change) => change.kind !== "falls" || change.state === "dead",
  ),
  ...(levelOf(actor, "fatigued") ? [lift(actor, "fatigued")] : []),
  ...regaining(actor, hoursOf(length)),
];

/** Whether the patient has wounds that this method could heal, but has been tried on every one. */
export const isTreated = (method: Method, actor: Runner): boolean =>
  !boxesIn(openTo(method, asPatient(actor))) && boxesIn(openTo(method, asPatient(actor), true)) > 0;

/** Whether this method has been tried on any of the patient's wounds. */
export const isLimited = (method: Method, patient: Runner): boolean =>
  boxesIn(openTo(method, asPatient(patient))) < boxesIn(openTo(method, asPatient(patient), true));

export function requireNeed({ method, patient, anyway }: Omit<Care, "context">): void {
  if (boxesIn(openTo(method, asPatient(patient), anyway))) return;
  const words = { name: nameOf(patient), method: term("Treatment", method) };
  const isDrained = MONITORS.some((id) => drainedIn(patient.system.folded.tally, id));
  const only = patient.system.stats.attributes.resonance ? "onlyFading" : "onlyDrain";
  throw new Refusal(isTreated(method, patient) ? "treated" : isDrained ? only : "unhurt", words);
}

/** What a treatment or a rest with these net hits does for its patient. */
export function healing(
  method: Method,
  netHits: number,
  actor: Runner,
  { heal, anyway }: ApplyChoices,
): Pick<Consequence, "changes" | "offers" | "hasSideEffects"> {
  const { isRest } = treatmentOf(method);
  const before = isRest ? restChanges(actor, method) : [];
  const patient = { ...asPatient(actor), tally: foresee(actor, before).after };
  if (!isRest && !boxesIn(openTo(method, patient, anyway))) return { changes: [] };
  const options = monitorsToHeal(method, netHits, patient, anyway);
  const wanted = heal && oneOf("heal", heal, MONITORS);
  const chosen = options.find((monitor) => monitor === wanted) ?? options[0] ?? "stun";
  const boxes = healed(method, netHits, patient, chosen, anyway);
  const inVain = isRest || boxesIn(boxes) ? [] : [add("inVain", 1)];
  return {
    changes: withWaking(actor, [...before, ...healingChanges(method, patient, boxes), ...inVain]),
    hasSideEffects: !isRest,
    offers: options.length > 1 ? [{ name: "heal", terms: "Counter", options: MONITORS, chosen }] : [],
  };
}
