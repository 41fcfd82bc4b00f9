// The lists of the pages on Matrix actions. All of them would not fit one card, so each page has a few.
import { rules } from "../rules.mjs";

/** @type {(...ids: (keyof typeof rules.MATRIX_ACTIONS)[]) => import("./pages.mjs").Table} */
const actions =
  (...ids) =>
  ({ label }) =>
    ids.map((id) => [
      label("MatrixAction", id) + (rules.MATRIX_ACTIONS[id].isIllegal ? " †" : ""),
      label("MatrixMeans", id),
    ]);

/** @type {Record<string, import("./pages.mjs").Table>} */
export const HACKING_TABLES = {
  breakingIn: actions("bruteForce", "probe", "backdoorEntry", "hide", "matrixPerception"),
  cybercombat: actions("dataSpike", "tarpit", "crashProgram", "jamSignals", "jackOut"),
  matrixFiles: actions("hashCheck", "crackFile", "editFile", "encryptFile", "disarmDataBomb", "setDataBomb"),
  matrixDevices: actions(
    "spoofCommand",
    "controlDevice",
    "formatDevice",
    "rebootDevice",
    "snoop",
    "traceIcon",
  ),
};
