// What any sheet shows of one vehicle: its own, and its rigger's.
import { nameOf } from "../../../core/actors/model.ts";
import { t } from "../../../core/foundry/language.ts";
import { itemsOf } from "../../../core/items/model.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { pipsView } from "../../../core/sheets/pips.ts";
import { hasMark } from "../matrix/overwatch/books.ts";
import { BOXES_PER_WOUND } from "../rules/runner.ts";
import type { Runner } from "../runner/model.ts";
import { weaponView } from "../runner/weapon-view.ts";
import { breakdownOf, troubleText } from "./control.ts";
import { mayOperate } from "./jumping.ts";
import type { Vehicle } from "./model.ts";
import { CHOSEN_MODES } from "./rules/vehicle.ts";
import { controlRigOf } from "./ties.ts";

/** "Manual · driven by Axle", or why the Pilot has it. */
function controlText({ system, isOwner }: Vehicle): string {
  const { control, atControls, ties, mode } = system;
  if (control.trouble) return "";
  const standsIn =
    mode !== "autonomous" && ties.driver && t("Vehicle.standsIn", { name: nameOf(ties.driver) });
  const more = withoutBlanks([
    atControls ? t("Vehicle.drivenBy", { name: nameOf(atControls) }) : standsIn,
    ties.linker && t("Vehicle.linked"),
  ]);
  // Its owner has the mode on a button already.
  return more.length || !isOwner ? [t(`Control.${control.mode}`), ...more].join(" · ") : "";
}

/** `operator` is the one who would jump in. */
export function vehicleRow(vehicle: Vehicle, operator: Runner | null): object {
  const { uuid, img, system, isOwner } = vehicle;
  const { control, persona, physical, stats, roller } = system;
  const name = nameOf(vehicle);
  const isJumpedIn = control.mode === "jumpedIn";
  const isInside = isJumpedIn && system.atControls?.uuid === operator?.uuid;
  const boxes = (counter: string, label: string, damage: number, size: number): object => ({
    ...pipsView(counter, label, damage, size, (box) => (box % BOXES_PER_WOUND ? "" : "third")),
    owner: uuid,
    action: "markVehicle",
  });
  const monitor = persona?.monitor;
  return {
    uuid,
    name,
    img,
    isOwner,
    state: controlText(vehicle),
    trouble: troubleText(vehicle),
    damage: boxes("physical", t("Field.damage"), physical.value, stats.monitors.physical),
    hacked: monitor?.damage,
    matrix: monitor && boxes(monitor.counter, t("Tab.matrix"), monitor.damage, monitor.boxes),
    modes: (isJumpedIn ? [] : CHOSEN_MODES)
      .filter((id) => id !== "manual" || !system.isDrone || system.mode === id)
      .map((id) => ({
        id,
        label: t(`Control.${id}`),
        isOn: id === system.mode,
      })),
    jump: operator?.isOwner &&
      (isInside ||
        (!isJumpedIn &&
          controlRigOf(operator) &&
          !breakdownOf(system) &&
          (mayOperate(operator, vehicle) || hasMark(operator, "mayJumpIn", uuid)))) && {
        action: isInside ? "jumpOut" : "jumpIn",
        label: t(isInside ? "Vehicle.jumpOut" : "Vehicle.jumpIn"),
        rigger: operator.uuid,
      },
    weapons: itemsOf(vehicle, "weapon").map((weapon) => weaponView(vehicle, roller, weapon)),
  };
}
