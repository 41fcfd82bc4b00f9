// What the Matrix tab shows of complex forms and sprites, and its clicks there.
import { counted, t, term } from "../../../../core/foundry/language.ts";
import { iconPath } from "../../../../core/foundry/system.ts";
import type { MacroCall } from "../../../../core/items/hotbar.ts";
import { itemsOf } from "../../../../core/items/model.ts";
import type { SheetClick } from "../../../../core/sheets/actor-actions.ts";
import { drainedText } from "../../drain/words.ts";
import { poolView } from "../../runner/breakdowns.ts";
import type { Runner } from "../../runner/model.ts";
import type { Servant } from "../../servants/servants.ts";
import { dropForm } from "../../sustaining/commands.ts";
import { threadingContext, threadingPool } from "./prepare.ts";
import type { Sprite } from "./sprite-model.ts";
import { hoursOf, orders, sprites } from "./sprites.ts";
import { compileSprite, decompileSprite, register, taskingPool } from "./tasking.ts";
import { formText } from "./words.ts";

export const RESONANCE_CLICKS: Record<string, (click: SheetClick<Runner>) => unknown> = {
  ...orders.clicks,
  compileSprite: ({ actor, dialog }) => compileSprite(actor, { dialog }),
  decompileSprite: ({ actor, dialog }) => decompileSprite(actor, { dialog }),
  registerSprite: ({ data, dialog }) => register(orders.requireAt(data), { dialog }),
  dropForm: ({ data }) => dropForm(data.caster, data.name),
};

export const RESONANCE_MACROS: Record<string, (data: DOMStringMap) => MacroCall> = {
  compileSprite: () => ["compileSprite", {}],
  decompileSprite: () => ["decompileSprite", {}],
};

export function servantView(servant: Servant<Sprite>): object {
  const hours = hoursOf(servant);
  return {
    ...orders.view(servant),
    img: servant.actor?.img ?? iconPath("sprite"),
    level: servant.force,
    lasts: hours === null ? t("Sprite.noLimit") : counted("Sprite.hoursLeft", hours),
    registers: t(hours === null ? "Sprite.registerAgain" : "Sprite.register"),
  };
}

const ROLLS = [
  ["compiling", "compileSprite"],
  ["decompiling", "decompileSprite"],
] as const;

/** Null for someone who has no Resonance, no complex form and no sprite. */
export function resonanceView(actor: Runner): object | null {
  const { roller, stats } = actor.system;
  const forms = itemsOf(actor, "complexForm").map((form) => {
    const { id, name, img, system } = form;
    const { pool, why } = poolView(name, roller, threadingPool(actor, form), threadingContext(form));
    return { id, name, img, text: formText(system), pool: pool ?? "–", why };
  });
  const servants = sprites.of(actor).map(servantView);
  if (!stats.attributes.resonance && !forms.length && !servants.length) return null;
  const rolls = ROLLS.map(([kind, action]) => {
    const name = term("Action", action);
    return { action, name, ...poolView(name, roller, taskingPool(actor, kind), { domains: [kind] }) };
  });
  return {
    forms,
    servants,
    rolls: rolls.filter(({ pool }) => pool !== null),
    faded: drainedText("fading", actor),
  };
}
