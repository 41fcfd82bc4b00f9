import { expect, test } from "vitest";
import { add } from "../../../../../src/core/ledger/rules/receipt.ts";
import {
  accepting,
  isAccepted,
  PAYMENT_COUNTERS,
  sending,
  sentBy,
} from "../../../../../src/games/pools/campaign/rules/payments.ts";

const PAYMENT = { id: "card", from: "Actor.a", to: "Scene.s.Token.t.Actor.b", amount: 20_000 };

test("a payment is read back from its payer's counters, and not from a copy's", () => {
  const { counter, by } = sending(PAYMENT);
  const counters = { nuyen: 5, "other:card:Actor.a:Actor.b": 1, [counter]: by };
  expect(sentBy("Actor.a", counters)).toEqual([PAYMENT]);
  expect([sentBy("Actor.copy", counters), sentBy("Actor.a", { [counter]: 0 })]).toEqual([[], []]);
  expect(PAYMENT_COUNTERS.nuyenSent.most).toBe(999_999_999);
});

test("accepting a payment gives its nuyen, and marks that payment alone", () => {
  const [gain, { counter, by }] = accepting("card", 300);
  expect(gain).toEqual(add("nuyen", 300));
  expect(["card", "other"].map((id) => isAccepted(id, { [counter]: by }))).toEqual([true, false]);
});
