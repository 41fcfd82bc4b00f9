// The Actor type `spirit`: the data of a new one, its picture, and the modifiers that it has by nature.
import type { Changes, StoredData } from "../../../../core/foundry/documents.ts";
import { iconPath } from "../../../../core/foundry/system.ts";
import { termSource, type ModifierRule } from "../../../../core/modifiers/rules/gather.ts";
import type { ModifierSource } from "../../../../core/modifiers/sources.ts";
import { SPIRIT_POWERS } from "../rules/spirit-powers.ts";
import { attackOfSpirit, immunityRules, isSpiritType } from "../rules/spirits.ts";
import { spirits } from "./bonds.ts";
import { attackName, isSpirit, OWN_ATTACK } from "./model.ts";

export const spiritIcon = (type: string): string =>
  iconPath(isSpiritType(type) ? `spirit-${type}` : "spirit");

/** Whoever makes a spirit, it has its attack, its services and its type's picture. */
export function spiritArrival(data: StoredData): Changes {
  const { img, system, items = [] } = data;
  const kind = { type: String(system.type), force: Number(system.force) };
  const icon = spiritIcon(kind.type);
  const attack = {
    _id: OWN_ATTACK,
    type: "weapon",
    name: attackName(kind.type),
    img: iconPath("spirit-attack"),
    system: attackOfSpirit(kind),
  };
  return {
    ...(!system.services && { "system.services": kind.force }),
    ...spirits.arrival(data),
    ...(img === iconPath("spirit") && { img: icon, "prototypeToken.texture.src": icon }),
    ...(!items.some(({ _id }) => _id === OWN_ATTACK) && { items: [attack, ...items] }),
  };
}

const from = (key: string, rules: readonly ModifierRule[]) =>
  rules.map((rule) => ({ ...rule, source: termSource(key) }));

export const SPIRIT_SOURCE: ModifierSource = {
  isOurOwn: true,
  modifiersOf(actor) {
    if (!isSpirit(actor)) return [];
    const { force, powers, astralForm } = actor.system;
    // The summoner may not exist yet while the world's actors are first prepared.
    const isGone = game.ready && spirits.isUnbound(actor);
    return [
      ...from("Spirit.immunity", astralForm ? [] : immunityRules(force)),
      ...from("Spirit.nature", [{ target: "magical", value: 1, domains: ["attack"] }]),
      ...powers.flatMap((id) => from(`SpiritPower.${id}`, SPIRIT_POWERS[id]?.modifiers ?? [])),
      ...from("Spirit.left", isGone ? [{ target: "fails", value: 1, domains: ["action"] }] : []),
    ];
  },
};
