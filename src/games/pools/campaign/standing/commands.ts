// This subject's commands, which are fetched as one file.
export { endRun } from "./end-run.ts";
export { lowerHeat } from "./lower-heat.ts";
export { payNuyen, receiveNuyen } from "./money.ts";
export { payAhead, payRent } from "./rent.ts";
export { changeReputation } from "./reputation.ts";
