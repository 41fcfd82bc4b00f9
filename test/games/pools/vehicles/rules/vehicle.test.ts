import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { add } from "../../../../../src/core/ledger/rules/receipt.ts";
import { gather, termSource } from "../../../../../src/core/modifiers/rules/gather.ts";
import { attackProcedure } from "../../../../../src/games/pools/rules/attack-procedure.ts";
import { buildPool, situationOf } from "../../../../../src/games/pools/rules/pool.ts";
import { STATUSES } from "../../../../../src/games/pools/rules/statuses.ts";
import { thresholdFor } from "../../../../../src/games/pools/rules/test-procedure.ts";
import {
  isDrivers,
  jumpIn,
  jumpInChanges,
  jumpOutChanges,
} from "../../../../../src/games/pools/vehicles/rules/jumps.ts";
import {
  pilotInitiative,
  rammingRating,
  vehicleDefense,
} from "../../../../../src/games/pools/vehicles/rules/figures.ts";
import { vehicleRoller } from "../../../../../src/games/pools/vehicles/rules/roller.ts";
import {
  autosoftRatings,
  autosoftSlots,
  CHOSEN_MODES,
  craftSpecialty,
  ignoresDamage,
  runningAutosofts,
  VEHICLE_RULES,
} from "../../../../../src/games/pools/vehicles/rules/vehicle.ts";
import { forAll } from "../../../../core/rules/properties.ts";
import { choice, of, rolled, roller } from "../../rules/fixtures.ts";

const soft = (autosoft, rating) => ({ autosoft, rating });
const MACHINE = { pilot: 3, sensor: 2 };
/** Agility 6, Reaction 4, Logic 1 and Intuition 3. */
const DRIVER = roller({
  skills: { piloting: { rank: 5 }, engineering: { rank: 7 }, stealth: { rank: 2 }, perception: { rank: 9 } },
});
const SOFTS = [
  soft("maneuvering", 1),
  soft("evasion", 3),
  soft("targeting", 4),
  soft("stealth", 5),
  soft("clearsight", 6),
];

const controls = (mode, more = {}) => ({
  mode,
  driver: mode === "autonomous" ? null : DRIVER,
  autosofts: autosoftRatings(SOFTS),
  controlRig: 0,
  noise: 0,
  ...more,
});
function vehicle(mode, more = {}, physical = 0) {
  const own = roller({ physical });
  return vehicleRoller({ ...own, stats: { ...own.stats, machine: MACHINE } }, controls(mode, more));
}
const lines = (of, test, more = {}) =>
  buildPool(choice({ test, ...more }), of)
    .parts.map(({ kind, name, dice }) => `${name || kind} ${dice}`)
    .join(", ");
const named = ({ lines }) => lines.map(({ source, value }) => `${source.kind} ${source.name} ${value}`);

