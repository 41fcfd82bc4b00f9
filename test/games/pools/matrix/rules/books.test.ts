// A hacker's books, and the Overwatch Score as a sum of their parts (X4, X6).
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { previewChanges } from "../../../../../src/core/ledger/rules/changes.ts";
import { add } from "../../../../../src/core/ledger/rules/receipt.ts";
import {
  accessIn,
  backdoorIn,
  backdoorTimeChanges,
  erase,
  fleetingMarks,
  grant,
  hasAccess,
  layerDetails,
  stateOfMark,
  madeUpAt,
  madeUpKey,
  mark,
  MARKS,
  marksIn,
  topLayer,
} from "../../../../../src/games/pools/matrix/rules/books.ts";
import {
  balanceOf,
  bookings,
  cardPart,
  cardsIn,
  KEPT,
  overwatchPerRound,
  partsIn,
  roundsOverwatch,
  roundsPart,
  shift,
} from "../../../../../src/games/pools/matrix/rules/overwatch.ts";

const after = (tally, ...changes) => previewChanges(tally, changes.flat()).after;
const books = (...changes) => after({ counters: { edge: 3 }, encounter: "" }, ...changes);
const inRound = (round, encounter = "fight") => ({ encounter, round });
const NONE = new Map();

describe("marks", () => {
  it("are found by their sort and their target, whatever that is called", () => {
    const lock = madeUpKey("Lock: 3/4,\nrear", 12);
    const tally = books(
      mark("damaged", lock, [], 3),
      mark("backdoor", "host", [2, 6]),
      mark("jamming", "", [4]),
    );
    expect(marksIn(tally).map(({ what }) => what)).toEqual(["damaged", "backdoor", "jamming"]);
    expect(marksIn(tally, undefined, lock)).toMatchObject([{ what: "damaged", count: 3, details: [""] }]);
    expect(marksIn(tally, "jamming", "")).toMatchObject([{ details: ["4"] }]);
    expect([backdoorIn(tally, "host"), backdoorIn(tally, lock)]).toEqual([
      { netHits: 2, hours: 6 },
      undefined,
    ]);
    expect(
      backdoorIn(
        after(
          tally,
          [0, 5].map((n) => mark("backdoor", "host", [n, 6])),
        ),
        "host",
      )?.netHits,
    ).toBe(5);
    expect(marksIn(after(tally, erase(marksIn(tally))))).toEqual([]);
    expect([lock, "Actor.abc", "a device/1/b"].map(madeUpAt)).toEqual([
      { name: "Lock: 3/4,\nrear", rating: 12 },
      undefined,
      undefined,
    ]);
  });

  it("X4: access starts at Outsider, and the best counts", () => {
    const tally = books(
      grant("a", "admin", "forced"),
      grant("a", "user", "granted"),
      grant("b", "user", "forced"),
    );
    expect(["a", "b", "c"].map((target) => accessIn(tally, target))).toEqual(["admin", "user", "outsider"]);
    expect((["outsider", "user", "admin"] as const).map((held) => hasAccess(held, "user"))).toEqual([
      false,
      true,
      true,
    ]);
  });

  it("X4: a reboot takes what the persona held, and leaves what was done to others", () => {
    const tally = books(Object.keys(MARKS).map((what: any) => mark(what, "host")));
    expect(
      fleetingMarks(tally)
        .map(({ what }) => what)
        .join(" "),
    ).toBe("access inside spotted hidden spoofed controlled mayJumpIn snooped jamming");
  });

  it("X8: a backdoor's hours run out", () => {
    const tally = books(mark("backdoor", "host", [2, 6]), mark("traced", "host"));
    const later = (hours) => after(tally, backdoorTimeChanges(tally, hours));
    expect(backdoorTimeChanges(tally, 0)).toEqual([]);
    expect(marksIn(later(5), "backdoor")).toMatchObject([{ target: "host", details: ["2", "1"] }]);
    expect([6, 24].map((hours) => marksIn(later(hours)).map(({ what }) => what))).toEqual([
      ["traced"],
      ["traced"],
    ]);
  });

  it("a file is as well guarded as its strongest layer that is left", () => {
    const layers = (...all) =>
      marksIn(books(all.map(([rating, id]) => mark("cracked", "h", layerDetails("f", { rating, id })))));
    const added = layers([2, "x"], [5, "y"]);
    expect(topLayer(3, added, [])).toEqual({ rating: 5, id: "y" });
    expect(topLayer(3, added, layers([5, "y"], [3, "z"]))).toEqual({ rating: 3, id: "" });
    expect(topLayer(4, [], layers([3, ""]))).toEqual({ rating: 4, id: "" });
    expect(topLayer(3, [], layers([3, ""]))).toEqual({ rating: 0, id: "" });
  });
});

