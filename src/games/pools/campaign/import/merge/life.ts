// What an update must know of contacts, identities and lifestyles, and of gear that was added by hand between imports.
import { normalisedName } from "../../../../../core/rules/common.ts";
import type { EarlierItem } from "../../../import/merge/earlier.ts";
import { withoutCount, withoutRating } from "../../../import/readers/prose.ts";
import type { FileItem } from "../../../import/readers/types.ts";
import { familyOf, implantNamed } from "../readers/names.ts";
import type { Licence, LifeItem } from "../readers/types.ts";

export const LIFE_TYPES = ["contact", "identity", "lifestyle"] as const;

export const isLifeType = (type: string): boolean => LIFE_TYPES.some((one) => one === type);
export const isLife = (item: FileItem): item is LifeItem => isLifeType(item.type);

/** A known implant in whichever language, or else the name without the rating and the choice that the file adds. */
export function gearCalled(item: FileItem | EarlierItem): string {
  const id = implantNamed(item.name);
  const name = "values" in item ? item.name : item.name.replace(/(?<=\)): .*| \([^()]*\)$/, "");
  return id ? familyOf(id) : normalisedName(withoutRating(withoutCount(name)));
}

/** The sheet's licences, without those that the file dropped, and with those that it added or rated anew. */
export function mergeLicences(earlier: unknown, sheet: unknown, file: unknown): Licence[] {
  const byName = (list: unknown): Map<string, Licence> =>
    new Map(Object.values<Licence>(Object(list)).map((one) => [normalisedName(one.name), one]));
  const [before, held, now] = [byName(earlier), byName(sheet), byName(file)];
  const kept = [...held].flatMap(([name, licence]) => {
    const [was, is] = [before.get(name), now.get(name)];
    return is ? (is.rating === was?.rating ? licence : is) : was ? [] : licence;
  });
  return [
    ...kept,
    ...[...now].flatMap(([name, licence]) => (before.has(name) || held.has(name) ? [] : licence)),
  ];
}
