// The tables of vehicles: modes of control, orders, crafts and autosofts, and what a machine shrugs off (V1, V4 to V6).
import { byId, isIn } from "../../../../core/rules/common.ts";
import { specialtyFor } from "../../rules/pool.ts";
import type { SkillRank } from "../../rules/runner.ts";
import type { Specialty } from "../../rules/tables.ts";

export const CONTROL_MODES = ["manual", "remote", "jumpedIn", "autonomous"] as const;
export type ControlMode = (typeof CONTROL_MODES)[number];

/** Those that a sheet can choose. Jumping in is an action of the rigger's. */
export const CHOSEN_MODES = CONTROL_MODES.filter((mode) => mode !== "jumpedIn");

/** What drones can be told. Only the first rolls anything. */
export const ORDERS = ["attack", "follow", "scout", "hold"];

/** The names that a specialisation in each sort of craft goes by. */
export const CRAFTS = {
  ground: ["Ground Craft", "Ground Vehicles", "Bodenfahrzeuge"],
  air: ["Aircraft", "Luftfahrzeuge"],
  water: ["Watercraft", "Wasserfahrzeuge"],
};

export const craftSpecialty = (piloting: SkillRank, craft: string): Specialty | "" =>
  isIn(CRAFTS, craft) ? specialtyFor(piloting, CRAFTS[craft]) : "";

/** An autonomous vehicle's skills (V6). */
export const AUTOSOFTS = ["clearsight", "evasion", "maneuvering", "stealth", "targeting"] as const;
export type Autosoft = (typeof AUTOSOFTS)[number];

export const VEHICLE_RULES = {
  /** Recalled: a vehicle runs one autosoft for so many points of Pilot, rounded up. */
  pilotPerAutosoft: 2,
  /** Recalled: what a console takes off noise for each point of its rating. */
  noisePerConsoleRating: 1,
  /** Recalled: the elements whose Stun harms a vehicle. */
  stunnedBy: ["electricity"],
  dronesPerConsoleRating: 3,
  mostControlRig: 3,
  controlRigEdge: 1,
  initiativePerPilot: 2,
  initiativeDice: 3,
  /** The only statuses that a machine can have. */
  statuses: [
    "blinded",
    "burning",
    "chilled",
    "corrosive",
    "deafened",
    "immobilized",
    "invisible",
    "silent",
    "wet",
    "zapped",
    "dead",
    "cover",
    "surprised",
    "aiming",
    "disarmed",
    "offline",
  ],
};

export const autosoftSlots = (pilot: number): number => Math.ceil(pilot / VEHICLE_RULES.pilotPerAutosoft);

interface Rated {
  autosoft: string;
  rating: number;
}

/** Of those that are switched on, the best of each kind run, as far as there are slots. */
export const runningAutosofts = <A extends Rated>(switchedOn: readonly A[], pilot: number): A[] =>
  switchedOn
    .toSorted((a, b) => b.rating - a.rating)
    .filter((one, index, all) => all.findIndex(({ autosoft }) => autosoft === one.autosoft) === index)
    .slice(0, autosoftSlots(pilot));

/** The best of a kind counts, and a missing one is 0 (V6). */
export const autosoftRatings = (running: readonly Rated[]): Record<Autosoft, number> =>
  byId(AUTOSOFTS, (id) =>
    Math.max(0, ...running.map(({ autosoft, rating }) => (autosoft === id ? rating : 0))),
  );

export const ignoresDamage = ({ stun, element = "" }: { stun: boolean; element?: string }): boolean =>
  stun && !VEHICLE_RULES.stunnedBy.includes(element);
