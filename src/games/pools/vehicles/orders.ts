// The command that gives drones an order. One Minor reaches all that a console links, or any one (V6).
import { inSight, targeted } from "../../../core/actors/at-hand.ts";
import { nameOf } from "../../../core/actors/model.ts";
import { requireActor, type ActorLike } from "../../../core/actors/rights.ts";
import { postNotice } from "../../../core/cards/notices.ts";
import { initiativeAddress } from "../../../core/encounters/initiative.ts";
import { askUnlessSkipped, modeOf, uuidOf, type Posted } from "../../../core/forms/choose.ts";
import { actorOptions, field, select } from "../../../core/forms/common-fields.ts";
import { optionsOf } from "../../../core/forms/fields.ts";
import type { Question } from "../../../core/forms/question.ts";
import { listed, t } from "../../../core/foundry/language.ts";
import { attempt, reasonFor, Refusal, unlessRefused } from "../../../core/foundry/refusal.ts";
import { itemsOf, type ItemOf } from "../../../core/items/model.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { oneOf } from "../../../core/rules/input.ts";
import { addressFor } from "../../../core/threads/audience.ts";
import { mayOverspend, type ActionOptions } from "../combat/action-commands.ts";
import { actionCost, requireAction } from "../combat/actions.ts";
import { attack } from "../combat/attack-commands.ts";
import { measure, usableRanges } from "../combat/range.ts";
import { hasMark, marksOf } from "../matrix/overwatch/books.ts";
import { requirePersona } from "../matrix/persona/require.ts";
import { erase } from "../matrix/rules/books.ts";
import { asRunner, ownedRunner, type Runner } from "../runner/model.ts";
import { requireAwake, requireControl } from "./control.ts";
import { linkedBy, ownedVehicle, requireVehicle } from "./crew.ts";
import { mayOperate } from "./jumping.ts";
import type { Vehicle } from "./model.ts";
import { ORDERS } from "./rules/vehicle.ts";

export interface OrderOptions extends ActionOptions {
  order?: string;
  /** Whom they attack: by default the user's target. */
  target?: ActorLike;
  /** The one that is ordered, in place of all that are linked. */
  drone?: ActorLike;
}

type Order = { order: string; target: string };

/** Those that take the order. One that somebody drives listens to that driver. */
function hearers(actor: Runner, named?: Vehicle): Vehicle[] {
  const words = { name: nameOf(actor), vehicle: named ? nameOf(named) : "" };
  requireAwake(actor);
  if (!named) {
    requirePersona(actor);
    const linked = linkedBy(actor).filter(({ system }) => !system.atControls && !system.control.trouble);
    if (!linked.length) throw new Refusal("noLinkedDrones", words);
    return linked;
  }
  const drone = requireVehicle(named);
  if (!mayOperate(actor, drone) && !hasMark(actor, "spoofed", drone.uuid))
    throw new Refusal("mustHack", words);
  if (drone.system.atControls) throw new Refusal("notAutonomous", words);
  requireControl(drone);
  requirePersona(actor);
  return [drone];
}

/** Its hardest-hitting weapon that is loaded and reaches. A blast is never left to a Pilot. */
function weaponFor(drone: Vehicle, target: string): ItemOf<"weapon"> {
  const words = { name: nameOf(drone) };
  const [weapon] = itemsOf(drone, "weapon")
    .filter((one) => !one.system.blast.radius && drone.system.loaded(one) !== 0)
    .filter((one) => usableRanges(drone, one).length && !measure(drone, one, [target]).warning)
    .sort((a, b) => b.system.damage - a.system.damage);
  if (drone.uuid === target) throw new Refusal("self");
  if (!weapon) throw new Refusal("cannotFire", words);
  requireAction(drone, "attack", false);
  return weapon;
}