describe("who drives (V4)", () => {
  test.each([
    ["piloting", "piloting 5, reaction 4", "piloting 5, intuition 3", "Autosoft.maneuvering 1, pilot 3"],
    ["defense", "piloting 5, reaction 4", "piloting 5, intuition 3", "Autosoft.evasion 3, pilot 3"],
    ["engineering", "engineering 7, logic 1", "engineering 7, logic 1", "Autosoft.targeting 4, sensor 2"],
    ["stealth", "stealth 2, agility 6", "stealth 2, logic 1", "Autosoft.stealth 5, pilot 3"],
    [
      "perception",
      "perception 9, intuition 3",
      "perception 9, intuition 3",
      "Autosoft.clearsight 6, sensor 2",
    ],
    ["soak", "body 5", "body 5", "body 5"],
  ])("%s", (test, driven, jumpedIn, autonomous) => {
    expect(["manual", "remote", "jumpedIn", "autonomous"].map((mode) => lines(vehicle(mode), test))).toEqual([
      driven,
      driven,
      jumpedIn,
      autonomous,
    ]);
  });

  test("W31", () => {
    const autosofts = autosoftRatings(runningAutosofts([soft("targeting", 4), soft("evasion", 3)], 3));
    const pools = ["engineering", "defense", "piloting"].map(
      (test) => buildPool(choice({ test }), vehicle("autonomous", { autosofts })).size,
    );
    expect(pools).toEqual([6, 6, 3]);
    expect(vehicleDefense(6, controls("autonomous", { autosofts }), []).total).toBe(6);
    const { initiative, initiativeDice } = pilotInitiative(3, []);
    expect([named(initiative), named(initiativeDice)]).toEqual([["twice pilot 6"], ["base  3"]]);
  });

  test("a specialisation fits a sort of craft by any of its names", () => {
    const fits = (specialisation) =>
      ["ground", "air", "water", "space"].filter((craft) =>
        craftSpecialty({ specialisation, expertise: "" }, craft),
      );
    expect(["groundcraft", "Ground vehicle", "Bodenfahrzeuge"].map(fits)).toEqual(Array(3).fill(["ground"]));
    expect(["Aircraft", "Luftfahrzeuge", "Watercraft", "Wasserfahrzeuge"].flatMap(fits)).toEqual([
      "air",
      "air",
      "water",
      "water",
    ]);
  });

  test("a chosen attribute replaces the usual one, and an untrained driver loses a die", () => {
    expect(lines(vehicle("manual"), "piloting", { attribute: "logic", second: "body" })).toBe(
      "piloting 5, logic 1",
    );
    expect(lines(vehicle("autonomous"), "piloting", { second: "body" })).toBe(
      "Autosoft.maneuvering 1, pilot 3",
    );
    const novice = vehicle("manual", { driver: roller({}) });
    expect(lines(novice, "defense")).toBe("untrained -1, reaction 4");
    expect(situationOf(choice({ test: "defense" }), novice)).toMatchObject({
      domains: ["roll", "test", "vehicle", "defense", "skill:piloting", "attribute:reaction"],
      facts: ["vehicle", "untrained"],
    });
  });

  test("the ratings go by Piloting, or by Maneuvering", () => {
    const cover = of("defenseRating", 2, { when: ["against:ranged"] });
    expect(named(vehicleDefense(6, controls("manual"), [cover]))).toEqual([
      "skill piloting 5",
      "term Field.armour 6",
    ]);
    expect(vehicleDefense(6, controls("autonomous"), [cover], ["against:ranged"]).total).toBe(9);
    expect(named(rammingRating(MACHINE, controls("jumpedIn")))).toEqual([
      "skill piloting 5",
      "attribute sensor 2",
    ]);
    expect(named(rammingRating(MACHINE, controls("autonomous")))).toEqual([
      "term Autosoft.maneuvering 1",
      "attribute pilot 3",
    ]);
  });

  test("a Pilot's initiative takes modifiers, and has one to five dice", () => {
    const dice = (by) => pilotInitiative(2, [of("initiativeDice", by)]).initiativeDice.total;
    expect([dice(-9), dice(1), dice(9), pilotInitiative(2, [of("initiative", 1)]).initiative.total]).toEqual([
      1, 4, 5, 5,
    ]);
  });

  test("the driver lends modifiers of rolls to the vehicle's tests alone, but not their posture", () => {
    const everywhere = (target, source, more = {}) => of(target, 1, { domains: ["roll"], source, ...more });
    const status = (id) => everywhere("dice", termSource(`Status.${id}`));
    const gift = { kind: "gear", name: "Gift" };
    const modifiers = [
      ...["prone", "cover", "aiming", "immobilized", "confused", "covered"].map(status),
      everywhere("dice", { kind: "gear", name: "No Status.prone" }),
      everywhere("dice", gift, { when: ["range:far"] }),
      ...["threshold", "attackRating", "defenseRating"].map((target) => everywhere(target, gift)),
    ];
    const driven = vehicle("manual", { driver: { ...DRIVER, modifiers } }, 3);
    expect(lines(driven, "piloting")).toBe(
      "piloting 5, reaction 4, Status.confused 1, Status.covered 1, No Status.prone 1, vehicleDamage -1",
    );
    expect([lines(driven, "soak"), lines(driven, "lift")]).toEqual([
      "body 5",
      "body 5, willpower 2, vehicleDamage -1",
    ]);
    const situation = situationOf(choice({ test: "engineering" }), driven);
    const totals = ["threshold", "attackRating", "defenseRating"].map(
      (target) => gather(driven.modifiers, target, situation).total,
    );
    expect(totals).toEqual([1, 1, 0]);
  });

  test("the vehicle's other modifiers keep their names", () => {
    const own = { ...DRIVER, modifiers: [of("dice", 2, { domains: ["vehicle"] })] };
    expect(lines(vehicleRoller(own, controls("manual")), "piloting")).toBe("piloting 5, reaction 4, Thing 2");
  });

  test("noise costs dice by remote control alone, and never on a defence", () => {
    const sizes = (test) =>
      ["manual", "remote", "jumpedIn"].map(
        (mode) => buildPool(choice({ test }), vehicle(mode, { noise: 2 })).size,
      );
    expect([sizes("piloting"), sizes("defense")]).toEqual([
      [9, 7, 8],
      [9, 9, 8],
    ]);
    expect(lines(vehicle("remote", { noise: 2 }), "stealth")).toContain("Noise.title -2");
  });
});

