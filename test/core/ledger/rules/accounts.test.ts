// What moved a counter that keeps accounts stays on record once its receipt is folded away.
import { expect, it } from "vitest";
import { add } from "../../../../src/core/ledger/rules/receipt.ts";
import { readBase } from "../../../../src/core/ledger/rules/stored.ts";
import { transferred } from "../../../../src/core/ledger/rules/transfer.ts";
import { Store } from "./fixtures.ts";

const fight = (store) => store.fill(130).ledger.base;

it("keeps the line of an award through a long fight, and nothing else", () => {
  const store = new Store();
  expect(fight(store)).not.toHaveProperty("accounts");
  store.write([add("karma", 5), add("stun", 1), add("unknown", 1)], {
    label: { key: "run" },
    audience: ["gm"],
  });
  store.write([add("karma", 9999)]);
  store.write([add("karma", 1)]);
  const line = {
    label: { key: "run" },
    session: 1,
    audience: ["gm"],
    movements: [{ counter: "karma", by: 5 }],
  };
  fight(store);
  // The last award was lost to the limit, and moved nothing.
  expect(fight(store).accounts).toEqual([line, expect.objectContaining({ label: { key: "test" } })]);

  const [copy] = Object.values(transferred(store.ledger, {}).bases);
  expect(JSON.parse(copy).accounts[0]).toEqual({ ...line, session: -9999 });
});

it("keeps the newest 30 lines, and takes a base with a broken one for damaged", () => {
  const store = new Store();
  for (let award = 1; award <= 40; award++) store.write([add("karma", award)]);
  const base = fight(store);
  expect(base.accounts.map(({ movements }) => movements[0].by)).toEqual(
    Array.from({ length: 30 }, (_, index) => index + 11),
  );
  for (const broken of [{ label: {} }, { movements: [{}] }])
    expect(
      readBase(JSON.stringify({ ...base, accounts: [base.accounts[0], { ...base.accounts[1], ...broken }] })),
    ).toBeNull();
});
