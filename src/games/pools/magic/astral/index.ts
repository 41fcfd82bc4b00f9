// What the astral plane registers, its part of the API, and its clicks on a sheet.
import type { MacroCall } from "../../../../core/items/hotbar.ts";
import { counterKinds } from "../../../../core/ledger/rules/counter-kinds.ts";
import type { SheetClick } from "../../../../core/sheets/actor-actions.ts";
import { registerProcedure } from "../../procedures/card.ts";
import { astralAttack } from "./attack.ts";
import { AURA_CARD, readAura } from "./aura.ts";
import { ASTRAL_COUNTERS, passAstralHours, shiftAstral } from "./shift.ts";

export const ASTRAL_CALLS = { shiftAstral, astralAttack, readAura, passAstralHours };

export const ASTRAL_CLICKS: Record<string, (click: SheetClick) => unknown> = {
  shiftAstral: ({ actor, data }) => shiftAstral(actor, data.name ?? ""),
  astralAttack: ({ actor, data: { focus }, dialog }) => astralAttack(actor, { focus, dialog }),
  readAura: ({ actor, dialog }) => readAura(actor, { dialog }),
  passAstralHours: ({ actor }) => passAstralHours(actor),
};

export const ASTRAL_MACROS: Record<string, (data: DOMStringMap) => MacroCall> = {
  astralAttack: ({ focus }) => ["astralAttack", { focus }],
  readAura: () => ["readAura"],
};

export function registerAstral(): void {
  counterKinds.registerAll(ASTRAL_COUNTERS);
  registerProcedure("aura", AURA_CARD);
}
