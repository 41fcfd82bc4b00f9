// What a vehicle's sheet shows of its speed and of what its driver can risk, and the clicks there.
import { momentOf } from "../../../../core/encounters/confrontation.ts";
import { counted, signed, t } from "../../../../core/foundry/language.ts";
import type { MacroCall } from "../../../../core/items/hotbar.ts";
import { breakdown } from "../../../../core/modifiers/words.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import type { SheetClick } from "../../../../core/sheets/actor-actions.ts";
import { thresholdFor } from "../../rules/test-procedure.ts";
import type { Runner } from "../../runner/model.ts";
import { partText, rollLineText } from "../../tests/lines.ts";
import { prepareTest, TEST_DEFAULTS, type TestContext } from "../../tests/prepare.ts";
import type { Vehicle } from "../model.ts";
import { HANDLING } from "../rules/driving.ts";
import { distanceCovered, intervalsAt, kilometresAnHour, SPEED_CHANGES, speedStep } from "../rules/speed.ts";
import { isVehicle } from "../ties.ts";
import { crash } from "./crash.ts";
import { pilot, PILOTING } from "./pilot.ts";
import { ram, RAMMING } from "./ram.ts";
import { jobsOn, repair } from "./repair.ts";
import { changeSpeed, motionOf, onGround } from "./speed.ts";

/** On another's sheet, such as its rigger's, a button names the vehicle in `data-vehicle`. */
export const DRIVING_CLICKS: Record<string, (click: SheetClick<Runner>) => unknown> = {
  changeSpeed: ({ actor, data }) => changeSpeed(data.vehicle ?? actor, data.change ?? ""),
  pilot: ({ actor, data, dialog }) => pilot(data.vehicle ?? actor, { dialog }),
  ram: ({ actor, data, dialog }) => ram(data.vehicle ?? actor, { dialog }),
  crash: ({ actor, dialog }) => crash(actor, { dialog }),
  // A mechanic's own button offers everything in reach. A vehicle's or a device's asks for the mechanic.
  repair: ({ actor, data: { vehicle, device }, dialog }) =>
    vehicle || device || isVehicle(actor)
      ? repair(undefined, { target: vehicle ?? actor, device, dialog })
      : repair(actor, { dialog }),
};

export const DRIVING_MACROS: Record<string, (data: DOMStringMap) => MacroCall> = {
  pilot: () => ["pilot"],
  ram: () => ["ram"],
};

function rollView(vehicle: Vehicle, action: string, label: string, context: TestContext) {
  const specialty = vehicle.system.specialtyOn(PILOTING.test);
  const { pool, roll } = prepareTest(vehicle, { ...TEST_DEFAULTS, ...PILOTING, specialty }, context);
  const why = breakdown(label, [...roll.parts.map(partText), ...roll.lines.map(rollLineText)]);
  return { action, label, pool: pool.size, why, roll };
}

export function drivingView(vehicle: Vehicle): object {
  const motion = motionOf(vehicle);
  const lost = intervalsAt(motion.speed, motion.interval);
  const handling = rollView(vehicle, "pilot", t("Driving.handlingTest"), HANDLING);
  const threshold = thresholdFor(onGround(vehicle, "handling"), handling.roll) ?? 0;
  return {
    facts: withoutBlanks([
      t("Driving.kmh", { kmh: kilometresAnHour(motion.speed) }),
      momentOf(vehicle) && t("Driving.covers", { metres: distanceCovered(motion) }),
    ]).join(" · "),
    cost: lost ? counted("Driving.costs", lost) : t("Driving.free"),
    changes: SPEED_CHANGES.map((id) => {
      const by = speedStep(id, motion);
      return { id, label: t(`Driving.${id}`), by: by && signed(by) };
    }),
    rolls: [
      { ...handling, detail: t("Driving.threshold", { threshold }) },
      rollView(vehicle, "ram", t("Action.ram"), RAMMING),
    ],
    mayCrash: game.user.isGM && motion.speed > 0,
    isDamaged: jobsOn(vehicle).length > 0,
  };
}
