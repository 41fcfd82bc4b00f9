// The commands that switch a device or a program on and off (X9). Each is listed in the sheet's recent changes.
import type { ActorLike } from "../../../../core/actors/rights.ts";
import { userText } from "../../../../core/forms/arguments.ts";
import { withDefaults } from "../../../../core/forms/choose.ts";
import { t } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { findItem, type ItemOf } from "../../../../core/items/model.ts";
import { freshSlot } from "../../../../core/ledger/hand-edits.ts";
import { toEdit } from "../../../../core/ledger/plans.ts";
import { recordChange } from "../../../../core/ledger/receipts.ts";
import { gather, modifierLine } from "../../../../core/modifiers/rules/gather.ts";
import { mayOverspend } from "../../combat/action-commands.ts";
import { actionCost, requireAction } from "../../combat/actions.ts";
import { ownedRunner, type Runner } from "../../runner/model.ts";
import { personaOfDevices, type DeviceFacts } from "../rules/devices.ts";
import type { Acting } from "./acting.ts";
import { devicesOf, factsOf } from "./base.ts";
import { confirmReboot } from "./commands.ts";
import { rebootChanges, type Doing } from "./leaving.ts";
import type { ProgramData } from "./models.ts";
import { ownPersona, requireFreeToGo, wordsFor } from "./require.ts";

type Switched = ItemOf<"device" | "program">;
/** With no `on`, it is switched the other way. */
type Switching = Acting & { on?: boolean };

function held<T extends "device" | "program">(actor: Runner, type: T, wanted: string): ItemOf<T> {
  const item = findItem(ownedRunner(actor), type, userText(type, wanted));
  if (!item) throw new Refusal("noItem", { ...wordsFor(actor), item: wanted });
  return item;
}

function record(
  actor: Runner,
  find: () => Switched,
  on: boolean,
  does: (now: Runner) => Doing,
): Promise<boolean> {
  return recordChange(actor, freshSlot("switch"), () => {
    const item = find();
    if (item.system.active === on) return null;
    const label = { key: on ? "switchedOn" : "switchedOff", name: item.name };
    const { changes, plan } = does(ownedRunner(actor));
    return {
      label,
      changes,
      plan: { ...plan, edit: [{ ...toEdit(item, { "system.active": on }), says: label }] },
    };
  });
}

/** Whether one more program would fit. One that brings slots of its own needs none to be free. */
export function hasSlotFor({ system: { persona } }: Runner, program: ProgramData): boolean {
  const brought = persona?.running.includes(program.effect) ? [] : program.ownRules;
  const lines = brought.map(({ target, value }) => modifierLine(target, "", value));
  return !!persona && persona.running.length < persona.slots.total + gather(lines, "programSlots").total;
}

/** Starting a program is a Reconfigure, and stopping one is free (ruling). True if anything changed. */
export async function runProgram(who: ActorLike, program: string, options: Switching = {}): Promise<boolean> {
  const actor = ownedRunner(who);
  const find = (): ItemOf<"program"> => held(actor, "program", program);
  const { active, autosoft } = find().system;
  const { on } = withDefaults({ on: !active }, options);
  if (!on || autosoft || active) return record(actor, find, on, () => ({ changes: [] }));
  const requireRoom = (now: Runner): void => {
    const { kind, slots } = ownPersona(now);
    const { name, system } = find();
    const words = { ...wordsFor(now), item: name, slots: slots.total };
    if (kind === "living") throw new Refusal("runsNoPrograms", words);
    if (system.isCrashed) throw new Refusal("programCrashed", words);
    if (!hasSlotFor(now, system)) throw new Refusal("noSlot", words);
  };
  requireRoom(actor);
  const overspend = await mayOverspend(actor, "reconfigure", options);
  return (
    overspend !== null &&
    record(actor, find, on, (now) => {
      requireRoom(now);
      requireAction(now, "reconfigure", overspend);
      return { changes: actionCost(now, "reconfigure") };
    })
  );
}

/** Whether the persona would leave the device that it runs on, if these were all that are switched on. */
function isMovedBy({ system: { persona } }: Runner, devices: readonly DeviceFacts[]): boolean {
  return !!persona?.device && persona.device.id !== personaOfDevices(devices)?.device?.id;
}

const devicesWith = (actor: Runner, id: string, on: boolean): DeviceFacts[] =>
  devicesOf(actor, (item) => (item.id === id ? on : item.system.active));

/** A persona that moves to another device starts afresh, and one whose device goes from under it is dumped (ruling). */
export function switchChanges(actor: Runner, id: string, on: boolean): Doing {
  if (!isMovedBy(actor, devicesWith(actor, id, on))) return { changes: [] };
  requireFreeToGo(actor);
  return rebootChanges(actor, { gently: on });
}

/** Whether this new device would take over a persona that has something to lose by that. */
export const wouldUproot = (actor: Runner, device: ItemOf<"device">): boolean =>
  isMovedBy(actor, [...devicesOf(actor), { ...factsOf(device), id: "" }]) &&
  rebootChanges(actor, { gently: true }).changes.length > 0;

/** It asks before a switch that reboots a persona with something to lose. True if anything changed. */
export async function switchDevice(
  who: ActorLike,
  device: string,
  options: Switching = {},
): Promise<boolean> {
  const actor = ownedRunner(who);
  const find = (): ItemOf<"device"> => held(actor, "device", device);
  const { on, dialog } = withDefaults({ on: !find().system.active, dialog: true }, options);
  const does = (now: Runner): Doing => switchChanges(now, find().id, on);
  const warning = { cause: t("Persona.moves", wordsFor(actor)), gently: on };
  if (does(actor).changes.length && dialog && !(await confirmReboot(actor, warning))) return false;
  return record(actor, find, on, does);
}
