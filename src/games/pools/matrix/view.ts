// What the Matrix tab shows, and its clicks. Each part of the Matrix gives its own section.
import { itemsOf } from "../../../core/items/model.ts";
import type { Runner } from "../runner/model.ts";
import { HACKING_CLICKS, HACKING_MACROS, hackingView } from "./actions/view.ts";
import { PERSONA_CLICKS, PERSONA_MACROS, personaView } from "./persona/view.ts";
import { RESONANCE_CLICKS, RESONANCE_MACROS, resonanceView } from "./resonance/view.ts";

export const MATRIX_CLICKS = { ...PERSONA_CLICKS, ...HACKING_CLICKS, ...RESONANCE_CLICKS };
export const MATRIX_MACROS = { ...PERSONA_MACROS, ...HACKING_MACROS, ...RESONANCE_MACROS };

/** What is held by someone with no persona must still be found, if only to switch it on or delete it. */
export const hasMatrixTab = (actor: Runner): boolean =>
  actor.system.persona !== null ||
  (["device", "program", "complexForm"] as const).some((type) => itemsOf(actor, type).length > 0);

/** Null for someone who has no Matrix tab. */
export const matrixView = (actor: Runner): object | null =>
  hasMatrixTab(actor)
    ? { persona: personaView(actor), hacking: hackingView(actor), resonance: resonanceView(actor) }
    : null;
