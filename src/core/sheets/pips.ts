// Counters as a row of pips, for actors' sheets and the GM's desk.
import type { OurActor } from "../actors/model.ts";
import { typeOf } from "../foundry/documents.ts";
import { t } from "../foundry/language.ts";
import { counterName, isShownBy } from "../ledger/counters.ts";
import { countOf } from "../ledger/receipts.ts";
import { counterKinds } from "../ledger/rules/counter-kinds.ts";

/**
 * A counter as a row of buttons, for templates/core/sheets/pips.hbs. Pressing the last full one empties it.
 * A row that carries on from another, as overflow does, starts `after` that one's pips.
 */
export function pipsView(
  counter: string,
  label: string,
  value: number,
  size: number,
  marked: (pip: number) => string = () => "",
  after = 0,
): object {
  const pips = Array.from({ length: size }, (_, index) => {
    const pip = index + 1;
    return {
      on: pip <= value,
      to: after + (pip === value ? index : pip),
      label: t("Sheet.pip", { label, pip }),
      mark: marked(pip),
      index: after + index,
    };
  });
  return { counter, label, value, size, pips };
}

/** More than this many pips are hard to count, so a larger counter gets a box to type in. */
const MOST_PIPS = 10;

/** The counters that ask to be on the sheet, as a module's does. */
export const countersView = (actor: OurActor): object[] =>
  counterKinds.entries
    .filter(([, kind]) => kind.onSheet && isShownBy(typeOf(actor), kind))
    .map(([counter, { most }]) => {
      const [label, value] = [counterName(counter), countOf(actor, counter)];
      const pips = typeof most === "number" && most <= MOST_PIPS && pipsView(counter, label, value, most);
      return { counter, label, value, pips };
    });
