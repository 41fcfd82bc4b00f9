// The figures of a handling test, a ram and a crash (V3, V7, V8). crashes.ts plays them.
import { gather } from "../../../../core/modifiers/rules/gather.ts";
import { byId, idsOf } from "../../../../core/rules/common.ts";
import { oneOf, wholeNumber } from "../../../../core/rules/input.ts";
import { woundModifiers } from "../../rules/modifiers.ts";
import { buildPool, situationOf } from "../../rules/pool.ts";
import { BOXES_PER_WOUND, plainRoller } from "../../rules/runner.ts";
import { ATTRIBUTES, POOL_SKILLS } from "../../rules/tables.ts";
import { thresholdFor } from "../../rules/test-procedure.ts";
import { intervalsAt, speedModifiers } from "./speed.ts";
import { vehicleRoller } from "./roller.ts";
import { autosoftRatings, CONTROL_MODES, type ControlMode } from "./vehicle.ts";

/** Recalled: each is so much for one point of damage. A remainder counts as a point (ruling). */
export const COLLISIONS = { crashSpeed: 10, rammersBody: 2, targetsBody: 4 };

export const crashDamage = (speed: number): number => Math.ceil(speed / COLLISIONS.crashSpeed);

/** What a ram does before net hits, and what it does to the rammer. */
export function ramDamage(
  rammer: { body: number; speed: number; interval: number },
  targetsBody: number,
): { damage: number; recoil: number } {
  const intervals = intervalsAt(rammer.speed, rammer.interval);
  return {
    damage: Math.ceil(rammer.body / COLLISIONS.rammersBody) + intervals,
    recoil: Math.ceil(targetsBody / COLLISIONS.targetsBody) + intervals,
  };
}

/** What modifiers know a handling test by. */
export const HANDLING = { domains: ["handling"], targets: ["threshold"] };

/** A figure that is left out is 0. */
export interface HandlingInput {
  mode: ControlMode;
  /** The driver's. */
  piloting?: number;
  reaction?: number;
  intuition?: number;
  controlRig?: number;
  /** It costs dice by remote control. */
  noise?: number;
  /** The vehicle's. */
  maneuvering?: number;
  pilot?: number;
  handling: number;
  speedInterval: number;
  speed?: number;
  /** The boxes on its monitor. */
  damage?: number;
}

export interface HandlingResult {
  dice: number;
  threshold: number;
}

/** The pool and the threshold that a vehicle with these figures has in play (V1 to V5). */
export function handlingTest(input: HandlingInput): HandlingResult {
  const mode = oneOf("mode", input.mode, CONTROL_MODES);
  const figure = (id: Exclude<keyof HandlingInput, "mode">): number => wholeNumber(id, input[id] ?? 0, 0, 99);
  const handling = wholeNumber("handling", input.handling);
  const speed = wholeNumber("speed", input.speed ?? 0);
  const interval = wholeNumber("speedInterval", input.speedInterval);

  const driver = plainRoller({
    attributes: byId(ATTRIBUTES, (id) => ({
      base: id === "reaction" || id === "intuition" ? figure(id) : 0,
      bonus: 0,
    })),
    skills: byId(idsOf(POOL_SKILLS), () => ({
      rank: figure("piloting"),
      bonus: 0,
      specialisation: "",
      expertise: "",
    })),
    initiative: { bonus: 0, dice: 1, astral: false },
    defenseBonus: 0,
    physical: { value: 0, bonus: 0 },
    stun: { value: 0, bonus: 0 },
  });
  const wounds = woundModifiers(Math.floor(figure("damage") / BOXES_PER_WOUND));
  const roller = vehicleRoller(
    {
      ...driver,
      stats: { ...driver.stats, machine: { pilot: figure("pilot") } },
      modifiers: [...wounds, ...speedModifiers(speed, interval)],
    },
    {
      mode,
      driver: mode === "autonomous" ? null : driver,
      autosofts: autosoftRatings([{ autosoft: "maneuvering", rating: figure("maneuvering") }]),
      controlRig: figure("controlRig"),
      noise: figure("noise"),
    },
  );
  const nothingElse = { attribute: "", second: "", specialty: "", dice: 0, tries: 0, wild: 0 };
  const choice = { ...nothingElse, test: "piloting", wounds: true, without: [], modifiers: [] };
  const lines = gather(roller.modifiers, "threshold", situationOf(choice, roller)).lines.map(
    ({ target, source, value }) => ({ target, ...source, value }),
  );
  return { dice: buildPool(choice, roller).size, threshold: Number(thresholdFor(handling, { lines })) };
}
