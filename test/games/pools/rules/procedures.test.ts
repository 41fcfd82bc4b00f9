// The pool thread must carry procedures that it has never heard of. This sketch of a Matrix action is only data, and is
// played here by the same thread as an attack.
import { describe, expect, it } from "vitest";
import { attackProcedure } from "../../../../src/games/pools/rules/attack-procedure.ts";
import { hitsOf, netHitsAgainst, stepFor } from "../../../../src/games/pools/rules/board.ts";
import { leadStep } from "../../../../src/games/pools/rules/procedure.ts";
import { opposeStep, testProcedure } from "../../../../src/games/pools/rules/test-procedure.ts";
import { poolThread, rollsDue } from "../../../../src/games/pools/rules/thread.ts";
import { fold } from "../../../core/threads/rules/fixtures.ts";
import { choice, rolled } from "./fixtures.ts";

const hits = (count) => rolled([...Array(count).fill(5), 2]);
const roll = (role, actor, count) => ({ role, actor, roll: hits(count), interval: 0 });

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
