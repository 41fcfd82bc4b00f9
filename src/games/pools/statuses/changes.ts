// The changes that give a status or end it, for any receipt, and how a command reads one.
import { encounterOf } from "../../../core/encounters/confrontation.ts";
import { savedId } from "../../../core/foundry/documents.ts";
import type { Change, Moment } from "../../../core/ledger/rules/receipt.ts";
import type { StatusChange } from "../rules/status-ledger.ts";
import { levelIn, ruleOf } from "../rules/statuses.ts";
import type { Runner } from "../runner/model.ts";
import { VEHICLE_RULES } from "../vehicles/rules/vehicle.ts";
import { isVehicle } from "../vehicles/ties.ts";

/** The round that an actor's statuses go by. One that comes before its encounter starts counts from the first round. */
export function statusMoment(actor: Actor): Moment | undefined {
  const combat = encounterOf(actor);
  return combat ? { encounter: savedId(combat), round: Math.max(1, combat.round) } : undefined;
}

/** 0 if the actor does not have it. */
export const levelOf = (actor: Runner, id: string): number => levelIn(actor.system.statuses, id);

/** Ends a status. */
export const lift = (actor: Actor, id: string): StatusChange => ({
  kind: "status",
  id,
  how: "set",
  level: 0,
  from: statusMoment(actor),
});

export type Affliction = Partial<Pick<StatusChange, "level" | "rounds" | "isVariant" | "from" | "how">>;

/** A machine is not frightened, poisoned or knocked down. */
export const canHave = (actor: Actor, id: string): boolean =>
  !isVehicle(actor) || VEHICLE_RULES.statuses.includes(id);

/** Gives a status, and ends those that it puts out. By default it has level 1, and lasts as long as its row says. */
export function inflict(actor: Actor, id: string, given: Affliction = {}): Change[] {
  if (!canHave(actor, id)) return [];
  const { levels = 1, ends = [], rounds: usual, endsWithEncounter } = ruleOf(id);
  const { level = 1, rounds = usual, how = "raise", from = statusMoment(actor), isVariant } = given;
  return [
    { kind: "status", id, how, level: Math.min(level, levels), rounds, endsWithEncounter, from, isVariant },
    ...(how === "lower" ? [] : ends.map((ended) => lift(actor, ended))),
  ];
}
