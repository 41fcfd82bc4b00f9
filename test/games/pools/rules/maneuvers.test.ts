import { describe, expect, it } from "vitest";
import { overspends } from "../../../../src/games/pools/rules/actions.ts";
import { armourLost, statusesAfter } from "../../../../src/games/pools/rules/after-soak.ts";
import { attackProcedure, factsAgainst } from "../../../../src/games/pools/rules/attack-procedure.ts";
import { stepFor } from "../../../../src/games/pools/rules/board.ts";
import { BOOSTS, boostsFor, canBuy, isEdgeAction, suits } from "../../../../src/games/pools/rules/edge.ts";
import { hazardProcedure } from "../../../../src/games/pools/rules/hazards.ts";
import {
  ACTION_EFFECTS,
  CALLED_SHOTS,
  canIntercept,
  FEATS,
  GUARDS,
  TACTICS,
} from "../../../../src/games/pools/rules/maneuvers.ts";
import { buildPool } from "../../../../src/games/pools/rules/pool.ts";
import { poolThread, rollsDue } from "../../../../src/games/pools/rules/thread.ts";
import { edgeEarnedBy } from "../../../../src/games/pools/rules/weapons.ts";
import { fold } from "../../../core/threads/rules/fixtures.ts";
import { choice, rolled } from "./fixtures.ts";

const hits = (count, more?) => rolled([...Array(count).fill(5), 2], more);
const roll = (role, actor, count) => ({ role, actor, roll: hits(count), interval: 0 });
const opponents = (...actors) => actors.map((actor) => ({ actor, name: actor, defenseRating: 0 }));
function play(procedure, first, replies, settled?) {
  const { rules, start } = poolThread(procedure, { id: "root", ...first }, settled);
  const thread = fold(rules, start, replies);
  return {
    ...thread,
    outcome: thread.state.outcome,
    due: rollsDue(thread.state).map(({ role, actor }) => `${actor} ${role}`),
  };
}

describe("actions (C2, C10)", () => {
  it("have the rules' figures", () => {
    expect(CALLED_SHOTS).toEqual({
      callShot: { dice: -4, damage: 2 },
      shank: { dice: -2, damage: 2 },
      disarm: { dice: 0, damage: 0 },
      vitals: { dice: 0, damage: 3 },
    });
    expect(GUARDS).toEqual({
      dodge: { skill: "athletics" },
      block: { skill: "closeCombat", against: "melee" },
      hitTheDirt: { dice: 2, against: "ranged" },
    });
    expect(FEATS).toEqual({
      sprint: { pool: { test: "athletics" }, threshold: null, ends: "" },
      douse: { pool: { attribute: "agility", second: "reaction" }, threshold: 2, ends: "burning" },
    });
    const said = Object.entries(ACTION_EFFECTS).map(([id, { gives = "", ends = [], once = "" }]) =>
      `${id} +${gives} -${ends.join()} ${once}`.trim(),
    );
    expect(said).toEqual([
      "move + -cover moved",
      "sprint + -cover moved",
      "avoidIncoming +prone -cover moved",
      "dropProne +prone -",
      "hitTheDirt +prone -",
      "standUp + -prone",
      "takeAim +aiming - aimed",
      "takeCover +cover -",
      "fullDefense +fullDefense -",
      "pickUp + -disarmed",
      "readyWeapon + -disarmed",
      "quickDraw + -disarmed",
    ]);
  });

  it("that are taken together must all be left", () => {
    expect(overspends({ major: 1, minor: 2 }, "major", "minor", "minor")).toBe(false);
    expect(overspends({ major: 1, minor: 1 }, "major", "minor", "minor")).toBe(true);
  });

  it.each([
    [["melee"], ["blade", "aimable"], "shank 1, knockoutBlow 2, disarm 5, vitals 5"],
    [["melee"], ["inCover", "multiple"], "knockoutBlow 2"],
    [["ranged"], ["inCover"], "fireFromCover 2"],
    [["ranged"], ["multiple"], "anticipation 4"],
    [["skill:influence"], undefined, "bigSpeech 4"],
    [["skill:electronics", "skill:cracking"], [], ""],
    [["matrix"], ["matrixAction"], "signalScream 2"],
    [["matrix"], ["matrixAction", "illegal"], "signalScream 2, underTheRadar 3"],
    [["matrix"], ["matrixAction", "comparesRatings"], "emergencyBoost 1, signalScream 2"],
    [undefined, undefined, ""],
  ])("a roll of %j with %j can buy the Edge actions: %s", (domains, facts, offered) => {
    const fitting = boostsFor("before").filter((id) => suits(id, { domains, facts }));
    expect(
      fitting
        .filter(isEdgeAction)
        .map((id) => `${id} ${BOOSTS[id].cost}`)
        .join(", "),
    ).toBe(offered);
    expect(fitting).toContain("addEdge");
  });

  it.each([
    [["skill:electronics"], undefined, "emergencyBoost signalScream"],
    [["action", "skill:cracking"], [], "emergencyBoost signalScream underTheRadar"],
    [["skill:cracking"], ["matrixAction"], "signalScream"],
    [["skill:influence"], [], "bigSpeech"],
    [undefined, undefined, ""],
  ])("a macro's roll of %j with %j can buy: %s", (domains, facts, allowed) => {
    const fitting = boostsFor("before").filter((id) => isEdgeAction(id) && canBuy(id, { domains, facts }));
    expect(fitting.join(" ")).toBe(allowed);
  });

  it("W4: a pool of 11 is 5 dice at each of two targets, after its modifiers", () => {
    const size = (more, shares) => buildPool(choice({ dice: 11, ...more }), null, { shares }).size;
    expect([size({}, 2), size({}, 1), size({ modifiers: [-4] }, 3), size({ modifiers: [-12] }, 2)]).toEqual([
      5, 11, 2, 0,
    ]);
    expect(buildPool(choice({ dice: 11 }), null, { shares: 2 }).parts.at(-1)).toEqual({
      kind: "split",
      name: "",
      dice: -6,
    });
  });
});

