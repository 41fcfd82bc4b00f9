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
import { endText, levelsOf, statusIcon, statusName } from "./words.ts";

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
  // One that cannot be taken keeps its place, so that no other slides under the pointer.
  const named = (id: string, isOff = false): object => ({
    id,
    isOff,
    name: t(`Action.${id}`),
    label: `${t(`Action.${id}`)} (${t(`ActionCost.${spendForAction(id)}`)})`,
  });
  const usual = [
    ...(["move", "sprint"] as const).map((how) => named(how, !pace[how] || isRepeat(actor, how))),
    named("takeAim", isRepeat(actor, "takeAim")),
    named(has("prone") ? "standUp" : "dropProne"),
    named("fullDefense", has("fullDefense")),
    has("disarmed") && named("pickUp"),
  ];
  return {
    actions: withoutBlanks([...(isFighting ? usual : []), has("burning") && named("douse")]),
    covers: isFighting && levelsOf("cover"),
    // With no rounds to end, ongoing damage is taken a round at a time.
    suffers: !isFighting && actor.system.statuses.some(({ id }) => isIn(HAZARDS, id)),
  };
}
