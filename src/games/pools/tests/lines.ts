// The lines that make up a pool, a figure or a cost, in words: for a sheet's tooltips, a dialog's preview and a card.
import { signed, t, term } from "../../../core/foundry/language.ts";
import { describeChanges } from "../../../core/ledger/describe.ts";
import { foresee } from "../../../core/ledger/receipts.ts";
import type { Gathered, Modifier } from "../../../core/modifiers/rules/gather.ts";
import { amountText, sourceName } from "../../../core/modifiers/words.ts";
import type { PoolPart } from "../rules/pool.ts";
import type { RollLine } from "../rules/score.ts";
import type { Runner } from "../runner/model.ts";
import { POOL_MODIFIERS } from "../runner/modifiers.ts";
import type { TestContext } from "./prepare.ts";

function lineName({ kind, name }: Modifier["source"]): string {
  if (kind === "skill") return term("Test", name);
  if (kind === "attribute") return term("Attribute", name);
  if (kind === "half" || kind === "twice") return t(`Part.${kind}`, { name: term("Attribute", name) });
  return sourceName({ kind, name });
}

export const partText = ({ kind, name, dice }: PoolPart): string =>
  kind === "wild" ? `${name}: ${t("Die.wild")}` : `${lineName({ kind, name })} ${signed(dice)}`;

/** The autosoft that an autonomous vehicle has rolled in the place of a skill, or "" (V6). */
export const autosoftIn = ({ parts: [first] }: { parts: readonly PoolPart[] }): string =>
  first?.kind === "term" && first.name.startsWith("Autosoft.") ? lineName(first) : "";

export const figureLines = ({ lines }: Gathered): string[] =>
  lines.filter(({ value }) => value).map(({ source, value }) => `${lineName(source)} ${signed(value)}`);

/** A modifier of something other than the dice says what that is. */
export const rollLineText = ({ target, kind, name, value }: RollLine): string =>
  `${lineName({ kind, name })}: ${amountText({ target, value, domains: [] }, POOL_MODIFIERS)}`;

/** What is paid and earned with a roll, for its dialog's preview. */
export const costLines = (actor: Runner, { changes = [] }: TestContext): string[] =>
  describeChanges(foresee(actor, changes).movements);
