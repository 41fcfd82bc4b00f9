// A vehicle's figures and pools, which go by who drives it (V1, V4 to V6).
import {
  gather,
  modifierLine,
  termLine,
  withinLimits,
  type Gathered,
  type Modifier,
} from "../../../../core/modifiers/rules/gather.ts";
import { byId, idsOf, isIn } from "../../../../core/rules/common.ts";
import { ATTACK_TARGETS, DICE_TARGETS } from "../../rules/modifiers.ts";
import { specialtyFor, VEHICLE_TEST, type StandIn } from "../../rules/pool.ts";
import { MOST_INITIATIVE_DICE, type Roller, type SkillRank } from "../../rules/runner.ts";
import type { PoolAttribute, PoolSkill, Specialty } from "../../rules/tables.ts";
import { CONTROL_RIG } from "../../rules/test-procedure.ts";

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

interface VehiclePool {
  /** The driver's skill, and its attribute by hand or by remote, and when jumped in. */
  skill: PoolSkill;
  driven: PoolAttribute;
  jumpedIn: PoolAttribute;
  autosoft: Autosoft;
  autonomous: PoolAttribute;
}

const row = (
  skill: PoolSkill,
  driven: PoolAttribute,
  jumpedIn: PoolAttribute,
  autosoft: Autosoft,
  autonomous: PoolAttribute,
): VehiclePool => ({ skill, driven, jumpedIn, autosoft, autonomous });

/** By the test that each stands in for. Engineering is that of its weapons (V4, S12). */
export const VEHICLE_POOLS = {
  piloting: row("piloting", "reaction", "intuition", "maneuvering", "pilot"),
  defense: row("piloting", "reaction", "intuition", "evasion", "pilot"),
  engineering: row("engineering", "logic", "logic", "targeting", "sensor"),
  stealth: row("stealth", "agility", "logic", "stealth", "pilot"),
  perception: row("perception", "intuition", "intuition", "clearsight", "sensor"),
};

/** Who or what is at the controls. */
export interface Controls {
  mode: ControlMode;
  /** Null while it is autonomous. */
  driver: Roller | null;
  autosofts: Record<Autosoft, number>;
  controlRig: number;
  noise: number;
}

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

const onVehicleTests = (modifier: Modifier): Modifier => ({
  ...modifier,
  when: [...(modifier.when ?? []), VEHICLE_TEST],
});

/** More dice, and lower thresholds (V5). */
export const rigModifiers = (rating: number): Modifier[] =>
  [modifierLine("dice", CONTROL_RIG, rating), modifierLine("threshold", CONTROL_RIG, -rating)].map(
    onVehicleTests,
  );

/** How the driver lies, hides or aims in person is nothing to the vehicle. */
const OF_THE_BODY = /^Status\.(prone|cover|aiming|immobilized)\b/;
const LENT_TARGETS = [...DICE_TARGETS, ...ATTACK_TARGETS, "threshold"];

function controlModifiers({ mode, driver, controlRig, noise }: Controls): Modifier[] {
  const lent = (driver?.modifiers ?? []).filter(
    ({ target, source }) => LENT_TARGETS.includes(target) && !OF_THE_BODY.test(source.name),
  );
  // A defence ignores noise (X5).
  const remote = { ...termLine("dice", "Noise.title", -noise), domains: ["action"] };
  return [
    ...[...lent, ...(mode === "remote" ? [remote] : [])].map(onVehicleTests),
    ...(mode === "jumpedIn" ? rigModifiers(controlRig) : []),
  ];
}

const autosoftLine = (target: string, id: Autosoft, { autosofts }: Controls): Modifier =>
  termLine(target, `Autosoft.${id}`, autosofts[id]);

function standInFor(pool: VehiclePool, controls: Controls): StandIn {
  if (!controls.driver)
    return { line: autosoftLine("dice", pool.autosoft, controls), attribute: pool.autonomous };
  return { skill: pool.skill, attribute: controls.mode === "jumpedIn" ? pool.jumpedIn : pool.driven };
}

/** What a vehicle rolls with. `own` has its damage, its speed and its Items. */
export function vehicleRoller(own: Roller, controls: Controls): Roller {
  const damage = { kind: "vehicleDamage", name: "" };
  return {
    skills: (controls.driver ?? own).skills,
    stats: own.stats,
    standIns: byId(idsOf(VEHICLE_POOLS), (test) => standInFor(VEHICLE_POOLS[test], controls)),
    modifiers: [
      ...controlModifiers(controls),
      ...own.modifiers.map((one) => (one.source.kind === "wounds" ? { ...one, source: damage } : one)),
    ],
  };
}

/** The driver's Piloting, or the Maneuvering autosoft. */
const skillLine = (target: string, controls: Controls): Modifier =>
  controls.driver
    ? modifierLine(target, "skill", controls.driver.skills.piloting.rank, "piloting")
    : autosoftLine(target, "maneuvering", controls);

export const vehicleDefense = (
  armor: number,
  controls: Controls,
  modifiers: readonly Modifier[],
  facts?: readonly string[],
): Gathered =>
  gather(
    [skillLine("defenseRating", controls), termLine("defenseRating", "Field.armour", armor), ...modifiers],
    "defenseRating",
    { facts },
  );

export function rammingRating(vehicle: { pilot: number; sensor: number }, controls: Controls): Gathered {
  const id = controls.driver ? "sensor" : "pilot";
  const lines = [
    skillLine("attackRating", controls),
    modifierLine("attackRating", "attribute", vehicle[id], id),
  ];
  return gather(lines, "attackRating");
}

/** An autonomous vehicle's. A driven one has its driver's. */
export function pilotInitiative(
  pilot: number,
  modifiers: readonly Modifier[],
): Record<"initiative" | "initiativeDice", Gathered> {
  const figure = (target: string, kind: string, value: number, name?: string): Gathered =>
    gather([modifierLine(target, kind, value, name), ...modifiers], target);
  return {
    initiative: figure("initiative", "twice", pilot * VEHICLE_RULES.initiativePerPilot, "pilot"),
    initiativeDice: withinLimits(
      figure("initiativeDice", "base", VEHICLE_RULES.initiativeDice),
      1,
      MOST_INITIATIVE_DICE,
    ),
  };
}
