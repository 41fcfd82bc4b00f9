// What the sheet and the desk show of money, Reputation, Heat and lifestyles, and their clicks.
import { counted, grouped, t, term } from "../../../../core/foundry/language.ts";
import { itemsOf, type ItemOf } from "../../../../core/items/model.ts";
import { counterName } from "../../../../core/ledger/counters.ts";
import { countOf } from "../../../../core/ledger/receipts.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import type { SheetClick } from "../../../../core/sheets/actor-actions.ts";
import { accountsView } from "../../../../core/sheets/history-view.ts";
import type { Runner } from "../../runner/model.ts";
import { nuyenText } from "../nuyen.ts";
import { heatLevel } from "../rules/heat.ts";
import { rentOf } from "../rules/rent.ts";
import { karmaEarned } from "../rules/standing.ts";
import { heatMeans, heatText } from "./counters.ts";
import { STANDING_CALLS } from "./index.ts";
import { homesOf, monthlyText } from "./lifestyle.ts";
import { reputationMeans, reputationText } from "./sway.ts";
import { acceptPayment, waitingFor } from "./waiting-payments.ts";

const { changeReputation, endRun, lowerHeat, payAhead, payNuyen, payRent, receiveNuyen } = STANDING_CALLS;

export const STANDING_CLICKS: Record<string, (click: SheetClick<Runner>) => unknown> = {
  // No sum can be guessed, so these two always ask.
  payNuyen: ({ actor }) => payNuyen(actor),
  receiveNuyen: ({ actor }) => receiveNuyen(actor),
  acceptPayment: ({ actor, data }) => acceptPayment(actor, data.payment ?? ""),
  payRent: ({ actor, dialog }) => payRent(actor, { dialog }),
  payAhead: ({ actor, item, dialog }) => payAhead(actor, item, { dialog }),
  lowerHeat: ({ actor, dialog }) => lowerHeat(actor, { dialog }),
  changeReputation: ({ actor }) => changeReputation(actor),
};

export const STANDING_BUTTONS = {
  run: { label: "Payday.end", isUnderParty: true, press: () => endRun() },
  rent: { label: "Rent.pay", isUnderParty: true, press: () => payRent() },
  reputation: { label: "Reputation.change", isUnderParty: true, press: () => changeReputation() },
};

const isOnStreet = (actor: Runner): boolean =>
  homesOf(actor).length > 0 && homesOf(actor).every(({ system }) => system.isUnpaid);

/** A member's line on the desk. What is 0 needs no room there. */
export function standingText(actor: Runner): string {
  const [reputation, heat] = [countOf(actor, "reputation"), countOf(actor, "heat")];
  return withoutBlanks([
    nuyenText(countOf(actor, "nuyen")),
    actor.system.karma && `${t("Counter.karma")} ${actor.system.karma}`,
    reputation && `${counterName("reputation")} ${reputationText(reputation)}`,
    heat && `${counterName("heat")} ${heat}${heatLevel(heat) === "quiet" ? "" : `: ${heatMeans(heat)}`}`,
    isOnStreet(actor) && t("Rent.onStreet"),
  ]).join(" · ");
}

function homeView(actor: Runner, { id, name, img, system }: ItemOf<"lifestyle">): object {
  const [level, rent] = [term("Lifestyle", system.level), rentOf(system)];
  return {
    id,
    name,
    img,
    active: system.active,
    text: withoutBlanks([
      level !== name && level,
      monthlyText(rent),
      system.paid && counted("Rent.paidAhead", system.paid),
    ]).join(" · "),
    unpaid: system.isUnpaid && t(isOnStreet(actor) ? "Rent.onStreet" : "Rent.isUnpaid"),
    isPayable: system.active && rent > 0,
  };
}

export function standingView(actor: Runner): object {
  const [reputation, heat] = [countOf(actor, "reputation"), countOf(actor, "heat")];
  return {
    nuyen: grouped(countOf(actor, "nuyen")),
    earned: karmaEarned(actor.system),
    reputation,
    heat,
    notes: withoutBlanks([heat && heatText(heat), reputationMeans(reputation)]),
    waiting: (actor.isOwner ? waitingFor(actor) : []).map(({ id, name, amount }) => ({
      id,
      label: t("Money.accept", { name, sum: nuyenText(amount) }),
    })),
    homes: itemsOf(actor, "lifestyle").map((home) => homeView(actor, home)),
    accounts: accountsView(actor),
  };
}
