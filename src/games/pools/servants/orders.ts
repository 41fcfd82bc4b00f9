// What a master tells a servant, on a card that can undo it; and the refusals for one who is not there to be told.
import { nameOf } from "../../../core/actors/model.ts";
import { requireActor, type ActorLike } from "../../../core/actors/rights.ts";
import { postNotice } from "../../../core/cards/notices.ts";
import { initiativeAddress } from "../../../core/encounters/initiative.ts";
import type { Posted } from "../../../core/forms/choose.ts";
import { t } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import type { Change } from "../../../core/ledger/rules/receipt.ts";
import { mayOverspend, type ActionOptions } from "../combat/action-commands.ts";
import { actionCost, requireAction } from "../combat/actions.ts";
import { ownedRunner } from "../runner/model.ts";
import { reconcile } from "./presence.ts";
import type { Servant, Servants, Serving } from "./servants.ts";

/** "Spirit" or "Sprite", as the keys of their words have it. */
const wordOf = ({ sort }: Servants): string => sort.type.replace(/./, (first) => first.toUpperCase());

/** One of this sort that is still there. */
export function requirePresent<A extends Serving>(all: Servants<A>, who: ActorLike): A {
  const actor = requireActor(who);
  const name = nameOf(actor);
  if (!all.sort.is(actor)) throw new Refusal(`not${wordOf(all)}`, { name });
  if (all.hasLeft(actor)) throw new Refusal("spiritLeft", { name });
  return actor;
}

export function requireServantAt<A extends Serving>(all: Servants<A>, by: string, card = ""): Servant<A> {
  const servant = all.at({ by, card });
  if (!servant) throw new Refusal("spiritLeft", { name: t(`${wordOf(all)}.that`) });
  return servant;
}

interface Order<A extends Serving> {
  /** The key of its card's label. */
  label: string;
  /** The master's action that it takes, or "". */
  action: string;
  note?: string;
  changes: (now: Servant<A>) => Change[];
}

export async function giveOrder<A extends Serving>(
  all: Servants<A>,
  servant: Servant<A>,
  { label, action, note, changes }: Order<A>,
  options: ActionOptions,
): Posted {
  const master = ownedRunner(servant.master);
  const overspend = action ? await mayOverspend(master, action, options) : true;
  if (overspend === null) return null;
  const notice = await postNotice([master], {
    label: { key: label, name: all.nameOf(servant) },
    note,
    address: initiativeAddress(master),
    does() {
      const now = requireServantAt(all, master.uuid, servant.card);
      const own = changes(now);
      if (!action) return { changes: own };
      requireAction(now.master, action, overspend);
      return { changes: [...actionCost(now.master, action), ...own] };
    },
  });
  await reconcile(all, master.uuid);
  return notice;
}
