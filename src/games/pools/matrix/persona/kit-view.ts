// What the Matrix tab shows of someone's programs and devices.
import { counted, signed, t, term } from "../../../../core/foundry/language.ts";
import { itemsOf, type ItemOf } from "../../../../core/items/model.ts";
import { itemModifiersView } from "../../../../core/modifiers/view.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { explained } from "../../runner/breakdowns.ts";
import type { Runner } from "../../runner/model.ts";
import { deviceBoxes } from "../rules/persona.ts";
import { runningPrograms } from "./base.ts";
import { programMeans } from "./items.ts";
import { attributesText } from "./reconfigure.ts";

function rowOf(item: ItemOf<"device" | "program">, ...parts: (string | false | 0)[]): object {
  const { id, name, img, system } = item;
  const text = withoutBlanks([...parts, ...itemModifiersView(item).map((modifier) => modifier.text)]).join(
    " · ",
  );
  return { id, name, img, text, active: system.active };
}

function programRow(item: ItemOf<"program">): object {
  const { effect, autosoft, rating, isCrashed } = item.system;
  const soft = autosoft && `${t("Persona.autosoft")}: ${term("Autosoft", autosoft)} ${rating}`;
  return { ...rowOf(item, programMeans(effect), soft), alarm: isCrashed && t("Persona.isCrashed") };
}

function deviceRow(item: ItemOf<"device">): object {
  const { system } = item;
  const { kind, rating, slots, initiativeDice: dice, damage, isDead } = system;
  const boxes = deviceBoxes(rating);
  const state = damage >= boxes ? "isBricked" : isDead ? "isWiped" : "isDamaged";
  return {
    ...rowOf(
      item,
      `${term("DeviceKind", kind)} ${rating}`,
      attributesText(system),
      slots && counted("Modifier.Amount.programSlots", slots, { by: slots }),
      dice &&
        `${counted("Modifier.Amount.initiativeDice", dice, { by: signed(dice) })} ${t("Modifier.Word.vr")}`,
    ),
    isDamaged: damage > 0,
    alarm: (damage || isDead) && t(`Persona.${state}`, { damage, boxes }),
  };
}

export function kitView(actor: Runner): object {
  const { persona } = actor.system;
  const programs = itemsOf(actor, "program");
  const [used, all] = [persona?.running.length ?? 0, persona?.slots.total ?? 0];
  const isUnused = persona?.kind === "living" && programs.some(({ system }) => !system.autosoft);
  return {
    programs: programs.map(programRow),
    running: runningPrograms(actor)
      .map(({ name }) => name)
      .join(", "),
    slots: persona?.device && {
      text: t("Persona.slots", { used, all }),
      why: explained(t("Modifier.Target.programSlots"), persona.slots),
    },
    warning: isUnused
      ? t("Refusal.runsNoPrograms")
      : persona && used > all && counted("Persona.tooMany", used - all),
    devices: itemsOf(actor, "device").map(deviceRow),
  };
}
