// A call for Help in both kinds of thread, and the retraction of a Contest's rulings.
import { describe, expect, it } from "vitest";
import { contestThreadRules, firstContestState } from "../../../../src/games/skills/rules/contest-thread.ts";
import {
  netOfRoll,
  skillStateOf,
  skillThreadRules,
} from "../../../../src/games/skills/rules/skill-thread.ts";
import { fold, help, skillRoll, verdicts } from "../../../core/threads/rules/fixtures.ts";

const waiting = skillRoll([]);
const stepIn = (actor, side = "a") => ({ role: "help", actor, side, roll: waiting });
const thrown = (actor, faces) => ({
  role: "throw",
  actor,
  dice: Object.entries(faces).map(([of, face]) => ({ of, faces: [face] })),
});

describe("P20: a roll that calls for Help", () => {
  const call = (replies, roll = waiting) =>
    fold(skillThreadRules({ actor: "ann", roll, places: 2 }), skillStateOf(roll), replies);

  it("has no result, and awaits its roller, until the throw", () => {
    expect(call([stepIn("bob")])).toMatchObject({ state: { result: undefined }, awaits: ["ann"] });
  });

  it("gives each helper their own dice", () => {
    const { state, awaits } = call([stepIn("bob"), stepIn("cy"), thrown("ann", { "": 3, r1: 2, r2: 5 })]);
    expect(state.helpers.map(({ roll }) => roll.dice)).toEqual([[2], [5]]);
    expect([state.roll.dice, state.result?.total, awaits]).toEqual([[3], 4, []]);
  });

  it("leaves out a helper whom the throw did not know of", () => {
    expect(call([stepIn("bob"), thrown("ann", { "": 3 })]).state).toMatchObject({
      helpers: [],
      result: { total: 3 },
    });
  });

  it("is thrown once, by its roller, and then takes no Help", () => {
    const replies = [
      thrown("bob", { "": 6 }),
      thrown("ann", { "": 2 }),
      thrown("ann", { "": 6 }),
      help("bob", 6),
    ];
    expect(verdicts(call(replies))).toBe("outOfTurn ok twice late");
  });

  it("is the only kind that can be thrown", () => {
    expect(verdicts(call([thrown("ann", { "": 6 })], skillRoll([1])))).toBe("outOfTurn");
  });
});

it.each([
  [true, true, [], "plain"],
  [false, false, [], "plain"],
  [false, true, [], "disadvantage"],
  [false, true, [{ by: 1 }], "plain"],
  [true, true, [{ by: 1 }], "advantage"],
])("P2: Skilled %s, opposed %s, with %j throws %s dice", (skilled, opposed, sources: any, net) => {
  expect(netOfRoll({ skilled, sources }, opposed)).toBe(net);
});

const contest = (roll, replies, bounds?) =>
  fold(
    contestThreadRules({ actor: "ann", roll, opponent: { actor: "bob" }, places: 1 }),
    firstContestState(roll),
    replies,
    bounds,
  );
const answer = (...dice) => ({ role: "answer", actor: "bob", roll: skillRoll(dice) });

describe("P20, P22: a Contest that calls for Help", () => {
  it("awaits the answer, and then the throw", () => {
    expect(contest(waiting, [thrown("ann", { "": 6 })])).toMatchObject({ counted: [], awaits: ["bob"] });
    expect(contest(waiting, [answer()])).toMatchObject({ state: { result: undefined }, awaits: ["ann"] });
  });

  it("is thrown once by either side, for both and their helpers", () => {
    const replies = [
      answer(),
      stepIn("cy", "b"),
      thrown("cy", {}),
      thrown("bob", { "": 3, r1: 3, r2: 4 }),
      thrown("ann", { "": 6 }),
    ];
    const thread = contest(waiting, [...replies, help("di", 6)]);
    expect(thread.state.result).toMatchObject({ winner: "b", a: { total: 3 }, b: { total: 4 } });
    expect(verdicts(thread)).toBe("ok ok outOfTurn ok twice late");
  });
});

describe("P14, P23: retracting a ruling", () => {
  const ruling = (role, actor, choice, round = 0) => ({ role, actor, choice, round });
  const lost = [answer(3), ruling("string", "bob", "costly")];
  const conceded = [answer(4), ruling("concede", "bob", "Proud"), ruling("string", "bob", "costly")];
  const four = skillRoll([4]);

  it("lets the loser choose another string", () => {
    const retracted = [...lost, ruling("retract", "bob", "string")];
    expect(contest(four, retracted).awaits).toEqual(["bob"]);
    expect(contest(four, [...retracted, ruling("string", "bob", "fragile", 1)]).state.string?.choice).toBe(
      "fragile",
    );
  });

  it("keeps a concession when only its string goes", () => {
    const { state } = contest(four, [...conceded, ruling("retract", "bob", "string")]);
    expect([state.concede?.choice, state.string]).toEqual(["Proud", undefined]);
  });

  it("makes it a tie again, which either side can concede", () => {
    const retracted = [...conceded, ruling("retract", "bob", "concede")];
    expect(contest(four, retracted).state).toMatchObject({ result: { winner: null }, string: undefined });
    expect(contest(four, [...retracted, ruling("concede", "ann", "Vain", 1)]).state.result?.winner).toBe("b");
  });

  it("is for the side that ruled, once, and a ruling made before it was heard of does not count", () => {
    const replies = [
      ruling("retract", "ann", "string"),
      ruling("retract", "bob", "string"),
      ruling("retract", "bob", "string"),
      ruling("string", "bob", "fragile", 2),
    ];
    expect(verdicts(contest(four, [...lost, ...replies]))).toBe("ok ok outOfTurn ok twice outOfTurn");
    expect(verdicts(contest(four, [answer(3), ruling("retract", "bob", "string")]))).toBe("ok outOfTurn");
  });

  it("outlasts the challenger's next roll, but not Apply", () => {
    const replies = [...lost, ruling("retract", "bob", "string")];
    expect(verdicts(contest(four, replies, { nextRoll: { id: "", time: -1 } }))).toBe("ok ok ok");
    expect(verdicts(contest(four, replies, { closedWith: contest(four, lost).counted }))).toBe("ok ok late");
  });
});
