// What sheets show of spirits: a summoner's list on the Magic tab, and a spirit's own sections. Their buttons too.
import { counted, t, term } from "../../../../core/foundry/language.ts";
import type { MacroCall } from "../../../../core/items/hotbar.ts";
import { itemsOf } from "../../../../core/items/model.ts";
import type { SheetClick } from "../../../../core/sheets/actor-actions.ts";
import { poolView } from "../../runner/breakdowns.ts";
import type { Runner } from "../../runner/model.ts";
import { optionalPowerCount, optionalPowersOf, POWER_POOL, SPIRIT_POWERS } from "../rules/spirit-powers.ts";
import { spiritIcon } from "./actor.ts";
import { forceOpenTo, spirits, type Servant } from "./bonds.ts";
import { banish, summon } from "./conjure.ts";
import { powerOptions, powerText, typeOptions } from "./fields.ts";
import { isSpirit, kindText, OWN_ATTACK } from "./model.ts";
import { usePower } from "./powers.ts";
import { changePlane, orders } from "./services.ts";

const servantView = (servant: Servant): object => ({
  ...orders.view(servant),
  img: servant.actor?.img ?? spiritIcon(servant.type),
  force: servant.force,
});

/** Null for someone who has neither Conjuring nor a spirit. */
export function summonerView(actor: Runner): object | null {
  const servants = spirits.of(actor).map(servantView);
  const poolOf = (kind: string) =>
    poolView(t("Test.conjuring"), actor.system.roller, { test: "conjuring" }, { domains: [kind] });
  const [summoning, banishing] = [poolOf("summoning"), poolOf("banishing")];
  if (summoning.pool === null && !servants.length) return null;
  return { servants, summoning, banishing, mayConjure: summoning.pool !== null, open: forceOpenTo(actor) };
}

/** Null for anyone who is no spirit. */
export function spiritView(actor: Runner): object | null {
  if (!isSpirit(actor)) return null;
  const { system } = actor;
  const servant = spirits.servantFor(actor);
  const chosen = optionalPowersOf(system, system.optionalPowers);
  const most = optionalPowerCount(system);
  return {
    kind: kindText(system),
    casts: system.skills.sorcery.rank > 0 || itemsOf(actor, "spell").length > 0,
    attack: OWN_ATTACK,
    hasLeft: spirits.hasLeft(actor),
    servant: servant && servantView(servant),
    isFree: !spirits.isCalled(actor),
    owes: counted("Spirit.services", system.services),
    types: typeOptions().map((option) => ({ ...option, on: option.value === system.type })),
    powers: system.powers.map((id) => {
      const [name, power] = [term("SpiritPower", id), SPIRIT_POWERS[id] ?? {}];
      return {
        id,
        name,
        text: powerText(power),
        ...(power.status && poolView(name, system.roller, POWER_POOL)),
      };
    }),
    most,
    unchosen: most - chosen.length,
    optional: powerOptions(system.type).map((option) => ({
      ...option,
      on: chosen.includes(option.value),
      isOff: !chosen.includes(option.value) && chosen.length >= most,
    })),
  };
}

type Click = SheetClick<Runner>;

export const SPIRIT_ACTIONS: Record<string, (click: Click) => unknown> = {
  summon: ({ actor, dialog }) => summon(actor, { dialog }),
  banish: ({ actor, dialog }) => banish(actor, { dialog }),
  ...orders.clicks,
  usePower: ({ actor, data, dialog }) => usePower(actor, data.power ?? "", { dialog }),
  materialise: ({ actor }) => changePlane(actor),
};

export const SPIRIT_MACROS: Record<string, (data: DOMStringMap) => MacroCall> = {
  summon: () => ["summon", {}],
  banish: () => ["banish", {}],
};
