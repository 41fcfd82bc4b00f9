// Sums of money: how they are worded, asked for and paid. Every part of life between runs uses these.
import { nameOf, type OurActor } from "../../../core/actors/model.ts";
import { field } from "../../../core/forms/common-fields.ts";
import type { FormField } from "../../../core/forms/fields.ts";
import { grouped, t } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { describeChanges } from "../../../core/ledger/describe.ts";
import { countOf, foresee } from "../../../core/ledger/receipts.ts";
import { spend, type Add } from "../../../core/ledger/rules/receipt.ts";
import { readFigure } from "../../../core/rules/figures.ts";
import type { Cost } from "../../../core/threads/post.ts";
import { MOST_NUYEN } from "./rules/standing.ts";

export const nuyenText = (amount: number): string => t("Money.sum", { sum: grouped(amount) });

/** A sum in a dialog, which may be typed as "12,000" or "12.000 ¥". */
export const nuyenField = (name: string, rest: Partial<FormField>): FormField =>
  field("amount", name, { range: [0, MOST_NUYEN], ...rest });

/** A sum among a call's options. A journal's button gives one such as "12,000" as text. */
export function sumIn(given: number | string): number {
  if (typeof given !== "string") return given;
  const sum = readFigure(given);
  if (Number.isNaN(sum)) throw new Refusal("notASum", { given });
  return sum;
}

/** The cost of a payment. It refuses with the shortfall. */
export function paying(actor: OurActor, price: number): Add {
  const held = countOf(actor, "nuyen");
  if (held >= price) return spend("nuyen", price);
  const sums = { price: nuyenText(price), held: nuyenText(held), short: nuyenText(price - held) };
  throw new Refusal("tooPoor", { name: nameOf(actor), ...sums });
}

/** What a cost would do, and the money that it would leave. */
export const paymentLines = (actor: OurActor, { changes, plan }: Cost): string[] => [
  ...describeChanges(foresee(actor, changes).movements, plan),
  t("Rent.left", { sum: nuyenText(countOf(actor, "nuyen", changes)) }),
];
