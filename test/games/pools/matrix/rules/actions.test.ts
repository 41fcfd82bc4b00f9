// The table of Matrix actions, what programs do to them, and their one procedure (X6–X9).
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { actionProcedure, isWatched } from "../../../../../src/games/pools/matrix/rules/action-procedure.ts";
import {
  ACTION_PROGRAMS,
  freeEdgeFrom,
  helpingPrograms,
  mayFork,
  ratingMet,
  usualPrograms,
} from "../../../../../src/games/pools/matrix/rules/action-programs.ts";
import {
  backdoorHours,
  bestDefense,
  candidatesLeft,
  commlinkRating,
  linkedPenalty,
  MATRIX_ACTIONS,
} from "../../../../../src/games/pools/matrix/rules/actions.ts";
import { resolveMatrixAction } from "../../../../../src/games/pools/matrix/rules/overwatch.ts";
import { stepFor } from "../../../../../src/games/pools/rules/board.ts";
import { poolThread, rollsDue } from "../../../../../src/games/pools/rules/thread.ts";
import { fold } from "../../../../core/threads/rules/fixtures.ts";
import { rolled } from "../../rules/fixtures.ts";

const IDS = Object.keys(MATRIX_ACTIONS);

it("X8: each action has its pool, its opposition and its access", () => {
  const rows = Object.entries(MATRIX_ACTIONS).map(([id, rule]: [string, any]) =>
    [
      id + (rule.isIllegal ? "†" : ""),
      rule.skill,
      rule.attribute,
      rule.linked && `(${rule.linked})`,
      rule.access,
      rule.aim && `on ${rule.aim}`,
      rule.against?.map((pair) => pair.join("+")).join("/"),
      rule.fileRating,
      rule.threshold,
      rule.needsNetHit && "net",
    ]
      .filter(Boolean)
      .join(" "),
  );
  expect(rows).toEqual([
    "bruteForce† cracking (attack) outsider willpower+firewall",
    "probe† cracking (sleaze) outsider willpower+firewall/firewall+firewall",
    "backdoorEntry† cracking (sleaze) outsider willpower+firewall",
    "dataSpike† cracking (attack) outsider dataProcessing+firewall",
    "tarpit† cracking (attack) outsider dataProcessing+firewall",
    "spoofCommand† cracking outsider dataProcessing+firewall/pilot+firewall",
    "hide† cracking intuition outsider intuition+dataProcessing/dataProcessing+sleaze",
    "matrixPerception electronics intuition outsider willpower+sleaze",
    "matrixSearch electronics intuition outsider on nothing",
    "jackOut electronics willpower outsider on nothing charisma+dataProcessing/attack+dataProcessing",
    "controlDevice electronics user willpower+firewall",
    "editFile electronics user on file intuition+firewall/firewall+sleaze",
    "encryptFile electronics user on file net",
    "crackFile† cracking user on file encryption",
    "hashCheck† electronics user 4",
    "disarmDataBomb cracking user on file bomb net",
    "jumpIn electronics user willpower+firewall/firewall+firewall",
    "checkOS† cracking admin on nothing 4",
    "crashProgram† cracking admin dataProcessing+deviceRating",
    "formatDevice electronics admin willpower+firewall/firewall+firewall",
    "rebootDevice electronics admin willpower+firewall/firewall+firewall",
    "jamSignals† cracking admin on nothing net",
    "setDataBomb† electronics admin on file deviceRating+deviceRating net",
    "snoop† cracking admin logic+firewall/dataProcessing+firewall",
    "traceIcon† electronics intuition admin willpower+sleaze/firewall+sleaze",
  ]);
});

it("W23, X7: a linked action loses what the other attribute has over its own", () => {
  const { bruteForce, probe, snoop } = MATRIX_ACTIONS;
  const lost = (attack, sleaze) =>
    [bruteForce, probe, snoop].map((one) => linkedPenalty(one, { attack, sleaze }));
  expect([lost(4, 6), lost(7, 4), lost(5, 5)]).toEqual([
    [2, 0, 0],
    [0, 3, 0],
    [0, 0, 0],
  ]);
});

