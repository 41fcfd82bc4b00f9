// The programs that a device can run (X9).
import type { ModifierRule } from "../../../../core/modifiers/rules/gather.ts";

export const BASIC_PROGRAMS = [
  "babyMonitor",
  "browse",
  "configurator",
  "edit",
  "encryption",
  "signalScrubber",
  "toolbox",
  "virtualMachine",
] as const;
export const HACKING_PROGRAMS = [
  "armor",
  "biofeedback",
  "biofeedbackFilter",
  "blackout",
  "decryption",
  "defuse",
  "exploit",
  "fork",
  "lockdown",
  "overclock",
  "stealth",
  "trace",
] as const;
export const PROGRAM_IDS = [...BASIC_PROGRAMS, ...HACKING_PROGRAMS];
export type ProgramId = (typeof PROGRAM_IDS)[number];

const figure = (target: string, value: number): ModifierRule[] => [{ target, value, domains: [] }];

/** What a program does for as long as it runs. The others act on a Matrix action, or on a soak. */
export const STANDING_EFFECTS: Partial<Record<string, ModifierRule[]>> = {
  armor: figure("matrixDefense", 2),
  signalScrubber: figure("noise", -2),
  toolbox: figure("attribute:dataProcessing", 1),
  virtualMachine: figure("programSlots", 2),
};

/** The boxes that each attack adds, unresisted, while a Virtual Machine runs. */
export const VIRTUAL_MACHINE_BOXES = 1;
