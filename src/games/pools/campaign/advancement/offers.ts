// What a runner can choose from, on the sheet and in the dialog.
import { idsOf } from "../../../../core/rules/common.ts";
import { POOL_SKILLS, ROLLED_ATTRIBUTES } from "../../rules/tables.ts";
import type { Runner } from "../../runner/model.ts";
import {
  ADVANCE_KINDS,
  advanceOf,
  hasAdvance,
  isRanked,
  namesIn,
  pathOfAdvance,
  type Advance,
  type AdvanceKind,
} from "../rules/advances.ts";
import { limitOn, type Buyer } from "../rules/limits.ts";
import { buyerOf, giftOf } from "./buyer.ts";
import { isOfSkill, itemsFor, itemWished, listedValue, rankWished, type Wish } from "./wish.ts";

/** A runner who has no magic never sees magic. */
const isOffered = (buyer: Buyer, advance: Advance): boolean => limitOn(buyer, advance)?.why !== "mundane";

/** The names that an expertise, a spell, a form or a quality is picked from. */
export function namesFor(
  actor: Runner,
  { kind, id }: Pick<Wish, "kind" | "id">,
  shelf: readonly Item[],
): string[] {
  const buyer = buyerOf(actor);
  const names =
    kind === "expertise"
      ? namesIn(buyer.values[pathOfAdvance({ kind: "specialisation", id })] ?? "")
      : itemsFor(actor, kind, shelf).map(({ name }) => name);
  return [...new Set(names)].filter((name) => !hasAdvance(buyer, advanceOf(kind, { id, name })));
}

/** The attributes or the skills that an advance of this kind can be in. */
export function idsFor(actor: Runner, kind: AdvanceKind): string[] {
  const buyer = buyerOf(actor);
  const isOpen = (id: string): boolean => {
    if (isRanked(kind)) return isOffered(buyer, advanceOf(kind, { id }));
    const skill = (of: AdvanceKind): unknown => buyer.values[pathOfAdvance({ kind: of, id })];
    return Boolean(skill(kind === "expertise" ? "specialisation" : "skill"));
  };
  return (kind === "attribute" ? ROLLED_ATTRIBUTES : isOfSkill(kind) ? idsOf(POOL_SKILLS) : []).filter(
    isOpen,
  );
}

/** The kinds of advance that make sense for this runner. */
export function kindsFor(actor: Runner): AdvanceKind[] {
  const buyer = buyerOf(actor);
  return ADVANCE_KINDS.filter((kind) => {
    if (isOfSkill(kind)) return idsFor(actor, kind).length > 0;
    if (kind === "loseQuality") return itemsFor(actor, kind, []).length > 0;
    if (kind === "spell" && buyer.isAdept) return false;
    return isOffered(buyer, advanceOf(kind, { id: kind === "grade" ? giftOf(actor) : "" }));
  });
}

/** Fills in what there is only one of, and what follows from the choices. */
export function follow(actor: Runner, wish: Wish, shelf: readonly Item[]): void {
  const only = (some: readonly string[]): string => (some.length === 1 ? String(some[0]) : "");
  wish.id ||= wish.kind === "grade" ? giftOf(actor) : only(idsFor(actor, wish.kind));
  if (wish.kind === "expertise" || wish.kind === "loseQuality")
    wish.name ||= only(namesFor(actor, wish, shelf));
  wish.rank ||= rankWished(actor, wish);
  wish.value ??= Math.abs(listedValue(itemWished(itemsFor(actor, wish.kind, shelf), wish))) || null;
}
