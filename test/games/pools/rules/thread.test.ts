import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { assistHits, resultOf } from "../../../../src/games/pools/rules/board.ts";
import { hasBoosted, poolThread, repliesBehind } from "../../../../src/games/pools/rules/thread.ts";
import { attackProcedure } from "../../../../src/games/pools/rules/attack-procedure.ts";
import { testProcedure } from "../../../../src/games/pools/rules/test-procedure.ts";
import { forAll, withShuffle } from "../../../core/rules/properties.ts";
import { choice, rolled } from "./fixtures.ts";
import { fold, shown, stamped, verdicts } from "../../../core/threads/rules/fixtures.ts";

/** A roll with this many hits, and one miss. */
const hits = (count, more) => rolled([...Array(count).fill(5), 2], more);
const SMACKDOWN = rolled([], { method: "smackdown", size: 6 });
const BOUGHT = rolled([], { method: "buy", size: 8 });

const as =
  (role) =>
  (actor, roll, interval = 0) => ({ role, actor, roll, interval });
const [lead, assist, extend, oppose, soak] = ["lead", "assist", "extend", "oppose", "soak"].map(as);
const boost = (actor, target, id = "autoHit", picked = [], faces = []) => ({
  role: "boost",
  actor,
  target,
  boost: id,
  picked,
  faces,
});
const reroll = (actor, target) => boost(actor, target, "rerollOne", [0], [2]);

/** Ann's test, whose own message is `root`. With no roll it is teamwork. */
function test(roll, { against = [], damage, settled, ...given }, replies = [], bounds = {}) {
  const opponents = against.map((actor) => ({ actor }));
  const facts = {
    threshold: null,
    extended: false,
    opponents,
    roll: roll ?? hits(0),
    teamwork: !roll,
    ...given,
  };
  const procedure = damage ? attackProcedure({ ...facts, damage }) : testProcedure(facts);
  const { rules, start } = poolThread(procedure, { id: "root", ...lead("ann", facts.roll) }, settled);
  const thread = fold(rules, start, replies, bounds);
  const { outcome } = thread.state;
  return { ...thread, ...thread.state, ...(damage ? { exchanges: outcome } : outcome) };
}
const duel = (roll, replies) => test(roll, { against: ["bob"] }, replies);
const attack = (roll, replies, against = ["bob"], bounds = {}) =>
  test(roll, { against, damage: 4 }, replies, bounds);

describe("a test", () => {
  it.each([
    [null, null, null],
    [1, true, 2],
    [3, true, 0],
    [4, false, -1],
  ])("S1: 3 hits against a threshold of %s: success %s, net hits %s", (threshold, success, netHits) => {
    expect(test(hits(3), { threshold })).toMatchObject({
      hits: 3,
      success,
      netHits,
      goesOn: false,
      awaits: [],
    });
  });

  it("S1: takes no opponent that it did not name", () => {
    expect(verdicts(test(hits(3), {}, [oppose("bob", hits(1)), lead("bob", hits(1))]))).toBe(
      "outOfTurn outOfTurn",
    );
  });

  it("S1: an opposed test awaits its opponent, and nobody else can answer", () => {
    const open = duel(hits(2), [oppose("cat", hits(1)), oppose("ann", hits(1)), soak("bob", hits(1))]);
    expect(open).toMatchObject({ success: null, netHits: null, awaits: ["bob"] });
    expect(verdicts(open)).toBe("outOfTurn self outOfTurn");
  });

  it.each([
    [1, true, 1],
    [2, true, 0],
    [3, false, -1],
  ])("S1: 2 hits against %i: success %s, as a tie goes to whoever acts", (theirs, success, netHits) => {
    const done = duel(hits(2), [oppose("bob", hits(theirs))]);
    expect(done).toMatchObject({ success, netHits, exchanges: [{ netHits }], awaits: [] });
  });

  it("S11: Smackdown succeeds with 4 net hits, whatever stands against it", () => {
    const won = { success: true, netHits: 4, awaits: [] };
    expect([test(SMACKDOWN, { threshold: 9 }), duel(SMACKDOWN)]).toMatchObject([won, won]);
    expect(duel(hits(9), [oppose("bob", SMACKDOWN)])).toMatchObject({ success: false, netHits: -4 });
  });
});

