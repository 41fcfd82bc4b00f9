// Finds, for each item of a file, the one that it was in the last import or that someone has added by hand since.
// Keys alone do not do: the second of two like items becomes the first when that is sold, and each shape has its own.
import { normalisedName } from "../../../../core/rules/common.ts";
import { gearCalled, isLifeType } from "../../campaign/import/merge/life.ts";
import { isMagic, magicCalled } from "../../magic/import/merge/before-magic.ts";
import { MATRIX_TYPES, matrixCalled } from "../../matrix/import/merge/as-gear.ts";
import { weaponFamilyNamed } from "../../rules/specialisations.ts";
import { withoutCount } from "../readers/prose.ts";
import type { FileItem } from "../readers/types.ts";
import type { EarlierItem } from "./earlier.ts";

interface Keyed {
  key: string;
  type: string;
  name: string;
}

type Likeness<Item = Keyed> = (item: Item) => string;

/** A key without the number that tells like items apart. */
const stem: Likeness = ({ key }) => key.split(":", 2).join(":");

/** A name without its count. "Unarmed" and "Unarmed Strike" are the same fists. */
const called: Likeness = ({ type, name }) =>
  `${type} ${(type === "weapon" && weaponFamilyNamed(name)) || normalisedName(withoutCount(name))}`;

/** From the surest sign to the weakest. */
const SIGNS: Likeness[] = [
  ({ key, name }) => `${key} ${name}`,
  (item) => `${stem(item)} ${item.name}`,
  (item) => `${stem(item)} ${called(item)}`,
  ({ key }) => key,
  stem,
  called,
];

/** Pairs those that are alike by this sign, and in no pair yet. */
function pairBy<Item, Partner>(
  pairs: Map<Item, Partner>,
  sign: Likeness<Item | Partner>,
  items: readonly Item[],
  candidates: readonly Partner[],
): void {
  if (!items.length) return;
  const paired = new Set(pairs.values());
  const waiting = new Map<string, Partner[]>();
  for (const candidate of candidates.filter((item) => !paired.has(item)).reverse()) {
    const like = waiting.get(sign(candidate)) ?? [];
    waiting.set(sign(candidate), like);
    like.push(candidate);
  }
  for (const item of items) {
    const partner = pairs.has(item) ? undefined : waiting.get(sign(item))?.pop();
    if (partner) pairs.set(item, partner);
  }
}

export function pairByKeyOrName<Item extends Keyed, Partner extends Keyed>(
  file: readonly Item[],
  earlier: readonly Partner[],
): Map<Item, Partner> {
  const pairs = new Map<Item, Partner>();
  for (const sign of SIGNS) pairBy(pairs, sign, file, earlier);
  return pairs;
}

/** Items that were added by hand have no key, and are known by name alone. No item is in two pairs. */
export function pairItems(
  file: readonly FileItem[],
  earlier: readonly EarlierItem[],
  byHand: readonly EarlierItem[],
): Map<FileItem, EarlierItem> {
  const pairs = pairByKeyOrName(file, earlier);
  pairBy(pairs, called, file, byHand);
  const things = [...earlier, ...byHand].filter(({ type }) => !isLifeType(type));
  pairBy(pairs, magicCalled, file.filter(isMagic), things);
  // Only gear can stand for an item of another type.
  for (const type of MATRIX_TYPES) {
    const fits = ({ held, type: was, values }: EarlierItem): boolean =>
      was === type || (was === "gear" && (held?.values ?? values).kind === "gear" && !held?.values.armour);
    pairBy(
      pairs,
      matrixCalled,
      file.filter((item) => item.type === type),
      things.filter(fits),
    );
  }
  for (const kind of ["gear", "quality"])
    pairBy(
      pairs,
      gearCalled,
      file.filter((item) => item.type === "gear" && item.system.kind === kind),
      things.filter(({ held, values }) => (held?.values ?? values).kind === kind),
    );
  return pairs;
}
