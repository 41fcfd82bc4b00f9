// Initiative in the dice-pool game, and the round's actions in the tracker (S7).
import { nameOf } from "../../../core/actors/model.ts";
import { combatantOf } from "../../../core/encounters/confrontation.ts";
import { withBonus } from "../../../core/encounters/initiative.ts";
import { t } from "../../../core/foundry/language.ts";
import type { InitiativeRules } from "../../../core/game-parts.ts";
import { gather } from "../../../core/modifiers/rules/gather.ts";
import { modifiersOf } from "../../../core/modifiers/sources.ts";
import { sum } from "../../../core/rules/common.ts";
import { sidebarButton } from "../../../core/sheets/sidebar.ts";
import { mayInspect } from "../../../core/threads/audience.ts";
import { groupKeyOf } from "../groups/members.ts";
import { icControls } from "../matrix/hosts/desk.ts";
import type { Runner } from "../runner/model.ts";
import { actionsText } from "../runner/view.ts";
import { servantsOf } from "../servants/watch.ts";
import { drivenBy } from "../vehicles/crew.ts";
import { doerOf } from "../vehicles/ties.ts";
import { spendAction } from "./action-commands.ts";

export const POOL_INITIATIVE: InitiativeRules<Runner> = {
  rollOf: ({ system: { stats } }) => ({ dice: stats.initiativeDice, bonus: stats.initiative }),
  formulaOf: ({ system: { stats } }) => withBonus(`${stats.initiativeDice}d6`, stats.initiative),
  scoreOf: ({ dice, bonus }) => sum(dice) + bonus,
  tieBreakers: ({ system: { edge, stats } }) => [
    edge.rank,
    stats.attributes.reaction,
    stats.attributes.intuition,
  ],
  shiftOf: (actor) => gather(modifiersOf(doerOf(actor)), "initiativeScore").total,
  isOut: ({ system }) => system.stats.state !== "fine",
  followersOf: servantsOf,
  // A driver and what they drive have one score and one turn (V4).
  groupOf(actor) {
    const doer = doerOf(actor);
    if (groupKeyOf(doer)) return { id: groupKeyOf(doer), name: doer.system.group.name };
    return drivenBy(doer).length ? { id: doer.uuid, name: "" } : undefined;
  },
  view: (_facts, usual) => ({ ...usual, page: "actions" }),
  trackerControls(actor) {
    // IC has one thing to do, and one click does it.
    const ic = icControls(actor);
    if (ic.length) return ic;
    const doer = doerOf(actor);
    if (doer !== actor && combatantOf(doer))
      return mayInspect(actor.uuid) ? [t("Vehicle.drivenBy", { name: nameOf(doer) })] : [];
    const left = mayInspect(actor.uuid) && actor.system.stats.state === "fine" && actionsText(actor);
    if (!left) return [];
    const label = `${t("Button.act")}: ${nameOf(actor)} (${left})`;
    return [actor.isOwner ? sidebarButton(left, () => spendAction(actor), label) : left];
  },
  confronts: true,
};
