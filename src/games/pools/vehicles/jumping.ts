// The commands by which a rigger jumps into a vehicle and out of it (V5). dumping.ts throws them out.
import { nameOf } from "../../../core/actors/model.ts";
import type { ActorLike } from "../../../core/actors/rights.ts";
import { postNotice } from "../../../core/cards/notices.ts";
import { momentOf } from "../../../core/encounters/confrontation.ts";
import { initiativeAddress } from "../../../core/encounters/initiative.ts";
import type { Posted } from "../../../core/forms/choose.ts";
import { actorAt } from "../../../core/foundry/documents.ts";
import { t } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import type { Change } from "../../../core/ledger/rules/receipt.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { oneOf } from "../../../core/rules/input.ts";
import { mayOverspend, type ActionOptions } from "../combat/action-commands.ts";
import { actionCost, requireAction } from "../combat/actions.ts";
import { hasMark, marksOf } from "../matrix/overwatch/books.ts";
import { modeChanges, type Doing } from "../matrix/persona/leaving.ts";
import { requirePersona, requireUnlocked } from "../matrix/persona/require.ts";
import { erase } from "../matrix/rules/books.ts";
import { ownedRunner, type Runner } from "../runner/model.ts";
import { breakdownOf, isInVr, jumpOf, requireAwake } from "./control.ts";
import { requireVehicle } from "./crew.ts";
import type { Vehicle } from "./model.ts";
import { jumpInChanges, jumpOutChanges } from "./rules/jumps.ts";
import { VEHICLE_RULES } from "./rules/vehicle.ts";
import { controlRigOf } from "./ties.ts";

export interface JumpOptions extends ActionOptions {
  /** The virtual reality that one who is not in it yet goes into. By default it is cold-sim. */
  sim?: "cold" | "hot";
}

/** Its owner, whoever it is entrusted to, and a hacker who has taken it over. One that is nobody's obeys its player. */
export function mayOperate(actor: Runner, vehicle: Vehicle): boolean {
  const { rigger, driver } = vehicle.system.ties;
  const isTheirs =
    [rigger?.uuid, driver?.uuid].includes(actor.uuid) || (!rigger && !driver && vehicle.isOwner);
  return isTheirs || hasMark(actor, "controlled", vehicle.uuid);
}

/** A Jump In test that has been won has taken the Major already. */
const hasWonTest = (actor: Runner, { uuid }: Vehicle): boolean => hasMark(actor, "mayJumpIn", uuid);

function requireJump(actor: Runner, vehicle: Vehicle): void {
  const words = { name: nameOf(actor), vehicle: nameOf(vehicle) };
  const inside = vehicle.system.control.mode === "jumpedIn" && vehicle.system.atControls;
  const broken = breakdownOf(vehicle.system);
  requireAwake(actor);
  if (!controlRigOf(actor)) throw new Refusal("noControlRig", words);
  if (broken) throw new Refusal(broken, { name: words.vehicle });
  if (inside) throw new Refusal("vehicleTaken", { ...words, name: nameOf(inside) });
  if (!mayOperate(actor, vehicle) && !hasWonTest(actor, vehicle)) throw new Refusal("mustHack", words);
  requirePersona(actor);
  if (!isInVr(actor)) requireUnlocked(actor);
}

const joined = ({ changes, plan }: Doing, more: Change[]): Doing => ({
  changes: [...more, ...changes],
  plan,
});

/** Takes a Major, and includes going into virtual reality and leaving another vehicle. */
export async function jumpIn(who: ActorLike, into: ActorLike, options: JumpOptions = {}): Posted {
  const [actor, vehicle] = [ownedRunner(who), requireVehicle(into)];
  const sim = oneOf("sim", options.sim ?? "cold", ["cold", "hot"] as const);
  requireJump(actor, vehicle);
  const overspend = hasWonTest(actor, vehicle) || (await mayOverspend(actor, "jumpIn", options));
  if (overspend === null) return null;
  const words = { name: nameOf(actor), vehicle: nameOf(vehicle), rating: controlRigOf(actor) };
  return postNotice([actor], {
    label: { key: "jumpedIn", name: words.vehicle },
    says: withoutBlanks([
      { key: "Vehicle.jumpedIn", words },
      !vehicle.isOwner && { key: "Refusal.vehicleNotYours", words: { name: words.vehicle } },
    ]),
    address: initiativeAddress(actor),
    does() {
      const now = ownedRunner(actor);
      requireJump(now, requireVehicle(vehicle));
      requireAction(now, "jumpIn", overspend);
      // Where there are no rounds, the rig's Edge comes with the jump, if there is room for it.
      const gains = !momentOf(now) && now.system.edge.value < now.system.edgeLimit;
      const edge: Change[] = gains ? [{ kind: "gainEdge", by: VEHICLE_RULES.controlRigEdge }] : [];
      return joined(isInVr(now) ? { changes: [] } : modeChanges(now, sim), [
        ...(hasWonTest(now, vehicle)
          ? erase(marksOf(now, "mayJumpIn", vehicle.uuid))
          : actionCost(now, "jumpIn")),
        ...jumpInChanges(now.system.folded.tally, now.uuid, vehicle.uuid),
        ...edge,
      ]);
    },
  });
}

function requireInside(actor: Runner): string {
  if (!jumpOf(actor)) throw new Refusal("notJumpedIn", { name: nameOf(actor) });
  const vehicle = actorAt(jumpOf(actor));
  return vehicle ? nameOf(vehicle) : t("Card.deleted");
}

/** Takes a Minor, and ends in augmented reality, unless a link-lock holds them. */
export async function jumpOut(who: ActorLike, options: ActionOptions = {}): Posted {
  const actor = ownedRunner(who);
  const name = requireInside(actor);
  const overspend = await mayOverspend(actor, "jumpOut", options);
  if (overspend === null) return null;
  const isLocked = actor.system.persona?.isLinkLocked;
  return postNotice([actor], {
    label: { key: "jumpedOut", name },
    says: [{ key: isLocked ? "Vehicle.staysInVr" : "Vehicle.backInAr", words: { name: nameOf(actor) } }],
    address: initiativeAddress(actor),
    does() {
      const now = ownedRunner(actor);
      requireInside(now);
      requireAction(now, "jumpOut", overspend);
      return joined(isLocked ? { changes: [] } : modeChanges(now, "ar"), [
        ...actionCost(now, "jumpOut"),
        ...jumpOutChanges(now.system.folded.tally, now.uuid),
      ]);
    },
  });
}
