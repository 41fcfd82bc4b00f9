// What Karma can buy, what each advance costs, and what it changes on a sheet (K5).
import { normalisedName, withoutBlanks } from "../../../../core/rules/common.ts";
import { karmaForRank } from "../../rules/edge.ts";
import { coveredBy } from "../../rules/specialisations.ts";

export const ADVANCE_KINDS = [
  "attribute",
  "skill",
  "specialisation",
  "expertise",
  "knowledge",
  "language",
  "spell",
  "complexForm",
  "quality",
  "loseQuality",
  "grade",
] as const;
export type AdvanceKind = (typeof ADVANCE_KINDS)[number];

export interface Advance {
  kind: AdvanceKind;
  /** The attribute or the skill. For a grade it is `magic` or `resonance`. */
  id: string;
  name: string;
  /** The new rank or grade, or a quality's listed value. */
  rank: number;
  /** What implants take from Magic or Resonance. The sheet stores a rank that is higher by this much. */
  lost: number;
}

export const advanceOf = (kind: AdvanceKind, rest: Partial<Advance>): Advance => ({
  kind,
  id: "",
  name: "",
  rank: 0,
  lost: 0,
  ...rest,
});

export const ADVANCES = {
  specialisation: 5,
  expertise: 5,
  knowledge: 3,
  /** Ruling: as a knowledge skill. */
  language: 3,
  spell: 5,
  complexForm: 5,
  /** For each point of its listed value. */
  quality: 2,
  /** Recalled: for each point of its listed value. */
  loseQuality: 2,
  /** The new grade is added. */
  grade: 10,
  mostSkill: 9,
  leastForExpertise: 5,
};

export function karmaFor({ kind, rank }: Advance): number {
  if (kind === "attribute" || kind === "skill") return karmaForRank(rank);
  if (kind === "quality" || kind === "loseQuality") return ADVANCES[kind] * rank;
  return ADVANCES[kind] + (kind === "grade" ? rank : 0);
}

/** Fields by their path in `system`. */
export type Values = Record<string, unknown>;

/** What a sheet or a file holds. The `sort` of gear is its kind, and that of any other Item its type. */
export interface Holdings {
  values: Values;
  items: readonly { sort: unknown; name: string }[];
}

export const isRanked = (kind: AdvanceKind): boolean => ["attribute", "skill", "grade"].includes(kind);

/** The sort of Item that an advance brings or takes away, or "". */
export const itemSortOf = (kind: AdvanceKind): string =>
  kind === "loseQuality" ? "quality" : ["spell", "complexForm", "quality"].includes(kind) ? kind : "";

/** Where a sheet stores an advance that is no Item. */
export function pathOfAdvance({ kind, id }: Pick<Advance, "kind" | "id">): string {
  if (kind === "attribute") return id === "edge" ? "edge.rank" : `attributes.${id}.base`;
  if (kind === "grade") return "awakened.grade";
  if (kind === "knowledge") return kind;
  if (kind === "language") return "languages";
  return `skills.${id}.${kind === "skill" ? "rank" : kind}`;
}

export const namesIn = (list: unknown): string[] =>
  withoutBlanks(
    String(list)
      .split(/[,;]/)
      .map((name) => name.trim()),
  );

/** Whether an Item is the one that an advance brings or takes away. */
export const isItemOf = ({ kind, name }: Advance, item: Holdings["items"][number]): boolean =>
  item.sort === itemSortOf(kind) && normalisedName(item.name) === normalisedName(name);

/** "Shotguns" and "Schrotflinten" are one specialisation, though a wider one is not the same as those that it covers. */
const isCalled = (name: string) => (other: string) =>
  normalisedName(other) === normalisedName(name) || (coveredBy(other)(name) && coveredBy(name)(other));

/** Whether they have what an advance would give. An expertise holds the specialisation that it grew from. */
export function hasAdvance(holdings: Holdings, advance: Advance): boolean {
  const { kind, name, rank, lost } = advance;
  if (itemSortOf(kind))
    return holdings.items.some((item) => isItemOf(advance, item)) !== (kind === "loseQuality");
  const held = holdings.values[pathOfAdvance(advance)];
  if (isRanked(kind)) return Number(held) >= rank + lost;
  return (
    namesIn(held).some(isCalled(name)) ||
    (kind === "specialisation" && hasAdvance(holdings, { ...advance, kind: "expertise" }))
  );
}

/** The fields that an advance sets. An expertise takes the place of its specialisation. */
export function valuesSetBy(values: Values, advance: Advance): Values {
  const { kind, id, name, rank, lost } = advance;
  if (itemSortOf(kind) || hasAdvance({ values, items: [] }, advance)) return {};
  const path = pathOfAdvance(advance);
  if (isRanked(kind)) return { [path]: rank + lost };
  const from = pathOfAdvance({ kind: "specialisation", id });
  const rest = namesIn(values[from]).filter((other) => !isCalled(name)(other));
  return {
    [path]: [...namesIn(values[path]), name].join(", "),
    ...(kind === "expertise" && { [from]: rest.join(", ") }),
  };
}