it("X8: the figures of single actions", () => {
  expect([1, 4, 9, 12].map(backdoorHours)).toEqual([9, 6, 1, 1]);
  expect([0, 1, 4, 5, 9].map(candidatesLeft)).toEqual([32, 16, 2, 1, 1]);
  expect([0, 2, 3, 10].map(commlinkRating)).toEqual([1, 1, 2, 5]);
  const offered = MATRIX_ACTIONS.probe.against!;
  const best = (willpower) => bestDefense(offered, ([first]) => (first === "willpower" ? willpower : 3));
  expect([2, 3, 4].map(best)).toEqual([offered[1], offered[0], offered[0]]);
});

describe("resolveMatrixAction", () => {
  it("W24: a Data Spike with Overclock", () => {
    const spike = { action: "dataSpike", attack: 5, hits: 5, defenseHits: 2, soakHits: 2 };
    expect(resolveMatrixAction({ ...spike, hackingProgram: true, overwatch: 10 })).toEqual({
      success: true,
      netHits: 3,
      damage: 6,
      boxes: 4,
      overwatch: 13,
      converges: false,
    });
  });

  it.each([
    [
      { action: "probe", hits: 5, defenseHits: 3 },
      { netHits: 2, overwatch: 3, damage: null, boxes: 0 },
    ],
    [
      { action: "tarpit", attack: 9, hits: 2, defenseHits: 2 },
      { success: true, boxes: 1 },
    ],
    [
      { action: "tarpit", hits: 1, defenseHits: 2, overwatch: 38 },
      { damage: null, converges: true },
    ],
    [
      { action: "dataSpike", attack: 2, hits: 0, soakHits: 4, overwatch: 39 },
      { boxes: 0, converges: false },
    ],
    [{ action: "editFile", hits: 1, defenseHits: 4, hackingProgram: true }, { overwatch: 1 }],
    [
      { action: "disarmDataBomb", hits: 2, defenseHits: 2 },
      { success: false, overwatch: 0 },
    ],
    [{ action: "disarmDataBomb", hits: 3, defenseHits: 2 }, { success: true }],
    [
      { action: "hashCheck", hits: 3 },
      { success: false, netHits: -1 },
    ],
    [
      { action: "hashCheck", hits: 3, threshold: 1 },
      { success: true, netHits: 2 },
    ],
  ])("%j gives %j", (input, result) => expect(resolveMatrixAction(input)).toMatchObject(result));

  it.each(["action", "hits", "defenseHits", "soakHits", "attack", "overwatch", "threshold"])(
    "refuses a bad %s by name",
    (name) => expect(() => resolveMatrixAction({ action: "probe", hits: 1, [name]: -1 })).toThrow(name),
  );
});

describe("X9: programs", () => {
  const all = Object.keys(ACTION_PROGRAMS);

  it.each([
    ["matrixSearch", false, "browse"],
    ["editFile", true, "edit overclock"],
    ["encryptFile", false, "encryption overclock"],
    ["crackFile", false, "decryption overclock"],
    ["hide", false, "stealth overclock exploit"],
    ["traceIcon", false, "trace overclock exploit"],
    ["dataSpike", false, "overclock exploit lockdown"],
    ["tarpit", true, "overclock exploit biofeedback blackout lockdown"],
  ] as const)("%s, with a target in VR %s, is helped by %s", (action, isAgainstVr, helping) => {
    expect(helpingPrograms(all, { action, isAgainstVr }).join(" ")).toBe(helping);
    expect(helpingPrograms(["armor"], { action, isAgainstVr })).toEqual([]);
  });

  it("Overclock is left off a legal action, and Blackout where Biofeedback runs", () => {
    expect(usualPrograms(["edit", "overclock"], "editFile")).toEqual(["edit"]);
    expect(usualPrograms(["overclock", "biofeedback", "blackout"], "tarpit")).toEqual([
      "overclock",
      "biofeedback",
    ]);
    expect(usualPrograms(["blackout"], "tarpit")).toEqual(["blackout"]);
  });

  it("they give Edge and lower a Defense Rating, which going straight to Admin raises", () => {
    expect(all.filter((id) => freeEdgeFrom([id, "fork"]) === 1)).toEqual([
      "browse",
      "edit",
      "stealth",
      "trace",
    ]);
    const met = [ratingMet(7, [], false), ratingMet(7, ["exploit"], true), ratingMet(1, ["exploit"], false)];
    expect(met).toEqual([7, 9, 0]);
  });

  it("Fork serves what a target resists with no choice of its own", () => {
    expect(IDS.filter((id: any) => mayFork(id)).join(" ")).toBe(
      "bruteForce probe dataSpike tarpit spoofCommand hide matrixPerception controlDevice formatDevice rebootDevice snoop traceIcon",
    );
  });
});

