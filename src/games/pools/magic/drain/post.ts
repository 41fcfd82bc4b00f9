// Rolls and posts a use of Magic, and then its roller's resistance to the Drain, so that one click makes both.
import { someone } from "../../../../core/actors/rights.ts";
import type { Facts } from "../../../../core/cards/card.ts";
import { field } from "../../../../core/forms/common-fields.ts";
import type { FormField } from "../../../../core/forms/fields.ts";
import { t } from "../../../../core/foundry/language.ts";
import { attempt } from "../../../../core/foundry/refusal.ts";
import type { Label } from "../../../../core/ledger/rules/receipt.ts";
import { addressFor } from "../../../../core/threads/audience.ts";
import { post, type Cost } from "../../../../core/threads/post.ts";
import { actionCost, lacksAction, requireAction } from "../../combat/actions.ts";
import { requirePoolThread, type ProcedureType } from "../../procedures/facts.ts";
import { respond } from "../../procedures/reply-commands.ts";
import { rollsDue } from "../../rules/thread.ts";
import type { Runner } from "../../runner/model.ts";
import type { TestForm } from "../../tests/dialog.ts";
import { rollTest, TEST_DEFAULTS, type TestContext } from "../../tests/prepare.ts";
import { drainPool } from "../rules/traditions.ts";

export interface DrainChoices {
  /** Take the action even with none left. */
  overspend: boolean;
  /** Leaves the Drain roll to its button on the card, whose dialog can buy Edge before it. */
  drainLater: boolean;
}

export const DRAIN_CHOICES: DrainChoices = { overspend: false, drainLater: false };

/** The fields for those choices. */
export const drainChoiceFields = (actor: Runner, action: string, hasDrain = true): (FormField | false)[] => [
  lacksAction(actor, action) && field("checkbox", "overspend", { label: t("Healing.noAction") }),
  hasDrain && field("checkbox", "drainLater", { more: true, hint: t("Drain.laterHint") }),
];

export interface MagicRoll<T extends ProcedureType> {
  type: T;
  label: Label;
  action: string;
  /** Made with `withAction`. */
  context: TestContext;
  /** Its own facts, and its `opponents` if they are actors. The rest of `drainFields` is filled in here. */
  facts: Partial<Facts<T>>;
  /** An opposition that is no actor, whose dice are thrown here too. */
  opposition?: { name: string; dice: number };
  /** The uuids of those who must see even a private card. */
  others?: readonly string[];
}

/** The same context, which pays for this action first. */
export const withAction = (actor: Runner, action: string, context: TestContext): TestContext => ({
  ...context,
  changes: [...actionCost(actor, action), ...(context.changes ?? [])],
});

/** A procedure with no `drainStep` can be posted here too, and then has no Drain. */
export function postWithDrain<T extends ProcedureType>(
  actor: Runner,
  roll: MagicRoll<T>,
  form: TestForm & DrainChoices,
): Promise<ChatMessage>;
export async function postWithDrain(
  actor: Runner,
  { type, label, action, context, facts, opposition, others }: MagicRoll<ProcedureType>,
  form: TestForm & DrainChoices,
): Promise<ChatMessage> {
  const address = addressFor(form.mode, actor.uuid, others);
  const own = await rollTest(actor, form, context, address);
  const theirs =
    opposition && (await rollTest(null, { ...TEST_DEFAULTS, dice: opposition.dice }, {}, address));
  const posting = {
    type,
    by: someone(actor),
    label,
    facts: {
      ...facts,
      roll: own.roll,
      resists: drainPool(actor.system),
      magic: actor.system.stats.attributes.magic,
      ...(theirs && {
        answer: theirs.roll,
        opponents: [{ actor: "", name: opposition.name, defenseRating: 0 }],
      }),
    },
    rolls: [...own.rolls, ...(theirs?.rolls ?? [])],
    cost(): Cost {
      // Someone else may have spent this round's action at that instant.
      requireAction(actor, action, form.overspend);
      return own.cost;
    },
  };
  const message = await post(posting, address);
  // If this fails, the first roll still stands, and its card has a button for the Drain.
  await attempt(() => {
    const isDue = rollsDue(requirePoolThread(message, true).state).some(({ role }) => role === "drain");
    return isDue && !form.drainLater && respond("drain", message, actor, { dialog: false });
  });
  return message;
}
