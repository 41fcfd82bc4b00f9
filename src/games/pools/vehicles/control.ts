// Who is at a vehicle's controls, and why nobody is (V4, V5).
import { nameOf } from "../../../core/actors/model.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { itemsOf, type ItemOf } from "../../../core/items/model.ts";
import type { Runner } from "../runner/model.ts";
import type { Vehicle, VehicleData } from "./model.ts";
import { jumpIn } from "./rules/jumps.ts";
import { runningAutosofts, type ControlMode } from "./rules/vehicle.ts";
import { controlRigOf, isVehicle, type Ties } from "./ties.ts";

export interface Control {
  /** A vehicle in `trouble` takes no actions, but its Pilot still evades for it. */
  mode: ControlMode;
  /** A key under `LE.Refusal`. */
  trouble: "" | "vehicleWrecked" | "vehicleBricked" | "noDriver" | "driverOut" | "driverCutOff";
}

const isAwake = ({ system }: Runner): boolean => system.stats.state === "fine";
const isOnline = ({ system: { persona } }: Runner): boolean => !!persona && !persona.down && !persona.isCut;
export const isInVr = ({ system: { persona } }: Runner): boolean => !!persona && persona.mode !== "ar";

export function requireAwake(actor: Runner): void {
  if (!isAwake(actor)) throw new Refusal("riggerOut", { name: nameOf(actor) });
}

/** The uuid of the vehicle that their ledger says they are in, or "". */
export const jumpOf = ({ uuid, system }: Runner): string => jumpIn(system.folded.tally, uuid);

/** Whether someone who has jumped in is still able to be there. */
const staysIn = (actor: Runner): boolean =>
  isAwake(actor) && !actor.system.astralForm && isOnline(actor) && isInVr(actor) && controlRigOf(actor) > 0;

/** What keeps its electronics from working, if anything. */
export const breakdownOf = ({ stats, persona }: VehicleData): Control["trouble"] =>
  stats.state !== "fine" ? "vehicleWrecked" : persona?.down ? "vehicleBricked" : "";

function troubleOf(system: VehicleData, driver: Runner | null): Control["trouble"] {
  const [{ mode }, broken] = [system, breakdownOf(system)];
  // A bricked vehicle can still be driven by hand.
  if (broken && (broken === "vehicleWrecked" || mode !== "manual")) return broken;
  if (mode === "autonomous") return "";
  if (!driver) return "noDriver";
  if (!isAwake(driver)) return "driverOut";
  return mode === "manual" || isOnline(driver) ? "" : "driverCutOff";
}

export function controlOf(system: VehicleData, { driver, jumper }: Ties): Control {
  if (jumper && staysIn(jumper) && !breakdownOf(system)) return { mode: "jumpedIn", trouble: "" };
  const [isManual, trouble] = [system.mode === "manual", troubleOf(system, driver)];
  if (trouble || !driver || system.mode === "autonomous") return { mode: "autonomous", trouble };
  // The Pilot stands in for a driver whose mind is elsewhere.
  if (driver.system.astralForm || (isInVr(driver) && (isManual || jumpOf(driver))))
    return { mode: "autonomous", trouble: breakdownOf(system) };
  // Only a jump makes it jumped in, so a mode that says so without one is remote control.
  return { mode: isManual ? "manual" : "remote", trouble };
}

export const autosoftsOn = (actor: Actor): ItemOf<"program">[] =>
  itemsOf(actor, "program").filter(({ system }) => system.autosoft);

const switchedOn = (actor: Actor): ItemOf<"program">["system"][] =>
  autosoftsOn(actor).flatMap(({ system }) => (system.isRunning ? system : []));

/** Those that it runs itself, and those that a console shares (V6). */
export const autosoftsFor = (
  { parent, pilot }: VehicleData,
  { linker }: Ties,
): ItemOf<"program">["system"][] => [
  ...runningAutosofts(switchedOn(parent), pilot),
  ...(linker ? switchedOn(linker) : []),
];

/** Refuses what a wreck, or a vehicle that nobody controls, cannot do. */
export function requireWorking(vehicle: Vehicle): void {
  const { control, ties } = vehicle.system;
  if (control.trouble)
    throw new Refusal(control.trouble, {
      name: nameOf(vehicle),
      driver: ties.driver ? nameOf(ties.driver) : "",
    });
}

/** The same for a roll, which also needs its driver to be this user's. Anyone who is no vehicle passes. */
export function requireControl(actor: Actor): void {
  if (!isVehicle(actor)) return;
  requireWorking(actor);
  const driver = actor.system.atControls;
  if (driver && !driver.isOwner)
    throw new Refusal("othersDriver", { name: nameOf(actor), driver: nameOf(driver) });
}
