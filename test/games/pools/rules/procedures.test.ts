// The pool thread must carry procedures that it has never heard of. These three are sketches, of a spell with Drain, a
// summoning and a Matrix action. Each is only data, and is played here by the same thread as an attack.
import { describe, expect, it } from "vitest";
import { attackProcedure } from "../../../../src/games/pools/rules/attack-procedure.ts";
import { assistHits, hitsOf, netHitsAgainst, stepFor } from "../../../../src/games/pools/rules/board.ts";
import { assistStep, leadStep } from "../../../../src/games/pools/rules/procedure.ts";
import { opposeStep, testProcedure } from "../../../../src/games/pools/rules/test-procedure.ts";
import { poolThread, rollsDue } from "../../../../src/games/pools/rules/thread.ts";
import { fold, verdicts } from "../../../core/threads/rules/fixtures.ts";
import { choice, rolled } from "./fixtures.ts";

const hits = (count) => rolled([...Array(count).fill(5), 2]);
const roll = (role, actor, count) => ({ role, actor, roll: hits(count), interval: 0 });
const autoHit = (actor, target) => ({
  role: "boost",
  actor,
  target,
  boost: "autoHit",
  picked: [],
  faces: [],
});

function play(procedure, leadHits, replies, settled) {
  const { rules, start } = poolThread(procedure, { id: "root", ...roll("lead", "ann", leadHits) }, settled);
  const thread = fold(rules, start, replies);
  return {
    ...thread,
    outcome: thread.state.outcome,
    due: rollsDue(thread.state).map(({ role, actor }) => `${actor} ${role}`),
  };
}

const pool = choice({ test: "sorcery" });
const resist = (role, who, due) => ({ role, who, pool: {}, due, isOwnTest: true });
const left = (amount, resisted) => (resisted === null ? null : Math.max(0, amount - resisted));

describe("a spell with Drain", () => {
  const spell = (more) => ({
    steps: [
      leadStep(pool),
      opposeStep({}),
      resist("soak", "opponent", (board, actor) => netHitsAgainst(board, actor) > 0),
      resist("drain", "leader", ({ lead }) => Boolean(lead)),
      assistStep(pool),
    ],
    opponents: [{ actor: "bob" }, { actor: "cy" }],
    threshold: null,
    outcome: (board) => ({
      drain: left(5, hitsOf(board, "drain", board.leader)),
      boxes: board.exchanges.map(({ opponent, netHits }) =>
        left(3 + netHits, hitsOf(board, "soak", opponent.actor)),
      ),
    }),
    ...more,
  });
  const defences = [roll("oppose", "bob", 1), roll("oppose", "cy", 5), roll("soak", "bob", 2)];

  it("awaits the caster's Drain beside each defence, in any order", () => {
    expect(play(spell(), 4, []).due).toEqual(["ann drain", "bob oppose", "cy oppose"]);
    const done = play(spell(), 4, [roll("drain", "ann", 3), ...defences]);
    expect([done.awaits, done.outcome]).toEqual([[], { drain: 2, boxes: [4, null] }]);
  });

  it("gives the caster one boost on casting and another on Drain, which nobody else can touch", () => {
    const replies = [
      autoHit("ann", "root"),
      roll("drain", "ann", 3),
      autoHit("ann", "r2"),
      autoHit("ann", "root"),
      roll("drain", "bob", 1),
    ];
    const thread = play(spell(), 4, replies);
    expect([verdicts(thread), thread.outcome.drain]).toEqual(["ok ok ok twice outOfTurn", 1]);
  });

  it("still takes Drain, and a boost on it, once every target has applied", () => {
    const settled = new Map([
      ["bob", 4],
      ["cy", 4],
    ]);
    const thread = play(
      spell(),
      4,
      [...defences, roll("drain", "ann", 3), autoHit("ann", "root"), autoHit("ann", "r4")],
      settled,
    );
    expect(verdicts(thread)).toBe("ok ok ok ok late ok");
  });

  it("can be cast in teamwork", () => {
    const thread = play(spell({ isTeamwork: true }), 0, [roll("assist", "dee", 2)]);
    expect([thread.due, assistHits(thread.state)]).toEqual([["ann lead"], 2]);
  });
});

