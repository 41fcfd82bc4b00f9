// The commands that spend a spirit's service, send it away early, and move it between the planes (M10, M12).
import { nameOf } from "../../../../core/actors/model.ts";
import type { ActorLike } from "../../../../core/actors/rights.ts";
import { postNotice } from "../../../../core/cards/notices.ts";
import { momentOf } from "../../../../core/encounters/confrontation.ts";
import { initiativeAddress } from "../../../../core/encounters/initiative.ts";
import type { Posted } from "../../../../core/forms/choose.ts";
import { counted, t } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { spend, type Change } from "../../../../core/ledger/rules/receipt.ts";
import type { ActionOptions } from "../../combat/action-commands.ts";
import { releaseChanges, servicesCounter } from "../../rules/bonds.ts";
import { ownedRunner, type Runner } from "../../runner/model.ts";
import { giveOrder, requirePresent } from "../../servants/orders.ts";
import { levelOf } from "../../statuses/changes.ts";
import { crossing } from "../astral/shift.ts";
import { spirits, type Servant } from "./bonds.ts";
import type { Spirit } from "./model.ts";

export const requireSpirit = (who: ActorLike): Spirit => requirePresent(spirits, who);

function requireServant(who: ActorLike): Servant {
  const spirit = requireSpirit(who);
  const servant = spirits.servantFor(spirit);
  if (!servant) throw new Refusal("notSummoned", { name: nameOf(spirit) });
  return servant;
}

/** After its last service it stays, until that has been done. */
export function command(servant: Servant, options: ActionOptions = {}): Posted {
  const left = servant.services - 1;
  const until = momentOf(servant.master) ? "Spirit.lastFight" : "Spirit.lastTask";
  const changes = (now: Servant): Change[] => {
    if (!now.services) throw new Refusal("noServices", { name: spirits.nameOf(now) });
    if (!now.actor) throw new Refusal("spiritWaits", { name: spirits.nameOf(now) });
    return [spend(servicesCounter(now), 1)];
  };
  const note = left ? counted("Spirit.remain", left) : t(until);
  return giveOrder(
    spirits,
    servant,
    { label: "spiritCommanded", action: "commandSpirit", note, changes },
    options,
  );
}

/** One that has done its last service goes with no action. */
export function dismiss(servant: Servant, options: ActionOptions = {}): Posted {
  const order = servant.services
    ? { label: "spiritDismissed", action: "dismissSpirit" }
    : { label: "spiritDone", action: "" };
  return giveOrder(spirits, servant, { ...order, changes: releaseChanges }, options);
}

/** Spends one of a summoned spirit's services, and its summoner's Minor action. */
export const commandSpirit = async (spirit: ActorLike, options?: ActionOptions): Posted =>
  command(requireServant(spirit), options);

export const dismissSpirit = async (spirit: ActorLike, options?: ActionOptions): Posted =>
  dismiss(requireServant(spirit), options);

/** Materialises a spirit, or lets it go astral. Its score in the tracker moves with its initiative. */
export function changePlane(spirit: Runner): Posted {
  const astral = !spirit.system.astralForm;
  const term = astral ? "Status.projecting" : "Spirit.materialised";
  if (levelOf(spirit, "hazed")) throw new Refusal("heldFast", { name: nameOf(spirit), action: t(term) });
  return postNotice([spirit], {
    label: { key: "term", term },
    note: t(astral ? "Spirit.astralMeans" : "Spirit.materialisedMeans"),
    address: initiativeAddress(spirit),
    does(actor) {
      const now = ownedRunner(actor);
      const plan = crossing(now, astral);
      const edit = plan.edit?.map((one) => ({ ...one, says: { key: "term", term } }));
      return now.system.astralForm === astral ? null : { plan: { ...plan, edit } };
    },
  });
}
