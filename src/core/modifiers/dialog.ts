// The dialog in which a modifier is written on an Item, with selects and in words.
import { userText } from "../forms/arguments.ts";
import { field, numberField, select } from "../forms/common-fields.ts";
import { byLabel, type Fields, type FormField, type Option } from "../forms/fields.ts";
import { ask } from "../forms/form.ts";
import type { Question } from "../forms/question.ts";
import { typeOf } from "../foundry/documents.ts";
import { t } from "../foundry/language.ts";
import type { ModifierRules } from "../game-parts.ts";
import { gameOfType, itemTypeOf } from "../games.ts";
import type { OurItem } from "../items/model.ts";
import { withoutBlanks } from "../rules/common.ts";
import { wholeNumber } from "../rules/input.ts";
import { familyOfWord, type ModifierRule } from "./rules/gather.ts";
import { domainsIn, factsIn, USING_THIS } from "./rules/vocabulary.ts";
import { modifierRulesFor, modifierText, neverText, targetName, wordName } from "./words.ts";

type WordList = "domains" | "when" | "unless";
type Choices = { target: string; value: number; ask: string } & Record<WordList, string[]>;

const MOST_VALUE = 99;

/** The general words first, then the members of each family, such as the skills, in the order of the user's language. */
function alphabetical(words: readonly string[], rules: ModifierRules): string[] {
  const members = words.filter((word) => word !== familyOfWord(word));
  const sorted = byLabel(members.map((value) => ({ value, label: wordName(value, rules) }))).map(
    ({ value }) => value,
  );
  return [
    ...words.filter((word) => !members.includes(word)),
    ...[...new Set(members.map(familyOfWord))].flatMap((family) =>
      sorted.filter((word) => familyOfWord(word) === family),
    ),
  ];
}

/** One select for each word that is chosen, and a blank one for the next. */
function wordSelects(
  name: WordList,
  chosen: readonly string[],
  offered: readonly string[],
  rules: ModifierRules,
): FormField[] {
  // A word from a macro or a newer release is listed too, or saving would drop it.
  const words = [...new Set([...offered, ...chosen])];
  // The arrow keys would stick at a word that another select holds, since choosing it twice takes it back.
  const optionsBeside = (own: string): Option[] => [
    { value: "", label: "–" },
    ...words
      .filter((word) => word === own || !chosen.includes(word))
      .map((value) => ({ value, label: wordName(value, rules) })),
  ];
  return [...chosen, ""].map((value, index) =>
    select(`${name}-${index}`, optionsBeside(value), {
      value,
      label: t(index ? "Modifier.Field.also" : `Modifier.Field.${name}`),
      // Each list under More options starts a row, or its "Also" would stand under another list.
      half: name === "domains" || index > 0,
      more: name !== "domains",
    }),
  );
}

/** The choices without those that their target has no use for, which the dialog does not show. */
function ruleOf(
  { target, value, domains, when, unless, ask }: Choices,
  { vocabulary }: ModifierRules,
  before?: ModifierRule,
): Required<ModifierRule> {
  const { isFigure, isSwitch, facts } = vocabulary.targets[target] ?? {};
  // A switch's amount is not asked for, but a macro may have given it two wild dice.
  const kept = (target === before?.target && before.value) || 1;
  const amount = isSwitch ? kept : wholeNumber("amount", value, -MOST_VALUE, MOST_VALUE);
  if (!isFigure) return { target, value: amount, domains, when, unless, ask: userText("ask", ask) };
  const own = (words: string[]): string[] => words.filter((word) => facts?.includes(word));
  return { target, value: amount, domains: [], when: own(when), unless: own(unless), ask: "" };
}

/** What the selects offer for one Item. */
interface Offered {
  targets: string[];
  domains: string[];
  rollFacts: string[];
}

async function offeredFor(item: OurItem, rules: ModifierRules, before?: ModifierRule): Promise<Offered> {
  const { vocabulary } = rules;
  const named = (await rules.namedDomains?.(item)) ?? [];
  const isRolled = itemTypeOf(typeOf(item))?.isRolled;
  return {
    targets: [...new Set(withoutBlanks([...Object.keys(vocabulary.targets), before?.target]))],
    domains: alphabetical([...domainsIn(vocabulary), ...named], rules),
    rollFacts: factsIn(vocabulary).filter((fact) => fact !== USING_THIS || isRolled),
  };
}

function fieldsOf(chosen: Choices, { targets, domains, rollFacts }: Offered, rules: ModifierRules): Fields {
  const target = rules.vocabulary.targets[chosen.target];
  const { isFigure, isSwitch, facts = isFigure ? [] : rollFacts } = target ?? {};
  const conditions = (name: "when" | "unless", offered: readonly string[]): FormField[] => {
    const shown = chosen[name].filter((word) => !isFigure || facts.includes(word));
    return facts.length ? wordSelects(name, shown, offered, rules) : [];
  };
  const options = targets.map((value) => ({ value, label: targetName(value, rules) }));
  return [
    select("target", options, { label: t("Modifier.Field.target"), half: !isSwitch }),
    !isSwitch && numberField("value", -MOST_VALUE, MOST_VALUE, { label: t("Field.amount"), half: true }),
    ...(isFigure ? [] : wordSelects("domains", chosen.domains, domains, rules)),
    ...conditions("when", facts),
    ...conditions("unless", isFigure ? facts : [...facts, ...domains]),
    !isFigure &&
      field("text", "ask", { label: t("Modifier.Field.ask"), hint: t("Modifier.Field.askHint"), more: true }),
  ];
}

/** Puts the word that one of the `wordSelects` now holds into its list. */
function takeWord(chosen: Choices, changed: string): void {
  const [name, index] = changed.split("-");
  if (name !== "domains" && name !== "when" && name !== "unless") return;
  const next = [...chosen[name], ""].with(Number(index), String(Reflect.get(chosen, changed)));
  chosen[name] = [...new Set(withoutBlanks(next))];
}

function choicesOf({ target, value, domains, when = [], unless = [], ask = "" }: ModifierRule): Choices {
  return { target, value, domains: [...domains], when: [...when], unless: [...unless], ask };
}

/** `check` refuses once the answer could no longer be saved. */
export async function askModifier(
  item: OurItem,
  rule: ModifierRule | undefined,
  check: () => void,
): Promise<Required<ModifierRule> | null> {
  const rules = modifierRulesFor(item);
  const offered = await offeredFor(item, rules, rule);
  const question: Question<Choices> = {
    title: `${item.name}: ${t("Modifier.title")}`,
    game: gameOfType(typeOf(item)),
    confirm: () => t("Modifier.save"),
    skip: t("Dialog.cancel"),
    refresh: check,
    fields: (chosen) => fieldsOf(chosen, offered, rules),
    adjust: takeWord,
    preview(chosen) {
      const made = ruleOf(chosen, rules, rule);
      return {
        headline: modifierText(made, rules),
        warnings: withoutBlanks([neverText(made, item, rules)]).map((text) => ({ text })),
      };
    },
    check: (chosen) => void ruleOf(chosen, rules, rule),
  };
  const chosen = await ask(
    question,
    choicesOf(rule ?? { target: offered.targets[0] ?? "", value: 1, domains: [] }),
  );
  return chosen && ruleOf(chosen, rules, rule);
}
