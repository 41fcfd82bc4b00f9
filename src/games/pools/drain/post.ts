// Rolls and posts a use of Magic or Resonance, and then its roller's resistance to the Drain or Fading,
// so that one click makes both.
import { someone } from "../../../core/actors/rights.ts";
import type { Facts } from "../../../core/cards/card.ts";
import { field } from "../../../core/forms/common-fields.ts";
import type { FormField } from "../../../core/forms/fields.ts";
import { t } from "../../../core/foundry/language.ts";
import { attempt } from "../../../core/foundry/refusal.ts";
import type { Label } from "../../../core/ledger/rules/receipt.ts";
import { addressFor } from "../../../core/threads/audience.ts";
import { post, type Cost } from "../../../core/threads/post.ts";
import { actionCost, overspendField, requireAction } from "../combat/actions.ts";
import { requirePoolThread, type ProcedureType } from "../procedures/facts.ts";
import { respond } from "../procedures/reply-commands.ts";
import { STRAINS, type Strain } from "../rules/drain.ts";
import { rollsDue } from "../rules/thread.ts";
import type { Runner } from "../runner/model.ts";
import type { TestForm } from "../tests/dialog.ts";
import { TEST_DEFAULTS, type TestContext } from "../tests/prepare.ts";
import { rollTest, type RolledTest } from "../tests/roll.ts";
import { poolAgainst } from "./price.ts";

/**
 * `overspend` takes the action even with none left. `drainLater` or `fadingLater` leaves that roll to its button on the
 * card, whose dialog can buy Edge before it.
 */
export type DrainChoices<S extends Strain = "drain"> = Record<"overspend" | `${S}Later`, boolean>;
export type AnyDrainChoices = DrainChoices | DrainChoices<"fading">;

export const DRAIN_CHOICES: DrainChoices = { overspend: false, drainLater: false };
export const FADING_CHOICES: DrainChoices<"fading"> = { overspend: false, fadingLater: false };

/** The fields for those choices. */
export const drainChoiceFields = (
  actor: Runner,
  action: string,
  strain: Strain | null,
): (FormField | false)[] => [
  action !== "" && overspendField(actor, action),
  strain !== null && field("checkbox", `${strain}Later`, { more: true, hint: t("Drain.laterHint") }),
];

export interface DrainingRoll<T extends ProcedureType> {
  type: T;
  label: Label;
  /** "" for what takes longer than a round. */
  action: string;
  /** Made with `withAction`. */
  context: TestContext;
  /** Its own facts, and its `opponents` if they are actors. The rest of `drainFields` is filled in here. */
  facts: Partial<Facts<T>>;
  /** An opposition that is no actor, whose dice are thrown here too. */
  opposition?: { name: string; dice: number };
  /** Opponents who are actors, but oppose as objects do. Their dice are thrown here too, and kept in `answers`. */
  objects?: readonly { actor: string; dice: number }[];
  /** The uuids of those who must see even a private card. */
  others?: readonly string[];
}

/** The same context, which pays for this action first. */
export const withAction = (actor: Runner, action: string, context: TestContext): TestContext => ({
  ...context,
  changes: [...(action ? actionCost(actor, action) : []), ...(context.changes ?? [])],
});

/** The form's choices say which strain it is. A procedure with no `drainStep` can be posted here too, and then has no Drain. */
export function postWithDrain<T extends ProcedureType>(
  actor: Runner,
  roll: DrainingRoll<T>,
  form: TestForm & AnyDrainChoices,
): Promise<ChatMessage>;
export async function postWithDrain(
  actor: Runner,
  { type, label, action, context, facts, opposition, objects = [], others }: DrainingRoll<ProcedureType>,
  form: TestForm & AnyDrainChoices,
): Promise<ChatMessage> {
  const [strain, isLater] =
    "fadingLater" in form ? (["fading", form.fadingLater] as const) : (["drain", form.drainLater] as const);
  const { limit } = STRAINS[strain];
  const address = addressFor(form.mode, actor.uuid, others);
  const own = await rollTest(actor, form, context, address);
  const rollBare = (dice: number): Promise<RolledTest> =>
    rollTest(null, { ...TEST_DEFAULTS, dice }, {}, address);
  const theirs = opposition && (await rollBare(opposition.dice));
  const thrown: (RolledTest & { actor: string })[] = [];
  for (const object of objects) thrown.push({ ...object, ...(await rollBare(object.dice)) });
  const posting = {
    type,
    by: someone(actor),
    label,
    facts: {
      ...facts,
      roll: own.roll,
      resists: poolAgainst(strain, actor),
      [limit]: actor.system.stats.attributes[limit],
      ...(thrown.length > 0 && {
        answers: thrown.map((one) => ({ role: "oppose", actor: one.actor, roll: one.roll })),
      }),
      ...(theirs && {
        answer: theirs.roll,
        opponents: [{ actor: "", name: opposition.name, defenseRating: 0 }],
      }),
    },
    rolls: [...own.rolls, ...(theirs?.rolls ?? []), ...thrown.flatMap(({ rolls }) => rolls)],
    cost(): Cost {
      // Someone else may have spent this round's action at that instant.
      if (action) requireAction(actor, action, form.overspend);
      return own.cost;
    },
  };
  const message = await post(posting, address);
  // If this fails, the first roll still stands, and its card has a button for the Drain.
  await attempt(() => {
    const isDue = rollsDue(requirePoolThread(message, true).state).some(({ role }) => role === strain);
    return isDue && !isLater && respond(strain, message, actor, { dialog: false });
  });
  return message;
}
