// A vehicle's Defense Rating, its Attack Rating in a ram, and its Pilot's initiative (V1, V4, V7).
import {
  gather,
  modifierLine,
  termLine,
  withinLimits,
  type Gathered,
  type Modifier,
} from "../../../../core/modifiers/rules/gather.ts";
import { MOST_INITIATIVE_DICE } from "../../rules/runner.ts";
import { autosoftLine, type Controls } from "./roller.ts";
import { VEHICLE_RULES } from "./vehicle.ts";

/** The driver's Piloting, or the Maneuvering autosoft. */
const skillLine = (target: string, controls: Controls): Modifier =>
  controls.driver
    ? modifierLine(target, "skill", controls.driver.skills.piloting.rank, "piloting")
    : autosoftLine(target, "maneuvering", controls);

export const vehicleDefense = (
  armor: number,
  controls: Controls,
  modifiers: readonly Modifier[],
  facts?: readonly string[],
): Gathered =>
  gather(
    [skillLine("defenseRating", controls), termLine("defenseRating", "Field.armour", armor), ...modifiers],
    "defenseRating",
    { facts },
  );

export function rammingRating(vehicle: { pilot: number; sensor: number }, controls: Controls): Gathered {
  const id = controls.driver ? "sensor" : "pilot";
  const lines = [
    skillLine("attackRating", controls),
    modifierLine("attackRating", "attribute", vehicle[id], id),
  ];
  return gather(lines, "attackRating");
}

/** An autonomous vehicle's. A driven one has its driver's. */
export function pilotInitiative(
  pilot: number,
  modifiers: readonly Modifier[],
): Record<"initiative" | "initiativeDice", Gathered> {
  const figure = (target: string, kind: string, value: number, name?: string): Gathered =>
    gather([modifierLine(target, kind, value, name), ...modifiers], target);
  return {
    initiative: figure("initiative", "twice", pilot * VEHICLE_RULES.initiativePerPilot, "pilot"),
    initiativeDice: withinLimits(
      figure("initiativeDice", "base", VEHICLE_RULES.initiativeDice),
      1,
      MOST_INITIATIVE_DICE,
    ),
  };
}
