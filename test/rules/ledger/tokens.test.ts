import { describe, expect, it } from "vitest";
import { readLedger } from "../../../src/rules/ledger/ledger.ts";
import { add, spend } from "../../../src/rules/ledger/receipt.ts";
import { gain, round, Store } from "./fixtures.ts";

/** Enough receipts to fold all earlier ones into the base, and to delete them. */
const compacted = (store) => store.fill(140);

function pair() {
  const actor = new Store({ edge: 3, edgeRank: 3 });
  return { actor, token: actor.token() };
}

describe.each([
  ["neither compacts", []],
  ["its base actor compacts", ["actor"]],
  ["it compacts", ["token"]],
  ["it compacts, then its base actor", ["token", "actor"]],
  ["its base actor compacts, then it", ["actor", "token"]],
])("an unlinked token, when %s,", (_, order) => {
  const pass = (stores) => order.forEach((who) => compacted(stores[who]));

  it("inherits hand edits from before and after, and nothing that a card did", () => {
    const { actor, token } = pair();
    for (const times of [1, 2]) {
      actor.edit("karma", 1);
      actor.write([add("karma", 10)], { card: { id: "card", time: 50 } });
      token.edit("karma", 100);
      token.write([add("karma", 1000)]);
      const held = () => [...actor.held("karma"), ...token.held("karma")];
      expect(held()).toEqual([11 * times, 1101 * times]);
      pass({ actor, token });
      expect(held()).toEqual([11 * times, 1101 * times]);
    }
    expect(token.ledger.base.closedUntil).toBe(0);
  });

  it("S14: is not healed by a hand edit that takes a card's damage off its base actor", () => {
    const { actor, token } = pair();
    token.write([add("physical", 4)]);
    actor.write([add("physical", 5)]);
    pass({ actor, token });
    actor.edit("physical", -5);
    expect([actor.held("physical"), token.held("physical")]).toEqual([[0], [4]]);
  });

  it("S9: follows a raised Edge attribute, and its Undo, with what it has spent still spent", () => {
    const { actor, token } = pair();
    token.write([spend("edge", 1)]);
    pass({ actor, token });
    const raised = actor.write([add("edgeRank", 3), add("edge", 3)], { hand: true });
    expect(token.held("edge", "edgeRank")).toEqual([5, 6]);
    actor.undo(raised);
    expect(token.held("edge", "edgeRank")).toEqual([2, 3]);
  });

  it("S9: keeps the Edge of its own confrontation", () => {
    const { actor, token } = pair();
    token.at = round(1);
    token.write([gain(2)]);
    pass({ actor, token });
    expect([actor.held("edge"), token.held("edge")]).toEqual([[3], [5]]);
  });
});

describe("an unlinked token", () => {
  it("has a history of its own, and never asks to delete its base actor's receipts", () => {
    const { actor, token } = pair();
    actor.edit("karma", 1);
    actor.write([add("karma", 1)], { slot: "card" });
    expect([token.ledger.nextSeq, token.entry("card")]).toEqual([1, undefined]);
    const { remove } = token.fill(129).prepare([]).folding;
    expect(remove).toEqual(Object.keys(token.receipts).slice(0, 10));
  });

  it("S9: does not inherit Edge that only its base actor's confrontation allows", () => {
    const { actor, token } = pair();
    actor.at = token.at = round(1);
    actor.edit("edge", 4);
    expect([actor.held("edge"), token.held("edge")]).toEqual([[7], [3]]);
  });

  it("is read-only when its base actor's base is from a newer release", () => {
    const { actor, token } = pair();
    compacted(token);
    actor.base = '{"format":2}';
    expect(token.ledger.unreadable).toBe("newer");
  });
});

it("a duplicated actor keeps the whole ledger of its original", () => {
  const original = new Store().fill(140, () => ({ changes: [add("karma", 1)] }));
  const copy = readLedger(original, { uuid: "Actor.copy", start: {}, encounter: "" });
  expect(copy.tally.counters.karma).toBe(140);
});
