// A modifier is one plain value that says how something changes a number. `gather` is the one function that finds those
// that apply and adds them up: a sheet, a dialog, the odds and a card all show its answer.
import { clamp, sum } from "../../rules/common.ts";

/** What a modifier does, without where it comes from. An Item stores this. */
export interface ModifierRule {
  /** What changes, in its game's words, such as "dice" or "attribute:reaction". */
  target: string;
  value: number;
  /** The rolls that it touches: any one of these will do. A figure of the sheet is no roll, and ignores them. */
  domains: readonly string[];
  /** Facts that must hold. Of several in one family, such as `range:close` and `range:near`, one will do. */
  when?: readonly string[];
  /** Facts or domains, any of which rules it out. */
  unless?: readonly string[];
  /** Something that only the table can judge, such as "it is dark". The dialog shows it as a tick. */
  ask?: string;
}

/** With every field filled in, as an Item holds it. */
export const storedRule = <Rule extends ModifierRule>(rule: Rule) => ({
  when: [],
  unless: [],
  ask: "",
  ...rule,
});

export interface Modifier extends ModifierRule {
  /** `name` is the user's text, or "" for one that is named by its `kind`. One with an `id` can be left out of a roll. */
  source: { kind: string; name: string; id?: string };
}

/** A roll, or with no `domains` a figure of the sheet. */
export interface Situation {
  /** From wide to narrow: `action`, `attack`, `ranged`, `skill:firearms`. */
  domains?: readonly string[];
  facts?: readonly string[];
  /** The ids of the sources that are left out this time. */
  without?: readonly string[];
  /** The questions that the table has answered with yes. */
  ticked?: readonly string[];
}

export interface Gathered {
  total: number;
  lines: Modifier[];
}

/** The domain that every roll has. */
export const EVERY_ROLL = "roll";

/** A modifier that applies wherever it is gathered, such as an attribute's share of a pool. */
export const modifierLine = (target: string, kind: string, value: number, name = ""): Modifier => ({
  source: { kind, name },
  target,
  value,
  domains: [EVERY_ROLL],
});

/** A source that each reader has in their own language: a key under `LE`, and perhaps a level to go after it. */
export const termSource = (key: string, level = ""): Modifier["source"] => ({
  kind: "term",
  name: `${key} ${level}`.trim(),
});

export const termLine = (target: string, key: string, value: number): Modifier => ({
  ...modifierLine(target, "", value),
  source: termSource(key),
});

export const familyOfWord = (word: string): string => word.replace(/:.*/s, "");

/** Whether these facts satisfy a `when`: each family that it names has a member among them. */
export const satisfies = (facts: readonly string[], when: readonly string[]): boolean =>
  when.every((word) =>
    when.some((other) => familyOfWord(other) === familyOfWord(word) && facts.includes(other)),
  );

/** Whether its words fit, whatever has been ticked or left out. */
function fits({ domains, when = [], unless = [] }: ModifierRule, situation: Situation): boolean {
  const { domains: rolled, facts = [] } = situation;
  if (rolled && !domains.some((domain) => rolled.includes(domain))) return false;
  return satisfies(facts, when) && !unless.some((word) => facts.includes(word) || rolled?.includes(word));
}

/** The modifiers of these targets that a dialog could offer: they fit, and may yet be ticked or left out. */
export const fitting = (
  modifiers: readonly Modifier[],
  targets: readonly string[],
  situation: Situation,
): Modifier[] =>
  modifiers.filter((modifier) => targets.includes(modifier.target) && fits(modifier, situation));

/** The modifiers of one or several targets that apply, in the order given, and their sum. */
export function gather(
  modifiers: readonly Modifier[],
  targets: string | readonly string[],
  situation: Situation = {},
): Gathered {
  const { without = [], ticked = [] } = situation;
  const lines = fitting(modifiers, typeof targets === "string" ? [targets] : targets, situation).filter(
    ({ source, ask }) => !(source.id && without.includes(source.id)) && (!ask || ticked.includes(ask)),
  );
  return { lines, total: sum(lines.map(({ value }) => value)) };
}

/** The same, with one more line that is named by `kind`, unless it would change nothing. */
export const withLine = ({ total, lines }: Gathered, kind: string, value: number): Gathered => ({
  total: total + value,
  lines: value ? [...lines, modifierLine("", kind, value)] : lines,
});

/** A figure kept within its limits. What they cut off is a line too, so that the lines still add up. */
export const withinLimits = (figure: Gathered, least: number, most = Infinity): Gathered =>
  withLine(figure, "limit", clamp(figure.total, least, most) - figure.total);
