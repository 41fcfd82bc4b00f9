// The dialog and the roll that summoning, banishing, compiling, registering and decompiling share (M10, M11, X15).
import { inSight } from "../../../core/actors/at-hand.ts";
import { nameOf } from "../../../core/actors/model.ts";
import { sidesWith } from "../../../core/actors/sides.ts";
import { percent } from "../../../core/forms/odds.ts";
import type { Preview } from "../../../core/forms/question.ts";
import { t } from "../../../core/foundry/language.ts";
import { settings } from "../../../core/settings.ts";
import { requireAction } from "../combat/actions.ts";
import { drainChoiceFields } from "../drain/post.ts";
import { drainPrice } from "../drain/price.ts";
import { chanceOfServices, drainChances, type Toll } from "../rules/calling.ts";
import { boughtHits } from "../rules/dice.ts";
import type { Strain } from "../rules/drain.ts";
import { ownedRunner, type Runner } from "../runner/model.ts";
import { POOL_FIELDS } from "../tests/choose.ts";
import type { TestDialog, TestForm } from "../tests/dialog.ts";
import { prepareTest } from "../tests/prepare.ts";
import type { Servants, Serving } from "./servants.ts";

type Form = TestForm & { overspend: boolean };

export interface CallingDialog<V extends Form> extends Pick<
  TestDialog<V>,
  "title" | "page" | "context" | "first" | "adjust" | "check" | "preview"
> {
  strain: Strain;
  toll: Toll;
  /** "" for what takes longer than a round. */
  action: string;
  /** The dice that the servant sets against it. */
  diceOf(values: V): number;
  /** The chances that it shows: a key under `LE`, and the net hits that it takes. */
  aims(values: V): Record<string, number>;
}

export function callingDialog<V extends Form>(actor: Runner, own: CallingDialog<V>): TestDialog<V> {
  const { strain, toll, action } = own;
  const oddsOf = (values: V): NonNullable<Preview["lists"]> => {
    if (!settings.odds.get() || values.method === "smackdown") return [];
    const dice = own.diceOf(values);
    const { thrown, pool } = prepareTest(ownedRunner(actor), values, own.context(values));
    const rolled = values.method === "buy" ? { dice: 0, autoHits: boughtHits(pool.size) } : thrown;
    const items = Object.entries(own.aims(values)).map(([aim, count]) =>
      t(aim, { count, chance: percent(chanceOfServices(rolled, dice, count)) }),
    );
    return [{ title: t("Spirit.against", { dice }), items }];
  };
  return {
    ...own,
    title: `${nameOf(actor)}: ${own.title}`,
    fixed: [...POOL_FIELDS, "tries"],
    needs: () => null,
    // The chance of so many hits would only be mistaken for that of a servant.
    hidesOdds: () => true,
    last: () => drainChoiceFields(ownedRunner(actor), action, strain),
    preview(values) {
      const { lines, lists = [], warnings = [] } = own.preview?.(values) ?? {};
      const price = drainPrice(strain, ownedRunner(actor), drainChances(toll, own.diceOf(values)));
      return {
        lines,
        lists: [...lists, ...oddsOf(values), ...price.lists],
        warnings: [...warnings, ...price.warnings],
      };
    },
    check(values) {
      own.check?.(values);
      if (action) requireAction(ownedRunner(actor), action, values.overspend);
    },
  };
}

/** Those whom this actor could send away: the `named`, and then those in sight, the other side's first. */
export function foesFirst<A extends Serving>(all: Servants<A>, actor: Runner, named: readonly A[]): A[] {
  const isAlly = sidesWith(actor.uuid);
  const seen = inSight("pools", true).flatMap((one) => (all.sort.is(one) ? [one] : []));
  const sorted = seen.toSorted((a, b) => Number(isAlly(a)) - Number(isAlly(b)));
  return [...new Set([...named, ...sorted])].filter((one) => !all.hasLeft(one));
}

/** Whether nobody who is online could make a new servant's actor. */
export const lacksMaker = (): boolean => !game.users.activeGM && !game.user.can("ACTOR_CREATE");