describe("an attack", () => {
  it("S13: goes from defence to soak to boxes", () => {
    const replies = [oppose("bob", hits(1)), soak("bob", hits(2))];
    expect([0, 1, 2].map((steps) => attack(hits(3), replies.slice(0, steps)))).toMatchObject([
      { awaits: ["bob"], exchanges: [{ netHits: null, damage: null, boxes: null }] },
      { awaits: ["bob"], exchanges: [{ netHits: 2, damage: 6, boxes: null }] },
      { awaits: [], exchanges: [{ netHits: 2, damage: 6, boxes: 4 }] },
    ]);
  });

  it("S1, S13: hits on a tie, and a soak takes the damage no lower than 0", () => {
    const { exchanges } = attack(hits(1), [oppose("bob", hits(1)), soak("bob", hits(6))]);
    expect(exchanges).toMatchObject([{ damage: 4, boxes: 0 }]);
  });

  it("S13: a miss has nothing to soak", () => {
    const missed = attack(hits(1), [oppose("bob", hits(2)), soak("bob", hits(1)), oppose("cat", hits(0))]);
    expect([verdicts(missed), missed.awaits]).toEqual(["ok outOfTurn outOfTurn", []]);
  });

  it("S10, S13: a hit that a boost turns into a miss does no damage, though it was soaked", () => {
    const turned = attack(hits(1), [oppose("bob", hits(1)), soak("bob", hits(1)), reroll("bob", "root")]);
    expect(turned).toMatchObject({ netHits: -1, exchanges: [{ damage: null, boxes: null }] });
  });

  it("S17: each target defends and soaks for themselves", () => {
    const replies = [oppose("cat", hits(0)), oppose("cat", hits(9)), soak("cat", hits(1))];
    const burst = attack(hits(2), replies, ["bob", "cat"]);
    expect(burst).toMatchObject({ awaits: ["bob"], exchanges: [{ netHits: null }, { boxes: 5 }] });
    expect(verdicts(burst)).toBe("ok twice ok");
  });

  it("S13: with no target, is met by the first to step in", () => {
    const replies = [
      soak("bob", hits(0)),
      oppose("bob", hits(1)),
      oppose("cat", hits(0)),
      soak("bob", hits(1)),
    ];
    const met = attack(hits(2), replies, []);
    expect(verdicts(met)).toBe("outOfTurn ok outOfTurn ok");
    expect(met.exchanges).toMatchObject([{ opponent: { actor: "bob" }, boxes: 4 }]);
  });

  it.each([[["bob"]], [[]]])("S11: Smackdown at %j skips the defence, but not the soak", (targets) => {
    const smacked = attack(SMACKDOWN, [oppose("bob", hits(9)), soak("bob", hits(3))], targets);
    expect(verdicts(smacked)).toBe("outOfTurn ok");
    expect(smacked.exchanges).toMatchObject([{ damage: 8, boxes: 5 }]);
  });

  it("stays open past the attacker's next roll until the target has soaked", () => {
    const replies = [oppose("bob", hits(1)), soak("bob", hits(1)), boost("ann", "root")];
    expect(verdicts(attack(hits(2), replies, ["bob"], { nextRoll: { id: "next", time: 0 } }))).toBe(
      "ok ok late",
    );
  });
});

