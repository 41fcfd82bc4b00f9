// An advance in words: for its button, its dialog, its card and the summary of a game session.
import { t, term, worded } from "../../../../core/foundry/language.ts";
import type { Label } from "../../../../core/ledger/rules/receipt.ts";
import { pathOf } from "../../magic/rules/traditions.ts";
import type { Runner } from "../../runner/model.ts";
import { isRanked, type Advance } from "../rules/advances.ts";
import type { Buyer, Limit } from "../rules/limits.ts";

/** The language key of the figure that an advance belongs to, or "". */
export function figureKey({ kind, id }: Advance): string {
  if (kind === "grade") return `Advance.Grade.${id}`;
  return id && `${kind === "attribute" ? "Attribute" : "Test"}.${id}`;
}

/** "Firearms raised to 5". */
export const labelFor = (advance: Advance): Label => ({
  key: isRanked(advance.kind) ? "bought.rank" : `bought.${advance.kind}`,
  name: advance.name || String(advance.rank),
  term: figureKey(advance),
});

export const advanceText = (advance: Advance): string => worded(labelFor(advance));

/** What an advance means for its buyer, or what is left for them to do. */
export function meaningOf({ system }: Runner, advance: Advance): Label {
  const { kind, id, rank } = advance;
  if (kind === "grade") return { key: `advanced.${id}` };
  if (!isRanked(kind)) return { key: `advanced.${kind}`, name: advance.name };
  const key = id === "magic" && pathOf(system) === "adept" ? "powerPoint" : "rank";
  return { key: `advanced.${key}`, name: `${rank - 1} → ${rank}`, term: figureKey(advance) };
}

export const limitText = ({ metatype }: Buyer, { why, figure = 0, of = "" }: Limit): string =>
  t(`Advance.Limit.${why}`, { figure, of: term("Attribute", of), metatype: term("Metatype", metatype) });