describe("an attack", () => {
  const facts = { range: "near", rating: 5, damage: 3, opponents: opponents("bo", "cy") };
  const lead = (roll) => ({ role: "lead", actor: "ann", roll, interval: 0 });

  it("with a split pool meets each target with its own roll, and has one boost", () => {
    const procedure = attackProcedure({ ...facts, roll: hits(3), moreFaces: [hits(1).faces] });
    const boost = (target) => ({
      role: "boost",
      actor: "ann",
      target,
      boost: "autoHit",
      picked: [],
      faces: [],
    });
    const defences = [roll("oppose", "bo", 2), roll("oppose", "cy", 2)];
    const after = (replies, settled?) => play(procedure, lead(hits(3)), [...defences, ...replies], settled);
    expect(after([]).outcome).toMatchObject([
      { hits: 3, damage: 4 },
      { hits: 1, damage: null },
    ]);
    expect(after([boost("root-1"), boost("root")]).outcome).toMatchObject([{ netHits: 1 }, { netHits: 0 }]);
    const settled = after([], new Map([["cy", 1]]));
    expect(["root", "root-1"].map((target) => settled.refuses(boost(target)))).toEqual([null, "late"]);
    const { state } = after([]);
    expect(["bo", "cy", "dee"].map((actor) => stepFor(state, "oppose").needs(state, actor))).toEqual([
      4, 2, 5,
    ]);
  });

  it("gives an automatic hit that was paid for once to the first roll only", () => {
    const first = hits(1, { boost: "autoHit" });
    const procedure = attackProcedure({ ...facts, roll: first, moreFaces: [hits(1).faces] });
    expect(play(procedure, lead(first), []).outcome.map((harm) => harm.hits)).toEqual([2, 1]);
  });

  it("that disarms has nothing to soak", () => {
    const first = hits(3, { boost: "disarm" });
    const { due, outcome } = play(attackProcedure({ ...facts, roll: first }), lead(first), [
      roll("oppose", "bo", 1),
    ]);
    expect([due, outcome[0].netHits, outcome[0].damage]).toEqual([["cy oppose"], 2, null]);
  });

  it("offers the guards that help against it, and tells modifiers what it is", () => {
    const guards = (isMelee) =>
      stepFor(attackProcedure({ ...facts, roll: hits(1), isMelee }), "oppose").guards;
    expect([guards(true), guards(false)]).toEqual([
      ["dodge", "block", "fullDefense"],
      ["dodge", "hitTheDirt", "fullDefense"],
    ]);
    expect(factsAgainst({ range: "close", isMelee: true, element: "cold" })).toEqual([
      "range:close",
      "against:melee",
      "against:mundane",
      "element:cold",
    ]);
    expect(factsAgainst({ range: "near", isMagical: true })).toContain("against:magical");
  });

  it("C5: the environment gives one side a point of Edge, beside that of the ratings", () => {
    const earned = (favours, defense) =>
      ["attacker", "defender"].map((side) => edgeEarnedBy(side, { rating: 9, favours }, defense));
    expect([
      earned("attacker", 5),
      earned("defender", 5),
      earned(undefined, 13),
      earned("attacker", null),
    ]).toEqual([
      [2, 0],
      [1, 1],
      [0, 1],
      [1, 0],
    ]);
  });

  it.each([
    [{ boxes: 3 }, []],
    [
      { boxes: 4, netHits: 3, element: "electricity" },
      [
        ["prone", 1],
        ["zapped", 3],
      ],
    ],
    [{ boxes: 1, element: "fire" }, [["burning", 1]]],
    [{ boxes: 1, netHits: 2, element: "cold" }, [["chilled", 2]]],
    [{ boxes: 1, netHits: 2, element: "chemical" }, [["corrosive", 2]]],
    [{ boxes: 0, netHits: 2, element: "fire" }, []],
  ])("C8: %j leaves someone of Body 3 with %j", (hit, statuses) =>
    expect(statusesAfter(hit, { body: 3 })).toEqual(statuses),
  );

  it("C8: cold and chemicals above the armour's rating wear it down", () => {
    const cases = [
      ["cold", 4, 3],
      ["chemical", 4, 3],
      ["cold", 3, 3],
      ["cold", 4, 0],
      ["fire", 9, 3],
      ["", 9, 3],
    ];
    expect(cases.map((given) => armourLost(...given))).toEqual([1, 1, 0, 0, 0, 0]);
  });

  it("C2, C3, C10: the limits of aim, cover, Intercept and a Knockout Blow", () => {
    expect(TACTICS).toEqual({
      aim: { upTo: "willpower" },
      fromCover: { minors: 1, earnsEdge: false },
      intercept: { within: "close" },
      knockoutBlow: { above: "willpower" },
    });
    expect([canIntercept("close"), canIntercept("near")]).toEqual([true, false]);
  });

  it("C2: an attack that does not say whether it is melee goes by its skill", () => {
    const guard = (test, isMelee) => {
      const roll = rolled([5], { choice: choice({ test }) });
      return stepFor(attackProcedure({ ...facts, roll, isMelee }), "oppose").guards[1];
    };
    expect([guard("closeCombat", null), guard("firearms", null), guard("closeCombat", false)]).toEqual([
      "block",
      "hitTheDirt",
      "hitTheDirt",
    ]);
  });
});