describe("X6: rounds", () => {
  const byRound = (tally) => [1, 2, 3, 4, 5].map((round) => roundsOverwatch(tally, inRound(round)));

  it("W26: forced Admin on one host and User on another add 4 as each round ends", () => {
    const tally = books(grant("a", "admin", "forced"), grant("b", "user", "forced", inRound(9, "earlier")));
    expect([overwatchPerRound(tally), byRound(tally)]).toEqual([4, [0, 4, 8, 12, 16]]);
  });

  it("access counts from the end of its own round, and each network by its best alone", () => {
    const climbed = books(
      grant("a", "user", "forced", inRound(2)),
      grant("a", "admin", "forced", inRound(4)),
    );
    expect(byRound(climbed)).toEqual([0, 0, 1, 2, 5]);
  });

  it("a backdoor and access that is given add nothing, and end what was forced", () => {
    const tally = books(
      grant("a", "admin", "forced"),
      grant("a", "admin", "backdoor", inRound(3)),
      grant("b", "user", "granted"),
    );
    expect([overwatchPerRound(tally), byRound(tally)]).toEqual([0, [0, 3, 6, 6, 6]]);
  });
});

describe("X6: the score", () => {
  const tally = books(
    add(cardPart("one"), 4),
    add(cardPart("two"), 1),
    add(KEPT, 10),
    add(cardPart("gone"), 0),
  );

  it("adds its parts, and takes a figure that is known afresh in place of the ledger's", () => {
    expect([cardsIn(tally), partsIn(tally).length]).toEqual([["one", "two"], 3]);
    expect(balanceOf(tally, NONE)).toBe(13);
    expect(
      balanceOf(
        tally,
        new Map([
          [cardPart("one"), 1],
          [roundsPart("fight"), 6],
        ]),
      ),
    ).toBe(17);
  });

  it("writes down only what differs, and twice is as once", () => {
    const live = new Map([
      [cardPart("one"), 0],
      [cardPart("two"), 0],
      [roundsPart("a"), 6],
      [roundsPart("b"), 0],
    ]);
    const changes = bookings(tally, live);
    expect(changes).toHaveLength(4);
    expect(balanceOf(after(tally, changes, changes), NONE)).toBe(16);
    expect(cardsIn(after(tally, changes))).toEqual(["one", "two"]);
  });

  it("moves by just what is asked, and stops at 0", () => {
    const moves = fc.property(fc.array(fc.integer({ min: -30, max: 30 })), (all) => {
      let [now, shown] = [tally, 13];
      for (const by of all) {
        [now, shown] = [after(now, shift(balanceOf(now, NONE), by)), Math.max(0, shown + by)];
        expect(balanceOf(now, NONE)).toBe(shown);
      }
    });
    fc.assert(moves, { seed: 14 });
    expect([shift(5, 0), shift(0, -2)]).toEqual([[], []]);
    // Going back a round has left more taken off than there is.
    expect(shift(-3, 2)).toMatchObject([{ by: 5 }]);
  });
});

it("has one state for the host that a hacker is in, and one for the backdoor into each target", () => {
  const counters = [
    "inside::A",
    "inside::B",
    "backdoor:2,6:A",
    "backdoor:1,5:A",
    "backdoor:2,6:B",
    "traced::A",
  ];
  const states = counters.map((counter) => stateOfMark(`hack:${counter}`));
  expect(states).toEqual(["inside", "inside", "backdoor:A", "backdoor:A", "backdoor:B", undefined]);
});
