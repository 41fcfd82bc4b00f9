// Rolls and posts an attack that attack.ts has worked out.
import { someone } from "../../../core/actors/rights.ts";
import { actorAt } from "../../../core/foundry/documents.ts";
import type { Mode } from "../../../core/foundry/modes.ts";
import type { ItemOf } from "../../../core/items/model.ts";
import { startThread } from "../../../core/threads/follow-up.ts";
import { post } from "../../../core/threads/post.ts";
import type { Runner } from "../runner/model.ts";
import { prepareTest, type TestChoices } from "../tests/prepare.ts";
import { rollTest, throwPrepared } from "../tests/roll.ts";
import { ignoresDamage } from "../vehicles/rules/vehicle.ts";
import { driverOf, isVehicle } from "../vehicles/ties.ts";
import { costWithActions } from "./actions.ts";
import { prepareAttack, requireAttack, type PreparedAttack } from "./attack.ts";
import type { AttackChoices } from "./tactics.ts";

export function postAttack(
  actor: Runner,
  weapon: ItemOf<"weapon">,
  choices: AttackChoices & TestChoices,
  mode: Mode,
): Promise<ChatMessage> {
  const prepared = prepareAttack(actor, weapon, choices);
  requireAttack(actor, weapon, choices, prepared);
  return postPrepared(actor, prepared, choices, mode);
}

/** Rolls and posts any attack, with a weapon or without. */
export function postPrepared(
  actor: Runner,
  { facts, context, actions, times }: PreparedAttack,
  choices: TestChoices & Pick<AttackChoices, "overspend">,
  mode: Mode,
): Promise<ChatMessage> {
  const by = someone(actor);
  const others = facts.opponents.map((opponent) => opponent.actor);
  const driver = driverOf(actor);
  const immune = ignoresDamage(facts) ? others.filter((uuid) => isVehicle(actorAt(uuid))) : [];
  return startThread({ actor: by.actor, mode, others }, async (address) => {
    const { roll, rolls, cost } = await rollTest(actor, choices, context, address);
    const moreFaces = [];
    for (let made = 1; made < times; made++) {
      const more = await throwPrepared(prepareTest(actor, choices, context), address.blind);
      moreFaces.push(more.roll.faces);
      rolls.push(...more.rolls);
    }
    return post(
      {
        type: "attack",
        by,
        facts: { ...facts, roll, moreFaces, driver, immune },
        rolls,
        cost: costWithActions(actor, actions, choices.overspend, cost),
        label: { key: "attack", name: facts.weapon },
      },
      address,
    );
  });
}
