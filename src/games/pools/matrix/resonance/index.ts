// What complex forms and sprites register, and their part of the API.
import { ComplexFormData } from "./form-model.ts";

export const RESONANCE_ACTORS = {};
export const RESONANCE_ITEMS = { complexForm: { model: ComplexFormData } };
export const RESONANCE_CALLS = {};

export function registerResonance(): void {
  // The game's index.ts calls this as Foundry starts.
}
