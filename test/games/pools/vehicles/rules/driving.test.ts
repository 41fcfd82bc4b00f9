import fc from "fast-check";
import { expect, test } from "vitest";
import { gather } from "../../../../../src/core/modifiers/rules/gather.ts";
import {
  crashDamage,
  handlingTest,
  ramDamage,
} from "../../../../../src/games/pools/vehicles/rules/driving.ts";
import {
  distanceCovered,
  intervalsAt,
  kilometresAnHour,
  SPEED_CHANGES,
  speedModifiers,
  speedStep,
} from "../../../../../src/games/pools/vehicles/rules/speed.ts";
import { refusal } from "../../../../core/rules/helpers.ts";
import { forAll } from "../../../../core/rules/properties.ts";

const W30 = {
  handling: 4,
  speedInterval: 20,
  speed: 65,
  damage: 4,
  piloting: 5,
  reaction: 3,
  intuition: 5,
  controlRig: 2,
};

test("a driver rolls 4 dice against 4 by hand, and 8 against 2 jumped in (W30)", () => {
  expect(handlingTest({ ...W30, mode: "manual" })).toEqual({ dice: 4, threshold: 4 });
  expect(handlingTest({ ...W30, mode: "jumpedIn" })).toEqual({ dice: 8, threshold: 2 });
});

test("only remote control suffers noise, a Pilot has no use for the driver, and the untrained lose a die (V4)", () => {
  const dice = (more) => handlingTest({ ...W30, noise: 1, maneuvering: 6, pilot: 3, ...more }).dice;
  expect(["manual", "remote", "jumpedIn", "autonomous"].map((mode) => dice({ mode }))).toEqual([4, 3, 8, 5]);
  expect(dice({ mode: "manual", piloting: 0, speed: 0 })).toBe(1);
  expect(dice({ mode: "manual", speed: 9999 })).toBe(0);
  expect(handlingTest({ mode: "autonomous", pilot: 2, handling: 3, speedInterval: 1 })).toEqual({
    dice: 2,
    threshold: 3,
  });
});

test("a control rig leaves a threshold of 1 (V5)", () => {
  expect(handlingTest({ ...W30, mode: "jumpedIn", handling: 2, controlRig: 3 }).threshold).toBe(1);
});

test.each([...Object.keys(W30), "mode", "noise", "pilot", "maneuvering"])(
  "an impossible %s is named",
  (id) => {
    for (const value of [-1, 1.5, "3"])
      expect(refusal(() => handlingTest({ ...W30, mode: "manual", [id]: value }))?.field).toBe(id);
  },
);

test("each full Speed Interval costs a die on piloting, defence, stealth and gunnery (V2)", () => {
  expect([0, 19, 20, 39, 40].map((speed) => intervalsAt(speed, 20))).toEqual([0, 0, 1, 1, 2]);
  expect(intervalsAt(50, 0)).toBe(0);
  expect(speedModifiers(19, 20)).toEqual([]);
  const lost = (...domains) => gather(speedModifiers(65, 20), "dice", { domains }).total;
  expect(["skill:piloting", "defense", "skill:stealth", "attack"].map((one) => lost(one))).toEqual([
    -3, -3, -3, -3,
  ]);
  expect([lost("skill:piloting", "attack"), lost("resistance", "skill:perception", "test")]).toEqual([-3, 0]);
  expect(speedModifiers(20, 20)[0].source).toEqual({ kind: "term", name: "Counter.speed" });
  expect([0, 1, 3, 65].map(kilometresAnHour)).toEqual([0, 1, 4, 78]);
});

const VAN = { speed: 45, changed: 0, acceleration: 10, topSpeed: 120, interval: 20 };

test.each([
  ["at the start of a round", {}, [-10, -6, 10]],
  ["after speeding up", { changed: 4 }, [-10, -6, 6]],
  ["after slowing down", { changed: -7 }, [-3, -3, 10]],
  ["with all of it used", { changed: -10 }, [0, 0, 10]],
  ["after Acceleration was lowered", { changed: -12 }, [0, 0, 10]],
  ["on an interval", { speed: 40 }, [-10, -1, 10]],
  ["below the first interval", { speed: 7 }, [-7, -7, 10]],
  ["at rest", { speed: 0 }, [0, 0, 10]],
  ["near Top Speed", { speed: 117 }, [-10, -10, 3]],
  ["above it", { speed: 150 }, [-10, -10, 0]],
])("Brake, Slower and Faster %s", (_, more, steps) => {
  expect(SPEED_CHANGES.map((change) => speedStep(change, { ...VAN, ...more }))).toEqual(steps);
});

test("no run of presses leaves Acceleration, Top Speed or 0 behind", () => {
  const presses = fc.array(fc.constantFrom(...SPEED_CHANGES));
  forAll([fc.nat(120), fc.nat(40), fc.nat(30), presses], (start, acceleration, interval, changes) => {
    let speed = start;
    for (const change of changes) {
      speed += speedStep(change, { speed, changed: speed - start, acceleration, interval, topSpeed: 120 });
      expect(speed).toBeGreaterThanOrEqual(Math.max(0, start - acceleration));
      expect(speed).toBeLessThanOrEqual(Math.min(120, start + acceleration));
    }
  });
});

test("a round covers the mean of its two speeds", () => {
  const covered = (speed, changed) => distanceCovered({ speed, changed });
  expect([covered(40, 0), covered(40, 10), covered(40, -5), covered(0, 10)]).toEqual([40, 35, 43, 0]);
});

test("a crash does a tenth of the speed, rounded up (V8)", () => {
  expect([0, 1, 10, 11, 65].map(crashDamage)).toEqual([0, 1, 1, 2, 7]);
});

test("a ram goes by half the rammer's Body and a quarter of the target's, with the full intervals (V7)", () => {
  expect(ramDamage({ body: 12, speed: 65, interval: 20 }, 8)).toEqual({ damage: 9, recoil: 5 });
  expect(ramDamage({ body: 5, speed: 19, interval: 20 }, 1)).toEqual({ damage: 3, recoil: 1 });
});
