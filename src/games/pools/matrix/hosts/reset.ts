// The command that makes a host as it was before anyone came.
import type { ActorLike } from "../../../../core/actors/rights.ts";
import { postNotice } from "../../../../core/cards/notices.ts";
import type { Asking, Posted } from "../../../../core/forms/choose.ts";
import { confirmed } from "../../../../core/forms/form.ts";
import { t } from "../../../../core/foundry/language.ts";
import { add } from "../../../../core/ledger/rules/receipt.ts";
import { addressFor } from "../../../../core/threads/audience.ts";
import { releaseChanges } from "../../rules/bonds.ts";
import { asRunner } from "../../runner/model.ts";
import { reconcile } from "../../servants/presence.ts";
import { expelChanges } from "../overwatch/expel.ts";
import { hackers } from "../overwatch/roster.ts";
import { ALERT, ownedHost } from "./alert.ts";
import { ice } from "./launch.ts";
import { isHost } from "./model.ts";

/** Ends its IC and its alert, and takes all that any hacker holds on it. One card undoes that. */
export async function resetHost(who: ActorLike, { dialog = true }: Asking = {}): Posted {
  const host = ownedHost(who);
  if (dialog && !(await confirmed(host.name, t("Host.resetMeans"), t("Host.reset"), "pools"))) return null;
  const expelling = (actor: Actor) => expelChanges(asRunner(actor), (target) => target === host.uuid);
  const notice = await postNotice([host, ...hackers().filter((one) => expelling(one).length)], {
    label: { key: "hostReset", name: host.name },
    address: addressFor("gm", ""),
    does: (actor) => ({
      changes: isHost(actor)
        ? [add(ALERT, -1), ...ice.allOf(actor).flatMap(releaseChanges)]
        : expelling(actor),
    }),
  });
  await reconcile(ice, host.uuid);
  return notice;
}
