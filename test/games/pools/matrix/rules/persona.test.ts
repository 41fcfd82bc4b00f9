// The arithmetic of a persona (X1–X3, X5, X8–X10, X13).
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { modifierLine, type Gathered } from "../../../../../src/core/modifiers/rules/gather.ts";
import {
  livingPersona,
  personaOfDevices,
  type DeviceFacts,
} from "../../../../../src/games/pools/matrix/rules/devices.ts";
import {
  harmSteps,
  sufferedBy,
  tarLeft,
  type Dealt,
} from "../../../../../src/games/pools/matrix/rules/harm.ts";
import {
  DUMPSHOCK,
  initiativeInVr,
  INTERFACE,
  INTERFACE_MODES,
  shockMinutes,
} from "../../../../../src/games/pools/matrix/rules/interface.ts";
import { cutsConnection, noiseFigure } from "../../../../../src/games/pools/matrix/rules/noise.ts";
import {
  bonusWithin,
  deviceBoxes,
  devicePenalty,
  mostBonus,
  orderOf,
  personaFigures,
  swapped,
} from "../../../../../src/games/pools/matrix/rules/persona.ts";
import { PROGRAM_IDS, STANDING_EFFECTS } from "../../../../../src/games/pools/matrix/rules/programs.ts";
import type { Board } from "../../../../../src/games/pools/rules/procedure.ts";
import { MATRIX_ATTRIBUTES } from "../../../../../src/games/pools/rules/tables.ts";
import { rollOf } from "../../rules/playing.ts";

const four = (attack: number, sleaze: number, dataProcessing: number, firewall: number) => ({
  attack,
  sleaze,
  dataProcessing,
  firewall,
});
const NONE = four(0, 0, 0, 0);
const USUAL = [...MATRIX_ATTRIBUTES];
const made = (
  name: string,
  kind: string,
  rating: number,
  attributes: object,
  isDead = false,
): DeviceFacts => ({
  id: `id-${name}`,
  name,
  kind,
  rating,
  slots: rating * 2,
  isDead,
  ...NONE,
  ...attributes,
});
const DECK = made("Deck", "cyberdeck", 3, four(5, 4, 0, 0));
const JACK = made("Jack", "cyberjack", 2, four(0, 0, 6, 5));
const BASE = personaOfDevices([JACK, DECK])!;
const lines = (figure: Gathered) =>
  figure.lines.map(({ source, value }) => `${source.kind} ${source.name} ${value}`);
const standing = (...ids: string[]) =>
  ids.flatMap((id) =>
    STANDING_EFFECTS[id]!.map((rule) => ({ ...rule, source: { kind: "program", name: id } })),
  );
const inVr = (target: string, value: number) => ({
  ...modifierLine(target, "device", value, "Jack"),
  when: ["vr"],
});

