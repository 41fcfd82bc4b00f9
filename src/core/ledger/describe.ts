// Puts changes into words, for cards, dialogs, a sheet's recent changes and the summary of a game session.
import { counted, signed, t, worded } from "../foundry/language.ts";
import { itemTypeOf } from "../games.ts";
import { withoutBlanks } from "../rules/common.ts";
import { counterName } from "./counters.ts";
import { counterKindOf, detailOf, familyOf, untimed } from "./rules/counter-kinds.ts";
import { earnedItemTypes } from "./rules/gains.ts";
import type { Plan } from "./rules/receipt.ts";
import type { Movement } from "./rules/tally.ts";

/** An import can bring or drop hundreds of items. Past this many, they are counted and not named. */
const MOST_NAMED = 5;

function movementText({ counter, by }: Movement, plan?: Plan, all?: readonly Movement[]): string {
  return (
    counterKindOf(counter)?.words?.({ counter: untimed(counter), by }, plan, all) ??
    `${signed(by)} ${counterName(counter)}`
  );
}

function cutText({ counter, cutBy, lost = 1 }: Movement): string {
  const own = cutBy === "full" && counterKindOf(counter)?.whenFull;
  // A module's string may have no forms for a count.
  if (own) return game.i18n.has(`LE.${own}.other`) ? counted(own, lost) : t(own);
  return cutBy ? t(`Cut.${cutBy}`) : "";
}

/** Two gains or costs of one counter are told as one, and so is what a limit took from both: "+2 Legend Dice". */
function summed(movements: readonly Movement[]): Movement[] {
  const sums: Movement[] = [];
  for (const next of movements) {
    const last = sums.at(-1);
    const isGain = last?.counter === next.counter && last.by >= 0 && next.by >= 0;
    const paid = next.by < 0 && sums.find(({ counter, by }) => counter === next.counter && by < 0);
    if (paid && !next.cutBy) paid.by += next.by;
    else if (!isGain || (last.cutBy && last.cutBy !== next.cutBy)) sums.push({ ...next });
    else {
      const lost = (next.lost ?? 1) + (last.cutBy ? (last.lost ?? 1) : 0);
      Object.assign(last, { by: last.by + next.by, cutBy: next.cutBy, lost });
    }
  }
  return sums;
}

/** A change in words, the same before it is applied and after. A gain that a limit cut says which. */
export function describeChanges(movements: readonly Movement[], plan?: Plan): string[] {
  const counters = summed(movements).flatMap((movement) => [
    movement.by !== 0 && movementText(movement, plan, movements),
    cutText(movement),
  ]);
  const { create = [], delete: deleted = [], edit = [] } = plan ?? {};
  return withoutBlanks([
    ...(create.length > MOST_NAMED
      ? [t("Effect.gainMany", { count: create.length })]
      : create.map(({ type, name }) => t(itemTypeOf(type)?.gainWords?.now ?? "Effect.gain", { name }))),
    ...(deleted.length > MOST_NAMED
      ? [t("Effect.loseMany", { count: deleted.length })]
      : deleted.map(({ name }) => t("Effect.lose", { name }))),
    edit.some(({ says }) => !says) && t("Effect.edited"),
    plan?.initiative && t("Effect.initiative", { by: signed(plan.initiative.by) }),
    ...counters,
    ...edit.map(({ says }) => says && worded(says)),
  ]);
}

/** One line of a game session's summary. */
export function gainText({ what, count }: { what: string; count: number }): string {
  const type = familyOf(what);
  if (!earnedItemTypes.has(type)) return movementText({ counter: what, by: count });
  return t(itemTypeOf(type)?.gainWords?.earlier ?? "Effect.gained", { name: detailOf(what) });
}
