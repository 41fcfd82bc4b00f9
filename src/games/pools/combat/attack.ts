// Works out an attack's ratings, damage and costs, for its dialog's preview and for post.ts alike.
import { nameOf } from "../../../core/actors/model.ts";
import { requireActor, someone } from "../../../core/actors/rights.ts";
import type { Facts } from "../../../core/cards/card.ts";
import { t } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import type { ItemOf } from "../../../core/items/model.ts";
import { add, type Change } from "../../../core/ledger/rules/receipt.ts";
import { idsOf } from "../../../core/rules/common.ts";
import { list, oneOf, wholeNumber } from "../../../core/rules/input.ts";
import { requirePlane } from "../magic/astral/planes.ts";
import { firedCounter } from "../rules/ammunition.ts";
import { factsAgainst } from "../rules/attack-procedure.ts";
import { totalOf } from "../rules/score.ts";
import {
  attackRating,
  baseRating,
  edgeEarnedBy,
  FIRING_MODES,
  hasFiringMode,
  isMelee,
  RANGES,
  type Range,
} from "../rules/weapons.ts";
import { asRunner, type Runner } from "../runner/model.ts";
import { linesFor, poolChoiceOf, type TestChoices, type TestContext } from "../tests/prepare.ts";
import { requireControl } from "../vehicles/control.ts";
import { actionCost, requireAction } from "./actions.ts";
import { effectsOf, type AttackChoices, type TacticEffect } from "./tactics.ts";
import { weaponContext } from "./weapon-pool.ts";

type Weapon = ItemOf<"weapon">;

export const MOST_ENLARGEMENTS = 20;
const MOST_SHARES = 20;

export interface PreparedAttack {
  facts: Omit<Facts<"attack">, "roll" | "moreFaces" | "driver" | "immune">;
  context: TestContext;
  /** The attack's own action, and those of its tactics. */
  actions: string[];
  /** How often the pool is rolled: once, or in Multiple Attacks once for each target. */
  times: number;
}

/** Multiple Attacks are made one shot or burst at a time, so a mode with several targets has no use for them. */
export const mostTargets = ({ firingMode, multiple }: AttackChoices): number =>
  multiple && FIRING_MODES[firingMode].targets === 1 ? MOST_SHARES : FIRING_MODES[firingMode].targets;

function requireTargets(actor: Runner, choices: AttackChoices): Runner[] {
  const targets = [...new Set(list("targets", choices.targets, 999))].map((uuid) =>
    asRunner(requireActor(String(uuid))),
  );
  const mode = t(`FiringMode.${choices.firingMode}`);
  if (targets.length > mostTargets(choices))
    throw new Refusal("tooManyTargets", { mode, most: mostTargets(choices) });
  if (targets.some(({ uuid }) => uuid === actor.uuid)) throw new Refusal("self");
  return targets;
}

/** The weapon's situation, with what the tactics bring to it. Only an `aimable` attack can call a shot. */
function contextOf(weapon: Weapon, range: Range, effects: readonly TacticEffect[]): TestContext {
  const context = weaponContext(weapon, range);
  return {
    ...context,
    facts: [...(context.facts ?? []), "aimable", ...effects.flatMap(({ facts = [] }) => facts)],
    modifiers: effects.flatMap(({ modifiers = [] }) => modifiers),
    opposed: true,
  };
}

export const opponentsOf = (
  facts: PreparedAttack["facts"],
  targets: readonly Runner[],
): PreparedAttack["facts"]["opponents"] =>
  targets.map((target) => ({
    ...someone(target),
    defenseRating: target.system.defenseRatingWith(factsAgainst(facts)),
  }));

/** Against several targets, the best Defense Rating is the one to beat. */
export function edgeEarned(facts: PreparedAttack["facts"]): Change[] {
  const ratings = facts.opponents.map(({ defenseRating }) => defenseRating);
  const by = facts.forfeitsEdge
    ? 0
    : edgeEarnedBy("attacker", facts, ratings.length ? Math.max(...ratings) : null);
  return by ? [{ kind: "gainEdge", by }] : [];
}

const roundsFired = ({ id, system: { capacity } }: Weapon, rounds: number): Change[] =>
  capacity ? [{ ...add(firedCounter(id), rounds), below: capacity - rounds + 1 }] : [];

/** The ratings, the damage, and what the attack costs and earns before any die is rolled (S13, S17). */
export function prepareAttack(
  actor: Runner,
  weapon: Weapon,
  choices: AttackChoices & TestChoices,
): PreparedAttack {
  const { system, name } = weapon;
  const range = oneOf("range", choices.range, idsOf(RANGES));
  const firingMode = oneOf(
    "firingMode",
    choices.firingMode,
    idsOf(FIRING_MODES).filter((id) => hasFiringMode(system, id)),
  );
  const firing = FIRING_MODES[firingMode];
  const base = baseRating(system, range, actor.system.stats.attributes);
  const effects = effectsOf({ actor, weapon, choices });
  const context = contextOf(weapon, range, effects);
  const lines = linesFor(poolChoiceOf(choices), actor.system.roller, context);
  const enlargements = wholeNumber("enlargements", choices.enlargements, 0, MOST_ENLARGEMENTS);
  const rating = attackRating(base, firingMode, enlargements, totalOf(lines, "attackRating"));
  if (rating === null)
    throw new Refusal("outOfRange", {
      weapon: name,
      range: t(`Range.${range}`),
      mode: t(`FiringMode.${firingMode}`),
    });

  const facts: PreparedAttack["facts"] = {
    weapon: name,
    range,
    firingMode,
    rating,
    opponents: [],
    damage: Math.max(0, system.damage + firing.damage + totalOf(lines, "damage")),
    stun: system.stun,
    element: system.element,
    isMelee: isMelee(system),
    isMagical: totalOf(lines, "magical") > 0,
    isAstral: false,
    forfeitsEdge: false,
    favours: "",
    tactics: effects.flatMap(({ named }) => named ?? []),
  };
  for (const { card } of effects) Object.assign(facts, card);
  const targets = requireTargets(actor, choices);
  requirePlane("physical", name, actor, targets);
  facts.opponents = opponentsOf(facts, targets);

  const times = context.facts?.includes("multiple") ? facts.opponents.length : 1;
  const actions = ["attack", ...effects.flatMap((effect) => effect.actions ?? [])];
  const changes = [
    ...actions.flatMap((action) => actionCost(actor, action)),
    ...edgeEarned(facts),
    ...roundsFired(weapon, firing.rounds * times),
    ...effects.flatMap((effect) => effect.changes ?? []),
  ];
  const shares = choices.boost === "anticipation" ? 1 : times;
  return { facts, actions, times, context: { ...context, changes, shares } };
}

/** Refuses an exotic weapon that no specialisation unlocks, and an attack with no action left for it. */
export function requireAttack(
  actor: Runner,
  weapon: Weapon,
  choices: AttackChoices & TestChoices,
  prepared?: PreparedAttack,
): void {
  requireControl(actor);
  if (choices.test === "exoticWeapons" && actor.system.skills.exoticWeapons.rank && !choices.specialty) {
    throw new Refusal("exotic", { name: nameOf(actor), weapon: weapon.system.specialisation || weapon.name });
  }
  requireAction(actor, (prepared ?? prepareAttack(actor, weapon, choices)).actions, choices.overspend);
}
