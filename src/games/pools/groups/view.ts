// How a group stands, in words: for its members' sheets and the desk (C11, C12).
import { t } from "../../../core/foundry/language.ts";
import { pipsView } from "../../../core/sheets/pips.ts";
import { groupEdgeRank } from "../rules/groups.ts";
import type { Runner } from "../runner/model.ts";
import { groupKeyOf, isStanding, membersOf, ratingOf } from "./members.ts";
import { moraleIn } from "./morale.ts";

/** Undefined for an actor who is in no group. */
export function groupView(actor: Runner): { name: string; text: string; broken: string } | undefined {
  const members = membersOf(actor);
  if (!members.length) return undefined;
  const morale = moraleIn(members);
  return {
    name: actor.system.group.name,
    text: t("Group.standing", {
      standing: members.filter(isStanding).length,
      size: members.length,
      rating: ratingOf(members),
    }),
    broken: morale === "holds" ? "" : t(`Morale.${morale}`),
  };
}

/** The Edge that this actor can spend: their group's, or else their own. */
export function edgeView(actor: Runner): object {
  const { edge, edgeLimit } = actor.system;
  const isGrouped = groupKeyOf(actor) !== "";
  const rank = isGrouped ? groupEdgeRank(ratingOf(membersOf(actor))) : edge.rank;
  return pipsView("edge", t(isGrouped ? "Group.edge" : "Counter.edge"), edge.value, edgeLimit, (pip) =>
    pip > rank ? "surplus" : "",
  );
}