describe("the procedure", () => {
  const hits = (count, more = {}) => rolled([...Array(count).fill(5), 2, 2], more);
  const roll = (role, actor, count, more = {}) => ({ role, actor, roll: hits(count, more), interval: 0 });
  const target = (more = {}) => ({ biofeedback: "", extraBoxes: 0, hasMonitor: true, ...more });
  const facts = (more) => ({
    action: "dataSpike",
    roll: hits(5),
    opponents: [{ actor: "bob" }],
    targets: [target()],
    defense: { attribute: "dataProcessing", second: "firewall" },
    answers: [],
    threshold: null,
    attack: 5,
    rating: 9,
    programs: [],
    toAdmin: false,
    bomb: { rating: 0 },
    exposure: target(),
    ...more,
  });
  function play(more, ...replies) {
    const given = facts(more);
    const first: any = { id: "root", role: "lead", actor: "ann", roll: given.roll };
    const { rules, start } = poolThread(actionProcedure(given), first);
    const { state } = fold(rules, start, replies);
    return { ...state.outcome, due: rollsDue(state).map(({ role, actor }) => `${actor} ${role}`) };
  }
  const defended = roll("oppose", "bob", 2);

  it("comes to what resolveMatrixAction says, for any action that a target resists", () => {
    const count = fc.nat(8);
    const action = fc.constantFrom(...IDS.filter((id) => MATRIX_ACTIONS[id].against));
    const inputs = fc.record({ action, attack: count, hits: count, defenseHits: count, soakHits: count });
    const agree = fc.property(inputs, fc.boolean(), (input, hackingProgram) => {
      const answers = [roll("oppose", "bob", input.defenseHits), roll("matrixSoak", "bob", input.soakHits)];
      const programs = hackingProgram ? ["exploit", "overclock"] : ["edit"];
      const { parts, overwatch, due } = play({ ...input, roll: hits(input.hits), answers, programs });
      const { success, netHits, blow } = parts[0];
      expect(due).toEqual([]);
      expect(resolveMatrixAction({ ...input, hackingProgram })).toMatchObject({
        success,
        netHits,
        overwatch,
        boxes: blow?.suffered.boxes ?? 0,
      });
    });
    fc.assert(agree, { seed: 14 });
  });

  it("waits for an attended target to defend and then to soak", () => {
    const open = { success: null, hits: 5, netHits: 0, blow: null };
    expect(play({ programs: ["fork"] })).toEqual({
      parts: [open],
      overwatch: 1,
      blast: null,
      due: ["bob oppose"],
    });
    expect(play({}, defended)).toMatchObject({
      parts: [{ blow: { dealt: { matrix: 6, feedback: 0 }, suffered: null } }],
      due: ["bob matrixSoak"],
    });
    expect(play({ targets: [target({ hasMonitor: false })] }, defended)).toMatchObject({
      parts: [{ success: true, blow: null }],
      due: [],
    });
  });

  it("with Fork, each target's hits add to the score", () => {
    const both = {
      opponents: [{ actor: "bob" }, { actor: "" }],
      targets: [target({ hasMonitor: false }), target()],
    };
    expect(play(both, defended, roll("oppose", "", 4))).toMatchObject({ overwatch: 6, due: [" matrixSoak"] });
  });

  it.each([
    [["biofeedback"], "physical", { biofeedback: "physical", matrix: 0, feedback: 6 }],
    [["blackout"], "physical", { biofeedback: "stun", matrix: 0, feedback: 6 }],
    [["blackout"], "", { biofeedback: "", matrix: 6, feedback: 0 }],
    [["lockdown"], "stun", { biofeedback: "stun", matrix: 6, feedback: 0 }],
  ])("with %j, a target who feels %j is dealt %j", (programs, biofeedback, dealt) => {
    const { parts } = play({ programs, targets: [target({ biofeedback, extraBoxes: 1 })] }, defended);
    expect(parts[0].blow.dealt).toEqual({ ...dealt, extraBoxes: 1 });
  });

  it("a Smackdown wins by 4 either way, and Under the Radar adds nothing", () => {
    const smackdown = { method: "smackdown" };
    expect(play({ roll: hits(0, smackdown), answers: [defended] })).toMatchObject({
      parts: [{ success: true, netHits: 4 }],
      overwatch: 0,
    });
    expect(play({}, roll("oppose", "bob", 0, smackdown)).parts).toMatchObject([
      { success: false, netHits: -4 },
    ]);
    const quiet = { roll: hits(5, { boost: "underTheRadar" }), programs: ["exploit"] };
    expect([quiet, { isLicensed: true }].map((one) => play(one, defended).overwatch)).toEqual([0, 0]);
  });

  it.each([
    ["crackFile", 5, 6],
    ["crackFile", 1, undefined],
    ["disarmDataBomb", 2, 6],
    ["disarmDataBomb", 3, undefined],
  ])("on a bomb of rating 3, %s with %i hits against 2 sets off %s", (action, count, matrix) => {
    const { blast, due } = play({ action, roll: hits(count), bomb: { rating: 3 } }, defended);
    expect(blast?.dealt).toEqual(matrix && { ...target(), matrix, feedback: 0 });
    expect(due).toEqual(matrix ? ["ann matrixSoak"] : []);
  });

  it("with no opponent, it goes by its threshold, and a search goes on until that is reached", () => {
    const alone = { opponents: [], targets: [] };
    const harder = hits(5, { lines: [{ target: "threshold", value: 1 }] });
    expect(play({ ...alone, action: "checkOS", roll: harder, threshold: 4 }).parts).toEqual([
      { hits: 5, netHits: 0, success: true, blow: null },
    ]);
    const search = { ...alone, action: "matrixSearch", threshold: 7 };
    expect(play(search)).toMatchObject({ parts: [{ success: null }], due: ["ann extend"] });
    const more = { ...roll("extend", "ann", 2), interval: 1 };
    expect(play(search, more)).toMatchObject({ parts: [{ success: true, hits: 7 }], due: [] });
    expect(actionProcedure(facts(search)).steps.map(({ role, domains }) => [role, domains])).toEqual([
      ["lead", undefined],
      ["extend", ["matrix"]],
    ]);
  });

  it("tells its steps' dialogs of the defence, the Edge and the bomb", () => {
    const procedure = actionProcedure(facts({ toAdmin: true, programs: ["stealth"], bomb: { rating: 1 } }));
    const defend: any = stepFor(procedure, "oppose");
    expect(defend).toMatchObject({
      pool: { attribute: "dataProcessing", second: "firewall" },
      domains: ["matrixDefense"],
      isQuick: true,
      button: "defend",
      page: "matrixActions",
    });
    expect(defend.modifiers()).toMatchObject([
      { target: "dice", value: 2, source: { name: "Field.toAdmin" } },
    ]);
    expect([12, 13].map(defend.earnsEdge)).toEqual([0, 1]);
    expect(stepFor(procedure, "matrixSoak").facts).toContain("against:dataBomb");
    expect([stepFor(procedure, "lead").freeEdge, procedure.isLeadForAll]).toEqual([1, true]);

    const legal: any = stepFor(actionProcedure(facts({ rating: null })), "oppose");
    expect([legal.modifiers(), legal.earnsEdge(20)]).toEqual([[], 0]);
    expect(play({ action: "fromANewerRelease" }, defended)).toMatchObject({ overwatch: 0, due: [] });
  });
});

it.each([
  ["dataSpike", [], false, true],
  ["editFile", [], false, false],
  ["editFile", ["edit"], false, false],
  ["editFile", ["edit", "overclock"], false, true],
  ["dataSpike", ["overclock"], true, false],
])("X6: %s with %j, by one who is licensed (%s), is watched: %s", (action, programs, isLicensed, watched) => {
  expect(isWatched({ action, programs, isLicensed })).toBe(watched);
});
