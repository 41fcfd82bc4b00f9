// What complex forms and sprites register, and their part of the API.
import { counterKinds } from "../../../../core/ledger/rules/counter-kinds.ts";
import { modifierSources } from "../../../../core/modifiers/sources.ts";
import { registerProcedure } from "../../procedures/card.ts";
import { respondAs } from "../../procedures/reply-commands.ts";
import { followTypes } from "../../servants/naming.ts";
import { registerServants } from "../../servants/watch.ts";
import { dropForm } from "../../sustaining/commands.ts";
import { THREADING_CARD } from "./form-card.ts";
import { FORM_ITEM } from "./form-item.ts";
import { STORM, STORM_COUNTER, STORM_SOURCE } from "./reset.ts";
import { addSprite } from "./sprite-fields.ts";
import { isSprite, spriteName } from "./sprite-model.ts";
import { SPRITE_ACTOR } from "./sprite-sheet.ts";
import { commandSprite, dismissSprite, SPRITE_COUNTERS, SPRITE_SOURCE, sprites } from "./sprites.ts";
import { TASKING_CARD } from "./tasking-card.ts";
import { compileSprite, decompileSprite, registerSprite } from "./tasking.ts";
import { threadForm } from "./thread.ts";

export const RESONANCE_ACTORS = { sprite: SPRITE_ACTOR };
export const RESONANCE_ITEMS = { complexForm: FORM_ITEM };
export const RESONANCE_CALLS = {
  threadForm,
  resistFading: respondAs("fading"),
  dropForm,
  compileSprite,
  registerSprite,
  decompileSprite,
  commandSprite,
  dismissSprite,
  addSprite,
};

export function registerResonance(): void {
  counterKinds.registerAll({ ...SPRITE_COUNTERS, [STORM]: STORM_COUNTER });
  modifierSources.register(STORM, STORM_SOURCE);
  modifierSources.register("sprite", SPRITE_SOURCE);
  registerProcedure("threading", THREADING_CARD);
  registerProcedure("tasking", TASKING_CARD);
  followTypes(isSprite, spriteName);
  registerServants(sprites);
}
