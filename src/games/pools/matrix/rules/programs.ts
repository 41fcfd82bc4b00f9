// The programs that a device can run (X9).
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
