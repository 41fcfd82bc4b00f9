// What a vehicle's sheet shows of its speed, and the clicks there.
import type { MacroCall } from "../../../../core/items/hotbar.ts";
import { counted, signed, t } from "../../../../core/foundry/language.ts";
import type { SheetClick } from "../../../../core/sheets/actor-actions.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import type { Runner } from "../../runner/model.ts";
import type { Vehicle } from "../model.ts";
import { distanceCovered, intervalsAt, kilometresAnHour, SPEED_CHANGES, speedStep } from "../rules/speed.ts";
import { changeSpeed, motionOf, roundStep } from "./speed.ts";

/** On another's sheet, such as its rigger's, a button names the vehicle in `data-vehicle`. */
export const DRIVING_CLICKS: Record<string, (click: SheetClick<Runner>) => unknown> = {
  changeSpeed: ({ actor, data }) => changeSpeed(data.vehicle ?? actor, data.change ?? ""),
};
export const DRIVING_MACROS: Record<string, (data: DOMStringMap) => MacroCall> = {};

export function drivingView(vehicle: Vehicle): object {
  const motion = motionOf(vehicle);
  const lost = intervalsAt(motion.speed, motion.interval);
  return {
    facts: withoutBlanks([
      t("Driving.kmh", { kmh: kilometresAnHour(motion.speed) }),
      roundStep(vehicle) && t("Driving.covers", { metres: distanceCovered(motion) }),
    ]).join(" · "),
    cost: lost && counted("Driving.costs", lost),
    changes: SPEED_CHANGES.map((id) => {
      const by = speedStep(id, motion);
      return { id, label: t(`Driving.${id}`), by: by && signed(by) };
    }),
  };
}