describe("attributes", () => {
  test("W22: the ratings, the monitor and initiative, before and after a swap", () => {
    expect(personaFigures(BASE, { order: [], bonus: NONE }, [])).toMatchObject({
      attackRating: 9,
      defenseRating: 11,
    });
    expect(deviceBoxes(BASE.deviceRating)).toBe(10);
    const { initiative, initiativeDice } = initiativeInVr("hot", { intuition: 4, dataProcessing: 6 }, [
      inVr("initiativeDice", 1),
    ]);
    expect(lines(initiative)).toEqual(["attribute intuition 4", "attribute dataProcessing 6"]);
    expect(lines(initiativeDice)).toEqual(["term Interface.hot 3", "device Jack 1"]);
    const after = personaFigures(
      BASE,
      { order: swapped(USUAL, "attack", "dataProcessing"), bonus: NONE },
      [],
    );
    expect(after).toMatchObject({ attackRating: 10, defenseRating: 10, attributes: four(6, 4, 5, 5) });
    expect(lines(after.figures.attack)[0]).toBe("device Jack 6");
    expect(lines(after.figures.attackRating)).toEqual(["attribute attack 6", "attribute sleaze 4"]);
  });

  test("modifiers stay with the attribute, whatever is swapped into it, and never take it below 0", () => {
    const modifiers = [...standing("toolbox", "armor"), modifierLine("attribute:sleaze", "ic", -9)];
    const order = swapped(USUAL, "attack", "dataProcessing");
    expect(personaFigures(BASE, { order, bonus: four(1, 1, 1, 1) }, modifiers)).toMatchObject({
      arranged: four(6, 4, 5, 5),
      attributes: four(6, 0, 6, 5),
      attackRating: 6,
      defenseRating: 13,
    });
    expect(
      lines(personaFigures({ ...BASE, sources: undefined }, { order, bonus: NONE }, []).figures.sleaze)[0],
    ).toBe("base  4");
  });

  test("an order that doubles an attribute or moves a 0 is the usual one", () => {
    const last = swapped(USUAL, "dataProcessing", "firewall");
    expect(orderOf(four(0, 0, 2, 1), last)).toEqual(["attack", "sleaze", "firewall", "dataProcessing"]);
    expect(orderOf(four(0, 0, 2, 1), swapped(last, "attack", "firewall"))).toEqual(USUAL);
    expect(orderOf(four(1, 2, 3, 4), ["sleaze", "sleaze", "firewall", "dataProcessing"])).toEqual(USUAL);
    expect(orderOf(four(1, 2, 3, 4), ["luck"])).toEqual(USUAL);
  });

  test("any swaps keep the same four figures, and each undoes itself", () => {
    const id = fc.constantFrom(...USUAL);
    fc.assert(
      fc.property(fc.array(fc.tuple(id, id)), id, id, (swaps, one, other) => {
        const order = swaps.reduce((before, [a, b]) => swapped(before, a, b), USUAL);
        expect(
          Object.values(personaFigures(BASE, { order, bonus: NONE }, []).attributes).sort((a, b) => a - b),
        ).toEqual([4, 5, 5, 6]);
        expect(swapped(swapped(order, one, other), other, one)).toEqual(order);
      }),
      { seed: 14, numRuns: 50 },
    );
  });

  test("a living persona takes its mind's attributes, and bonus points within both limits (X13)", () => {
    const living = livingPersona({ charisma: 2, intuition: 5, logic: 9, willpower: 4, resonance: 6 });
    expect(living).toMatchObject({ kind: "living", deviceRating: 6, attributes: four(2, 5, 9, 4) });
    const { attributes, figures } = personaFigures(living, { order: [], bonus: four(2, 1, 9, 1) }, []);
    expect(attributes).toEqual(four(3, 6, 13, 4));
    expect(lines(figures.sleaze)).toEqual(["attribute intuition 5", "attribute resonance 1"]);
    expect([0, 1, 4, 5, 8, 9].map(mostBonus)).toEqual([0, 1, 2, 3, 4, 4]);
    expect(bonusWithin(four(6, 6, 6, 6), four(3, 3, 3, 3), 4)).toEqual(four(3, 1, 0, 0));
  });
});

describe("devices", () => {
  const [link, rig] = [
    made("Link", "commlink", 6, four(0, 0, 7, 1)),
    made("Rig", "console", 1, four(0, 0, 3, 3)),
  ];
  const own = (...devices: DeviceFacts[]) => personaOfDevices(devices)?.device?.name;

  test("a persona runs on a deck, then a console, a cyberjack, a commlink or anything else, and on the best of a kind", () => {
    const [other, unknown] = [made("Other", "other", 8, NONE), made("Newer", "toaster", 9, NONE)];
    const all = [unknown, other, link, JACK, rig, DECK];
    expect(all.map((_, count) => own(...all.slice(0, count + 1)))).toEqual([
      "Newer",
      "Other",
      "Link",
      "Jack",
      "Rig",
      "Deck",
    ]);
    expect([
      own(DECK, { ...DECK, name: "Better", rating: 4 }),
      own({ ...DECK, name: "Better", rating: 4 }, DECK),
    ]).toEqual(["Better", "Better"]);
    expect(personaOfDevices([])).toBeNull();
    expect(BASE).toMatchObject({ kind: "device", deviceRating: 3, device: { id: "id-Deck", slots: 6 } });
  });

  test("each pair comes whole from the device with the best, which must work", () => {
    expect(personaOfDevices([link, JACK, DECK])?.attributes).toEqual(four(5, 4, 6, 5));
    expect(
      personaOfDevices([link, { ...JACK, isDead: true }, { ...DECK, isDead: true }])?.attributes,
    ).toEqual(four(5, 4, 7, 1));
    expect(personaOfDevices([made("Twin", "commlink", 1, four(0, 0, 5, 6)), JACK])?.attributes).toEqual(
      four(0, 0, 6, 5),
    );
    expect(personaOfDevices([made("Sly", "other", 1, four(3, 7, 0, 0)), DECK])?.attributes).toEqual(
      four(3, 7, 0, 0),
    );
  });

  test("a monitor has 8 boxes and half the rating, and every third costs a die", () => {
    expect([0, 1, 2, 6].map(deviceBoxes)).toEqual([8, 9, 9, 11]);
    expect([0, 2, 3, 5, 6].map(devicePenalty)).toEqual([0, 0, 1, 1, 2]);
  });

  test("there are twenty programs, and a Virtual Machine brings two slots", () => {
    expect(new Set(PROGRAM_IDS).size).toBe(20);
    expect(STANDING_EFFECTS.virtualMachine).toEqual([{ target: "programSlots", value: 2, domains: [] }]);
  });
});

