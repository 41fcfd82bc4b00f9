// What a runner's sheet shows of this subject, and its clicks there.
import type { MacroCall } from "../../../core/items/hotbar.ts";
import type { SheetClick } from "../../../core/sheets/actor-actions.ts";
import type { Runner } from "../runner/model.ts";

export const VEHICLE_CLICKS: Record<string, (click: SheetClick<Runner>) => unknown> = {};
export const VEHICLE_MACROS: Record<string, (data: DOMStringMap) => MacroCall> = {};

export const vehiclesView = (_actor: Runner): object | null => null;

export const hasVehiclesTab = (_actor: Runner): boolean => false;
