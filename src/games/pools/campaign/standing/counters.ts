// Where a runner shows money, total Karma, Reputation and Heat, and how they are worded. The limits are in ../rules.
import { nameOf, type OurActor } from "../../../../core/actors/model.ts";
import { field } from "../../../../core/forms/common-fields.ts";
import type { FormField } from "../../../../core/forms/fields.ts";
import { grouped, signed, t } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { countOf } from "../../../../core/ledger/receipts.ts";
import { counterKinds } from "../../../../core/ledger/rules/counter-kinds.ts";
import { spend, type Add } from "../../../../core/ledger/rules/receipt.ts";
import { shownAt } from "../../runner/counters.ts";
import { MOST_NUYEN, STANDING_COUNTERS } from "../rules/standing.ts";

export const nuyenText = (amount: number): string => t("Money.sum", { sum: grouped(amount) });

/** A sum in a dialog, which may be typed as "12,000" or "12.000 ¥". */
export const nuyenField = (name: string, least = 0, rest: Partial<FormField> = {}): FormField =>
  field("amount", name, { range: [least, MOST_NUYEN], ...rest });

/** The cost of a payment. It refuses with the shortfall. */
export function paying(actor: OurActor, price: number): Add {
  const held = countOf(actor, "nuyen");
  if (held >= price) return spend("nuyen", price);
  const sums = { price: nuyenText(price), held: nuyenText(held), short: nuyenText(price - held) };
  throw new Refusal("tooPoor", { name: nameOf(actor), ...sums });
}

export function registerStandingCounters(): void {
  const { nuyen, totalKarma, reputation, heat } = STANDING_COUNTERS;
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
  });
}
