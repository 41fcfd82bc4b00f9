// The Edge that a name gives in a social test (K6). Only the table can tell who is across from it, so it is a tick.
import { nameOf } from "../../../../core/actors/model.ts";
import type { Option } from "../../../../core/forms/fields.ts";
import { signed, t } from "../../../../core/foundry/language.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { runnerOf, type Runner } from "../../runner/model.ts";
import { isSocial, swayOf } from "../rules/reputation.ts";

/** Whom a roll is against, and their `test` if this roll answers it. */
export interface Facing {
  actor: string;
  test?: string;
}

function tick(value: string, famous: Runner | null, side: "over" | "under"): Option | null {
  const sway = famous && swayOf(famous.system.reputation);
  if (!sway) return null;
  const label = t("Reputation.tick", { name: nameOf(famous), reputation: signed(famous.system.reputation) });
  return { value, label, hint: t(`Reputation.${side}`, { circle: t(`Reputation.${sway[side]}`) }) };
}

/** Each is worth 1 Edge to the roller. */
export const reputationTicks = (roller: Runner | null, test: string, facing?: Facing): Option[] =>
  roller && isSocial(facing?.test ?? test)
    ? withoutBlanks([
        tick("reputation", roller, "over"),
        facing && tick("theirReputation", runnerOf(facing), "under"),
      ])
    : [];

export const reputationText = (reputation: number): string => (reputation ? signed(reputation) : "0");

/** Blank while it gives no Edge. */
export function reputationMeans(reputation: number): string {
  const sway = swayOf(reputation);
  return sway
    ? t("Reputation.means", { over: t(`Reputation.${sway.over}`), under: t(`Reputation.${sway.under}`) })
    : "";
}
