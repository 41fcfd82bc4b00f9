// What a runner's sheet shows of their statuses, and the actions that it offers with one click.
import { momentOf } from "../../../core/encounters/confrontation.ts";
import { t, term } from "../../../core/foundry/language.ts";
import { breakdown } from "../../../core/modifiers/words.ts";
import { isIn, withoutBlanks } from "../../../core/rules/common.ts";
import { isRepeat } from "../combat/actions.ts";
import { spendForAction } from "../rules/actions.ts";
import { HAZARDS } from "../rules/hazards.ts";
import { paceOf } from "../rules/statuses.ts";
import type { Runner } from "../runner/model.ts";
import { levelOf } from "./changes.ts";
import { endText, NUMERALS, statusIcon, statusName } from "./words.ts";

export const statusesView = (actor: Runner): object[] =>
  actor.system.statuses.map((held) => ({
    id: held.id,
    name: statusName(held),
    endLabel: t("Statuses.end", { name: statusName(held) }),
    img: statusIcon(held.id),
    why: breakdown(statusName(held), withoutBlanks([term("StatusMeans", held.id), endText(held)])),
  }));

/** Those that fit how the runner stands. Outside a confrontation, there is only a fire to put out. */
export function quickActionsView(actor: Runner): object {
  const has = (id: string): boolean => levelOf(actor, id) > 0;
  const isFighting = momentOf(actor) !== undefined;
  const pace = paceOf(actor.system.statuses);
  const canGo = (how: "move" | "sprint"): boolean => pace[how] > 0 && !isRepeat(actor, how);
  const usual = [
    canGo("move") && "move",
    canGo("sprint") && "sprint",
    !isRepeat(actor, "takeAim") && "takeAim",
    has("prone") ? "standUp" : "dropProne",
    !has("fullDefense") && "fullDefense",
    has("disarmed") && "pickUp",
  ];
  const named = (id: string): object => ({
    id,
    name: t(`Action.${id}`),
    label: `${t(`Action.${id}`)} (${t(`ActionCost.${spendForAction(id)}`)})`,
  });
  return {
    actions: withoutBlanks([...(isFighting ? usual : []), has("burning") && "douse"]).map(named),
    covers: isFighting && NUMERALS.map((name, index) => ({ name, level: index + 1 })),
    // With no rounds to end, ongoing damage is taken a round at a time.
    suffers: !isFighting && actor.system.statuses.some(({ id }) => isIn(HAZARDS, id)),
  };
}
