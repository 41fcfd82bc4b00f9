// The dialog that asks what Karma is to buy, and says what it costs.
import { nameOf } from "../../../../core/actors/model.ts";
import { field, modeField, numberField, select } from "../../../../core/forms/common-fields.ts";
import { byLabel, optionsOf, sortedOptions, type Fields } from "../../../../core/forms/fields.ts";
import type { Preview, Question } from "../../../../core/forms/question.ts";
import { plainText, t, worded } from "../../../../core/foundry/language.ts";
import { unlessRefused } from "../../../../core/foundry/refusal.ts";
import { isOurItem } from "../../../../core/items/model.ts";
import { idsOf, withoutBlanks } from "../../../../core/rules/common.ts";
import { POOL_SKILLS, ROLLED_ATTRIBUTES } from "../../rules/tables.ts";
import type { Runner } from "../../runner/model.ts";
import {
  ADVANCE_KINDS,
  advanceOf,
  hasAdvance,
  isRanked,
  itemSortOf,
  karmaFor,
  namesIn,
  pathOfAdvance,
  type Advance,
  type AdvanceKind,
} from "../rules/advances.ts";
import { isSpecial, limitOn, type Buyer } from "../rules/limits.ts";
import { METATYPES } from "../rules/metatypes.ts";
import { limitFor, requireBuyable, type Order } from "./buy.ts";
import { buyerOf, giftOf, ownedBuyer } from "./buyer.ts";
import {
  isOfSkill,
  itemsFor,
  itemWished,
  listedValue,
  MOST_VALUE,
  orderFor,
  rankWished,
  type Wish,
} from "./wish.ts";
import { advanceText, limitText, meaningOf } from "./words.ts";

/** A runner who has no magic never sees magic. */
export const isOffered = (buyer: Buyer, advance: Advance): boolean =>
  limitOn(buyer, advance)?.why !== "mundane";

/** The names that an expertise, a spell, a form or a quality is picked from. */
function namesFor(actor: Runner, { kind, id }: Pick<Wish, "kind" | "id">, shelf: readonly Item[]): string[] {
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

function fieldsFor(actor: Runner, wish: Wish, shelf: readonly Item[], asksId: boolean): Fields {
  const { kind } = wish;
  const none = t("Advance.choose");
  const [group, label] =
    kind === "attribute" ? ["Attribute", t("Field.attribute")] : ["Test", t("Field.skill")];
  const ids = [...new Set(withoutBlanks([...idsFor(actor, kind), wish.id]))];
  const named = { label: t(`AdvanceKind.${kind}`) };
  const names = (): string[] => namesFor(actor, wish, shelf);
  const isPicked = ["expertise", "spell", "complexForm", "loseQuality"].includes(kind);
  return [
    asksId &&
      (kind === "attribute" || isOfSkill(kind)) &&
      select("id", sortedOptions(group, ids, none), { label }),
    isPicked &&
      select(
        "name",
        [{ value: "", label: none }, ...byLabel(names().map((value) => ({ value, label: value })))],
        named,
      ),
    !isPicked &&
      !isRanked(kind) &&
      field("text", "name", { ...named, suggestions: kind === "quality" ? names() : undefined }),
    itemSortOf(kind) === "quality" &&
      numberField("value", 1, MOST_VALUE, { label: t("Advance.listed"), optional: true }),
  ];
}

function previewOf(actor: Runner, { advance, source }: Order): Preview {
  const { kind, id, rank } = advance;
  const [buyer, price, { karma }] = [buyerOf(actor), karmaFor(advance), actor.system];
  const limit = limitFor(actor, buyer, advance);
  const isInDoubt = kind === "attribute" && !isSpecial(id) && !buyer.metatype && rank > METATYPES.usualMost;
  const meaning = meaningOf(actor, advance);
  return {
    headline: advanceText(advance),
    lines: withoutBlanks([
      t("Advance.leaves", { price, karma, left: karma - price }),
      !itemSortOf(kind) && meaning.key !== "advanced.rank" && worded(meaning),
      isOurItem(source) && plainText(source.system.description),
    ]),
    warnings: withoutBlanks([limit ? limitText(buyer, limit) : isInDoubt && t("Advance.noMetatype")]).map(
      (text) => ({ text }),
    ),
  };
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

/** `start` is what the caller has chosen already. With `asksKind` they have chosen nothing. */
export function advanceQuestion(
  actor: Runner,
  start: Wish,
  shelf: readonly Item[],
  asksKind: boolean,
): Question<Wish> {
  const now = (): Runner => ownedBuyer(actor);
  const order = (wish: Wish): Order | null => unlessRefused(() => orderFor(now(), wish, shelf));
  const asksId = !(start.id && isRanked(start.kind));
  return {
    title: `${t("Advance.title")}: ${nameOf(actor)}`,
    game: "pools",
    page: "karma",
    focus: asksId && !asksKind ? (start.id || !isOfSkill(start.kind) ? "name" : "id") : undefined,
    fields(wish) {
      const advance = order(wish)?.advance;
      const isLimited = advance && limitFor(now(), buyerOf(now()), advance);
      return [
        asksKind && select("kind", optionsOf("AdvanceKind", kindsFor(now()))),
        ...fieldsFor(now(), wish, shelf, asksId),
        isLimited && game.user.isGM && field("checkbox", "beyond", { label: t("Advance.beyond") }),
        modeField(),
      ];
    },
    adjust(wish, changed, isByHand) {
      if (changed === "kind") Object.assign(wish, { id: "", name: "", value: null });
      if (changed === "id" && wish.kind === "expertise") wish.name = "";
      if (changed === "name" && !isByHand("value")) wish.value = null;
      if (changed === "kind" || changed === "id") wish.rank = 0;
      if (changed !== "value") follow(now(), wish, shelf);
    },
    // Why it cannot be bought is said at once, and not only when its button is pressed.
    refresh(wish) {
      const chosen = order(wish);
      if (chosen) requireBuyable(now(), chosen);
    },
    preview(wish) {
      const chosen = order(wish);
      return chosen
        ? previewOf(now(), chosen)
        : { lines: [t("Advance.held", { karma: now().system.karma })] };
    },
    confirm(wish) {
      const advance = order(wish)?.advance;
      return advance ? t("Advance.pay", { price: karmaFor(advance) }) : t("Advance.title");
    },
    check: (wish) => requireBuyable(now(), orderFor(now(), wish, shelf)),
  };
}
