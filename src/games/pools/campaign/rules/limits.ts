// What stands in the way of an advance, apart from its price (K5, M17).
import { isIn } from "../../../../core/rules/common.ts";
import { mostRating, type Essence } from "../../magic/rules/essence.ts";
import { POOL_SKILLS } from "../../rules/tables.ts";
import {
  ADVANCES,
  advanceOf,
  hasAdvance,
  pathOfAdvance,
  type Advance,
  type AdvanceKind,
  type Holdings,
} from "./advances.ts";
import { mostOfMetatype } from "./metatypes.ts";

export interface Buyer extends Holdings {
  /** "" if it is not known. */
  metatype: string;
  essences: Essence;
  isAdept: boolean;
}

/** `why` has words under `LE.Advance.Limit`, which may name the `figure` and the attribute that it is `of`. */
export interface Limit {
  why:
    | "most"
    | "mostOfMetatype"
    | "mostOfEssence"
    | "mostGrade"
    | "mundane"
    | "adept"
    | "lowRank"
    | "notSpecialised";
  figure?: number;
  of?: string;
}

export const isSpecial = (id: string): boolean => id === "magic" || id === "resonance";

const storedRank = ({ values }: Holdings, kind: AdvanceKind, id: string): number =>
  Number(values[pathOfAdvance({ kind, id })]);

/** The next rank of an attribute or a skill, or the next grade. Ruling: Magic goes on from what implants have left of it. */
export function nextRank(buyer: Buyer, kind: AdvanceKind, id: string): Advance {
  const stored = storedRank(buyer, kind, id);
  const lost = kind === "attribute" && isSpecial(id) ? Math.min(stored, buyer.essences.ratingLost) : 0;
  return advanceOf(kind, { id, rank: stored - lost + 1, lost });
}

const ratingOf = (buyer: Buyer, id: string): number => nextRank(buyer, "attribute", id).rank - 1;

/** The attribute without which an advance is of no use, or "". */
function giftFor({ kind, id }: Advance): string {
  if (kind === "spell") return "magic";
  if (kind === "complexForm") return "resonance";
  const attribute = isIn(POOL_SKILLS, id) ? POOL_SKILLS[id].attribute : id;
  if (id === "astral") return "magic";
  return isSpecial(attribute) ? attribute : "";
}

/** Null if the rules allow it. */
export function limitOn(buyer: Buyer, advance: Advance): Limit | null {
  const { kind, id, rank } = advance;
  const gift = giftFor(advance);
  if (gift && !ratingOf(buyer, gift)) return { why: "mundane", of: gift };
  const atMost = (why: Limit["why"], figure: number): Limit | null =>
    rank > figure ? { why, figure, of: id } : null;
  const needs = (figure: number): Limit | null =>
    storedRank(buyer, "skill", id) < figure ? { why: "lowRank", figure } : null;

  if (kind === "skill") return atMost("most", ADVANCES.mostSkill);
  if (kind === "grade") return atMost("mostGrade", ratingOf(buyer, id));
  if (kind === "attribute")
    return gift
      ? atMost("mostOfEssence", mostRating(buyer.essences, storedRank(buyer, "grade", id)))
      : atMost(buyer.metatype ? "mostOfMetatype" : "most", mostOfMetatype(buyer.metatype, id));
  if (kind === "specialisation") return needs(1);
  if (kind === "expertise")
    return hasAdvance(buyer, { ...advance, kind: "specialisation" })
      ? needs(ADVANCES.leastForExpertise)
      : { why: "notSpecialised" };
  return kind === "spell" && buyer.isAdept ? { why: "adept" } : null;
}
