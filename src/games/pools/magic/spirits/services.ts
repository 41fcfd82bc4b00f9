// The commands that spend a spirit's service, send it away early, and move it between the planes (M10, M12).
import { nameOf } from "../../../../core/actors/model.ts";
import type { ActorLike } from "../../../../core/actors/rights.ts";
import { postNotice } from "../../../../core/cards/notices.ts";
import { initiativeAddress } from "../../../../core/encounters/initiative.ts";
import type { Posted } from "../../../../core/forms/choose.ts";
import { t } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import type { ActionOptions } from "../../combat/action-commands.ts";
import { ownedRunner, type Runner } from "../../runner/model.ts";
import { Orders } from "../../servants/orders.ts";
import { levelOf } from "../../statuses/changes.ts";
import { crossing } from "../astral/shift.ts";
import { spirits } from "./bonds.ts";
import type { Spirit } from "./model.ts";

export const orders = new Orders(spirits, {
  actions: { command: "commandSpirit", dismiss: "dismissSpirit", open: "openSpirit" },
  refusals: { other: "notSpirit", masterless: "notSummoned", spent: "noServices" },
  labels: { commanded: "spiritCommanded", dismissed: "spiritDismissed", done: "spiritDone" },
  says: {
    that: "Spirit.that",
    services: "Spirit.services",
    remain: "Spirit.remain",
    onLast: "Spirit.onLast",
    lastFight: "Spirit.lastFight",
    lastTask: "Spirit.lastTask",
    commandHint: "Spirit.commandHint",
    waitsForGm: "Spirit.waitsForGm",
    hasLeft: "Spirit.hasLeft",
  },
});

export const requireSpirit = (who: ActorLike): Spirit => orders.requirePresent(who);

export const commandSpirit = async (spirit: ActorLike, options?: ActionOptions): Posted =>
  orders.command(orders.requireServant(spirit), options);

export const dismissSpirit = async (spirit: ActorLike, options?: ActionOptions): Posted =>
  orders.dismiss(orders.requireServant(spirit), options);

/** Materialises a spirit, or lets it go astral. Its score in the tracker moves with its initiative. */
export function changePlane(spirit: Runner): Posted {
  const astral = !spirit.system.astralForm;
  const term = astral ? "Status.projecting" : "Spirit.materialised";
  if (levelOf(spirit, "hazed")) throw new Refusal("heldFast", { name: nameOf(spirit), action: t(term) });
  return postNotice([spirit], {
    label: { key: "term", term },
    says: [{ key: astral ? "Spirit.astralMeans" : "Spirit.materialisedMeans" }],
    address: initiativeAddress(spirit),
    does(actor) {
      const now = ownedRunner(actor);
      const plan = crossing(now, astral);
      const edit = plan.edit?.map((one) => ({ ...one, says: { key: "term", term } }));
      return now.system.astralForm === astral ? null : { plan: { ...plan, edit } };
    },
  });
}
