// Who is at a vehicle's controls, and why nobody is (V4, V5).
import { nameOf } from "../../../core/actors/model.ts";
import { t } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { itemsOf, type ItemOf } from "../../../core/items/model.ts";
import type { Runner } from "../runner/model.ts";
import type { Vehicle, VehicleData } from "./model.ts";
import { noiseThrough, runningAutosofts, type ControlMode } from "./rules/vehicle.ts";
import { consoleRatingOf, controlRigOf, isVehicle, type Ties } from "./ties.ts";

export interface Control {
  /** A vehicle in `trouble` takes no actions, but its Pilot still evades for it. */
  mode: ControlMode;
  trouble: "" | "vehicleWrecked" | "noDriver" | "driverOut";
}

const isAwake = ({ system }: Runner): boolean => system.stats.state === "fine";

/** The noise on a driver's signal, after their console. */
export const noiseFor = (driver: Runner): number => noiseThrough(0, consoleRatingOf(driver));

/** Whether someone who has jumped in is still able to be there. */
const staysIn = (jumper: Runner): boolean => isAwake(jumper) && controlRigOf(jumper) > 0;

function troubleOf({ mode, stats }: VehicleData, { driver }: Ties): Control["trouble"] {
  if (stats.state !== "fine") return "vehicleWrecked";
  if (mode === "autonomous") return "";
  if (!driver) return "noDriver";
  return isAwake(driver) ? "" : "driverOut";
}

export function controlOf(system: VehicleData, ties: Ties): Control {
  const trouble = troubleOf(system, ties);
  if (ties.jumper && staysIn(ties.jumper) && trouble !== "vehicleWrecked")
    return { mode: "jumpedIn", trouble: "" };
  if (trouble || system.mode === "autonomous") return { mode: "autonomous", trouble };
  // Only a jump makes it jumped in, so a mode that says so without one is remote control.
  return { mode: system.mode === "manual" ? "manual" : "remote", trouble };
}

export const autosoftsOn = (actor: Actor): ItemOf<"program">[] =>
  itemsOf(actor, "program").filter(({ system }) => system.autosoft);

const switchedOn = (actor: Actor): ItemOf<"program">["system"][] =>
  autosoftsOn(actor).flatMap(({ system }) => (system.active ? system : []));

/** Those that it runs itself, and those that a console shares (V6). */
export const autosoftsFor = (
  { parent, pilot }: VehicleData,
  { linker }: Ties,
): ItemOf<"program">["system"][] => [
  ...runningAutosofts(switchedOn(parent), pilot),
  ...(linker ? switchedOn(linker) : []),
];

function refusalOf(vehicle: Vehicle): ConstructorParameters<typeof Refusal> | null {
  const { control, ties } = vehicle.system;
  const words = { name: nameOf(vehicle), driver: ties.driver ? nameOf(ties.driver) : "" };
  return control.trouble ? [control.trouble, words] : null;
}

/** Why it can take no actions, or "". */
export function troubleText(vehicle: Vehicle): string {
  const refusal = refusalOf(vehicle);
  return refusal ? t(`Refusal.${refusal[0]}`, refusal[1]) : "";
}

/** Refuses an action of a vehicle that nobody controls, or whose driver is not this user's. Anyone else passes. */
export function requireControl(actor: Actor): void {
  if (!isVehicle(actor)) return;
  const [refusal, driver] = [refusalOf(actor), actor.system.atControls];
  if (refusal) throw new Refusal(...refusal);
  if (driver && !driver.isOwner)
    throw new Refusal("othersDriver", { name: nameOf(actor), driver: nameOf(driver) });
}