/** Who fires with what, and why each of the other armed ones does not. It refuses if none can. */
function volley(drones: readonly Vehicle[], { order, target }: Order) {
  const [shots, excuses]: [{ drone: Vehicle; weapon: ItemOf<"weapon"> }[], string[]] = [[], []];
  if (order !== "attack") return { shots, excuses };
  if (!target) throw new Refusal("noOneToAttack");
  asRunner(requireActor(target));
  for (const drone of drones.filter((one) => itemsOf(one, "weapon").length))
    try {
      shots.push({ drone, weapon: weaponFor(drone, target) });
    } catch (error) {
      const reason = reasonFor(error);
      if (reason === null) throw error;
      excuses.push(reason);
    }
  if (!shots.length) throw new Refusal("nobodyFires", { why: excuses.join(" ") || t("Vehicle.unarmed") });
  return { shots, excuses };
}

function orderQuestion(actor: Runner, named?: Vehicle): Question<Order> {
  const drones = (): Vehicle[] => hearers(ownedRunner(actor), named);
  const isTheirs = (other: Actor): boolean => other === actor || drones().some((one) => one === other);
  return {
    title: `${nameOf(actor)}: ${t("Action.commandDrone")}`,
    game: "pools",
    page: "drones",
    confirm: () => t("Vehicle.order"),
    refresh: () => void drones(),
    fields: ({ order }) => [
      field("radios", "order", { options: optionsOf("DroneOrder", ORDERS), segmented: true }),
      order === "attack" &&
        select(
          "target",
          actorOptions(
            inSight("pools").filter((other) => !isTheirs(other)),
            "–",
          ),
        ),
    ],
    preview(values) {
      const { shots = [], excuses = [] } = unlessRefused(() => volley(drones(), values)) ?? {};
      const firing = shots.map(({ drone, weapon }) =>
        t("Vehicle.fires", { name: nameOf(drone), weapon: weapon.name }),
      );
      return {
        lines: firing.length ? firing : [t("Vehicle.goesTo", { drones: listed(drones().map(nameOf)) })],
        warnings: excuses.map((text) => ({ text })),
      };
    },
    check: (values) => void volley(drones(), values),
  };
}

/** It asks only for what is still open: the order, or whom to attack. Each armed drone then fires by itself. */
export async function orderDrones(who: ActorLike, options: OrderOptions = {}): Posted {
  const actor = ownedRunner(who);
  const named = options.drone ? requireVehicle(options.drone) : undefined;
  const mode = modeOf(options);
  hearers(actor, named);
  const given = {
    order: oneOf("order", options.order ?? "attack", ORDERS),
    target: uuidOf(options.target ?? targeted("pools")[0]),
  };
  const isOpen = !options.order || (given.order === "attack" && !given.target);
  const chosen = await askUnlessSkipped(orderQuestion(actor, named), given, {
    dialog: isOpen && options.dialog !== false,
  });
  const overspend = chosen && (await mayOverspend(actor, "commandDrone", options));
  if (!chosen || overspend === null) return null;

  const drones = hearers(ownedRunner(actor), named);
  const { shots, excuses } = volley(drones, chosen);
  const told = chosen.order === "attack" ? shots.map(({ drone }) => drone) : drones;
  const notice = await postNotice([actor], {
    label: { key: "ordered", term: `DroneOrder.${chosen.order}` },
    note: withoutBlanks([
      t("Vehicle.goesTo", { drones: listed(told.map(nameOf)) }),
      ...excuses,
      ...shots.map(({ drone }) => !drone.isOwner && t("Refusal.vehicleNotYours", { name: nameOf(drone) })),
    ]).join(" "),
    // It names the drones, and so is no more public than their shots.
    address:
      mode === "public" ? initiativeAddress(actor) : addressFor(mode === "blind" ? "gm" : mode, actor.uuid),
    does() {
      const now = ownedRunner(actor);
      requireAction(now, "commandDrone", overspend);
      volley(hearers(now, named), chosen);
      return {
        changes: [
          ...actionCost(now, "commandDrone"),
          ...(named ? erase(marksOf(now, "spoofed", named.uuid)) : []),
        ],
      };
    },
  });
  // One that fails at the last instant must not hold up the rest, and one that has been taken over holds its fire.
  for (const { drone, weapon } of shots.filter((shot) => shot.drone.isOwner))
    await attempt(async () => {
      const now = ownedVehicle(drone);
      if (!now.system.atControls)
        await attack(now, weapon, { targets: [chosen.target], mode, dialog: false });
    });
  return notice;
}
