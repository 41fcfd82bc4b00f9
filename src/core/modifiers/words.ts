// Modifiers in words: a sentence for each, and the lines that make up a figure.
import type { Option } from "../forms/fields.ts";
import { typeOf } from "../foundry/documents.ts";
import { counted, escapeHtml, listed, signed, t, term } from "../foundry/language.ts";
import type { ModifierRules } from "../game-parts.ts";
import { gameOfType, games, itemTypeOf } from "../games.ts";
import { withoutBlanks } from "../rules/common.ts";
import { familyOfWord, type Modifier, type ModifierRule } from "./rules/gather.ts";
import { whyNeverApplies } from "./rules/vocabulary.ts";

/** The name of a domain or a fact. A family's member is named as the game names it elsewhere. */
export function wordName(word: string, { families }: ModifierRules, inPhrase = true): string {
  const [family, detail] = [familyOfWord(word), word.slice(familyOfWord(word).length + 1)];
  const group = detail && families[family];
  if (!group) return term("Modifier.Word", word.replace(":", "_"));
  const name = group.terms ? term(group.terms, detail) : detail;
  return group.phrase && inPhrase ? t(group.phrase, { name }) : name;
}

/** What changes and by how much: "+2 dice", "+1 Reaction", "wounds count from one box later". */
export function amountText({ target, value }: ModifierRule, rules: ModifierRules): string {
  const words = { by: signed(value), count: Math.abs(value) };
  if (!Object.hasOwn(rules.vocabulary.targets, target)) return `${words.by} ${target}`;
  if (target.includes(":")) return `${words.by} ${targetName(target, rules)}`;
  // A phrase with no sign in it needs another for a negative value.
  const less = `Modifier.Less.${target}`;
  return counted(
    value < 0 && game.i18n.has(`LE.${less}.other`) ? less : `Modifier.Amount.${target}`,
    value,
    words,
  );
}

export const targetName = (target: string, rules: ModifierRules): string =>
  target.includes(":") ? wordName(target, rules, false) : term("Modifier.Target", target);

/** The whole of it: "+2 dice on Stealth, at Close range, if it is dark". */
export function modifierText(rule: ModifierRule, rules: ModifierRules): string {
  const { domains, when = [], unless = [], ask } = rule;
  const names = (words: readonly string[]): string[] => words.map((word) => wordName(word, rules));
  const either = (words: readonly string[]): string =>
    new Intl.ListFormat(game.i18n.lang, { type: "disjunction" }).format(names(words));
  const amount = amountText(rule, rules);
  const isOnRolls = domains.length > 0 && !rules.vocabulary.targets[rule.target]?.isFigure;
  const families = [...new Set(when.map(familyOfWord))];
  return withoutBlanks([
    isOnRolls ? t("Modifier.on", { amount, rolls: listed(names(domains)) }) : amount,
    ...families.map((family) => either(when.filter((word) => familyOfWord(word) === family))),
    unless.length && t("Modifier.unless", { facts: either(unless) }),
    ask && t("Modifier.ask", { ask }),
  ]).join(", ");
}

/** Why a modifier of this Item's can never apply, or "". */
export function neverText(rule: ModifierRule, item: Item, rules: ModifierRules): string {
  const reason = whyNeverApplies(rule, rules.vocabulary, itemTypeOf(typeOf(item))?.isRolled);
  return reason ? t("Modifier.never", { why: t(`Modifier.Never.${reason}`) }) : "";
}

/** The words of an Item's game. */
export const modifierRulesFor = (item: Item): ModifierRules =>
  games.get(gameOfType(typeOf(item)) ?? "").modifiers;

export const sourceName = ({ kind, name }: Modifier["source"]): string =>
  kind === "term" ? name.replace(/\S+/, (key) => t(key)) : name || term("Part", kind);

/** What makes up a number, for templates/core/modifiers/breakdown.hbs. */
export interface Breakdown {
  html: string;
  text: string;
}

/** A title, then one line for each share. Users' names are in it, and a tooltip is HTML. */
export const breakdown = (title: string, lines: readonly string[]): Breakdown => ({
  html: [`<strong>${escapeHtml(title)}</strong>`, ...lines.map(escapeHtml)].join("<br>"),
  text: lines.join(", "),
});

/** The tick for each question that only the table can answer, with what a yes brings. */
export function askedOptions(offered: readonly Modifier[], rules: ModifierRules): Option[] {
  const questions = new Set(withoutBlanks(offered.map(({ ask }) => ask)));
  return [...questions].map((question) => ({
    value: question,
    label: question,
    hint: offered
      .filter(({ ask }) => ask === question)
      .map((one) => `${sourceName(one.source)}: ${amountText(one, rules)}`)
      .join(" · "),
  }));
}

/** The tick for each source that can be left out of a roll. */
export function sourceOptions(offered: readonly Modifier[]): Option[] {
  const sources = offered.flatMap(({ source: { id, name }, ask }) =>
    id && !ask ? [[id, name] as const] : [],
  );
  return [...new Map(sources)].map(([value, label]) => ({ value, label }));
}

/** The sources that are left out after a tick. One that is not on offer just now, as at another range, stays as it was. */
export const leftOutAfter = (
  before: readonly string[],
  offered: readonly Option[],
  ticked: readonly unknown[],
): string[] => {
  const ids = offered.map(({ value }) => value);
  return [...before.filter((id) => !ids.includes(id)), ...ids.filter((id) => !ticked.includes(id))];
};
