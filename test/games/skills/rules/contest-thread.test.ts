import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { contestThreadRules, firstContestState } from "../../../../src/games/skills/rules/contest-thread.ts";
import { forAll, withShuffle } from "../../../core/rules/properties.ts";
import { fold, help, shown, skillRoll, stamped, verdicts } from "../../../core/threads/rules/fixtures.ts";

/** Ann has rolled a 4 against Bob. */
const contest = (replies, bounds) =>
  fold(
    contestThreadRules({ actor: "ann", roll: skillRoll([4]), opponent: { actor: "bob" }, places: 1 }),
    firstContestState(skillRoll([4])),
    replies,
    bounds,
  );
const answer = (face, actor = "bob") => ({ role: "answer", actor, roll: skillRoll([face]) });
const concede = (actor) => ({ role: "concede", actor, choice: "Proud" });
const string = (actor) => ({ role: "string", actor, choice: "costly" });

describe("a Contest", () => {
  it("P22: awaits the opponent, who alone can answer, once", () => {
    const open = contest([help("cat", 6)]);
    expect([open.awaits, open.state.result]).toEqual([["bob"], undefined]);
    const replies = [answer(6, "cat"), answer(6, "ann"), concede("bob"), string("bob"), answer(1), answer(6)];
    expect(verdicts(contest(replies))).toBe("outOfTurn outOfTurn outOfTurn outOfTurn ok twice");
  });

  it.each([
    [1, "a", "total", []],
    [3, "a", "partial", ["bob"]],
    [4, null, null, []],
    [6, "b", "partial", ["ann"]],
  ])(
    "P22, P23: an answer of %i goes to %s (%s), and awaits a string from %j",
    (face, winner, victory, awaits) => {
      expect(contest([answer(face)])).toMatchObject({ state: { result: { winner, victory } }, awaits });
    },
  );

  it("P23: only the loser of a partial victory attaches a string", () => {
    const partial = contest([
      answer(3),
      string("ann"),
      string("cat"),
      { role: "dance", actor: "bob" },
      string("bob"),
    ]);
    expect(verdicts(partial)).toBe("ok outOfTurn outOfTurn outOfTurn ok");
    expect(partial).toMatchObject({ state: { string: { choice: "costly" } }, awaits: [] });
    expect(verdicts(contest([answer(1), string("bob")]))).toBe("ok outOfTurn");
  });

  it.each([
    ["ann", "bob", "b"],
    ["bob", "ann", "a"],
  ])("P14: %s concedes a tie before %s can, as a partial victory", (first, second, winner) => {
    const conceded = contest([answer(4), string(first), concede("cat"), concede(first), concede(second)]);
    expect(verdicts(conceded)).toBe("ok outOfTurn outOfTurn ok outOfTurn");
    expect(conceded).toMatchObject({ state: { result: { winner, victory: "partial" } }, awaits: [first] });
  });

  it("P14: only a tie can be conceded", () => {
    expect(verdicts(contest([answer(5), concede("ann")]))).toBe("ok outOfTurn");
  });
});

describe("Help in a Contest", () => {
  it("P20: each side has its own places, the opponent's once they have rolled", () => {
    const folded = contest([
      help("cat", 6, "b"),
      help("cat", 6, "a"),
      answer(2),
      help("dan", 6, "a"),
      help("cat", 6, "b"),
      help("dan", 6, "c"),
      help("dan", 6, "b"),
      help("eve", 6, "b"),
    ]);
    expect(verdicts(folded)).toBe("outOfTurn ok ok full twice outOfTurn ok full");
    expect(folded.state.result).toMatchObject({ a: { total: 5 }, b: { total: 3 }, victory: "partial" });
  });

  it("P20: neither side can be a helper", () => {
    expect(verdicts(contest([answer(2), help("ann", 6, "b"), help("bob", 6, "a")]))).toBe("ok self self");
  });

  it("P14, P23: cannot change a result that was conceded or given a string", () => {
    expect(verdicts(contest([answer(4), concede("ann"), help("cat", 6)]))).toBe("ok ok late");
    expect(verdicts(contest([answer(2), string("bob"), help("cat", 6)]))).toBe("ok ok late");
  });
});

describe("closing a Contest", () => {
  it("the roller's next roll does not shut out the opponent", () => {
    const replies = [help("cat", 1), answer(1), help("dan", 6, "b")];
    expect(verdicts(contest(replies, { nextRoll: { id: "next", time: 0 } }))).toBe("ok ok late");
  });

  it("P14, P23: a concession and a string are still welcome after Apply", () => {
    const replies = [answer(4), help("cat", 6), concede("bob"), string("bob")];
    expect(verdicts(contest(replies, { closedWith: stamped([answer(4)]) }))).toBe("ok late ok ok");
  });
});

it("a Contest is the same in any order of arrival", () => {
  const replies = [answer(4), answer(3), concede("ann"), concede("bob"), string("ann"), string("bob")];
  const reply = fc
    .tuple(fc.constantFrom(...replies, help("cat", 6), help("cat", 6, "b"), help("dan", 5, "b")), fc.nat(4))
    .map(([said, time]) => ({ ...said, time }));
  forAll([withShuffle(fc.array(reply, { minLength: 3 }).map(stamped))], ([sent, shuffled]) => {
    expect(shown(contest(shuffled))).toEqual(shown(contest(sent)));
  });
});
