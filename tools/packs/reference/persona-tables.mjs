// The tables of the pages on a persona: its modes, noise and programs.
import { rules } from "../rules.mjs";

/** The hacking programs would not fit one card, so those for a fight have a page of their own. */
const IN_COMBAT = ["armor", "biofeedback", "biofeedbackFilter", "blackout", "lockdown"];

/** @type {(ids: readonly string[]) => import("./pages.mjs").Table} */
const programs =
  (ids) =>
  ({ label }) =>
    ids.map((id) => [label("Program", id), label("ProgramMeans", id)]);

/** @type {Record<string, import("./pages.mjs").Table>} */
export const PERSONA_TABLES = {
  interfaceModes: ({ label, means }) => [
    [label("Field", "interface"), means("dice"), means("biofeedback")],
    ...Object.entries(rules.INTERFACE).map(([id, { dice, biofeedback }]) => [
      label("Interface", id),
      dice,
      biofeedback ? label("Counter", biofeedback) : "–",
    ]),
  ],

  noise: ({ label }) => [
    [label("Noise", "distance"), label("Noise", "title")],
    ...Object.entries(rules.NOISE_BY_DISTANCE).map(([id, noise]) => [label("NoiseDistance", id), noise]),
  ],

  basicPrograms: programs(rules.BASIC_PROGRAMS),
  attackPrograms: programs(rules.HACKING_PROGRAMS.filter((id) => IN_COMBAT.includes(id))),
  otherPrograms: programs(rules.HACKING_PROGRAMS.filter((id) => !IN_COMBAT.includes(id))),
};
