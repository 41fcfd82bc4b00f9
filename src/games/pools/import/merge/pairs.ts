// Finds, for each item of a file, the one that it was in the last import or that someone has added by hand since.
// Keys alone do not do: the second of two like items becomes the first when that is sold, and each shape has its own.
import { normalisedName } from "../../../../core/rules/common.ts";
import { isMagic, magicCalled } from "../../magic/import/merge/before-magic.ts";
import { weaponFamilyNamed } from "../../rules/specialisations.ts";
import type { AnyItem } from "../readers/types.ts";
import type { EarlierItem } from "./earlier.ts";

type Likeness = (item: AnyItem | EarlierItem) => string;

/** A key without the number that tells like items apart. */
const stem: Likeness = ({ key }) => key.split(":", 2).join(":");

/** A name without its count. "Unarmed" and "Unarmed Strike" are the same fists. */
const called: Likeness = ({ type, name }) =>
  `${type} ${(type === "weapon" && weaponFamilyNamed(name)) || normalisedName(name.replace(/ ×[\d.]+$/, ""))}`;

/** From the surest sign to the weakest. */
const SIGNS: Likeness[] = [
  ({ key, name }) => `${key} ${name}`,
  (item) => `${stem(item)} ${item.name}`,
  (item) => `${stem(item)} ${called(item)}`,
  ({ key }) => key,
  stem,
  called,
];

/** Items that were added by hand have no key, and are known by name alone. No item is in two pairs. */
export function pairItems(
  file: readonly AnyItem[],
  earlier: readonly EarlierItem[],
  byHand: readonly EarlierItem[],
): Map<AnyItem, EarlierItem> {
  const pairs = new Map<AnyItem, EarlierItem>();
  const paired = new Set<EarlierItem>();
  const pairBy = (sign: Likeness, candidates: readonly EarlierItem[], items = file): void => {
    const waiting = new Map<string, EarlierItem[]>();
    for (const candidate of candidates.filter((item) => !paired.has(item)).reverse()) {
      const like = waiting.get(sign(candidate)) ?? [];
      waiting.set(sign(candidate), like);
      like.push(candidate);
    }
    for (const item of items) {
      const partner = pairs.has(item) ? undefined : waiting.get(sign(item))?.pop();
      if (!partner) continue;
      pairs.set(item, partner);
      paired.add(partner);
    }
  };
  for (const sign of SIGNS) pairBy(sign, earlier);
  pairBy(called, byHand);
  const magic = file.filter(isMagic);
  if (magic.length) pairBy(magicCalled, [...earlier, ...byHand], magic);
  return pairs;
}
