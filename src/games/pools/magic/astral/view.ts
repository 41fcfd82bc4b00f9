// The astral plane on the Magic tab: the switch, what can be done there, and the hours out of the body.
import { t, term } from "../../../../core/foundry/language.ts";
import type { ItemOf } from "../../../../core/items/model.ts";
import { countOf } from "../../../../core/ledger/receipts.ts";
import { spendForAction } from "../../rules/actions.ts";
import { ASTRAL } from "../../rules/modifiers.ts";
import { poolView } from "../../runner/breakdowns.ts";
import type { Runner } from "../../runner/model.ts";
import { statusIcon } from "../../statuses/words.ts";
import { actionToShift, ASTRAL_STATES, safeHours } from "../rules/astral.ts";
import { astralContext, astralFigures, astralPool, astralWeapons } from "./attack.ts";
import { auraPool } from "./aura.ts";
import { isBodiless, isOn } from "./planes.ts";
import { astralStateOf, statesOpenTo } from "./shift.ts";

function rollsView(actor: Runner): object {
  const { roller } = actor.system;
  const attack = (weapon?: ItemOf<"weapon">): object => {
    const name = weapon?.name ?? t("Astral.attack");
    return {
      action: "astralAttack",
      focus: weapon?.id,
      img: weapon?.img ?? statusIcon("projecting"),
      name,
      text: t("Astral.figures", astralFigures(actor, weapon)),
      ...poolView(name, roller, astralPool(actor, weapon), astralContext(weapon)),
    };
  };
  const poolOf = (test: string, domain: string): number =>
    poolView("", roller, { test }, { domains: [domain], facts: [ASTRAL] }).pool ?? 0;
  return {
    rolls: [
      {
        action: "readAura",
        img: statusIcon("perceiving"),
        name: t("Aura.read"),
        ...poolView(t("Aura.read"), roller, auraPool(actor), { facts: [ASTRAL] }),
      },
      attack(),
      ...astralWeapons(actor).map(attack),
    ],
    defense: t("Astral.defense", {
      rating: actor.system.defenseRatingWith([ASTRAL]),
      defense: poolOf("defense", "defense"),
      soak: poolOf("soak", "resistance"),
    }),
  };
}

function hoursView(actor: Runner): object | false {
  const words = {
    away: countOf(actor, "away"),
    safe: safeHours(actor.system.stats.attributes.magic),
    faded: countOf(actor, "faded"),
  };
  if (astralStateOf(actor) !== "projecting") return words.faded > 0 && { text: t("Astral.faded", words) };
  const isOver = words.away >= words.safe;
  return { text: t(isOver ? "Astral.overdue" : "Astral.away", words), isOver };
}

/** Null for someone who has nothing to do with the astral plane. */
export function astralView(actor: Runner): object | null {
  const [now, open] = [astralStateOf(actor), statesOpenTo(actor)];
  const states = ASTRAL_STATES.filter((id) => open.length && (id === now || open.includes(id))).map((id) => {
    const action = actionToShift(now, id);
    const cost = `${t(`Action.${action}`)} (${t(`ActionCost.${spendForAction(action)}`)})`;
    return { id, name: term("AstralState", id), on: id === now, cost: id !== now && cost };
  });
  const isThere = isOn(actor, "astral");
  const hours = !isBodiless(actor) && hoursView(actor);
  if (states.length < 2 && !isThere && !hours) return null;
  return { states: states.length > 1 && states, hours, ...(isThere && rollsView(actor)) };
}
