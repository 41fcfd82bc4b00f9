// What a runner's Vehicles tab shows, and its clicks. A button there names its vehicle in `data-vehicle`.
import { nameOf } from "../../../core/actors/model.ts";
import { showSheet } from "../../../core/foundry/applications.ts";
import { actorAt } from "../../../core/foundry/documents.ts";
import { byName, listed, t } from "../../../core/foundry/language.ts";
import type { MacroCall } from "../../../core/items/hotbar.ts";
import { setCounter } from "../../../core/ledger/hand-edits.ts";
import type { SheetClick } from "../../../core/sheets/actor-actions.ts";
import { mayInspect } from "../../../core/threads/audience.ts";
import { reload } from "../ammunition/reload.ts";
import { attack } from "../combat/attack-commands.ts";
import { marksOf } from "../matrix/overwatch/books.ts";
import type { Runner } from "../runner/model.ts";
import { jumpOf } from "./control.ts";
import { aboard, isPerson, linkedBy, ownedVehicle, requireVehicle, vehiclesOf } from "./crew.ts";
import { jobsOn } from "./driving/repair.ts";
import { DRIVING_CLICKS, drivingView } from "./driving/view.ts";
import { waitingVehicles } from "./garage.ts";
import { jumpIn, jumpOut } from "./jumping.ts";
import type { Vehicle } from "./model.ts";
import { orderDrones } from "./orders.ts";
import { vehicleRow } from "./row.ts";
import { ORDERS } from "./rules/vehicle.ts";
import { choosePassengers, handOver, setControl } from "./seats.ts";
import { isVehicle, mostLinks } from "./ties.ts";

export const VEHICLE_CLICKS: Record<string, (click: SheetClick<Runner>) => unknown> = {
  ...DRIVING_CLICKS,
  openVehicle: ({ data }) => showSheet(requireVehicle(data.vehicle)),
  markVehicle: ({ data: { owner, name = "", to } }) => setCounter(ownedVehicle(owner), name, to),
  fireMounted: ({ data: { vehicle, weapon = "" }, dialog }) =>
    attack(ownedVehicle(vehicle), weapon, { dialog }),
  reloadMounted: ({ data: { vehicle, weapon = "" }, dialog }) =>
    reload(ownedVehicle(vehicle), weapon, { dialog }),
  setControl: ({ actor, data: { vehicle, mode = "" } }) =>
    setControl(vehicle, mode, { driver: isPerson(actor) && mode !== "autonomous" ? actor : undefined }),
  jumpIn: ({ data, dialog }) => jumpIn(data.rigger, data.vehicle, { dialog }),
  jumpOut: ({ data, dialog }) => jumpOut(data.rigger, { dialog }),
  orderDrones: ({ actor, data: { order, vehicle }, dialog }) =>
    orderDrones(actor, { order, drone: vehicle, dialog }),
  choosePassengers: ({ actor, data }) => choosePassengers(data.vehicle ?? actor),
  handOver: ({ actor }) => handOver(actor),
};

export const VEHICLE_MACROS: Record<string, (data: DOMStringMap) => MacroCall> = {
  orderDrones: ({ order }) => ["orderDrones", { order }],
};

/** Their own, and those that they have hacked their way into. */
function listedFor(actor: Runner): Vehicle[] {
  const hacked = (["controlled", "spoofed", "mayJumpIn"] as const).flatMap((what) => marksOf(actor, what));
  // The one that they are in may since have become the mere pattern of a token.
  const others = [jumpOf(actor), ...hacked.map(({ target }) => target)].map(actorAt).filter(isVehicle);
  return [...new Set([...vehiclesOf(actor), ...others])];
}

export const hasVehiclesTab = (actor: Runner): boolean =>
  listedFor(actor).length > 0 || waitingVehicles(actor).length > 0;

function rowOf(vehicle: Vehicle, actor: Runner): object {
  const { system } = vehicle;
  const names = listed(aboard(vehicle).map(nameOf));
  return {
    ...vehicleRow(vehicle, actor),
    // The figures of another's vehicle stay the GM's.
    isKnown: mayInspect(vehicle.uuid),
    speed: system.speed && t("Vehicle.speed", { speed: system.speed }),
    aboard: !system.isDrone && (names ? t("Vehicle.aboard", { names }) : t("Vehicle.empty")),
    isDamaged: vehicle.isOwner && jobsOn(vehicle).length > 0,
    // One that is parked, or a drone that steers itself, has these on its own sheet.
    driving:
      vehicle.isOwner &&
      !system.control.trouble &&
      (system.atControls || (!system.isDrone && (system.speed || names))) &&
      drivingView(vehicle),
    takesOrders: !system.atControls && !system.control.trouble,
  };
}

/** Null for someone who has no such tab. */
export function vehiclesView(actor: Runner): object | null {
  if (!hasVehiclesTab(actor)) return null;
  const [all, waiting] = [listedFor(actor), waitingVehicles(actor)];
  const most = mostLinks(actor);
  const count = linkedBy(actor).length;
  const rows = (isDrone: boolean): object[] =>
    all
      .filter(({ system }) => system.isDrone === isDrone)
      .sort(byName)
      .map((vehicle) => rowOf(vehicle, actor));
  return {
    vehicles: rows(false),
    drones: rows(true),
    links: count && t("Vehicle.links", { count, most }),
    orders: ORDERS.map((id) => ({ id, name: t(`DroneOrder.${id}`) })),
    waiting: waiting.length && t("Vehicle.waiting", { names: listed(waiting) }),
  };
}
