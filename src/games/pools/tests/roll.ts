// Throws the dice of a pool that prepare.ts has worked out, and gives all that its card is posted with.
import type { Facts } from "../../../core/cards/card.ts";
import type { Label } from "../../../core/ledger/rules/receipt.ts";
import { termLine } from "../../../core/modifiers/rules/gather.ts";
import type { Address } from "../../../core/threads/audience.ts";
import type { Cost } from "../../../core/threads/post.ts";
import { throwPool } from "../dice/throws.ts";
import { teamworkCap } from "../rules/pool.ts";
import { scoreRoll } from "../rules/score.ts";
import type { Runner } from "../runner/model.ts";
import {
  prepareTest,
  requireTestReady,
  testLabel,
  type PreparedTest,
  type TestChoices,
  type TestContext,
} from "./prepare.ts";

export interface RolledTest {
  label: Label;
  cost: Cost;
  rolls: Roll[];
  roll: Facts<"response">["roll"];
}

export async function throwPrepared(
  { roll, thrown }: PreparedTest,
  blind: boolean,
): Promise<Pick<RolledTest, "roll" | "rolls">> {
  const { rolls, faces } = await throwPool(roll.method === "roll" ? thrown : { dice: 0, wild: 0 }, blind);
  return { rolls, roll: { ...roll, faces } };
}

export async function rollTest(
  actor: Runner | null,
  choices: TestChoices,
  context: TestContext,
  { blind }: Address,
): Promise<RolledTest> {
  const prepared = prepareTest(actor, choices, context);
  requireTestReady(actor, prepared, context);
  const first = await throwPrepared(prepared, blind);
  const rolled = { label: testLabel(prepared.roll.choice), cost: prepared.cost };
  if (choices.boost !== "bigSpeech" || !actor) return { ...rolled, ...first };

  // In a Big Speech, the first roll assists a second (C10).
  const dice = Math.min(scoreRoll(first.roll).hits, teamworkCap(first.roll.choice, actor.system.roller));
  const modifiers = [...(context.modifiers ?? []), termLine("dice", "Boost.bigSpeech", dice)];
  const second = await throwPrepared(prepareTest(actor, choices, { ...context, modifiers }), blind);
  return { ...rolled, ...second, rolls: [...first.rolls, ...second.rolls] };
}
