// Where a runner shows money, total Karma, Reputation and Heat, and how they are worded. The limits are in ../rules.
import { nameOf, type OurActor } from "../../../../core/actors/model.ts";
import { field } from "../../../../core/forms/common-fields.ts";
import type { FormField } from "../../../../core/forms/fields.ts";
import { grouped, signed, t } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { describeChanges } from "../../../../core/ledger/describe.ts";
import { countOf, foresee } from "../../../../core/ledger/receipts.ts";
import { counterKinds } from "../../../../core/ledger/rules/counter-kinds.ts";
import { spend, type Add } from "../../../../core/ledger/rules/receipt.ts";
import { readFigure } from "../../../../core/rules/figures.ts";
import type { Cost } from "../../../../core/threads/post.ts";
import { shownAt } from "../../runner/counters.ts";
import { asRunner } from "../../runner/model.ts";
import { heatLevel } from "../rules/heat.ts";
import { MOST_NUYEN, STANDING_COUNTERS } from "../rules/standing.ts";

export const nuyenText = (amount: number): string => t("Money.sum", { sum: grouped(amount) });

/** A sum in a dialog, which may be typed as "12,000" or "12.000 ¥". */
export const nuyenField = (name: string, least = 0, rest: Partial<FormField> = {}): FormField =>
  field("amount", name, { range: [least, MOST_NUYEN], ...rest });

/** A journal's button gives a sum such as "12,000" as text. */
export const sumIn = (given: number | string): number =>
  typeof given === "string" ? readFigure(given) : given;

export const heatMeans = (heat: number): string => t(`Heat.${heatLevel(heat)}`);
export const heatText = (heat: number): string => t("Heat.at", { heat, means: heatMeans(heat) });

/** The dead are neither paid nor charged, unless someone ticks them. */
export const livingAmong = <A extends Actor>(actors: readonly A[]): A[] =>
  actors.filter((actor) => asRunner(actor).system.stats.state !== "dead");

/** What a cost would do, and the money that it would leave. */
export const costLines = (actor: OurActor, { changes, plan }: Cost): string[] => [
  ...describeChanges(foresee(actor, changes).movements, plan),
  t("Rent.left", { sum: nuyenText(countOf(actor, "nuyen", changes)) }),
];

/** The cost of a payment. It refuses with the shortfall. */
export function paying(actor: OurActor, price: number): Add {
  const held = countOf(actor, "nuyen");
  if (held >= price) return spend("nuyen", price);
  const sums = { price: nuyenText(price), held: nuyenText(held), short: nuyenText(price - held) };
  throw new Refusal("tooPoor", { name: nameOf(actor), ...sums });
}

export function registerStandingCounters(): void {
  const { nuyen, totalKarma, reputation, heat, monthsLived, heatIdled } = STANDING_COUNTERS;
  // Modules had these names to themselves in the first release.
  counterKinds.registerYielding({
    nuyen: {
      ...nuyen,
      ...shownAt("nuyen"),
      words: ({ by }) => (by < 0 ? "−" : "+") + nuyenText(Math.abs(by)),
    },
    totalKarma: {
      ...totalKarma,
      ...shownAt("totalKarma"),
      words: ({ by }, _plan, all) =>
        all?.some(({ counter }) => counter === "karma") ? "" : `${signed(by)} ${t("Counter.totalKarma")}`,
    },
    reputation: { ...reputation, ...shownAt("reputation") },
    heat: { ...heat, ...shownAt("heat") },
    // Each lifestyle says how its months went, so this speaks only for someone who has none.
    monthsLived: { ...monthsLived, words: (_moved, plan) => (plan ? "" : t("Rent.homeless")) },
    heatIdled: { ...heatIdled, words: () => "" },
  });
}