describe("boosts after a roll", () => {
  it("S10: change only the roll that they name", () => {
    expect(duel(hits(2), [oppose("bob", hits(2)), boost("bob", "r1")])).toMatchObject({
      hits: 2,
      netHits: -1,
    });
  });

  it("S10: each character has one in a test, on whichever roll", () => {
    const replies = [
      oppose("bob", hits(2)),
      reroll("ann", "r1"),
      boost("ann", "root"),
      reroll("bob", "root"),
      boost("bob", "r1"),
    ];
    const folded = duel(hits(2), replies);
    expect([verdicts(folded), folded.hits, folded.netHits]).toEqual(["ok ok twice ok twice", 1, 0]);
  });

  it("S10: one bought before the roll was that one, for its buyer alone", () => {
    const replies = [oppose("bob", hits(2)), boost("ann", "root"), boost("bob", "r1")];
    expect(verdicts(duel(hits(2, { boost: "addEdge" }), replies))).toBe("ok twice ok");
  });

  it("S10: soaking is a test of its own", () => {
    const replies = [oppose("bob", hits(0)), boost("bob", "r1"), soak("bob", hits(1)), boost("bob", "r3")];
    expect(verdicts(attack(hits(2), replies))).toBe("ok ok ok ok");
    const { state } = attack(hits(2), replies.slice(0, 3));
    expect([hasBoosted(state, "bob", "oppose"), hasBoosted(state, "bob", "soak")]).toEqual([true, false]);
  });

  it("S10: a soak has one boost too, which leaves the defence its own", () => {
    const replies = [oppose("bob", hits(0)), soak("bob", hits(1)), boost("bob", "r2"), boost("bob", "r1")];
    expect(verdicts(attack(hits(2), replies))).toBe("ok ok ok ok");
    const paid = [replies[0], soak("bob", hits(1, { boost: "addEdge" })), ...replies.slice(2)];
    expect(verdicts(attack(hits(2), paid))).toBe("ok ok twice ok");
  });

  it("S10: only an opponent who has rolled can touch another's dice, and only by a reroll", () => {
    const replies = [
      reroll("bob", "root"),
      oppose("bob", hits(0)),
      boost("bob", "root"),
      reroll("zoe", "root"),
      oppose("cat", hits(0)),
      reroll("cat", "r2"),
      soak("bob", hits(1)),
      reroll("ann", "r7"),
      reroll("cat", "r7"),
      reroll("ann", "nowhere"),
    ];
    expect(verdicts(attack(hits(2), replies, ["bob", "cat"]))).toBe(
      "notAllowed ok notAllowed notAllowed ok notAllowed ok notAllowed notAllowed outOfTurn",
    );
  });

  it("S5: bought hits take no Edge, from either side", () => {
    const replies = [
      oppose("bob", hits(1)),
      boost("ann", "root"),
      reroll("ann", "r1"),
      reroll("bob", "root"),
    ];
    const folded = duel(BOUGHT, replies);
    expect([verdicts(folded), folded.netHits]).toEqual(["ok twice twice notAllowed", 1]);
  });

  it("S10: 2s glitch for the buyer's opponent, and for no other roll", () => {
    const twos = (more) => rolled([2, 2, 5], more);
    const glitches = (first, second) => {
      const { state } = attack(twos(first), [oppose("bob", twos(second)), soak("bob", twos())]);
      return state.rolls.map((roll) => resultOf(state, roll).glitch).join(" ");
    };
    expect(glitches({ boost: "twosGlitch" }, {})).toBe("none glitch none");
    expect(glitches({}, { boost: "twosGlitch" })).toBe("glitch none none");
  });
});

describe("teamwork", () => {
  it("S15: gathers the assistants' hits, boosts included, and awaits the leader", () => {
    const replies = [
      assist("bob", hits(2)),
      assist("cat", hits(1)),
      boost("cat", "r2"),
      assist("bob", hits(5)),
      assist("ann", hits(5)),
    ];
    const gathering = test(null, { threshold: 1 }, replies);
    expect([verdicts(gathering), assistHits(gathering.state)]).toEqual(["ok ok ok twice self", 4]);
    expect(gathering).toMatchObject({
      hits: 0,
      success: null,
      exchanges: [],
      goesOn: false,
      awaits: ["ann"],
    });
  });

  it("S15: the leader's roll ends it, and only their hits are the test's", () => {
    const replies = [
      assist("bob", hits(2)),
      lead("bob", hits(9)),
      lead("ann", hits(1)),
      assist("cat", hits(1)),
      boost("bob", "r1"),
    ];
    const done = test(null, { threshold: 2 }, replies);
    expect([verdicts(done), assistHits(done.state)]).toEqual(["ok outOfTurn ok late late", 2]);
    expect(done).toMatchObject({ hits: 1, success: false, awaits: [] });
  });

  it("S10, S15: an opponent cannot touch an assistant's dice", () => {
    const replies = [
      assist("cat", hits(2)),
      oppose("bob", hits(1)),
      reroll("bob", "r1"),
      reroll("ann", "r1"),
    ];
    expect(verdicts(test(null, { against: ["bob"] }, replies))).toBe("ok outOfTurn notAllowed notAllowed");
  });
});