describe("the connection", () => {
  const noise = (distance: string, zone = 0, jamming = 0, ...ids: string[]) =>
    noiseFigure({ distance, zone, jamming }, standing(...ids));

  test("W23: 2 km with a Signal Scrubber is noise 1", () => {
    expect(noise("district", 0, 0, "signalScrubber").total).toBe(1);
  });

  test("noise adds up, is never below 0, and cuts only above the Device Rating", () => {
    expect(["close", "street", "district", "region", "world", "newer"].map((id) => noise(id).total)).toEqual([
      0, 1, 3, 5, 8, 0,
    ]);
    expect(lines(noise("street", 2, 4))).toEqual([
      "term Noise.distance 1",
      "term Noise.zone 2",
      "term Noise.jamming 4",
    ]);
    expect(noise("street", 0, 0, "signalScrubber").total).toBe(0);
    expect([3, 4].map((total) => cutsConnection(total, 3))).toEqual([false, true]);
  });

  test("in VR the body's reflexes count for nothing, and there are at most 5 dice", () => {
    const mind = { intuition: 3, dataProcessing: 2 };
    const wired = [
      modifierLine("initiative", "gear", 2),
      modifierLine("initiativeDice", "gear", 2),
      inVr("initiative", 1),
    ];
    expect(initiativeInVr("cold", mind, wired)).toMatchObject({
      initiative: { total: 6 },
      initiativeDice: { total: 2 },
    });
    expect(
      [3, -9].map((by) => initiativeInVr("hot", mind, [inVr("initiativeDice", by)]).initiativeDice.total),
    ).toEqual([5, 1]);
    expect(INTERFACE_MODES.map((id) => INTERFACE[id].biofeedback)).toEqual(["", "stun", "physical"]);
  });
});

describe("harm", () => {
  const dealt = (matrix: number, feedback: number, biofeedback = "physical", extraBoxes = 0): Dealt => ({
    matrix,
    feedback,
    biofeedback,
    extraBoxes,
  });
  const board = (hits: Record<string, number>) =>
    ({
      steps: harmSteps(() => null),
      boosts: [],
      rolls: Object.entries(hits).map(([role, count]) => ({
        id: role,
        role,
        actor: "them",
        roll: {
          method: "roll",
          boost: "",
          lines: [],
          faces: rollOf(count).faces,
        },
      })),
    }) as unknown as Board;
  const suffered = (hit: Dealt, hits = {}) => sufferedBy(hit, board(hits), "them");

  test("W26: dumpshock in hot-sim, with Willpower 4 and 1 hit, is 2P and 6 minutes", () => {
    expect(suffered(dealt(0, DUMPSHOCK.damage), { biofeedback: 1 })).toEqual({
      boxes: 0,
      biofeedback: { boxes: 2, stun: false },
    });
    expect([4, 9, 10, 11].map(shockMinutes)).toEqual([6, 1, 0, 0]);
  });

  test("it waits for each roll that is due, and a Virtual Machine's box cannot be soaked", () => {
    const both = dealt(7, 7, "stun");
    expect([suffered(both, { matrixSoak: 3 }), suffered(both, { biofeedback: 2 })]).toEqual([null, null]);
    expect(suffered(both, { matrixSoak: 3, biofeedback: 2 })).toEqual({
      boxes: 4,
      biofeedback: { boxes: 5, stun: true },
    });
    expect(suffered(dealt(2, 5, "", 1), { matrixSoak: 6 })).toMatchObject({
      boxes: 1,
      biofeedback: { boxes: 0 },
    });
    expect(suffered(dealt(0, 0, "stun", 1))?.boxes).toBe(0);
  });

  test("Firewall soaks and Willpower resists, each only if there is something to", () => {
    const due = (hit: Dealt | null) => harmSteps(() => hit).map((step) => step.due(board({}), "them"));
    expect([null, dealt(1, 0), dealt(0, 1), dealt(1, 1, "")].map(due)).toEqual([
      [false, false],
      [true, false],
      [false, true],
      [true, false],
    ]);
    const shared = {
      who: "opponent",
      isFixed: true,
      isOwnTest: true,
      isQuick: true,
      page: "matrixDamage",
      facts: ["resistance", "bomb"],
    };
    expect(harmSteps(() => null, ["bomb"])).toMatchObject([
      { ...shared, role: "matrixSoak", pool: { attribute: "firewall" }, domains: ["matrixSoak"] },
      { ...shared, role: "biofeedback", pool: { attribute: "willpower" }, domains: ["biofeedback"] },
    ]);
    expect(harmSteps(() => null)[0].facts).toEqual(["resistance"]);
  });

  test("Tarpits add up, and together give back 1 a round", () => {
    const hits = [
      { round: 8, by: 1 },
      { round: 3, by: 2 },
      { round: 2, by: 3 },
    ];
    expect([1, 2, 3, 4, 6, 7, 8, 9, 20].map((round) => tarLeft(hits, round))).toEqual([
      0, 3, 4, 3, 1, 0, 1, 0, 0,
    ]);
  });
});
