// Powers on the Magic tab, with the Power Points that they take (M14).
import { grouped, t, term } from "../../../../core/foundry/language.ts";
import { itemsOf, type ItemOf } from "../../../../core/items/model.ts";
import { modifierText } from "../../../../core/modifiers/words.ts";
import { sum, withoutBlanks } from "../../../../core/rules/common.ts";
import type { Runner } from "../../runner/model.ts";
import { POOL_MODIFIERS } from "../../runner/modifiers.ts";
import { isBodiless } from "../astral/planes.ts";
import { workingFoci } from "../foci/held.ts";
import { qiPoints } from "../rules/foci.ts";
import { costOfPower, improvedBy, levelOfPower, ownPowerPoints } from "../rules/powers.ts";
import { pathOf } from "../rules/traditions.ts";
import { powerText } from "../spirits/fields.ts";

/** Why a power gives less than it seems to, or "". */
function shortfall(actor: Runner, { system }: ItemOf<"power">): string {
  if (system.isDormant) return t("Power.dormant");
  if (system.improves && !improvedBy(system)) return t("Power.choose");
  if (system.room < levelOfPower(system)) return t("Power.capped", { most: Math.max(0, system.room) });
  if (levelOfPower(system) < system.level) return t("Power.overLevel", { most: system.mostLevel });
  const isArmed = itemsOf(actor, "weapon").some((weapon) => weapon.system.kind === "unarmed");
  return system.grants === "killingHands" && !isArmed ? t("Power.noHands") : "";
}

function powerRow(actor: Runner, power: ItemOf<"power">): object {
  const { id, name, img, system } = power;
  const rules = system.heldRules.filter(({ target }) => target !== "magical" || !system.grants);
  return {
    id,
    name,
    img,
    level: (system.level > 1 || (system.kind === "adept" && system.mostLevel !== 1)) && system.level,
    text: withoutBlanks([
      ...rules.map((rule) => modifierText(rule, POOL_MODIFIERS)),
      system.grants && term("PowerGrant", system.grants),
      powerText(system.use),
    ]).join(" · "),
    never: shortfall(actor, power),
    active: system.active,
    isOff: !system.isWorking,
    cost: system.kind === "adept" && t("Power.cost", { points: grouped(costOfPower(system)) }),
  };
}

export function powersView(actor: Runner): object {
  const { system } = actor;
  const powers = itemsOf(actor, "power");
  const path = pathOf(system);
  const qi = sum(workingFoci(actor).map((item) => qiPoints(item.system.focus)));
  const held = ownPowerPoints(path, system.stats.attributes.magic, system.awakened.devoted) + qi;
  // Rounded, because a GM's own costs may be tenths.
  const spent = Number(
    sum(powers.map((power) => (power.system.isDormant ? 0 : costOfPower(power.system)))).toFixed(3),
  );
  const words = { spent: grouped(spent), held: grouped(held), qi: grouped(qi), over: grouped(spent - held) };
  // A critter or a spirit has Magic and no spells too, and is no adept for that.
  const counts = powers.length
    ? powers.some((power) => power.system.kind === "adept")
    : held > 0 && !isBodiless(actor);
  return {
    isAdept: path === "adept",
    isShown: counts || powers.length > 0,
    rows: powers.map((power) => powerRow(actor, power)),
    points: counts && t(qi ? "Power.spentWithQi" : "Power.spent", words),
    warning:
      spent > held &&
      withoutBlanks([t("Power.overspent", words), path && path !== "adept" && t("Power.devote")]).join(" "),
  };
}