describe("a control rig (V5)", () => {
  test("adds dice and lowers thresholds, for one who has jumped in", () => {
    const [inside, outside] = ["jumpedIn", "remote"].map((mode) => vehicle(mode, { controlRig: 2 }));
    expect(lines(inside, "engineering")).toBe("engineering 7, logic 1, controlRig 2");
    expect([lines(inside, "soak"), lines(outside, "engineering")]).toEqual([
      "body 5",
      "engineering 7, logic 1",
    ]);
    expect(
      gather(inside.modifiers, "threshold", situationOf(choice({ test: "piloting" }), inside)).total,
    ).toBe(-2);
  });

  test("leaves a threshold of at least 1, though other modifiers need not", () => {
    const after = (asked, rig, other = 0) =>
      thresholdFor(asked, {
        lines: [
          { target: "threshold", kind: "controlRig", name: "", value: -rig },
          { target: "threshold", kind: "gear", name: "Thing", value: other },
        ],
      });
    expect([after(4, 2), after(2, 3), after(1, 1), after(0, 1), after(2, 1, -2), after(1, 0, -3)]).toEqual([
      2, 1, 1, 0, 0, 0,
    ]);
    expect(thresholdFor(3, { lines: [] })).toBe(3);
  });

  test("a rigger is in one vehicle, and a copy of them in none", () => {
    const counters = {
      "jumped:Actor.a:Actor.z": 1,
      "jumped:Actor.a:Actor.y": 2,
      "jumped:Actor.a:Actor.x": 0,
      edge: 3,
    };
    const tally = { counters, encounter: "" };
    expect([jumpIn(tally, "Actor.a"), jumpIn(tally, "Actor.copy")]).toEqual(["Actor.y", ""]);
    const out = [add("jumped:Actor.a:Actor.y", -2), add("jumped:Actor.a:Actor.z", -1)];
    expect(jumpOutChanges(tally, "Actor.a")).toEqual(out);
    expect(jumpInChanges(tally, "Actor.a", "Actor.x")).toEqual([...out, add("jumped:Actor.a:Actor.x", 1)]);
    expect(CHOSEN_MODES).toEqual(["manual", "remote", "autonomous"]);
  });

  test("actions and Edge are the driver's, and ammunition and damage the vehicle's", () => {
    const kinds = (...all) => all.map((kind) => ({ kind }));
    const counters = (...all) => all.map((counter) => add(counter, 1));
    const theirs = [...kinds("act", "gainEdge", "burnEdge"), ...counters("edge", "aimed", "rigEdge")];
    expect([...theirs, ...kinds("damage", "status"), ...counters("fired:x")].filter(isDrivers)).toEqual(
      theirs,
    );
  });
});

describe("autosofts (V6)", () => {
  test("half the Pilot run, the best first and one of a kind", () => {
    expect([0, 1, 2, 3, 4].map(autosoftSlots)).toEqual([0, 1, 1, 2, 2]);
    const held = [soft("stealth", 1), soft("evasion", 4), soft("targeting", 3), soft("evasion", 5)];
    expect(runningAutosofts(held, 3)).toEqual([soft("evasion", 5), soft("targeting", 3)]);
    expect(autosoftRatings(held)).toEqual({
      clearsight: 0,
      evasion: 5,
      maneuvering: 0,
      stealth: 1,
      targeting: 3,
    });
  });

  test("a Pilot with a slot for each kind loses nothing", () => {
    const one = fc.record({
      autosoft: fc.constantFrom(...SOFTS.map(({ autosoft }) => autosoft)),
      rating: fc.nat(9),
    });
    forAll([fc.array(one)], (held) =>
      expect(autosoftRatings(runningAutosofts(held, 9))).toEqual(autosoftRatings(held)),
    );
  });
});

describe("what harms a vehicle (V1)", () => {
  test("Physical damage, and Stun that is electric", () => {
    const blows = [
      { stun: false },
      { stun: true, element: "electricity" },
      { stun: true, element: "cold" },
      { stun: true },
    ];
    expect(blows.map(ignoresDamage)).toEqual([false, false, true, true]);
  });

  test("one that is immune has no damage to soak", () => {
    const facts = { roll: rolled([5]), opponents: [], damage: 3, range: "close", rating: 5, immune: ["van"] };
    const exchanges = ["van", "ganger"].map((actor) => ({ opponent: { actor }, netHits: 1, hits: 1 }));
    const harm = attackProcedure(facts).outcome({ exchanges, rolls: [] });
    expect(harm.map(({ damage }) => damage)).toEqual([null, 4]);
  });

  test("its statuses are real ones, and none is of the mind", () => {
    expect(VEHICLE_RULES.statuses.filter((id) => !(id in STATUSES))).toEqual([]);
    expect(VEHICLE_RULES.statuses).toHaveLength(16);
    for (const id of ["prone", "frightened", "poisoned", "unconscious"])
      expect(VEHICLE_RULES.statuses).not.toContain(id);
  });
});
