// What someone wants to buy, as a macro's options and the dialog's fields hold it, and the order that this comes to.
import { nameOf } from "../../../../core/actors/model.ts";
import { requireGm } from "../../../../core/actors/rights.ts";
import { idNamed, userText, wantedName, type ItemLike } from "../../../../core/forms/arguments.ts";
import { modeOf, withDefaults, type Asking } from "../../../../core/forms/choose.ts";
import { t } from "../../../../core/foundry/language.ts";
import type { Mode } from "../../../../core/foundry/modes.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { packContents } from "../../../../core/items/library.ts";
import { isItem } from "../../../../core/items/model.ts";
import { idsOf } from "../../../../core/rules/common.ts";
import { wholeNumber } from "../../../../core/rules/input.ts";
import { POOL_SKILLS, ROLLED_ATTRIBUTES } from "../../rules/tables.ts";
import type { Runner } from "../../runner/model.ts";
import {
  ADVANCE_KINDS,
  advanceOf,
  isItemOf,
  isRanked,
  itemSortOf,
  namesIn,
  type AdvanceKind,
} from "../rules/advances.ts";
import { nextRank } from "../rules/limits.ts";
import type { Order } from "./buy.ts";
import { buyerOf, giftOf, heldAs } from "./buyer.ts";

/** One advance. A specialisation or an expertise goes with its `skill`. */
export interface AdvanceOptions extends Asking, Partial<Record<Exclude<AdvanceKind, "grade">, ItemLike>> {
  /** The next grade of initiation or submersion. */
  grade?: boolean;
  /** The rank or grade that is meant. It is refused unless it is the next. */
  rank?: number;
  /** A quality's listed value, in place of its Item's. */
  value?: number;
  /** For a GM: past the rules' limits. */
  beyond?: boolean;
}

export interface Wish {
  kind: AdvanceKind;
  id: string;
  name: string;
  /** The new rank or grade. It is fixed as the figure is chosen, so that two who ask at once ask for the same. */
  rank: number;
  value: number | null;
  beyond: boolean;
  mode: Mode;
}

export const MOST_VALUE = 999;

export const isOfSkill = (kind: AdvanceKind): boolean =>
  ["skill", "specialisation", "expertise"].includes(kind);

/** Null if the options name no advance. */
export function kindIn(options: AdvanceOptions): AdvanceKind | null {
  const named = ADVANCE_KINDS.filter((kind) => (options[kind] ?? false) !== false);
  const [kind, second] =
    named.length === 2 && named.every(isOfSkill) ? named.filter((one) => one !== "skill") : named;
  if (second) throw new Refusal("oneAdvance");
  return kind ?? null;
}

export const rankWished = (actor: Runner, { kind, id }: Pick<Wish, "kind" | "id">): number =>
  id && isRanked(kind) ? nextRank(buyerOf(actor), kind, id).rank : 0;

function idIn(actor: Runner, kind: AdvanceKind, { attribute = "", skill = "" }: AdvanceOptions): string {
  if (kind === "grade") return giftOf(actor);
  if (kind === "attribute") return idNamed(kind, "Attribute", ROLLED_ATTRIBUTES, userText(kind, attribute));
  return isOfSkill(kind) ? idNamed("skill", "Test", idsOf(POOL_SKILLS), userText("skill", skill)) : "";
}

export function wishIn(actor: Runner, options: AdvanceOptions): Wish {
  const kind = kindIn(options) ?? "skill";
  const id = idIn(actor, kind, options);
  const { beyond } = withDefaults({ beyond: false }, options);
  if (beyond) requireGm();
  const { rank = rankWished(actor, { kind, id }), value = null } = options;
  return {
    kind,
    id,
    name: kind === "grade" || isRanked(kind) ? "" : wantedName(kind, options[kind] ?? ""),
    rank: wholeNumber("rank", rank),
    value: value === null ? null : Math.abs(wholeNumber("value", value, -MOST_VALUE, MOST_VALUE)),
    beyond,
    mode: modeOf(options),
  };
}

const PACKS: Partial<Record<AdvanceKind, string>> = {
  spell: "magic",
  complexForm: "matrix",
  quality: "gear",
};

/** The Items that these kinds are picked from: any that a macro has handed in, the world's, and then the compendiums'. */
export async function shelfFor(kinds: readonly AdvanceKind[], options: AdvanceOptions): Promise<Item[]> {
  const packs = await Promise.all(kinds.flatMap((kind) => PACKS[kind] ?? []).map(packContents));
  return [
    ...Object.values(options),
    ...game.items.contents.filter((item) => item.visible),
    ...packs.flat(),
  ].filter((found) => found instanceof Item);
}

export const listedValue = (item?: Item): number => (item && isItem(item, "gear") ? item.system.karma : 0);

/** The Items that a kind of advance can be of. A quality with no value yet may be of either sign. */
export const itemsFor = (actor: Runner, kind: AdvanceKind, shelf: readonly Item[]): Item[] =>
  (kind === "loseQuality" ? actor.items.contents : shelf).filter(
    (item) =>
      heldAs(item).sort === itemSortOf(kind) && listedValue(item) * (kind === "quality" ? 1 : -1) >= 0,
  );

export const itemWished = (items: readonly Item[], wish: Pick<Wish, "kind" | "name">): Item | undefined =>
  items.find((item) => isItemOf(advanceOf(wish.kind, { name: wish.name }), heldAs(item)));

/** It refuses while something is left to choose. */
export function orderFor(actor: Runner, wish: Wish, shelf: readonly Item[]): Order {
  const { kind, id, rank, beyond } = wish;
  const name = userText("name", wish.name);
  if (isRanked(kind) ? !id : !name || (isOfSkill(kind) && !id)) throw new Refusal("chooseAdvance");
  if (isRanked(kind)) return { advance: { ...nextRank(buyerOf(actor), kind, id), rank }, beyond };
  if (!itemSortOf(kind)) {
    if (namesIn(name)[0] !== name) throw new Refusal("oneAdvance");
    return { advance: advanceOf(kind, { id, name }), beyond };
  }

  const source = itemWished(itemsFor(actor, kind, shelf), wish);
  if (!source && (kind !== "quality" || itemWished(shelf, wish)))
    throw new Refusal("notOffered", {
      item: name,
      why: t(`Advance.NotOffered.${kind}`, { name: nameOf(actor) }),
    });
  const isQuality = itemSortOf(kind) === "quality";
  const value = isQuality ? (wish.value ?? Math.abs(listedValue(source))) : 0;
  if (isQuality && !value) throw new Refusal("noListedValue", { item: name });
  return { advance: advanceOf(kind, { name: source?.name ?? name, rank: value }), source, beyond };
}
