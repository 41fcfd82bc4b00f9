// Reads a runner into the plain data that the rules of advancement work on.
import { nameOf } from "../../../../core/actors/model.ts";
import type { ActorLike } from "../../../../core/actors/rights.ts";
import { typeOf } from "../../../../core/foundry/documents.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { isItem } from "../../../../core/items/model.ts";
import { byId, idsOf } from "../../../../core/rules/common.ts";
import { pathOf } from "../../magic/rules/traditions.ts";
import { ATTRIBUTES, POOL_SKILLS } from "../../rules/tables.ts";
import { ownedRunner, type Runner } from "../../runner/model.ts";
import { pathOfAdvance, type Holdings } from "../rules/advances.ts";
import type { Buyer } from "../rules/limits.ts";
import { metatypeOf } from "../rules/metatypes.ts";

const PATHS = [
  ...ATTRIBUTES.map((id) => pathOfAdvance({ kind: "attribute", id })),
  ...idsOf(POOL_SKILLS).flatMap((id) =>
    (["skill", "specialisation", "expertise"] as const).map((kind) => pathOfAdvance({ kind, id })),
  ),
  ...(["knowledge", "language", "grade"] as const).map((kind) => pathOfAdvance({ kind, id: "" })),
];

export const heldAs = (item: Item): Holdings["items"][number] => ({
  name: item.name,
  sort: isItem(item, "gear") ? item.system.kind : typeOf(item),
});

/** Stored values, so that what an Active Effect adds never raises a price. */
export const buyerOf = ({ system, items }: Runner): Buyer => ({
  values: {
    ...byId(PATHS, (path) => foundry.utils.getProperty(system._source, path)),
    "edge.rank": system.edge.rank,
  },
  items: items.contents.map(heldAs),
  metatype: metatypeOf(system),
  essences: system.essences,
  isAdept: pathOf(system) === "adept",
});

/** Spirits, vehicles and what lives in the Matrix share a runner's model, but get their figures in other ways. */
export const canAdvance = (actor: Runner): boolean => ["runner", "grunt"].includes(typeOf(actor));

export function ownedBuyer(who: ActorLike): Runner {
  const actor = ownedRunner(who);
  if (!canAdvance(actor)) throw new Refusal("noAdvance", { name: nameOf(actor) });
  return actor;
}

/** What their grade goes by: initiation by Magic, and submersion by Resonance. */
export const giftOf = ({ system: { attributes } }: Runner): string =>
  attributes.resonance.base > attributes.magic.base ? "resonance" : "magic";
