import { expect, test } from "vitest";
import { previewChanges } from "../../../../../src/core/ledger/rules/changes.ts";
import {
  formRule,
  FORMS,
  mostShift,
  threadingProcedure,
} from "../../../../../src/games/pools/matrix/rules/forms.ts";
import {
  diceOfSprite,
  hoursLeft,
  registerChange,
  SPRITE_BONDS,
  SPRITES,
  spriteTimeChanges,
  statsOfSprite,
  TASKING_TOLLS,
} from "../../../../../src/games/pools/matrix/rules/sprites.ts";
import { bindChanges, bondsIn, releaseChanges } from "../../../../../src/games/pools/rules/bonds.ts";
import { callingProcedure, drainChances } from "../../../../../src/games/pools/rules/calling.ts";
import { FADING_POOL } from "../../../../../src/games/pools/rules/drain.ts";
import { drop, sustain, sustainedIn } from "../../../../../src/games/pools/rules/sustaining.ts";
import { rollsDue } from "../../../../../src/games/pools/rules/thread.ts";
import { play, rolled, rollOf } from "../../rules/playing.ts";

const written = (effect: string, more: object = {}) => ({
  effect,
  fading: null,
  isSustained: false,
  ...more,
});
const answering = (hits: number) => ({ opponents: [{ actor: "" }], answer: rollOf(hits) });
const threading = (effect: string, more: object = {}) =>
  threadingProcedure({
    roll: rollOf(0),
    form: written(effect),
    opponents: [],
    resists: FADING_POOL,
    resonance: 5,
    defense: { attribute: "logic" },
    most: null,
    bomb: { rating: 0 },
    exposure: { biofeedback: "", extraBoxes: 0 },
    ...more,
  } as any);
const netHits = (effect: string, hits: number, more?: object) =>
  play(threading(effect, more), hits).outcome.netHits;
const after = (tally, changes) => previewChanges(tally, changes).after;
const EMPTY = { counters: {}, encounter: "" };

test("X14: each form's Fading, aim and opposition", () => {
  const row = ({ fading, isSustained, aim, against, threshold, skill, shifts, isAction }: any) =>
    [
      fading,
      isSustained && "*",
      aim,
      against?.map((pool) => pool.join("+")).join("|"),
      threshold,
      skill,
      shifts,
      isAction && "action",
    ]
      .filter(Boolean)
      .join(" ");
  expect(Object.fromEntries(Object.entries(FORMS).map(([id, rule]) => [id, row(rule)]))).toEqual({
    cleaner: "2",
    tattletale: "3 hacker",
    resonanceChannel: "2 *",
    pulseStorm: "3 persona logic+dataProcessing",
    diffusion: "4 * persona willpower+firewall -1",
    infusion: "4 * persona 4 1",
    resonanceSpike: "4 monitor willpower+firewall cracking",
    stitches: "4 sprite",
    editor: "3 file intuition+firewall|firewall+sleaze action",
    puppeteer: "5 * device willpower+firewall action",
  });
});

test("an Item may state its own Fading, and only a form of one's own whether it is sustained", () => {
  expect(formRule(written("cleaner", { isSustained: true }))).toEqual({ fading: 2 });
  expect(formRule(written("", { isSustained: true }))).toEqual({ fading: 3, isSustained: true });
  expect([0, 7, -1, 500].map((fading) => formRule(written("cleaner", { fading })).fading)).toEqual([
    0, 7, 0, 99,
  ]);
});

test("W28: Fading above Resonance is Physical", () => {
  const taken = (resonance: number) =>
    play(threading("puppeteer", { ...answering(0), resonance }), 1, rolled("fading", "mage", 0)).outcome
      .taken;
  expect([taken(5), taken(4)]).toEqual([
    { boxes: 5, isPhysical: false },
    { boxes: 5, isPhysical: true },
  ]);
  expect(threading("cleaner").steps.slice(1)).toMatchObject([
    {
      role: "fading",
      pool: { attribute: "willpower", second: "logic" },
      domains: ["fading"],
      button: "resistFading",
      page: "fading",
    },
  ]);
});

test("net hits are over nothing, a threshold or the target, as far as they can count; and a tie wins an action", () => {
  expect([0, 3].map((hits) => netHits("cleaner", hits))).toEqual([0, 3]);
  expect([3, 4, 6].map((hits) => netHits("infusion", hits))).toEqual([0, 0, 2]);
  expect([1, 2, 5].map((hits) => netHits("diffusion", hits, answering(2)))).toEqual([0, 0, 3]);
  expect([1, 2, 5].map((hits) => netHits("editor", hits, answering(2)))).toEqual([0, 1, 1]);
  expect([1, 5].map((hits) => netHits("stitches", hits, { most: 2 }))).toEqual([1, 2]);
  const smackdown = { ...rolled("lead", "mage", 0), roll: rollOf(0, { method: "smackdown" }) };
  expect(
    threading("cleaner").outcome({ ...play(threading("cleaner"), 0), lead: smackdown, netHits: 4 }).netHits,
  ).toBe(4);
  expect([mostShift(-1, 4), mostShift(-1, 1), mostShift(-1, 0), mostShift(1, 3), mostShift(1, 0)]).toEqual([
    3, 0, 0, 3, 0,
  ]);
});

