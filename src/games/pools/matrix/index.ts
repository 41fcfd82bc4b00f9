// What the Matrix registers, and its part of the API. The game's index.ts calls it.
import { loadPartials } from "../../../core/foundry/system.ts";
import { HACKING_CALLS, registerHacking } from "./actions/index.ts";
import { HOST_ACTORS, HOST_CALLS, registerHosts } from "./hosts/index.ts";
import { PERSONA_CALLS, PERSONA_ITEMS, registerPersona } from "./persona/index.ts";
import { RESONANCE_ACTORS, RESONANCE_CALLS, RESONANCE_ITEMS, registerResonance } from "./resonance/index.ts";

export const MATRIX_ACTORS = { ...HOST_ACTORS, ...RESONANCE_ACTORS };
export const MATRIX_ITEMS = { ...PERSONA_ITEMS, ...RESONANCE_ITEMS };
export const MATRIX_CALLS = { ...PERSONA_CALLS, ...HACKING_CALLS, ...HOST_CALLS, ...RESONANCE_CALLS };

export function registerMatrix(): void {
  registerPersona();
  registerHacking();
  registerHosts();
  registerResonance();
  loadPartials({
    persona: "games/pools/matrix/persona",
    hacking: "games/pools/matrix/hacking",
    resonance: "games/pools/matrix/resonance",
    programs: "games/pools/matrix/programs",
  });
}
