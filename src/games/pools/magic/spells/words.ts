// A spell in a few words, for its row on a sheet, its dialog and its card.
import type { Facts } from "../../../../core/cards/card.ts";
import { t, term } from "../../../../core/foundry/language.ts";
import { itemsOf } from "../../../../core/items/model.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { damageText } from "../../combat/facts.ts";
import { poolView } from "../../runner/breakdowns.ts";
import type { Runner } from "../../runner/model.ts";
import { isAttack, isSustained, type Spell } from "../rules/spells.ts";
import type { Gifts } from "../../rules/sustaining.ts";
import { giftsText } from "../../sustaining/words.ts";
import { castingContext, castingPool } from "./cast.ts";

/** "Attack Rating 10 · 3 Physical, plus net hits". */
export function attackText({
  spell: { stun },
  rating,
  damage,
}: Pick<Facts<"spell">, "spell" | "rating" | "damage">): string {
  const words = { damage: damageText(damage, stun), monitor: t(stun ? "Counter.stun" : "Counter.physical") };
  return `${t("Card.rating", { rating })} · ${t(damage ? "Spells.plusNet" : "Spells.justNet", words)}`;
}

/** "Each net hit: +1 Defense Rating", or "" if the table judges what it does. */
export function eachHitText(spell: Spell & Gifts): string {
  const gifts = withoutBlanks([spell.heals && t("Spells.healsBox"), ...giftsText(spell, 1)]);
  return gifts.length ? t("Spells.eachHit", { gifts: gifts.join(", ") }) : "";
}

function spellText(spell: Spell): string {
  const { test, stun, element, range, category, drain, drainPerHit } = spell;
  const attack = [
    term("SpellTest", test),
    t(stun ? "Counter.stun" : "Counter.physical"),
    element && term("Element", element),
  ];
  return withoutBlanks([
    `${t("Role.drain")} ${drain}${drainPerHit && !isAttack(spell) ? "+" : ""}`,
    ...(isAttack(spell) ? attack : [term("SpellCategory", category)]),
    range !== "sight" && term("SpellRange", range),
    isSustained(spell) && t("SpellDuration.sustained"),
  ]).join(" · ");
}

export function spellsView(actor: Runner): object[] {
  const { roller } = actor.system;
  return itemsOf(actor, "spell").map((spell) => {
    const { id, name, img, system } = spell;
    const { pool, why } = poolView(name, roller, castingPool(actor, system), castingContext(spell));
    return { id, name, img, text: spellText(system), pool: pool ?? "–", why };
  });
}
