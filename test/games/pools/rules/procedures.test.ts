// What a procedure can ask of the pool thread, and what its steps tell their dialogs.
import { describe, expect, it } from "vitest";
import { attackProcedure } from "../../../../src/games/pools/rules/attack-procedure.ts";
import { stepFor } from "../../../../src/games/pools/rules/board.ts";
import { testProcedure } from "../../../../src/games/pools/rules/test-procedure.ts";
import { poolThread } from "../../../../src/games/pools/rules/thread.ts";
import { fold } from "../../../core/threads/rules/fixtures.ts";
import { choice, rolled } from "./fixtures.ts";

const hits = (count) => rolled([...Array(count).fill(5), 2]);
const roll = (role, actor, count) => ({ role, actor, roll: hits(count), interval: 0 });

describe("rolls that the leader has thrown for their opponents", () => {
  const opponents = ["box", "bob"].map((actor) => ({ actor, name: actor, defenseRating: 3 }));
  const answers = [roll("soak", "box", 1), roll("oppose", "box", 3)];

  function play(leadHits, replies = []) {
    const attack = attackProcedure({ roll: hits(leadHits), opponents, range: "near", rating: 5, damage: 3 });
    const first = { id: "root", ...roll("lead", "ann", leadHits) };
    const { rules, start } = poolThread({ ...attack, answers }, first);
    return fold(rules, start, replies);
  }
  const made = ({ state }) => state.rolls.map(({ id, actor, role }) => `${id} ${actor} ${role}`);

  it("count as they fall due, and leave the other opponents to roll", () => {
    const thread = play(5);
    expect(made(thread)).toEqual(["root ann lead", "root-answer1 box oppose", "root-answer0 box soak"]);
    expect(thread.state.rolls[1]).toMatchObject({ name: "box", defenseRating: 3 });
    expect([thread.awaits, thread.state.outcome[0].boxes]).toEqual([["bob"], 4]);
  });

  it("hold a soak back after a miss, until a boost makes it a hit", () => {
    expect(made(play(2))).toEqual(["root ann lead", "root-answer1 box oppose"]);
    const boost = { role: "boost", actor: "ann", boost: "autoHit", target: "root", picked: [], faces: [] };
    expect(play(2, [boost]).state.outcome[0].boxes).toBe(2);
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
