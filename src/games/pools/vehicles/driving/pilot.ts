// The command behind a handling test (V3).
import { nameOf } from "../../../../core/actors/model.ts";
import type { ActorLike } from "../../../../core/actors/rights.ts";
import type { Posted } from "../../../../core/forms/choose.ts";
import { numberField } from "../../../../core/forms/common-fields.ts";
import { t } from "../../../../core/foundry/language.ts";
import { wholeNumber } from "../../../../core/rules/input.ts";
import { chooseTest, POOL_FIELDS, testForm, type TestOptions } from "../../tests/choose.ts";
import type { TestDialog, TestForm } from "../../tests/dialog.ts";
import { MOST_THRESHOLD } from "../../tests/post.ts";
import { requireControl } from "../control.ts";
import { ownedVehicle } from "../crew.ts";
import type { Vehicle } from "../model.ts";
import { HANDLING } from "../rules/driving.ts";
import { doerOf, driverOf } from "../ties.ts";
import { riskText } from "./crash-view.ts";
import { asVictim, postRoll, withRiders } from "./post.ts";
import { onGround } from "./speed.ts";

export interface PilotOptions extends TestOptions {
  /** In place of the vehicle's Handling. A control rig still lowers it. */
  threshold?: number;
}

type Form = TestForm & { threshold: number };

export const PILOTING = { test: "piloting", attribute: "", second: "", dice: 0 };

/** The vehicle as it stands now, if this user can drive it. */
export function drivable(who: ActorLike): Vehicle {
  const vehicle = ownedVehicle(who);
  requireControl(vehicle);
  return vehicle;
}

function dialogFor(vehicle: Vehicle): TestDialog<Form> {
  const hint = (now: Vehicle): string =>
    t(now.system.isOffRoad ? "Driving.offRoadHint" : "Driving.onRoadHint", {
      handling: onGround(now, "handling"),
    });
  return {
    title: `${nameOf(vehicle)}: ${t("Driving.handlingTest")}`,
    page: "driving",
    fixed: [...POOL_FIELDS, "tries"],
    context: () => HANDLING,
    needs: ({ threshold }) => threshold,
    refresh: () => drivable(vehicle),
    last: () => [
      numberField("threshold", 0, MOST_THRESHOLD, { half: true, hint: hint(ownedVehicle(vehicle)) }),
    ],
    preview: () => ({ lines: [`${t("Driving.twoTests")} ${riskText(ownedVehicle(vehicle).system.speed)}`] }),
    check: ({ threshold }) => wholeNumber("threshold", threshold, 0, MOST_THRESHOLD),
  };
}

/** Rolls a handling test. Its card calls for the second test, and for the soaks of a crash. */
export async function pilot(who: ActorLike, options: PilotOptions = {}): Posted {
  const asked = drivable(who);
  const values: Form = {
    ...testForm(asked, { ...options, ...PILOTING }),
    threshold: options.threshold ?? onGround(asked, "handling"),
  };
  const chosen = await chooseTest(dialogFor(asked), values, options, "handling");
  if (!chosen) return null;
  const vehicle = drivable(asked);
  const facts = {
    opponents: withRiders(vehicle).map(asVictim),
    driver: driverOf(vehicle),
    speed: vehicle.system.speed,
    handling: onGround(vehicle, "handling"),
    threshold: chosen.threshold,
  };
  const label = { key: "term", term: "Driving.handlingTest" };
  const reaches = [...withRiders(vehicle), doerOf(vehicle)];
  return postRoll(vehicle, { type: "handling", label, context: HANDLING, facts, reaches }, chosen);
}
