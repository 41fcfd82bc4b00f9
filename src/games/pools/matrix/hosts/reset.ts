// The command that makes a host as it was before anyone came.
import type { ActorLike } from "../../../../core/actors/rights.ts";
import { postNotice } from "../../../../core/cards/notices.ts";
import type { Asking, Posted } from "../../../../core/forms/choose.ts";
import { confirmed } from "../../../../core/forms/form.ts";
import { t } from "../../../../core/foundry/language.ts";
import { add, type Change } from "../../../../core/ledger/rules/receipt.ts";
import { idsOf } from "../../../../core/rules/common.ts";
import { addressFor } from "../../../../core/threads/audience.ts";
import { releaseChanges } from "../../rules/bonds.ts";
import { asRunner, type Runner } from "../../runner/model.ts";
import { reconcile } from "../../servants/presence.ts";
import { lift } from "../../statuses/changes.ts";
import { forgetChanges, hackersWith } from "../overwatch/books.ts";
import { leavingHostChanges } from "../persona/leaving.ts";
import { MARKS } from "../rules/books.ts";
import { ALERT, isInside, ownedHost } from "./alert.ts";
import { ice } from "./launch.ts";
import { isHost, type Host } from "./model.ts";

/** What its IC took from them comes back, and its link-lock ends unless somebody else holds one too. */
function expelChanges(actor: Runner, host: Host): Change[] {
  const holders = actor.system.persona?.lockedBy ?? [];
  return [
    ...forgetChanges(actor, host.uuid),
    ...(isInside(actor, host) ? leavingHostChanges(actor) : []),
    add(`lockedBy:${host.uuid}`, -1),
    ...(holders.join() === host.uuid ? [lift(actor, "linkLocked")] : []),
  ];
}

/** Ends its IC and its alert, and takes all that any hacker holds on it. One card undoes that. */
export async function resetHost(who: ActorLike, { dialog = true }: Asking = {}): Posted {
  const host = ownedHost(who);
  if (dialog && !(await confirmed(host.name, t("Host.resetMeans"), t("Host.reset"), "pools"))) return null;
  const hackers = idsOf(MARKS).flatMap((what) => hackersWith(what, host.uuid));
  const notice = await postNotice([...new Set([host, ...hackers])], {
    label: { key: "hostReset", name: host.name },
    address: addressFor("gm", ""),
    does: (actor) => ({
      changes: isHost(actor)
        ? [add(ALERT, -1), ...ice.allOf(actor).flatMap(releaseChanges)]
        : expelChanges(asRunner(actor), host),
    }),
  });
  await reconcile(ice, host.uuid);
  return notice;
}
