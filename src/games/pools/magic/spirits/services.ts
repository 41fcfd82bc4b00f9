// The commands that spend a spirit's service, send it away early, and move it between the planes (M10, M12).
import { nameOf } from "../../../../core/actors/model.ts";
import { requireActor, type ActorLike } from "../../../../core/actors/rights.ts";
import { postNotice } from "../../../../core/cards/notices.ts";
import { momentOf } from "../../../../core/encounters/confrontation.ts";
import { initiativeAddress } from "../../../../core/encounters/initiative.ts";
import type { Posted } from "../../../../core/forms/choose.ts";
import { counted, t } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { spend, type Change } from "../../../../core/ledger/rules/receipt.ts";
import { mayOverspend, type ActionOptions } from "../../combat/action-commands.ts";
import { actionCost, requireAction } from "../../combat/actions.ts";
import { releaseChanges, servicesCounter } from "../../rules/bonds.ts";
import { ownedRunner, type Runner } from "../../runner/model.ts";
import { reconcile } from "../../servants/presence.ts";
import { levelOf } from "../../statuses/changes.ts";
import { crossing } from "../astral/shift.ts";
import { spirits, type Servant } from "./bonds.ts";
import { isSpirit, type Spirit } from "./model.ts";

/** A spirit that is still there. */
export function requireSpirit(who: ActorLike): Spirit {
  const actor = requireActor(who);
  const name = nameOf(actor);
  if (!isSpirit(actor)) throw new Refusal("notSpirit", { name });
  if (spirits.hasLeft(actor)) throw new Refusal("spiritLeft", { name });
  return actor;
}

function requireServant(who: ActorLike): Servant {
  const spirit = requireSpirit(who);
  const servant = spirits.servantFor(spirit);
  if (!servant) throw new Refusal("notSummoned", { name: nameOf(spirit) });
  return servant;
}

export function requireServantAt(summoner: string, card = ""): Servant {
  const servant = spirits.at({ by: summoner, card });
  if (!servant) throw new Refusal("spiritLeft", { name: t("Spirit.that") });
  return servant;
}

interface Order {
  /** The key of its card's label. */
  label: string;
  /** The summoner's action that it takes, or "". */
  action: string;
  note?: string;
  changes: (now: Servant) => Change[];
}

async function give(
  servant: Servant,
  { label, action, note, changes }: Order,
  options: ActionOptions,
): Posted {
  const summoner = ownedRunner(servant.master);
  const overspend = action ? await mayOverspend(summoner, action, options) : true;
  if (overspend === null) return null;
  const notice = await postNotice([summoner], {
    label: { key: label, name: spirits.nameOf(servant) },
    note,
    address: initiativeAddress(summoner),
    does() {
      const now = requireServantAt(summoner.uuid, servant.card);
      const own = changes(now);
      if (!action) return { changes: own };
      requireAction(now.master, action, overspend);
      return { changes: [...actionCost(now.master, action), ...own] };
    },
  });
  await reconcile(spirits, summoner.uuid);
  return notice;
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
  return give(servant, { label: "spiritCommanded", action: "commandSpirit", note, changes }, options);
}

/** One that has done its last service goes with no action. */
export function dismiss(servant: Servant, options: ActionOptions = {}): Posted {
  const order = servant.services
    ? { label: "spiritDismissed", action: "dismissSpirit" }
    : { label: "spiritDone", action: "" };
  return give(servant, { ...order, changes: releaseChanges }, options);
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