describe("an extended test", () => {
  const extended = (threshold, replies, first = rolled([5, 2, 2])) =>
    test(first, { threshold, extended: true }, replies);
  const intervals = [extend("ann", rolled([5, 5]), 1), extend("ann", rolled([5]), 2)];

  it("S16: goes on, with no verdict, while it is short and has dice", () => {
    const open = extended(4, intervals.slice(0, 1));
    expect(open).toMatchObject({ hits: 3, success: null, goesOn: true, awaits: ["ann"] });
  });

  it("S16: ends when the hits reach the threshold, or the dice run out", () => {
    expect(extended(3, intervals)).toMatchObject({ hits: 3, success: true, goesOn: false, awaits: [] });
    expect(extended(5, intervals)).toMatchObject({ hits: 4, success: false, goesOn: false, awaits: [] });
  });

  it("S16: with no threshold, goes on until the dice run out", () => {
    expect([extended(null, []).goesOn, extended(null, intervals).goesOn]).toEqual([true, false]);
  });

  it("S16: Edge dice do not buy a further interval", () => {
    const parts = (dice) => [
      { kind: "dice", dice },
      { kind: "edge", dice: 3 - dice },
    ];
    const goesOn = (dice) =>
      extended(9, [], rolled([5, 2, 2], { boost: "addEdge", parts: parts(dice) })).goesOn;
    expect([goesOn(1), goesOn(2)]).toEqual([false, true]);
  });

  it.each([
    ["a penalty", 5, [], 4, { modifiers: [-4] }, true],
    ["a penalty larger than the pool", 3, [], 2, { modifiers: [-9] }, true],
    ["a bonus", 2, [], 1, { modifiers: [4] }, false],
    ["a tool left out", 3, [], 0, { without: ["tool"] }, true],
    ["a tool left out of the last", 2, [], 0, { without: ["tool"] }, false],
    ["no specialisation", 3, [], 0, { specialty: "other" }, true],
    ["a question ticked", 2, [], 5, { ticked: ["Dark?"] }, false],
    ["new wounds", 5, [], 1, {}, false],
    ["a penalty from the start", 6, [-4], 5, { modifiers: [-4] }, false],
    ["that penalty lifted", 6, [-4], 5, {}, true],
    ["a bonus from the start, left out once", 1, [2], 0, {}, true],
  ])("S16: goes on from the lasting pool after %s", (_, dice, modifiers, later, chosen, goesOn) => {
    const interval = (own, more) => {
      const situation = (more.modifiers ?? []).map((by) => ({ kind: "situation", dice: by }));
      return rolled([], { choice: choice(more), parts: [{ kind: "dice", dice: own }, ...situation] });
    };
    const second = extend("ann", interval(later, chosen), 1);
    const thread = extended(9, [second], interval(dice, { modifiers }));
    expect([verdicts(thread), thread.goesOn]).toEqual(["ok", goesOn]);
  });

  it("S16: takes each interval once, in turn, from the leader", () => {
    const replies = [
      intervals[1],
      { ...intervals[0], actor: "bob" },
      intervals[0],
      intervals[0],
      intervals[1],
    ];
    expect(verdicts(extended(9, replies))).toBe("outOfTurn outOfTurn ok twice ok");
  });

  it("S10, S11, S16: is one test, with one boost, which Smackdown wins at any interval", () => {
    expect(verdicts(extended(9, [boost("ann", "root"), intervals[0], boost("ann", "r2")]))).toBe(
      "ok ok twice",
    );
    expect(extended(9, [extend("ann", SMACKDOWN, 1)])).toMatchObject({
      success: true,
      netHits: 4,
      goesOn: false,
    });
  });
});

