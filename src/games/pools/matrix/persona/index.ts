// What devices and programs register, and their part of the API.
import { DeviceData, ProgramData } from "./models.ts";

export const PERSONA_ACTORS = {};
export const PERSONA_ITEMS = { device: { model: DeviceData }, program: { model: ProgramData } };
export const PERSONA_CALLS = {};

export function registerPersona(): void {
  // The game's index.ts calls this as Foundry starts.
}