describe("hazards (C1, C6)", () => {
  const hazard = (actor, id, level = 0) => ({ actor, id, level, stun: false });
  const befall = (hazards, replies) =>
    play(hazardProcedure({ opponents: opponents("bo", "cy"), hazards }), roll("lead", "", 0), replies);

  it("wait for each one's own rolls, with no lead", () => {
    const hazards = [
      hazard("bo", "burning", 3),
      hazard("bo", "poisoned", 4),
      hazard("cy", "burning", 1),
      hazard("cy", "cursed"),
    ];
    expect(befall(hazards, []).due).toEqual(["bo burning", "bo poisoned", "cy burning"]);
    const { due, outcome, state } = befall(hazards, [
      roll("poisoned", "bo", 1),
      roll("burning", "cy", 2),
      roll("poisoned", "cy", 0),
    ]);
    expect([due, state.rolls.length]).toEqual([["bo burning"], 2]);
    expect(outcome.map((one) => [one.hits, one.boxes, one.status])).toEqual([
      [null, 0, ""],
      [1, 3, ""],
      [2, 0, ""],
    ]);
  });

  it.each([
    ["nauseated", 1, "retching"],
    ["nauseated", 2, "queasy"],
    ["surprise", 2, "surprised"],
    ["surprise", 3, ""],
  ])("%s with %i hits gives %j", (id, count, status) => {
    expect(befall([hazard("bo", id, 5)], [roll(id, "bo", count)]).outcome).toMatchObject([
      { status, boxes: 0 },
    ]);
  });

  it("tell their dialogs what is rolled", () => {
    const ids = ["burning", "corrosive", "poisoned", "nauseated", "surprise"];
    const stepsOf = (...wanted) =>
      hazardProcedure({ opponents: [], hazards: wanted.map((id) => hazard("bo", id)) }).steps;
    expect(
      stepsOf(...ids).map((step) => [
        Object.values(step.pool).join(),
        step.needs(),
        ...step.facts,
        ...step.domains,
        step.page,
      ]),
    ).toEqual([
      ["soak", null, "element:fire", "statuses"],
      ["soak", null, "element:chemical", "statuses"],
      ["soak", null, "statuses"],
      ["body,willpower", 2, "statuses"],
      ["reaction,intuition", 3, "surprise", "surprise"],
    ]);
    expect(stepsOf("burning", "burning")).toMatchObject([
      { isFixed: true, isOwnTest: true, isQuick: true, button: "roll" },
    ]);
    expect(stepsOf("burning", "poisoned").map(({ button }) => button)).toEqual([undefined, undefined]);
  });
});
