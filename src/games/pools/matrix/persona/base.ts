// A persona as it stands: made from devices or from Resonance, with what the ledger says has befallen it (X1, X13).
import { itemsOf, type ItemOf } from "../../../../core/items/model.ts";
import { countIn, type Tally } from "../../../../core/ledger/rules/tally.ts";
import {
  gather,
  modifierLine,
  type Gathered,
  type Modifier,
} from "../../../../core/modifiers/rules/gather.ts";
import { byId } from "../../../../core/rules/common.ts";
import type { RunnerStats } from "../../rules/runner.ts";
import { levelIn } from "../../rules/statuses.ts";
import { MATRIX_ATTRIBUTES } from "../../rules/tables.ts";
import type { RunnerData } from "../../runner/model.ts";
import { livingPersona, personaOfDevices, type DeviceFacts } from "../rules/devices.ts";
import { INTERFACE_MODES, type InterfaceMode } from "../rules/interface.ts";
import { cutsConnection, noiseFigure } from "../rules/noise.ts";
import { deviceBoxes, personaFigures, type PersonaBase, type PersonaFigures } from "../rules/persona.ts";
import { damageCounter, FORMAT, formatCounter, heldIn } from "./counters.ts";

export interface Persona extends PersonaBase, PersonaFigures {
  mode: InterfaceMode;
  noise: Gathered;
  /** Null for a host, which has none, and for those whose Matrix damage goes on a monitor of their own. */
  monitor: { counter: string; boxes: number; damage: number } | null;
  isBricked: boolean;
  /** Its next reboot will wipe it. */
  isFormatted: boolean;
  /** Why it can do nothing in the Matrix, or "". Each is a key under `LE.Refusal`. */
  down: "" | "bricked" | "wiped" | "offline";
  /** Noise has cut the connection. */
  isCut: boolean;
  isLinkLocked: boolean;
  /** The uuids of those who hold that lock, as far as they are known. */
  lockedBy: string[];
  slots: Gathered;
  /** The ids in X9 of the programs that run. */
  running: string[];
}

export function factsOf({ id, name, system }: ItemOf<"device">): DeviceFacts {
  const { kind, rating, slots, isDead } = system;
  return { id, name, kind, rating, slots, isDead, ...byId(MATRIX_ATTRIBUTES, (one) => system[one]) };
}

/** Those that are switched on. */
export const devicesOf = (
  actor: Actor,
  isOn = ({ system }: ItemOf<"device">): boolean => system.active,
): DeviceFacts[] => itemsOf(actor, "device").filter(isOn).map(factsOf);

export const personaBaseOf = (actor: Actor, attributes: RunnerStats["attributes"]): PersonaBase | null =>
  attributes.resonance ? livingPersona(attributes) : personaOfDevices(devicesOf(actor));

/** The programs that take a slot. */
export const runningPrograms = (actor: Actor): ItemOf<"program">[] =>
  itemsOf(actor, "program").filter(({ system }) => system.isRunning && !system.autosoft);

export const modeIn = (tally: Tally): InterfaceMode =>
  INTERFACE_MODES.find((id) => countIn(tally, `sim:${id}`)) ?? "ar";

export function personaOf(system: RunnerData, base: PersonaBase, modifiers: readonly Modifier[]): Persona {
  const { kind, deviceRating, device } = base;
  const { tally } = system.folded;
  const counter = damageCounter(device?.id);
  const boxes = deviceBoxes(deviceRating);
  const hasMonitor = kind === "device" || kind === "vehicle";
  const monitor = hasMonitor ? { counter, boxes, damage: Math.min(boxes, countIn(tally, counter)) } : null;
  const isBricked = monitor?.damage === boxes;
  const format = countIn(tally, formatCounter(device?.id));
  const isLinkLocked = levelIn(system.statuses, "linkLocked") > 0;
  const noise = noiseFigure(system.matrix, modifiers);
  const isOffline = levelIn(system.statuses, "offline") > 0;
  return {
    ...base,
    ...personaFigures(base, system.matrix, modifiers),
    mode: modeIn(tally),
    noise,
    monitor,
    isBricked,
    isFormatted: format === FORMAT.marked,
    down: isBricked ? "bricked" : format === FORMAT.wiped ? "wiped" : isOffline ? "offline" : "",
    isCut: cutsConnection(noise.total, deviceRating),
    isLinkLocked,
    lockedBy: isLinkLocked ? heldIn(tally, "lockedBy").map(([uuid]) => uuid) : [],
    slots: gather(
      [modifierLine("programSlots", "device", device?.slots ?? 0, device?.name), ...modifiers],
      "programSlots",
    ),
    running: runningPrograms(system.parent).map(({ system: { effect } }) => effect),
  };
}