it("S10, S13: an attack is the same in any order of arrival, with at most one boost each for a test", () => {
  const rolls = ["bob", "cat"].flatMap((actor) => [oppose(actor, hits(1)), soak(actor, hits(2))]);
  const boosts = ["ann", "bob", "cat"].flatMap((actor) =>
    ["root", "r1", "r2"].map((target) => reroll(actor, target)),
  );
  const reply = fc
    .tuple(fc.oneof(fc.constantFrom(...rolls), fc.constantFrom(...boosts)), fc.nat(4))
    .map(([said, time]) => ({ ...said, time }));
  forAll([withShuffle(fc.array(reply, { minLength: 6 }).map(stamped))], ([sent, shuffled]) => {
    const [first, second] = [sent, shuffled].map((replies) => attack(hits(3), replies, ["bob", "cat"]));
    expect(shown(second)).toEqual(shown(first));
    const { rolls: made, boosts: bought } = first.state;
    const uses = bought.map(
      ({ actor, target }) => `${actor} ${made.find(({ id }) => id === target).role === "soak"}`,
    );
    expect(new Set(uses).size).toBe(uses.length);
  });
});

describe("an attack on several", () => {
  const DEFENDED = [oppose("bob", hits(1)), oppose("cy", hits(2)), soak("bob", hits(1))];
  const boxes = ({ exchanges }) => exchanges.map((exchange) => exchange.boxes);
  const burst = (replies, settled, bounds = {}) =>
    test(
      hits(3),
      { against: ["bob", "cy"], damage: 4, settled: new Map(Object.entries(settled)) },
      replies,
      bounds,
    );

  it("does not wait for a deleted target, and closes with the attacker's next roll", () => {
    const isGone = (actor) => actor === "cy";
    const thread = burst(DEFENDED, {}, { isGone });
    expect([thread.awaits, thread.gone, boxes(thread)]).toEqual([[], ["cy"], [5, null]]);
    expect(thread.refuses(boost("bob", "r3"))).toBeNull();

    // This boost came while the card still waited for Cy, so it goes on counting.
    const movedOn = burst(
      [...DEFENDED, boost("bob", "r3")],
      {},
      { isGone, nextRoll: { id: "next", time: 3.5 } },
    );
    expect([verdicts(movedOn), movedOn.refuses(boost("ann", "root"))]).toEqual(["ok ok ok ok", "late"]);
  });

  it("goes on waiting for a target who is still there, even after the attacker's next roll", () => {
    const thread = burst([], {}, { isGone: (actor) => actor === "cy", nextRoll: { id: "next", time: 1 } });
    expect([thread.awaits, thread.gone]).toEqual([["bob"], ["cy"]]);
    expect(thread.refuses(oppose("bob", hits(1)))).toBeNull();
  });

  it("S10: one target's Apply fixes their damage and ends their boosts, but not the others'", () => {
    const later = [
      boost("bob", "r3"),
      reroll("bob", "root"),
      reroll("ann", "r1"),
      boost("ann", "root"),
      boost("cy", "r2"),
      soak("cy", hits(0)),
    ];
    const thread = burst([...DEFENDED, ...later], { bob: 3 });
    expect(verdicts(thread)).toBe("ok ok ok late late late ok ok ok");
    expect([thread.hits, boxes(thread)]).toEqual([4, [5, 5]]);
  });

  it("S10: the last target's Apply ends the attacker's boosts too", () => {
    const all = [...DEFENDED, soak("cy", hits(0))];
    expect(burst(all, { bob: 3, cy: 3 }).refuses(boost("ann", "root"))).toBe("late");
    expect(test(hits(3), { damage: 4, settled: new Map() }).refuses(boost("ann", "root"))).toBeNull();
  });

  it("keeps an applied target's replies, in their order, though their messages are gone or barred", () => {
    const [defence, other, soaked] = stamped(DEFENDED);
    const thread = burst([], { bob: 3 }, { kept: [soaked, defence], barred: { r1: "takenBack" } });
    expect([verdicts(thread), boxes(thread), thread.awaits]).toEqual(["ok ok", [5, null], ["cy"]]);
    expect(burst(DEFENDED, { bob: 3 }, { kept: [defence, soaked] }).counted).toEqual([
      defence,
      other,
      soaked,
    ]);
  });

  it("has each target keep only their own replies and the attacker's, so that storage grows by the target", () => {
    const { state } = burst(
      [...DEFENDED, reroll("cy", "root"), boost("ann", "root"), reroll("bob", "root"), boost("bob", "r3")],
      {},
    );
    const ids = (target) =>
      repliesBehind(state, target)
        .map(({ id }) => id)
        .join(" ");
    expect([ids("bob"), ids("cy")]).toEqual(["r1 r3 r5 r6 r7", "r2 r4 r5"]);
  });
});
