// What each status is and does (C1), and the stances that actions give (C2, C3). A status is one row here, its name and
// meaning in lang/, and its icon in packs/icons.yaml.
import { EVERY_ROLL, type ModifierRule } from "../../../core/modifiers/rules/gather.ts";
import { isIn, sum } from "../../../core/rules/common.ts";
import type { Budget } from "./actions.ts";
import type { Attribute, MachineAttribute } from "./tables.ts";

export interface StatusModifier extends Omit<ModifierRule, "domains"> {
  domains?: readonly string[];
  /** The value counts once for each level, or for each point of this attribute. */
  per?: "level" | Attribute | MachineAttribute;
  /** The lowest level that has it. */
  from?: number;
}

/** Metres on foot: for a Move, and for a Sprint before its hits. 0 means that it cannot be done. */
export interface Pace {
  move: number;
  sprint: number;
}

export interface StatusRule {
  /** Its highest level. One with none is had or not. */
  levels?: number;
  /** Its level is a rating that the cause sets, and is written in figures. */
  isRated?: boolean;
  /** The name of its other form, such as a toxin that does Stun. */
  variant?: string;
  /** How long it lasts, counting the round in which it came. With none, it lasts until it is ended. */
  rounds?: number;
  /** It is part of one fight, and is not carried into the next. */
  endsWithEncounter?: boolean;
  modifiers?: StatusModifier[];
  /** The statuses that it puts an end to. */
  ends?: string[];
  /** The most that its bearer's pace can be, and a share of what is left. */
  pace?: Partial<Pace> & { share?: number };
  /** What it takes from each round's actions. */
  costs?: "all" | Partial<Budget>;
  barsSpendingEdge?: boolean;
  /** The card of a gain that it cuts says `LE.Cut.<id>`. */
  barsGainingEdge?: boolean;
  /** A roll's dialog reminds its bearer of it, since no figure shows it. */
  warns?: boolean;
  /** Only an action or a card gives it, so the token HUD leaves it out. */
  isGiven?: boolean;
  /** The path of the actor's field that stores it, in place of the ledger. */
  field?: string;
}

/** One status as an actor has it now. */
export interface Held {
  id: string;
  level: number;
  isVariant: boolean;
  /** What it is called in this actor's case, where its usual name would be wrong. */
  name?: string;
  /** Its last round. Null if it has no end in rounds. */
  lastRound: number | null;
  /** It came outside an encounter, and ends as time passes. */
  endsWithTime: boolean;
}

export const MOST_RATING = 99;
const rated = { levels: MOST_RATING, isRated: true };

const dice = (value: number, domains: string[], more?: Partial<StatusModifier>): StatusModifier => ({
  target: "dice",
  value,
  domains,
  ...more,
});
const unlessResisting = (value: number, per?: "level"): StatusModifier =>
  dice(value, ["test"], { unless: ["resistance"], per });
const initiative = (value: number): StatusModifier => ({ target: "initiativeScore", value });

/** Three dice a level, and at the third the test fails. */
const senseLost = (domains: string[], more?: Partial<StatusModifier>): StatusModifier[] => [
  dice(-3, domains, { per: "level", ...more }),
  { target: "fails", value: 1, domains, from: 3, ...more },
];

const NEARBY = ["range:close", "range:near"];