test("a target who rolls for themselves is waited for, and must beat a tie only against an action", () => {
  const opponents = [{ actor: "foe" }];
  const [storm, editor] = ["pulseStorm", "editor"].map((effect) => play(threading(effect, { opponents }), 3));
  expect([storm.outcome.netHits, editor.outcome.netHits]).toEqual([null, null]);
  expect(storm.steps[2]).toMatchObject({
    pool: { attribute: "logic" },
    domains: ["matrixDefense"],
    isQuick: true,
    button: "resist",
    page: "complexForms",
  });
  expect(
    [threading("pulseStorm", { opponents }), threading("pulseStorm", answering(0))].map(
      (one) => one.isLeadForAll,
    ),
  ).toEqual([false, true]);
  expect([storm, editor].map((state) => state.steps[2].needs(state, "foe"))).toEqual([3, 4]);
});

test("a data bomb goes off on an Editor's threader only if the file opens", () => {
  const editor = threading("editor", { ...answering(2), bomb: { rating: 3 } });
  const due = (hits: number) => rollsDue(play(editor, hits)).map(({ role, actor }) => `${role} ${actor}`);
  expect([due(1), due(2)]).toEqual([["fading mage"], ["fading mage", "matrixSoak mage"]]);
  expect(editor.steps.at(-1)?.facts).toContain("against:dataBomb");
  expect(play(editor, 2, rolled("matrixSoak", "mage", 2)).outcome.blast).toMatchObject({
    boxes: 4,
    biofeedback: { boxes: 0 },
  });
  expect(play(threading("editor", answering(2)), 2).outcome.blast).toBeNull();
});

test("what a sustained form holds goes when it is dropped", () => {
  const holds = { kind: "add", counter: "control", by: 1 } as const;
  const cast: any = { id: "a", caster: "me", name: "Puppeteer", hits: 1, subjects: [], holds };
  const tally = after(EMPTY, [sustain(cast), holds, holds]);
  expect(after(tally, drop(sustainedIn(tally, "me")[0])).counters.control).toBe(1);
});

test("W29: a sprite's figures go by its type and Level", () => {
  expect(statsOfSprite({ type: "fault", level: 4 })).toEqual({
    attack: 7,
    sleaze: 4,
    dataProcessing: 5,
    firewall: 6,
    skills: ["electronics", "cracking"],
    initiative: 9,
    initiativeDice: 4,
    boxes: 10,
  });
  const row = (type: string) => {
    const { attack, sleaze, dataProcessing, firewall, skills, boxes } = statsOfSprite({ type, level: 1 });
    return [attack, sleaze, dataProcessing, firewall, skills[1], boxes].join(" ");
  };
  expect([...Object.keys(SPRITES), "newer"].map(row)).toEqual([
    "1 4 2 3 cracking 9",
    "1 4 3 2 cracking 9",
    "0 1 5 2 cracking 9",
    "4 1 2 3 cracking 9",
    "2 1 4 3 engineering 9",
    "1 4 2 3 cracking 9",
  ]);
});

test("W29: net hits are tasks and the sprite's hits are Fading, doubled and at least 2 for registering", () => {
  const outcome = (kind: string, against: number) =>
    play(
      callingProcedure(TASKING_TOLLS[kind], {
        roll: rollOf(5),
        ...answering(against),
        resists: FADING_POOL,
        resonance: 5,
      } as any),
      5,
    ).outcome;
  expect(outcome("compiling", 2)).toMatchObject({ services: 3, drain: 2 });
  expect(
    Object.keys(TASKING_TOLLS).map((kind) => [0, 1, 3].map((hits) => outcome(kind, hits).drain)),
  ).toEqual([
    [0, 1, 3],
    [2, 2, 6],
    [0, 1, 3],
  ]);
  expect(drainChances(TASKING_TOLLS.registering, 2).map(({ drain }) => drain)).toEqual([2, 2, 4]);
  expect([
    diceOfSprite("compiling", 4),
    diceOfSprite("registering", 3),
    diceOfSprite("decompiling", 4),
    diceOfSprite("decompiling", 4, 5),
  ]).toEqual([8, 6, 4, 9]);
});

test("X15: hours run out for a sprite that is not registered, and any time ends a last task", () => {
  const calling = (card: string) => ({ by: "me", card, type: "fault", force: 2, powers: [] });
  const bound = after(
    EMPTY,
    [
      ["a", 2],
      ["b", 2],
      ["c", 0],
    ].flatMap(([card, tasks]: any) => bindChanges(SPRITE_BONDS, calling(card), tasks)),
  );
  const bonds = (tally) => bondsIn(SPRITE_BONDS, tally, "me");
  const start = after(bound, [registerChange(bonds(bound)[1])]);
  const later = (tally, hours: number, spared?: string) =>
    after(tally, spriteTimeChanges(tally, "me", hours, spared));
  const left = (tally) => Object.fromEntries(bonds(tally).map((bond) => [bond.card, hoursLeft(tally, bond)]));
  expect(left(later(start, 0))).toEqual({ a: 4, b: null });
  expect(spriteTimeChanges(later(start, 0), "me", 0)).toEqual([]);
  expect(spriteTimeChanges(later(start, 0), "me", 3)).toEqual([
    { kind: "add", counter: "spriteHours:me:a:fault:2", by: 3 },
  ]);
  expect(left(later(start, 3))).toEqual({ a: 1, b: null });
  expect(left(later(later(start, 3), 1))).toEqual({ b: null });
  expect(left(later(start, 24, "me:a:fault:2"))).toEqual({ a: 4, b: null });
  const aged = later(start, 3);
  expect(Object.keys(aged.counters).filter((name) => name.endsWith(":b:fault:2"))).toEqual([
    "sprite:me:b:fault:2",
    "tasks:me:b:fault:2",
    "registered:me:b:fault:2",
  ]);
  expect(Object.values(after(aged, bonds(aged).flatMap(releaseChanges)).counters).filter(Boolean)).toEqual(
    [],
  );
});
