// How the books' counters are worded. No figure of the Overwatch Score reaches a player this way (X6).
import { counted, signed, t, term } from "../../../../core/foundry/language.ts";
import type { CounterKind } from "../../../../core/ledger/rules/counter-kinds.ts";
import type { Plan } from "../../../../core/ledger/rules/receipt.ts";
import type { Movement } from "../../../../core/ledger/rules/tally.ts";
import { HACK, markAt, type Mark, stateOfMark } from "../rules/books.ts";
import { LOWERED, RAISED, WATCHED } from "../rules/overwatch.ts";

/** A mark in a few words, for the tab and for a card's changes. "" for one that is told elsewhere. */
export function markText({ what, details: [first = "", second = ""], count }: Mark): string {
  if (what === "access") return t("Mark.access", { access: term("Access", first) });
  const figure = what === "damaged" ? count : Number(second || first) || 0;
  const key = `Mark.${what}`;
  return game.i18n.has(`LE.${key}.other`) ? counted(key, figure, { first }) : t(key, { count: figure });
}

/** A mark that gives way to another of its sort, as a backdoor with fewer hours, is not gone. */
function markWords({ counter, by }: Movement, _plan?: Plan, all: readonly Movement[] = []): string {
  const moved = markAt(counter, by);
  if (by > 0) return markText(moved);
  const isReplaced = all
    .map((other) => markAt(other.counter, other.by))
    .some(({ what, target, count }) => count > 0 && what === moved.what && target === moved.target);
  return !isReplaced && game.i18n.has(`LE.MarkGone.${moved.what}`) ? t(`MarkGone.${moved.what}`) : "";
}

function overwatchWords({ counter, by }: Movement): string {
  if (by < 0 || (counter !== RAISED && counter !== LOWERED)) return "";
  if (!game.user.isGM) return t(counter === RAISED ? "Overwatch.rises" : "Overwatch.falls");
  return `${signed(counter === RAISED ? by : -by)} ${t("Counter.overwatch")}`;
}

export const BOOK_COUNTERS: Record<string, CounterKind> = {
  [HACK]: { words: markWords, state: stateOfMark },
  [WATCHED]: { label: "LE.Counter.overwatch", words: overwatchWords },
};
