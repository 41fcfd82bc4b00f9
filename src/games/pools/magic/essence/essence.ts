// A runner's Essence as their implants leave it: the figure, its toll on Magic and Resonance, and its words (M17).
import { grouped, t, term } from "../../../../core/foundry/language.ts";
import { itemsOf, type ItemOf } from "../../../../core/items/model.ts";
import { countIn } from "../../../../core/ledger/rules/tally.ts";
import { termLine } from "../../../../core/modifiers/rules/gather.ts";
import type { ModifierSource } from "../../../../core/modifiers/sources.ts";
import { breakdown, type Breakdown } from "../../../../core/modifiers/words.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import type { FieldLook } from "../../../../core/sheets/schema-form.ts";
import { attributeWord } from "../../rules/modifiers.ts";
import type { Runner, RunnerData } from "../../runner/model.ts";
import { costOfImplant, essenceOf, mostRating, type Essence } from "../rules/essence.ts";

/** One that is switched off is still in the body. */
export const implantsOf = (actor: Actor): ItemOf<"gear" | "device">[] =>
  [...itemsOf(actor, "gear"), ...itemsOf(actor, "device")].filter(({ system }) => system.essenceCost > 0);

export const essenceFigure = ({ essence, parent, folded }: RunnerData): Essence =>
  essenceOf(
    essence,
    implantsOf(parent).map(({ system }) => system),
    countIn(folded.tally, "faded"),
  );

const ratingsOf = ({ attributes }: RunnerData): ("magic" | "resonance")[] =>
  (["magic", "resonance"] as const).filter((id) => attributes[id].base > 0);

/** A runner's Essence is worked out as they are prepared. */
const hasEssences = (actor: Actor): actor is Runner => "essences" in actor.system;

export const ESSENCE_SOURCE: ModifierSource = {
  isOurOwn: true,
  modifiersOf(actor) {
    if (!hasEssences(actor)) return [];
    const { system } = actor;
    const lost = system.essences.ratingLost;
    return lost ? ratingsOf(system).map((id) => termLine(attributeWord(id), "Essence.lost", -lost)) : [];
  },
};

export const implantLooks = ({ system }: ItemOf<"gear" | "device">): Record<string, FieldLook> => ({
  essenceCost: { label: t("Essence.cost"), isHidden: system.kind !== "gear" && !system.essenceCost },
  isCounted: {
    label: t("Essence.isCounted"),
    hint: t("Essence.isCountedHint"),
    isHidden: !system.essenceCost,
    isWide: true,
  },
});

export const implantText = ({ system }: ItemOf<"gear">): string =>
  system.essenceCost > 0 ? `${t("Field.essence")} ${grouped(system.essenceCost)}` : "";

export function essenceBreakdown(actor: Runner): Breakdown {
  const { essences, awakened } = actor.system;
  const { typed, lasting, total } = essences;
  const taken = (name: string, cost: number): string | 0 => cost && `${name} −${grouped(cost)}`;
  return breakdown(
    `${t("Field.essence")}: ${grouped(total)}`,
    withoutBlanks([
      `${t("Part.base")} ${grouped(typed)}`,
      ...implantsOf(actor).map(({ name, system }) => taken(name, costOfImplant(system))),
      taken(t("Action.astralProjection"), lasting - total),
      ...ratingsOf(actor.system).map((id) =>
        t("Essence.most", { rating: term("Attribute", id), most: mostRating(essences, awakened.grade) }),
      ),
    ]),
  );
}

/** A stored figure is never cut down to the maximum, so the sheet says that it is over. */
export function maximumWarning({ system }: Runner): string {
  const magic = system.attributes.magic.base - system.essences.ratingLost;
  const most = mostRating(system.essences, system.awakened.grade);
  return magic > most ? t("Essence.overMost", { magic, most }) : "";
}
