// What the commands of a handling test, a ram and a repair share: whom a card names, and how it is rolled and posted.
import { someone } from "../../../../core/actors/rights.ts";
import type { Facts, Someone } from "../../../../core/cards/card.ts";
import { t } from "../../../../core/foundry/language.ts";
import type { Label } from "../../../../core/ledger/rules/receipt.ts";
import { addressFor } from "../../../../core/threads/audience.ts";
import { post } from "../../../../core/threads/post.ts";
import type { ProcedureType } from "../../procedures/facts.ts";
import type { Opponent } from "../../rules/procedure.ts";
import type { Runner } from "../../runner/model.ts";
import type { TestForm } from "../../tests/dialog.ts";
import { unrolledTest } from "../../tests/post.ts";
import type { TestContext } from "../../tests/prepare.ts";
import { rollTest } from "../../tests/roll.ts";
import { aboard } from "../crew.ts";
import { isVehicle, onBoard } from "../ties.ts";

export const asVictim = (actor: Actor): Opponent => ({ ...onBoard(actor), defenseRating: 0 });

/** A vehicle and everyone aboard; or someone on foot, alone. */
export const withRiders = (actor: Runner): Runner[] => [actor, ...(isVehicle(actor) ? aboard(actor) : [])];

export const drivenText = ({ actor, name }: Someone): string => actor && t("Vehicle.drivenBy", { name });

interface RollCard<T extends ProcedureType> {
  type: T;
  label: Label;
  context: TestContext;
  facts: Partial<Facts<T>>;
  /** Those who must see even a private card. */
  reaches: readonly Actor[];
  teamwork?: boolean;
  /** Asked as the cost is paid: it refuses what can no longer be afforded. */
  requireCost?: () => void;
}

export function postRoll<T extends ProcedureType>(
  actor: Runner,
  card: RollCard<T>,
  form: TestForm,
): Promise<ChatMessage>;
export async function postRoll(
  actor: Runner,
  { type, label, context, facts, reaches, teamwork, requireCost }: RollCard<ProcedureType>,
  form: TestForm,
): Promise<ChatMessage> {
  const address = addressFor(
    form.mode,
    actor.uuid,
    reaches.map(({ uuid }) => uuid),
  );
  const { roll, rolls, cost } = teamwork
    ? unrolledTest(actor, form, context)
    : await rollTest(actor, form, context, address);
  const due = (): typeof cost => {
    requireCost?.();
    return cost;
  };
  return post({ type, by: someone(actor), label, facts: { ...facts, roll }, rolls, cost: due }, address);
}
