// What the commands of a persona share: each may take an action, and tells the table on a card that can undo it.
import { postNotice } from "../../../../core/cards/notices.ts";
import { initiativeAddress } from "../../../../core/encounters/initiative.ts";
import type { Posted } from "../../../../core/forms/choose.ts";
import { mayOverspend, type ActionOptions } from "../../combat/action-commands.ts";
import { actionCost, requireAction } from "../../combat/actions.ts";
import { asRunner, type Runner } from "../../runner/model.ts";
import type { Doing } from "./leaving.ts";

export type Acting = Omit<ActionOptions, "level">;

interface Deed {
  action: string;
  /** What the card is called, as a key under `LE`. By default it is the action. */
  term?: string;
  note?: string;
  /** What the card says of it, as a key under `LE`. */
  means?: string;
  /** It refuses what cannot be done, and is null if there is nothing to do. */
  does: (actor: Runner) => Doing | null;
}

export async function act(
  actor: Runner,
  { action, term = `Action.${action}`, note, means, does }: Deed,
  options: Acting,
): Posted {
  if (!does(actor)) return null;
  const overspend = await mayOverspend(actor, action, options);
  if (overspend === null) return null;
  return postNotice([actor], {
    label: { key: "term", term },
    note,
    says: means ? [{ key: means }] : [],
    address: initiativeAddress(actor),
    does(ours) {
      const now = asRunner(ours);
      const done = does(now);
      if (done) requireAction(now, action, overspend);
      return done && { ...done, changes: [...actionCost(now, action), ...done.changes] };
    },
  });
}
