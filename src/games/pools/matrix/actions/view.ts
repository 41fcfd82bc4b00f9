// What a runner's sheet shows of this subject, and its clicks there.
import type { MacroCall } from "../../../../core/items/hotbar.ts";
import type { SheetClick } from "../../../../core/sheets/actor-actions.ts";
import type { Runner } from "../../runner/model.ts";

export const HACKING_CLICKS: Record<string, (click: SheetClick<Runner>) => unknown> = {};
export const HACKING_MACROS: Record<string, (data: DOMStringMap) => MacroCall> = {};

export const hackingView = (_actor: Runner): object | null => null;