it("a summoning: the spirit's hits are both taken from the services and resisted as Drain", () => {
  // The spirit has no actor yet, and its roll must not wait for a GM, so the summoner makes it.
  const summoning = {
    steps: [
      leadStep(pool),
      resist("spirit", "leader", ({ lead }) => Boolean(lead)),
      resist("drain", "leader", (board, actor) => hitsOf(board, "spirit", actor) > 0),
    ],
    opponents: [],
    threshold: null,
    outcome(board) {
      const spirit = hitsOf(board, "spirit", board.leader);
      return {
        services: left(board.hits, spirit),
        drain: left(spirit, hitsOf(board, "drain", board.leader)),
      };
    },
  };
  const replies = [roll("drain", "ann", 1), roll("spirit", "ann", 3), roll("drain", "ann", 1)];
  const thread = play(summoning, 5, replies);
  expect([verdicts(thread), thread.outcome]).toEqual(["self ok ok", { services: 2, drain: 2 }]);
});

it("a Matrix action: the Overwatch Score rises by the defence's hits, won or lost", () => {
  const dataSpike = {
    steps: [
      leadStep(pool),
      opposeStep({}),
      resist("soak", "opponent", (board, actor) => netHitsAgainst(board, actor) > 0),
    ],
    opponents: [{ actor: "host" }],
    threshold: null,
    outcome: (board) => ({
      overwatch: hitsOf(board, "oppose", "host"),
      boxes: left(2 + board.netHits, hitsOf(board, "soak", "host")),
    }),
  };
  expect(play(dataSpike, 2, [roll("oppose", "host", 3)])).toMatchObject({
    awaits: [],
    outcome: { overwatch: 3, boxes: null },
  });
  expect(play(dataSpike, 5, [roll("oppose", "host", 3), roll("soak", "host", 1)]).outcome).toEqual({
    overwatch: 3,
    boxes: 3,
  });
});

describe("what a step tells its dialog", () => {
  const sneaking = rolled([5, 5, 2, 2, 2, 2], {
    choice: choice({ test: "stealth", attribute: "logic", tries: 1 }),
  });
  const testOf = (more) =>
    testProcedure({ roll: sneaking, threshold: null, opponents: [], against: "", ...more });

  it("an opponent or an assistant starts from the leader's test, unless another is named", () => {
    const same = { test: "stealth", attribute: "logic", second: "", dice: 0 };
    expect(testOf().steps.map(({ pool: suggested }) => suggested)).toEqual([sneaking.choice, same, same]);
    expect(stepFor(testOf({ against: "perception" }), "oppose").pool).toEqual({ test: "perception" });
    expect(() => stepFor(testOf(), "soak")).toThrow('This procedure has no roll "soak".');
  });

  it.each([
    ["lead", { threshold: 9 }, 7],
    ["lead", { threshold: 4, hidden: true }, null],
    ["lead", {}, null],
    ["extend", { threshold: 5, extended: true }, 3],
    ["extend", { threshold: 6, extended: true }, null],
    ["oppose", {}, 3],
  ])("after 2 hits, the %s roll with %j needs %s", (role, terms, needs) => {
    expect(stepFor(testOf(terms), role).needs({ hits: 2 })).toBe(needs);
  });

  it("S8, S13: a target defends and soaks at the attack's range, and earns Edge by 4 more Defense Rating", () => {
    const attack = attackProcedure({ roll: sneaking, opponents: [], range: "near", rating: 5, damage: 3 });
    const [defend, soak] = ["oppose", "soak"].map((role) => stepFor(attack, role));
    expect(defend).toMatchObject({
      pool: { test: "defense" },
      domains: ["defense"],
      facts: ["range:near", "against:ranged", "against:mundane"],
      isQuick: true,
    });
    expect(soak).toMatchObject({ pool: { test: "soak" }, domains: ["resistance"], isFixed: true });
    expect([1, 8, 9].map((rating) => defend.earnsEdge(rating))).toEqual([0, 0, 1]);
  });
});
