// What the sheet shows of the uses of Karma, and its clicks.
import { optionsOf } from "../../../../core/forms/fields.ts";
import { byName, t } from "../../../../core/foundry/language.ts";
import { idsOf, isIn } from "../../../../core/rules/common.ts";
import type { SheetClick } from "../../../../core/sheets/actor-actions.ts";
import type { Runner } from "../../runner/model.ts";
import { advanceOf, isRanked, itemSortOf, karmaFor, type AdvanceKind } from "../rules/advances.ts";
import { nextRank } from "../rules/limits.ts";
import { METATYPES } from "../rules/metatypes.ts";
import { limitFor } from "./buy.ts";
import { buyerOf, canAdvance, giftOf } from "./buyer.ts";
import { advance } from "./index.ts";
import { idsFor, kindsFor } from "./offers.ts";
import { figureKey } from "./words.ts";

export const ADVANCEMENT_CLICKS = {
  // A button buys the rank that it shows. One that leaves something to choose always asks.
  advance: ({ actor, data: { kind = "", figure = "", rank }, dialog }: SheetClick<Runner>) =>
    advance(actor, {
      [kind]: kind === "grade" || figure,
      ...(rank && { rank: Number(rank), dialog }),
    }),
};

export function advancementView(actor: Runner, editing: boolean): object | null {
  if (!canAdvance(actor)) return null;
  const buyer = buyerOf(actor);
  const { karma, metatype } = actor.system;
  const rankRow = (kind: AdvanceKind, id: string) => {
    const next = nextRank(buyer, kind, id);
    const [name, price, { rank }] = [t(figureKey(next)), karmaFor(next), next];
    const isAtMost = limitFor(actor, buyer, next) !== null;
    const step = isAtMost ? String(rank - 1) : `${rank - 1} → ${rank}`;
    const cost = isAtMost ? t("Advance.atMost") : t("Advance.price", { price });
    return { kind, id, rank, name, step, cost, isInReach: !isAtMost && price <= karma };
  };
  const otherRow = (kind: AdvanceKind): object => {
    if (kind === "grade") return rankRow(kind, giftOf(actor));
    const price = karmaFor(advanceOf(kind, { rank: 1 }));
    const isQuality = itemSortOf(kind) === "quality";
    const cost = t(isQuality ? "Advance.perPoint" : "Advance.price", { price });
    return { kind, name: t(`AdvanceKind.${kind}`), cost, isInReach: price <= karma };
  };
  const skills = idsFor(actor, "skill")
    .map((id) => rankRow("skill", id))
    .sort(byName);
  const ids: string[] = idsOf(METATYPES.most);
  return {
    held: t("Advance.held", { karma }),
    lists: [
      {
        title: t("Sheet.attributes"),
        rows: idsFor(actor, "attribute").map((id) => rankRow("attribute", id)),
      },
      { title: t("Sheet.skills"), rows: skills.filter(({ rank }) => rank > 1) },
      { title: t("Advance.newSkills"), rows: skills.filter(({ rank }) => rank === 1), isFolded: true },
      {
        title: t("Advance.others"),
        rows: kindsFor(actor)
          .filter((kind) => kind === "grade" || !isRanked(kind))
          .map(otherRow),
      },
    ].filter(({ rows }) => rows.length),
    submerges: giftOf(actor) === "resonance",
    metatypes:
      editing &&
      optionsOf(
        "Metatype",
        !metatype || isIn(METATYPES.most, metatype) ? ids : [...ids, metatype],
        t("Awakened.inferred"),
      ).map((option) => ({ ...option, on: option.value === metatype })),
  };
}
