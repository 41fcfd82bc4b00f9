// Works out an attack's ratings, damage and costs, and posts it. The attack command calls it, for its preview too.
import { nameOf } from "../../../core/actors/model.ts";
import { requireActor, someone } from "../../../core/actors/rights.ts";
import type { Facts } from "../../../core/cards/card.ts";
import { t } from "../../../core/foundry/language.ts";
import type { Mode } from "../../../core/foundry/modes.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import type { ItemOf } from "../../../core/items/model.ts";
import { add, type Change } from "../../../core/ledger/rules/receipt.ts";
import { idsOf } from "../../../core/rules/common.ts";
import { list, oneOf, wholeNumber } from "../../../core/rules/input.ts";
import { startThread } from "../../../core/threads/follow-up.ts";
import { post } from "../../../core/threads/post.ts";
import { rangeFact } from "../rules/modifiers.ts";
import { totalOf } from "../rules/score.ts";
import {
  attackRating,
  baseRating,
  edgeGoesTo,
  FIRING_MODES,
  hasFiringMode,
  RANGES,
  type FiringModeId,
  type Range,
} from "../rules/weapons.ts";
import { asRunner, type Runner } from "../runner/model.ts";
import { linesFor, poolChoiceOf, rollTest, type TestChoices, type TestContext } from "../tests/prepare.ts";
import { actionChanges, requireAction } from "./actions.ts";
import { weaponContext } from "./weapon-pool.ts";

type Weapon = ItemOf<"weapon">;

export const MOST_ENLARGEMENTS = 20;

export interface AttackChoices {
  /** The targets' uuids. */
  targets: string[];
  range: Range;
  firingMode: FiringModeId;
  /** How often full auto's area is widened, each time at a cost in Attack Rating (S17). */
  enlargements: number;
  overspend: boolean;
}

/** The bands in which this weapon can attack at all. */
export const usableRanges = (actor: Runner, weapon: Weapon): Range[] =>
  idsOf(RANGES).filter((range) => baseRating(weapon.system, range, actor.system.stats.attributes) > 0);

export interface PreparedAttack {
  facts: Omit<Facts<"attack">, "roll">;
  context: TestContext;
}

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
  const context = weaponContext(weapon, range);
  const lines = linesFor(poolChoiceOf(choices), actor.system.roller, context);
  const enlargements = wholeNumber("enlargements", choices.enlargements, 0, MOST_ENLARGEMENTS);
  const rating = attackRating(base, firingMode, enlargements, totalOf(lines, "attackRating"));
  if (rating === null)
    throw new Refusal("outOfRange", {
      weapon: name,
      range: t(`Range.${range}`),
      mode: t(`FiringMode.${firingMode}`),
    });

  const targets = [...new Set(list("targets", choices.targets, 999))].map((uuid) =>
    asRunner(requireActor(String(uuid))),
  );
  if (targets.length > firing.targets)
    throw new Refusal("tooManyTargets", { mode: t(`FiringMode.${firingMode}`), most: firing.targets });
  if (targets.some(({ uuid }) => uuid === actor.uuid)) throw new Refusal("self");
  const opponents = targets.map((target) => ({
    ...someone(target),
    defenseRating: target.system.defenseRatingWith([rangeFact(range)]),
  }));

  // Against several targets, the best Defense Rating is the one to beat.
  const best = Math.max(...opponents.map(({ defenseRating }) => defenseRating));
  const changes: Change[] = actionChanges(actor, "attack");
  if (opponents.length && edgeGoesTo(rating, best) === "attacker") changes.push({ kind: "gainEdge", by: 1 });
  if (system.capacity)
    changes.push({ ...add(`fired:${weapon.id}`, firing.rounds), below: system.capacity - firing.rounds + 1 });
  return {
    facts: {
      weapon: name,
      range,
      firingMode,
      rating,
      opponents,
      damage: Math.max(0, system.damage + firing.damage + totalOf(lines, "damage")),
      stun: system.stun,
    },
    context: { ...context, changes, opposed: true },
  };
}

/** Refuses an exotic weapon that no specialisation unlocks, and an attack with no action left for it. */
export function requireAttack(actor: Runner, weapon: Weapon, choices: AttackChoices & TestChoices): void {
  if (choices.test === "exoticWeapons" && actor.system.skills.exoticWeapons.rank && !choices.specialty) {
    throw new Refusal("exotic", { name: nameOf(actor), weapon: weapon.system.specialisation || weapon.name });
  }
  requireAction(actor, "attack", choices.overspend);
}

export function postAttack(
  actor: Runner,
  weapon: Weapon,
  choices: AttackChoices & TestChoices,
  mode: Mode,
): Promise<ChatMessage> {
  const by = someone(actor);
  const { facts, context } = prepareAttack(actor, weapon, choices);
  requireAttack(actor, weapon, choices);
  return startThread({ actor: by.actor, mode, others: choices.targets }, async (address) => {
    const { roll, ...rolled } = await rollTest(actor, choices, context, address);
    return post(
      {
        type: "attack",
        by,
        facts: { ...facts, roll },
        ...rolled,
        cost() {
          // Someone else may have spent this round's action at that instant.
          requireAction(actor, "attack", choices.overspend);
          return rolled.cost;
        },
        label: { key: "attack", name: weapon.name },
      },
      address,
    );
  });
}
