// The dice-pool game's half of a GM's request for a roll: its facts, its fields, and the roll that answers it.
import type { OurActor } from "../../../core/actors/model.ts";
import type { Card, FactsOf } from "../../../core/cards/card.ts";
import { withDefaults, type Posted } from "../../../core/forms/choose.ts";
import { field, numberField, select } from "../../../core/forms/common-fields.ts";
import { optionsOf, type Fields } from "../../../core/forms/fields.ts";
import { booleanField, optionalIntegerField } from "../../../core/foundry/fields.ts";
import { counted, signed, t, worded } from "../../../core/foundry/language.ts";
import { Refusal, unlessRefused } from "../../../core/foundry/refusal.ts";
import type { RequestFacts, RequestForm, RequestRules } from "../../../core/game-parts.ts";
import { sum, withoutBlanks } from "../../../core/rules/common.ts";
import { flag, wholeNumber } from "../../../core/rules/input.ts";
import { poolChoiceField } from "../procedures/facts.ts";
import { MOST_DICE } from "../rules/dice.ts";
import { ROLLED_ATTRIBUTES } from "../rules/tables.ts";
import { asRunner, type Runner } from "../runner/model.ts";
import { POOL_FIELDS } from "./choose.ts";
import { startTest, TERM_FIELDS, type PoolOptions } from "./commands.ts";
import { testOptions } from "./dialog-fields.ts";
import { MOST_THRESHOLD } from "./post.ts";
import { poolChoiceOf, prepareTest, TEST_DEFAULTS, testLabel, withIds } from "./prepare.ts";

const schema = () => ({
  choice: poolChoiceField(),
  threshold: optionalIntegerField(),
  hidden: booleanField(),
});

declare module "../../../core/game-parts.ts" {
  interface RequestFacts extends FactsOf<typeof schema> {}
}

interface Choices {
  test: string;
  attribute: string;
  second: string;
  dice: number;
  modifier: number;
  threshold: number | null;
  hidden: boolean;
}

const DEFAULTS: Choices = {
  test: "",
  attribute: "",
  second: "",
  dice: 0,
  modifier: 0,
  threshold: null,
  hidden: false,
};

function poolRequestFields({ test, attribute }: Choices): Fields {
  return [
    select("test", testOptions(t("Dialog.noSkill")), { half: true }),
    select("attribute", optionsOf("Attribute", ROLLED_ATTRIBUTES, "–"), { half: true }),
    !test &&
      (attribute
        ? select("second", optionsOf("Attribute", ROLLED_ATTRIBUTES, "–"), { half: true })
        : numberField("dice", 0, MOST_DICE, { half: true })),
    numberField("modifier", -MOST_DICE, MOST_DICE, { half: true, label: t("Field.situation") }),
    numberField("threshold", 0, MOST_THRESHOLD, { half: true, optional: true }),
    field("checkbox", "hidden", { half: true }),
  ];
}

const askedTest = ({ test, attribute, second, dice, modifier }: Choices) => ({
  ...TEST_DEFAULTS,
  test,
  attribute,
  second,
  dice,
  modifiers: modifier === 0 ? [] : [modifier],
});

/** So that the GM sees whom to ask. A plain number of dice is the same for all. */
function diceText(actor: Runner, choices: Choices): string {
  if (!choices.test && !choices.attribute) return "";
  return unlessRefused(() => counted("Card.dice", prepareTest(actor, askedTest(choices)).pool.size)) ?? "";
}

function askedFacts(actors: readonly OurActor[], choices: Choices): Partial<RequestFacts> {
  const { test, attribute, dice, threshold, hidden } = choices;
  const asked = askedTest(choices);
  for (const actor of actors) prepareTest(asRunner(actor), asked);
  if (!test && !attribute && !dice) throw new Refusal("noTest");
  if (threshold !== null) wholeNumber("threshold", threshold, 0, MOST_THRESHOLD);
  return { choice: poolChoiceOf(asked), threshold, hidden: flag("hidden", hidden) && threshold !== null };
}

/** What the GM asked for is fixed; what to spend on it is the player's choice. */
function answerPoolRequest(card: Card<"request">, actor: Runner, options: PoolOptions): Posted {
  const {
    choice: { test, attribute, second, dice, modifiers },
    threshold,
    hidden,
    mode,
  } = card.facts;
  const pool = { test, attribute, second, dice, requested: sum(modifiers) };
  const terms = { threshold, hidden, mode, opponent: null, extended: false };
  return startTest(actor, { ...options, ...pool, ...terms }, [...POOL_FIELDS, ...TERM_FIELDS, "mode"], {
    card,
    as: "request",
  });
}

function thresholdText({ threshold, hidden }: RequestFacts): string {
  if (threshold === null) return "";
  if (hidden && !game.user.isGM) return t("Card.hiddenThreshold");
  return `${t(hidden ? "Card.hiddenFromPlayers" : "Field.threshold")} ${threshold}`;
}

export const POOL_REQUEST: RequestRules<Runner> = {
  schema,
  isMeantBy: ({ test, attribute, dice }: Partial<Choices>) => Boolean(test || attribute || dice),
  form: async (options): Promise<RequestForm<Runner, Choices>> => ({
    values: withIds(withDefaults(DEFAULTS, options)),
    fields: poolRequestFields,
    adjust(chosen, changed) {
      if (changed === "test" || changed === "attribute") Object.assign(chosen, { dice: 0, second: "" });
    },
    aptitude: diceText,
    facts: askedFacts,
  }),
  describe(facts) {
    const { choice } = facts;
    const situation = sum(choice.modifiers);
    return {
      roll: choice.dice ? counted("Card.dice", choice.dice) : worded(testLabel(choice)),
      terms: withoutBlanks([
        situation && `${t("Part.situation")} ${signed(situation)}`,
        thresholdText(facts),
      ]),
    };
  },
  answer: answerPoolRequest,
};
