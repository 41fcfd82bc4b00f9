import { expect, test } from "vitest";
import { foldThread } from "../../../../src/core/threads/rules/fold.ts";
import {
  besideAim,
  blastProcedure,
  DIRECTIONS,
  mayBeCaught,
  metresFromBurst,
  scatterAfter,
  zoneAt,
} from "../../../../src/games/pools/rules/blasts.ts";
import { stepFor } from "../../../../src/games/pools/rules/board.ts";
import { poolThread } from "../../../../src/games/pools/rules/thread.ts";
import { rolled } from "./fixtures.ts";

const at = (x: number, y = 0) => ({ x, y, z: 0, spread: 0 });
const EAST = { faces: [4, 3], direction: 2 };
const hitting = (hits: number) => rolled([...Array(hits).fill(5), 3]);

/** A fragmentation grenade with 5 hits, which lands 2 m east of Ann. Bob stands there, and Cy and Di beyond. */
function play(rolls: [string, string, number][], more = {}, settled = new Map()) {
  const facts = {
    roll: hitting(5),
    opponents: ["ann", "bob", "cy", "di"].map((actor) => ({ actor, name: actor, defenseRating: 0 })),
    places: [at(0), at(2), at(22), at(23)],
    corrected: {},
    scatter: EAST,
    charge: { groundZero: 16, close: 12, near: 8, radius: 20 },
    element: "",
    isUnseen: false,
    ...more,
  };
  const [first, ...replies] = [["lead", "kit", 5], ...rolls].map(([role, actor, hits], time) => {
    return { id: `${time}`, time, role, actor, name: actor, roll: hitting(Number(hits)), interval: 0 };
  });
  const { rules, start } = poolThread(blastProcedure(facts), first, settled);
  return foldThread(rules, start, replies, { closedWith: null, nextRoll: null, barred: new Map() });
}

const summary = ({ state }) =>
  state.outcome.map(({ from, metres, damage, boxes }) => [from, metres, damage, boxes]);

test("a victim dives from 2 m to 4 m, and soaks 8 down to 5 (W8)", () => {
  expect([5, 7, 8].map((hits) => scatterAfter(EAST, hits))).toEqual([2, 0, 0]);
  const thread = play([
    ["avoid", "ann", 2],
    ["soak", "ann", 3],
    ["avoid", "cy", 1],
  ]);
  expect(summary(thread)).toEqual([
    [2, 4, 8, 5],
    [0, 0, 16, null],
    [20, 21, 0, 0],
    [21, 21, 0, 0],
  ]);
  expect(thread.awaits).toEqual(["bob"]);
});

test("Avoid Incoming is harder near the burst, and only for one in it who has yet to soak (C2)", () => {
  const thread = play([["soak", "bob", 20]]);
  const { state } = thread;
  const avoid = stepFor(state, "avoid");
  const dice = ["bob", "ann", "cy", "di"].map((actor) =>
    avoid.modifiers(state, actor).map(({ value }) => value),
  );
  expect(dice).toEqual([[-6], [-4], [-2], []]);
  expect(avoid.modifiers(state, "ann")[0]).toMatchObject({ target: "dice", source: { name: "Zone.close" } });
  const reasons = ["ann", "bob", "di", "stranger"].map((actor) => thread.refuses({ role: "avoid", actor }));
  expect(reasons).toEqual([null, "outOfTurn", "outOfTurn", "outOfTurn"]);
  expect(state.outcome[1].boxes).toBe(0);
  expect(play([], {}, new Map([["ann", 5]])).refuses({ role: "avoid", actor: "ann" })).toBe("outOfTurn");

  const own = { who: "opponent", isFixed: true, isOwnTest: true, page: "blasts" };
  expect(avoid).toMatchObject({
    ...own,
    action: "avoidIncoming",
    pool: { test: "athletics", attribute: "reaction" },
  });
  const soak = {
    ...own,
    isQuick: true,
    pool: { test: "soak" },
    domains: ["resistance"],
    facts: ["against:mundane"],
  };
  expect(stepFor(state, "soak")).toMatchObject(soak);
  expect(stepFor(play([], { element: "fire" }).state, "soak").facts).toEqual([
    "against:mundane",
    "element:fire",
  ]);
});

test("a correction stands, an applied part keeps its hits, and the card for the hidden has no throw", () => {
  const moved = play([], { corrected: { 1: 3, 3: 0 } }, new Map([["ann", 1]]));
  expect(moved.state.outcome.map(({ from, hits }) => `${from} m, ${hits}`).join("; ")).toBe(
    "6 m, 1; 3 m, 5; 20 m, 5; 0 m, 5",
  );
  const boost = { role: "boost", actor: "kit", boost: "autoHit", target: "0" };
  expect([play([]).refuses(boost), moved.refuses(boost)]).toEqual([null, "late"]);
  expect(play([], { isUnseen: true }).state.rolls).toEqual([]);
});

test("scatter goes by the compass, and ground zero is under a metre (C9)", () => {
  expect(DIRECTIONS.join()).toBe("n,ne,e,se,s,sw,w,nw");
  const fromNorthEast = DIRECTIONS.map((_, direction) =>
    metresFromBurst(at(3, -4), { faces: [5], direction }, 0),
  );
  expect(fromNorthEast).toEqual([4, 0, 5, 8, 10, 10, 9, 7]);
  expect([0.9, 1, 1.1].map((x) => metresFromBurst(at(x), EAST, 7))).toEqual([0, 1, 2]);
  expect(metresFromBurst(besideAim(2, 4), EAST, 4)).toBe(5);
  expect([0, 1, 3, 4, 20, 21].map((metres) => zoneAt(metres, 20)).join()).toBe(
    "groundZero,close,close,near,near,",
  );
  expect([-6, -5, 12, 13].map((x) => mayBeCaught(at(x), EAST, 5))).toEqual([false, true, true, false]);
});
