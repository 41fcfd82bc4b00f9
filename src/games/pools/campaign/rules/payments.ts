// The record of payments between runners. A card can close or be deleted before anyone applies it, so each side also
// keeps a counter for the payment, which outlasts both the card and the receipt.
import type { CounterKind } from "../../../../core/ledger/rules/counter-kinds.ts";
import { add, type Add } from "../../../../core/ledger/rules/receipt.ts";
import type { Tally } from "../../../../core/ledger/rules/tally.ts";
import { MOST_NUYEN } from "./standing.ts";

export const PAYMENT_COUNTERS = {
  nuyenSent: { most: MOST_NUYEN },
  nuyenAccepted: {},
} satisfies Record<string, CounterKind>;

export interface Payment {
  /** Its card's. */
  id: string;
  /** The uuids of both runners. A copy of either has another, and so is no part of it. */
  from: string;
  to: string;
  amount: number;
}

type Counters = Tally["counters"];

export const sending = ({ id, from, to, amount }: Payment): Add =>
  add(`nuyenSent:${id}:${from}:${to}`, amount);

export const accepting = (id: string, amount: number): Add[] => [
  add("nuyen", amount),
  add(`nuyenAccepted:${id}`, 1),
];

/** All that this payer has sent, and has not taken back. */
export const sentBy = (payer: string, counters: Counters): Payment[] =>
  Object.entries(counters).flatMap(([counter, amount]) => {
    const [family, id, from, to] = counter.split(":");
    return family === "nuyenSent" && from === payer && amount
      ? { id: String(id), from, to: String(to), amount }
      : [];
  });

export const isAccepted = (id: string, payees: Counters): boolean => Boolean(payees[`nuyenAccepted:${id}`]);
