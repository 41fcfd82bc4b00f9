// Who is in a host, and whether it knows. A player may not write on a host, so both are read from the hackers' books (X11).
import { nameOf } from "../../../../core/actors/model.ts";
import { requireGm, requireOwned, type ActorLike } from "../../../../core/actors/rights.ts";
import { postNotice } from "../../../../core/cards/notices.ts";
import type { Posted } from "../../../../core/forms/choose.ts";
import { listed, t } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { countOf } from "../../../../core/ledger/receipts.ts";
import { add } from "../../../../core/ledger/rules/receipt.ts";
import { flag } from "../../../../core/rules/input.ts";
import { addressFor } from "../../../../core/threads/audience.ts";
import { asRunner, type Runner } from "../../runner/model.ts";
import { hackersWith, hasAlerted, hostAround, marksOf, ownsTarget } from "../overwatch/books.ts";
import { erase } from "../rules/books.ts";
import { isHost, type Host } from "./model.ts";

/** The GM's own switch, in the host's ledger. */
export const ALERT = "hostAlert";

export function ownedHost(who: ActorLike): Host {
  requireGm();
  const actor = requireOwned(who);
  if (!isHost(actor)) throw new Refusal("notHost", { name: nameOf(actor) });
  return actor;
}

const alertedBy = (host: Host): Runner[] => hackersWith("alerted", host.uuid);

export const isAlerted = (host: Host): boolean => countOf(host, ALERT) > 0 || alertedBy(host).length > 0;

export function alertText(host: Host): string {
  const names = listed(alertedBy(host).map(nameOf));
  return names ? t("Host.alertedBy", { names }) : t(isAlerted(host) ? "Host.alerted" : "Host.quiet");
}

export const isInside = (actor: Runner, host: Host): boolean => hostAround(actor) === host.uuid;

/** Those inside, and those at its door who hold access. Whom it has noticed comes first. Its own hacker is none. */
export function intrudersOf(host: Host): Runner[] {
  const weight = (actor: Runner): number =>
    2 * Number(isInside(actor, host)) + Number(hasAlerted(actor, host.uuid));
  return [...new Set([...hackersWith("inside", host.uuid), ...hackersWith("access", host.uuid)])]
    .filter((actor) => !ownsTarget(actor, host.uuid))
    .sort((a, b) => weight(b) - weight(a));
}

/** Raises the alert, or stands the host down, whoever raised it. Null if it was so already. */
export async function alertHost(who: ActorLike, { alerted = true } = {}): Posted {
  const host = ownedHost(who);
  if (flag("alerted", alerted) === isAlerted(host)) return null;
  return postNotice([host, ...alertedBy(host)], {
    label: { key: alerted ? "hostAlerted" : "hostQuiet", name: host.name },
    address: addressFor("gm", ""),
    does: (actor) => ({
      changes: isHost(actor)
        ? [add(ALERT, alerted ? 1 : -1)]
        : erase(marksOf(asRunner(actor), "alerted", host.uuid)),
    }),
  });
}
