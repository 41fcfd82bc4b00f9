// Rolls and posts a treatment or a rest, for their commands.
import { someone } from "../../../core/actors/rights.ts";
import type { Mode } from "../../../core/foundry/modes.ts";
import type { Plan } from "../../../core/ledger/rules/receipt.ts";
import { startThread } from "../../../core/threads/follow-up.ts";
import { post } from "../../../core/threads/post.ts";
import { healingThreshold, treatmentOf, type Method } from "../rules/healing.ts";
import type { Runner } from "../runner/model.ts";
import type { TestChoices, TestContext } from "../tests/prepare.ts";
import { rollTest } from "../tests/roll.ts";
import { methodLabel } from "./card.ts";

export interface Care {
  method: Method;
  patient: Runner;
  context: TestContext;
  anyway?: boolean;
  /** Asked as the cost is paid: it refuses what can no longer be afforded, and gives what is used up. */
  uses?(): Plan | undefined;
}

export function postTreatment(
  actor: Runner,
  care: Care,
  choices: TestChoices & { mode: Mode },
): Promise<ChatMessage> {
  const { method, patient, context, anyway } = care;
  const threshold = treatmentOf(method).isRest ? 0 : healingThreshold(patient.system.essence);
  return startThread({ actor: actor.uuid, mode: choices.mode, others: [patient.uuid] }, async (address) => {
    const { roll, rolls, cost } = await rollTest(actor, choices, context, address);
    return post(
      {
        type: "treatment",
        by: someone(actor),
        label: methodLabel(method),
        facts: { roll, method, threshold, anyway, patient: someone(patient) },
        rolls,
        cost: () => ({ ...cost, plan: care.uses?.() }),
      },
      address,
    );
  });
}
