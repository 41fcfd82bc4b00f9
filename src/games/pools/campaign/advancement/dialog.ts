// The dialog that asks what Karma is to buy, and says what it costs.
import { nameOf } from "../../../../core/actors/model.ts";
import { field, modeField, numberField, select } from "../../../../core/forms/common-fields.ts";
import { byLabel, optionsOf, sortedOptions, type Fields } from "../../../../core/forms/fields.ts";
import type { Preview, Question } from "../../../../core/forms/question.ts";
import { plainText, t, worded } from "../../../../core/foundry/language.ts";
import { unlessRefused } from "../../../../core/foundry/refusal.ts";
import { isOurItem } from "../../../../core/items/model.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import type { Runner } from "../../runner/model.ts";
import { advanceOf, isRanked, itemSortOf, karmaFor } from "../rules/advances.ts";
import { isSpecial } from "../rules/limits.ts";
import { METATYPES } from "../rules/metatypes.ts";
import { limitFor, requireBuyable, type Order } from "./buy.ts";
import { buyerOf, ownedBuyer } from "./buyer.ts";
import { follow, idsFor, kindsFor, namesFor } from "./offers.ts";
import { isOfSkill, MOST_VALUE, orderFor, type Wish } from "./wish.ts";
import { advanceText, figureKey, limitText, meaningOf } from "./words.ts";

function fieldsFor(actor: Runner, wish: Wish, shelf: readonly Item[], asksId: boolean): Fields {
  const { kind } = wish;
  const none = t("Advance.choose");
  const [group, label] =
    kind === "attribute" ? ["Attribute", t("Field.attribute")] : ["Test", t("Field.skill")];
  const ids = [...new Set(withoutBlanks([...idsFor(actor, kind), wish.id]))];
  const named = {
    label: t(`AdvanceKind.${kind}`),
    hint: kind === "specialisation" ? t("Advance.anyName") : "",
  };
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

function previewOf(actor: Runner, { advance, source }: Order, isNamed: boolean): Preview {
  const { kind, id, rank } = advance;
  const [buyer, price, { karma }] = [buyerOf(actor), karmaFor(advance), actor.system];
  const limit = limitFor(actor, buyer, advance);
  const isInDoubt = kind === "attribute" && !isSpecial(id) && !buyer.metatype && rank > METATYPES.usualMost;
  const meaning = meaningOf(actor, advance);
  return {
    headline: isNamed ? "" : advanceText(advance),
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
    intro: ({ kind, id, rank }) =>
      asksId ? "" : `${t(figureKey(advanceOf(kind, { id })))} ${rank - 1} → ${rank}`,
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
        ? previewOf(now(), chosen, !asksId)
        : { lines: [t("Advance.held", { karma: now().system.karma })] };
    },
    confirm(wish) {
      const advance = order(wish)?.advance;
      return advance ? t("Advance.pay", { price: karmaFor(advance) }) : t("Advance.title");
    },
    check: (wish) => requireBuyable(now(), orderFor(now(), wish, shelf)),
  };
}
