// What devices and programs register, and their part of the API.
import { counterKinds } from "../../../../core/ledger/rules/counter-kinds.ts";
import { modifierSources } from "../../../../core/modifiers/sources.ts";
import { PERSONA_COUNTERS } from "./counters.ts";
import { DeviceData, ProgramData } from "./models.ts";
import { PERSONA_SOURCE } from "./modifiers.ts";

export const PERSONA_ACTORS = {};
export const PERSONA_ITEMS = { device: { model: DeviceData }, program: { model: ProgramData } };
export const PERSONA_CALLS = {};

export function registerPersona(): void {
  counterKinds.registerAll(PERSONA_COUNTERS);
  modifierSources.register("persona", PERSONA_SOURCE);
}
