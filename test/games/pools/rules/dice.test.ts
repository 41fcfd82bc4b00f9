import { describe, expect, it } from "vitest";
import { resolvePool } from "../../../../library/rules.ts";
import { BOOSTS, boostsFor, INITIATIVE_BOOST, isEdgeAction } from "../../../../src/games/pools/rules/edge.ts";
import { boostFits, changeableDice, scoreRoll } from "../../../../src/games/pools/rules/score.ts";
import { rolled } from "./fixtures.ts";

describe("a pool", () => {
  it.each([
    ["S1: each 5 or 6 is a hit", [1, 2, 3, 4, 5, 6], [], [], 2, "none"],
    ["S1: no dice score no hits, and do not glitch", [], [], [], 0, "none"],
    ["S2: half the dice showing 1 is no glitch", [1, 1, 2, 2], [], [], 0, "none"],
    ["S2: more than half is a glitch", [1, 1, 5], [], [], 1, "glitch"],
    ["S2: a glitch with no hits is critical", [1, 1, 4], [], [], 0, "critical"],
    ["S2: a wild die can tip a glitch", [1, 6], [1], [], 1, "glitch"],
    ["S2: a wild die can stave one off", [1, 1, 3], [3], [], 0, "none"],
    ["S2: exploded 1s do not make a glitch", [6, 1], [], [1], 1, "none"],
    ["S2: exploded dice do not stave one off", [6, 1, 1], [], [6, 3], 2, "glitch"],
    ["S3: a wild 5 or 6 is 3 hits, and 2 to 4 nothing", [], [2, 3, 4, 5, 6], [], 6, "none"],
    ["S3: a wild 1 cancels every 5, exploded and wild ones too", [5, 6], [1, 5, 6], [5, 2], 4, "none"],
    ["S2, S3: cancelled 5s leave a glitch critical", [1, 5], [1], [], 0, "critical"],
    ["S4: a wild 6 adds an ordinary die, whose 1 cancels nothing", [5], [6], [1], 4, "none"],
    ["S4: that die's 6 is 1 hit, and so is the next one's 5", [], [6], [6, 5], 5, "none"],
  ])("%s", (_, dice, wild, exploded, hits, glitch) => {
    expect(resolvePool({ dice, wild, exploded })).toMatchObject({ hits, glitch });
  });

  it("S3: tells what each die did", () => {
    expect(resolvePool({ dice: [5, 6], wild: [1], exploded: [5] }).scored).toEqual([
      { face: 5, kind: "dice", hits: 0, cancelled: true },
      { face: 6, kind: "dice", hits: 1, cancelled: false },
      { face: 1, kind: "wild", hits: 0, cancelled: false },
      { face: 5, kind: "exploded", hits: 0, cancelled: true },
    ]);
  });

  it("S5: buys one hit for four whole dice, with no glitch", () => {
    const buy = (size) => scoreRoll(rolled([], { method: "buy", size }));
    expect([0, 3, 4, 7, 8].map((size) => buy(size).hits)).toEqual([0, 0, 1, 1, 2]);
    expect(buy(3)).toEqual({ hits: 0, glitch: "none", scored: [] });
  });
});

describe("Edge boosts", () => {
  const boost = (id, picked = [], faces = []) => ({ boost: id, picked, faces });
  const facesOf = ({ scored }) => scored.map(({ face }) => face);

  it("S10: the twelve boosts have the table's costs and moments", () => {
    const costs = (moment) =>
      Object.fromEntries(
        boostsFor(moment)
          .filter((id) => !isEdgeAction(id))
          .map((id) => [id, BOOSTS[id].cost]),
      );
    expect(costs("before")).toEqual({ foeLoses: 2, autoHit: 3, addEdge: 4, twosGlitch: 5 });
    expect(costs("after")).toEqual({ rerollOne: 1, raiseDie: 2, autoHit: 3, rerollMisses: 4 });
    expect(costs("apart")).toEqual({ initiative: 1, allyGains: 2, healStun: 3, healPhysical: 4, special: 5 });
    expect(INITIATIVE_BOOST).toBe(3);
  });

  it("S10: a reroll changes the die picked, among the pool, the wild dice or the explosions", () => {
    const roll = rolled([6, 2], { wild: [3], exploded: [4] });
    const after = [1, 2, 3].map((die) => scoreRoll(roll, [boost("rerollOne", [die], [5])]));
    expect(after.map(facesOf)).toEqual([
      [6, 5, 3, 4],
      [6, 2, 5, 4],
      [6, 2, 3, 5],
    ]);
    // A wild die stays wild.
    expect(after.map(({ hits }) => hits)).toEqual([2, 4, 2]);
  });

  it("S3, S10: raising a wild 1 gives the 5s back and ends the glitch", () => {
    const roll = rolled([1, 5], { wild: [1] });
    expect(scoreRoll(roll)).toMatchObject({ hits: 0, glitch: "critical" });
    expect(scoreRoll(roll, [boost("raiseDie", [2])])).toMatchObject({ hits: 1, glitch: "none" });
  });

  it("S10: boosts act in turn, and no die is raised past 6", () => {
    const boosts = [boost("rerollOne", [0], [6]), boost("raiseDie", [0])];
    expect(facesOf(scoreRoll(rolled([4, 4]), boosts))).toEqual([6, 4]);
  });

  it("S10: rerolled misses can make a glitch", () => {
    const result = scoreRoll(rolled([2, 5, 3]), [boost("rerollMisses", [0, 2], [1, 1])]);
    expect(result).toMatchObject({ hits: 1, glitch: "glitch" });
  });

  it("S2, S10: an automatic hit, bought before or after, makes a critical glitch an ordinary one", () => {
    expect(scoreRoll(rolled([1], { boost: "autoHit" }))).toMatchObject({ hits: 1, glitch: "glitch" });
    expect(scoreRoll(rolled([1]), [boost("autoHit")])).toMatchObject({ hits: 1, glitch: "glitch" });
  });

  it("S10: an opponent's boost makes 2s count towards a glitch, but not 3s", () => {
    expect(scoreRoll(rolled([1, 2, 5])).glitch).toBe("none");
    expect(scoreRoll(rolled([1, 2, 5]), [], true).glitch).toBe("glitch");
    expect(scoreRoll(rolled([1, 3, 5]), [], true).glitch).toBe("none");
  });

  it("S4, S10: each boost is offered the dice that it can change, exploded ones included", () => {
    const result = resolvePool({ dice: [6, 6, 2, 4], exploded: [5, 1] });
    expect(changeableDice("rerollOne", result)).toEqual([0, 1, 2, 3, 4, 5]);
    expect(changeableDice("raiseDie", result)).toEqual([2, 3, 4, 5]);
    expect(changeableDice("rerollMisses", result)).toEqual([2, 3, 5]);
    expect(changeableDice("autoHit", result)).toEqual([]);
  });

  it.each([
    ["one's own roll", [5, 2], true, "rerollOne raiseDie autoHit rerollMisses"],
    ["an opponent's roll", [5, 2], false, "rerollOne"],
    ["a glitch", [1, 1, 5], true, "rerollOne raiseDie autoHit"],
    ["nothing but 6s", [6, 6], true, "rerollOne autoHit"],
    ["no dice", [], true, "autoHit"],
  ])("S10: the boosts that fit %s", (_, dice, own, fitting) => {
    const fits = (id) => boostFits(id, resolvePool({ dice }), own);
    expect(Object.keys(BOOSTS).filter(fits).join(" ")).toBe(fitting);
  });
});
