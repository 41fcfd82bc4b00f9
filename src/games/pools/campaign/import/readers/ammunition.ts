// Finds the boxes of ammunition among a file's gear.
import { idsOf } from "../../../../../core/rules/common.ts";
import type { RunnerBuilder } from "../../../import/readers/builder.ts";
import { bareKey } from "../../../import/readers/json-node.ts";
import { countIn, withoutCount } from "../../../import/readers/prose.ts";
import type { AttackKind } from "../../../rules/weapons.ts";
import { namesOf, type Gear } from "./gear.ts";
import type { AmmunitionItem } from "./types.ts";

const MOST_ROUNDS = 9999;
/** How many rounds come in one pack, as in "(10x)". */
const PACK = / ?\((\d{1,3}) ?x\)/i;

const TYPES = {
  apds: /apds/,
  explosive: /explosiv/,
  flechette: /flechette/,
  gel: /\bgel/,
  stickNShock: /stick.{0,3}n.{0,3}shock|schocker/,
  regular: /regular|standard|normal/,
};

/** Submachine guns and machine guns have the kind of rifles. */
const GUNS: [RegExp, AttackKind[]][] = [
  [/pistol|holdout/, ["pistol"]],
  [/smg|submachine|maschinenpistol/, ["rifle"]],
  [/rifle|(?<!maschinen)gewehr/, ["rifle", "sniperRifle", "vehicleMounted"]],
  [/(?<!sub)machinegun|maschinengewehr/, ["rifle", "vehicleMounted"]],
  [/shotgun|schrot/, ["shotgun"]],
];

/** Null for other gear, and for darts, arrows and rounds that no rule knows, which stay gear. */
export function asAmmunition(builder: RunnerBuilder, item: Gear): AmmunitionItem | null {
  const [data] = builder.sources.get(item.key) ?? [];
  if (data?.at("type").id !== "ammunition") return null;
  const words = bareKey(namesOf(builder, item).join());
  const fits = [...new Set(GUNS.flatMap(([pattern, kinds]) => (pattern.test(words) ? kinds : [])))];
  const name = withoutCount(item.name).replace(PACK, "");
  const named = idsOf(TYPES).find((id) => TYPES[id].test(name.toLowerCase()));
  const type = named ?? (name.includes("(") ? "" : "regular");
  if (!type || !fits.length) return null;
  const rounds = countIn(item.name) * Number(PACK.exec(item.name)?.[1] ?? 1);
  const count = builder.integer(name, rounds, 0, MOST_ROUNDS);
  return { key: item.key, type: "ammunition", name, system: { type, count, fits } };
}
