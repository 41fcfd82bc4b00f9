import { expect, test } from "vitest";
import { foldThread } from "../../../../../src/core/threads/rules/fold.ts";
import { stepFor } from "../../../../../src/games/pools/rules/board.ts";
import { poolThread, rollsDue } from "../../../../../src/games/pools/rules/thread.ts";
import {
  crashProcedure,
  handlingProcedure,
  ramProcedure,
} from "../../../../../src/games/pools/vehicles/rules/crashes.ts";
import { HANDLING } from "../../../../../src/games/pools/vehicles/rules/driving.ts";
import { rolled } from "../../rules/fixtures.ts";

const hitting = (hits: number, more = {}) => rolled([...Array(hits).fill(5), 3], more);
const named = (...actors: string[]) => actors.map((actor) => ({ actor, name: actor, defenseRating: 0 }));

/** The van leads with `roll`. Each reply is a role, an actor and their hits, and has its place as its id. */
function play(procedure, roll, rolls: [string, string, number][], settled = new Map()) {
  const replies = rolls.map(([role, actor, hits], index) => {
    return {
      id: `${index + 1}`,
      time: index + 1,
      role,
      actor,
      name: actor,
      roll: hitting(hits),
      interval: 0,
    };
  });
  const first = { id: "0", time: 0, role: "lead", actor: "van", name: "van", roll, interval: 0 };
  const { rules, start } = poolThread(procedure, first, settled);
  return foldThread(rules, start, replies, { closedWith: null, nextRoll: null, barred: new Map() });
}

function drive(roll, rolls = [], more = {}, settled?) {
  const facts = { roll, threshold: 3, speed: 65, opponents: named("van", "ann"), ...more };
  return play(handlingProcedure(facts), roll, rolls, settled);
}

const due = ({ state }) => rollsDue(state).map(({ role, actor }) => `${role} ${actor}`);
const boxes = (jolts) => jolts.map(({ opponent, damage, boxes }) => [opponent.actor, damage, boxes]);
const SOAK = {
  who: "opponent",
  pool: { test: "soak" },
  domains: ["resistance"],
  isFixed: true,
  isOwnTest: true,
  isQuick: true,
};

test("at speed 65 a crash does 7, and a passenger who soaks 2 takes 5 (W32)", () => {
  const crash = crashProcedure({ speed: 65, opponents: named("van", "ann", "bob") });
  const thread = play(crash, hitting(0), [
    ["soak", "ann", 2],
    ["soak", "van", 9],
  ]);
  expect(boxes(thread.state.outcome)).toEqual([
    ["van", 7, 0],
    ["ann", 7, 5],
    ["bob", 7, null],
  ]);
  expect(due(thread)).toEqual(["soak bob"]);
  expect(crash.steps).toMatchObject([{ ...SOAK, facts: ["against:mundane"], page: "crashes" }]);
});

test.each([
  [3, [], "held", []],
  [2, [], "skidding", ["regain van"]],
  [2, [["regain", "van", 3]], "recovered", []],
  [2, [["regain", "van", 2]], "crashed", ["soak van", "soak ann"]],
])("%i hits against 3, then %j: %s (V8)", (hits, rolls, result, awaited) => {
  const thread = drive(hitting(hits), rolls);
  expect(thread.state.outcome.result).toBe(result);
  expect(due(thread)).toEqual(awaited);
  expect(thread.state.outcome.jolts).toHaveLength(result === "crashed" ? 2 : 0);
});

test("both tests are against the threshold that the first roll's modifiers left, and a Smackdown meets any", () => {
  const lines = [{ target: "threshold", kind: "controlRig", name: "", value: -2 }];
  const { state } = drive(hitting(0, { lines }), [["regain", "van", 1]]);
  expect(state.outcome).toMatchObject({ threshold: 1, result: "recovered" });
  const second = stepFor(state, "regain");
  expect([stepFor(state, "lead").needs(state), second.needs(state)]).toEqual([1, 1]);
  expect(second).toMatchObject({ who: "leader", domains: ["handling"], isOwnTest: true, page: "driving" });
  expect(HANDLING.targets).toEqual(["threshold"]);
  expect(drive(hitting(0, { method: "smackdown" }), [], { threshold: 9 }).state.outcome.result).toBe("held");
});

test("a crash at a standstill leaves nothing to soak", () => {
  const at = (speed) => drive(hitting(0), [["regain", "van", 0]], { speed });
  expect(at(0).state.outcome).toMatchObject({ result: "crashed", jolts: [] });
  expect([due(at(0)), due(at(1))]).toEqual([[], ["soak van", "soak ann"]]);
});

test("neither test can be boosted once anyone has taken the crash's damage, but the vehicle's soak can", () => {
  const rolls = [
    ["regain", "van", 2],
    ["soak", "ann", 0],
    ["soak", "van", 0],
  ];
  const refusals = (settled) =>
    ["0", "1", "3"].map((target) =>
      drive(hitting(2), rolls, {}, settled).refuses({
        role: "boost",
        actor: "van",
        boost: "autoHit",
        target,
      }),
    );
  expect(refusals(new Map())).toEqual([null, null, null]);
  expect(refusals(new Map([["ann", 2]]))).toEqual(["late", "late", null]);
});

function ram(rolls, roll = hitting(3), settled?) {
  const facts = { roll, rating: 0, damage: 9, recoil: 4, opponents: named("ann", "van") };
  return play(ramProcedure(facts), roll, rolls, settled);
}

test("only a ram's target defends, and after a hit both soak (V7)", () => {
  expect(due(ram([]))).toEqual(["oppose ann"]);
  expect(ram([]).state.outcome.jolt).toBeUndefined();
  expect(due(ram([["oppose", "ann", 3]]))).toEqual(["soak ann", "soak van"]);
  expect(due(ram([], hitting(0, { method: "smackdown" })))).toEqual(["soak ann", "soak van"]);
  const missed = ram([["oppose", "ann", 4]]);
  expect([due(missed), missed.state.outcome.harm.damage, missed.state.outcome.jolt]).toEqual([
    [],
    null,
    undefined,
  ]);

  const { outcome } = ram([
    ["oppose", "ann", 1],
    ["soak", "ann", 2],
    ["soak", "van", 3],
  ]).state;
  expect(boxes([outcome.harm, outcome.jolt])).toEqual([
    ["ann", 11, 9],
    ["van", 4, 1],
  ]);
});

test("a ram can be dodged but not blocked, takes no assistants, and earns the rammer's soak no Edge", () => {
  const played = ram([["oppose", "ann", 1]], hitting(3), new Map([["ann", 3]]));
  const { state } = played;
  const [defend, soak] = [stepFor(state, "oppose"), stepFor(state, "soak")];
  expect(state.steps.map(({ role }) => role)).toEqual(["lead", "oppose", "soak"]);
  expect(defend.guards).toEqual(["dodge", "fullDefense"]);
  expect(defend.facts).toEqual(["range:close", "against:melee", "against:mundane"]);
  expect([defend.earnsEdge(4), typeof soak.earnsEdge]).toEqual([1, "undefined"]);
  expect(soak).toMatchObject(SOAK);
  expect(played.refuses({ role: "boost", actor: "van", boost: "autoHit", target: "0" })).toBe("late");
});
