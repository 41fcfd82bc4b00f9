// What any sheet shows of one vehicle: its own, and its rigger's.
import { nameOf } from "../../../core/actors/model.ts";
import { t } from "../../../core/foundry/language.ts";
import { refusalOf } from "../../../core/foundry/refusal.ts";
import { itemsOf } from "../../../core/items/model.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { pipsView } from "../../../core/sheets/pips.ts";
import { hasMark } from "../matrix/overwatch/books.ts";
import { BOXES_PER_WOUND } from "../rules/runner.ts";
import type { Runner } from "../runner/model.ts";
import { weaponView } from "../runner/weapon-view.ts";
import { breakdownOf, requireWorking } from "./control.ts";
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

/** Jump Out for the one who is in it, and Jump In for one who could take it. */
function jumpButton(vehicle: Vehicle, operator: Runner): object | false {
  const { uuid, system } = vehicle;
  const button = (action: string, label: string): object => ({ action, label, rigger: operator.uuid });
  if (system.control.mode === "jumpedIn")
    return system.atControls?.uuid === operator.uuid && button("jumpOut", t("Vehicle.jumpOut"));
  const isLetIn = mayOperate(operator, vehicle) || hasMark(operator, "mayJumpIn", uuid);
  return (
    isLetIn && controlRigOf(operator) > 0 && !breakdownOf(system) && button("jumpIn", t("Vehicle.jumpIn"))
  );
}

/** `operator` is the one who would jump in. */
export function vehicleRow(vehicle: Vehicle, operator: Runner | null): object {
  const { uuid, img, system, isOwner } = vehicle;
  const { control, persona, physical, stats, roller } = system;
  const name = nameOf(vehicle);
  const isJumpedIn = control.mode === "jumpedIn";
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
    trouble: refusalOf(() => requireWorking(vehicle)),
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
    jump: operator?.isOwner && jumpButton(vehicle, operator),
    weapons: itemsOf(vehicle, "weapon").map((weapon) => weaponView(vehicle, roller, weapon)),
  };
}