/** Recalled: all but the figures that the manual's rulings list as confirmed. An `ask` is a key under `LE.StatusAsk`. */
export const STATUSES: Record<string, StatusRule> = {
  blinded: {
    levels: 3,
    modifiers: [
      ...senseLost(["attack"]),
      ...senseLost(["test"], { unless: ["attack", "resistance"], ask: "sight" }),
    ],
  },
  burning: { ...rated, ends: ["chilled"] },
  chilled: { rounds: 3, ends: ["burning"], modifiers: [initiative(-4), unlessResisting(-1)] },
  confused: { ...rated, modifiers: [unlessResisting(-1, "level")] },
  corrosive: { ...rated },
  // A minute is 20 rounds.
  dazed: { rounds: 20, barsSpendingEdge: true, barsGainingEdge: true, modifiers: [initiative(-4)] },
  deafened: { levels: 3, modifiers: senseLost(["action"], { unless: ["attack"], ask: "hearing" }) },
  fatigued: { levels: 3, pace: { move: 5, sprint: 10 }, modifiers: [unlessResisting(-2, "level")] },
  frightened: { modifiers: [dice(-4, ["action", "defense"], { ask: "fear" })] },
  hazed: {},
  hobbled: { pace: { share: 0.5 } },
  immobilized: {
    pace: { move: 0, sprint: 0 },
    modifiers: [
      dice(-3, ["attack"]),
      { target: "attackRating", value: -3, domains: ["attack"] },
      dice(-1, ["defense"], { per: "reaction" }),
    ],
  },
  invisible: { ...rated, variant: "improved" },
  nauseated: {},
  panicked: { warns: true },
  petrified: { costs: "all", modifiers: [{ target: "defenseRating", value: 10 }] },
  poisoned: { ...rated, variant: "stun" },
  prone: {
    pace: { move: 2, sprint: 0 },
    modifiers: [
      dice(-2, ["defense"], { when: NEARBY }),
      dice(2, ["defense"], { when: ["range:medium", "range:far", "range:extreme"] }),
      dice(-4, ["melee", "bow"]),
      { target: "attackRating", value: 2, domains: ["ranged"], unless: ["bow"] },
    ],
  },
  silent: { ...rated, variant: "improved" },
  wet: {
    ends: ["burning"],
    modifiers: [dice(-6, ["resistance"], { when: ["element:electricity", "element:cold"] })],
  },
  zapped: { rounds: 2, pace: { sprint: 0 }, modifiers: [initiative(-2), dice(-1, ["action"])] },

  // These two also follow from the monitors.
  unconscious: {},
  dead: {},

  cover: {
    levels: 4,
    endsWithEncounter: true,
    modifiers: [
      dice(1, ["defense"], { per: "level", when: ["against:ranged"] }),
      { target: "defenseRating", value: 1, per: "level" },
      dice(-2, ["attack"], { from: 4 }),
    ],
  },
  surprised: { rounds: 1, costs: "all", barsSpendingEdge: true },
  // It lasts through the next round, and is lost if that one goes by with neither aiming nor attacking.
  aiming: { ...rated, isGiven: true, rounds: 2, modifiers: [dice(1, ["ranged"], { per: "level" })] },
  fullDefense: { isGiven: true, rounds: 1, modifiers: [dice(1, ["defense"], { per: "willpower" })] },
  disarmed: { isGiven: true, endsWithEncounter: true, warns: true },
  // A counterspell's shield holds for as long as its maker has this (M9).
  shielding: { isGiven: true },
  // What a round of nausea comes to, after a failure and after a success.
  retching: { isGiven: true, rounds: 1, costs: "all" },
  queasy: { isGiven: true, rounds: 1, costs: { minor: 1 } },

  // The two ways on to the astral plane (M16).
  perceiving: { isGiven: true },
  projecting: { isGiven: true, field: "system.astralForm" },

  // What befalls a persona (X8, X10). The level of dumpshock is its minutes, which end as time passes.
  fullMatrixDefense: {
    isGiven: true,
    rounds: 1,
    modifiers: [dice(1, ["matrixDefense"], { per: "firewall" })],
  },
  linkLocked: { isGiven: true },
  offline: { isGiven: true, rounds: 2 },
  dumpshock: { ...rated, isGiven: true, barsSpendingEdge: true, barsGainingEdge: true },
};

/** Recalled: that a Sprint takes the place of a Move. */
export const PACE: Pace & { perHit: number } = { move: 10, sprint: 15, perHit: 1 };

/** A status that a module has given, or a later release, has no row here and does nothing. */
export const ruleOf = (id: string): StatusRule => (isIn(STATUSES, id) && STATUSES[id]) || {};

export const levelIn = (held: readonly Held[], id: string): number =>
  held.find((status) => status.id === id)?.level ?? 0;

/** What one status does to rolls and figures. Before the attributes are known, what goes by them is left out. */
export const statusRules = (
  { id, level }: Pick<Held, "id" | "level">,
  attributes?: Partial<Record<Attribute | MachineAttribute, number>>,
): ModifierRule[] =>
  (ruleOf(id).modifiers ?? []).flatMap(({ per, from = 1, value, domains = [EVERY_ROLL], ...rule }) => {
    const times = per === "level" ? level : per ? (attributes?.[per] ?? 0) : 1;
    return level >= from && times ? { ...rule, domains, value: value * times } : [];
  });

/** How far these statuses let their bearer go on foot. Halves round up. */
export function paceOf(held: readonly Held[]): Pace & { share: number } {
  const limits = held.map(({ id }) => ruleOf(id).pace ?? {});
  const share = Math.min(1, ...limits.map((limit) => limit.share ?? 1));
  const most = (kind: keyof Pace): number =>
    Math.min(PACE[kind], ...limits.map((limit) => limit[kind] ?? Infinity));
  return { move: Math.ceil(most("move") * share), sprint: most("sprint"), share };
}

/** A Sprint's metres with its hits. */
export const sprinted = ({ sprint, share }: { sprint: number; share: number }, hits: number): number =>
  Math.ceil((sprint + PACE.perHit * hits) * share);

/** What is left of a round's budget under these statuses. */
export function budgetUnder(budget: Budget, held: readonly Held[]): Budget {
  const costs = held.map(({ id }) => ruleOf(id).costs ?? {});
  const left = (size: keyof Budget): number =>
    Math.max(0, budget[size] - sum(costs.map((cost) => (cost === "all" ? Infinity : (cost[size] ?? 0)))));
  return { major: left("major"), minor: left("minor") };
}
