// Personal Skills' half of a GM's request for a roll: its facts, its fields, and the roll that answers it.
import { inSight, party } from "../../../core/actors/at-hand.ts";
import type { OurActor } from "../../../core/actors/model.ts";
import type { ActorLike } from "../../../core/actors/rights.ts";
import type { Card, FactsOf } from "../../../core/cards/card.ts";
import { userText, wantedName, type ItemLike } from "../../../core/forms/arguments.ts";
import { someoneAt, uuidOf, withDefaults, type Posted } from "../../../core/forms/choose.ts";
import { actorOptions, field, select } from "../../../core/forms/common-fields.ts";
import { optionsOf, type Fields } from "../../../core/forms/fields.ts";
import { booleanField, signedField, textField } from "../../../core/foundry/fields.ts";
import { t, term } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import type { RequestFacts, RequestForm, RequestRules } from "../../../core/game-parts.ts";
import { findItem, isItem, itemsOf } from "../../../core/items/model.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { flag, wholeNumber } from "../../../core/rules/input.ts";
import { isGone } from "../../../core/threads/verdicts.ts";
import { asCharacter, type Character } from "../character/model.ts";
import { CATEGORIES } from "../rules/categories.ts";
import { requestedSkill, rollOnTable, type SkillOptions } from "./commands.ts";
import { setupFields } from "./facts.ts";
import { netName } from "./lines.ts";
import { categoryNamed } from "./prepare.ts";
import { knownCategory, knownSkills } from "./skill-model.ts";

const schema = () => ({
  skill: textField(),
  category: textField(),
  longShot: booleanField(),
  unskilled: booleanField(),
  /** 1 for Advantage, -1 for Disadvantage. */
  advantage: signedField(),
  ...setupFields(),
});

declare module "../../../core/game-parts.ts" {
  interface RequestFacts extends FactsOf<typeof schema> {}
}

const DEFAULTS = { skill: "", category: "", longShot: false, unskilled: false, advantage: 0 };

/** `setupFor` is a uuid, or "". */
type Choices = typeof DEFAULTS & { setupFor: string };

interface Options {
  skill?: ItemLike;
  category?: string;
  setupFor?: ActorLike;
}

function skillRequestFields(known: Map<string, string>): Fields {
  const nets = [
    [0, "plain"],
    [1, "advantage"],
    [-1, "disadvantage"],
  ].map(([by, net]) => ({ value: String(by), label: t(`Net.${net}`) }));
  return [
    field("text", "skill", { half: true, suggestions: [...known.keys()] }),
    select("category", optionsOf("Category", CATEGORIES, "–"), { half: true }),
    select("advantage", nets, { half: true }),
    select("setupFor", actorOptions(inSight("skills"), "–"), { half: true }),
    field("checkbox", "longShot", { half: true }),
    field("checkbox", "unskilled", { half: true }),
  ];
}

function askedFacts(actors: readonly OurActor[], choices: Choices): Partial<RequestFacts> {
  const skill = userText("skill", choices.skill);
  const held = actors.map((actor) => findItem(asCharacter(actor), "skill", skill));
  const category = categoryNamed(choices.category) || (held.find(Boolean)?.system.category ?? "");
  if (!skill) throw new Refusal("noSkill");
  if (!category) throw new Refusal("noCategory", { skill });
  const advantage = wholeNumber("advantage", choices.advantage, -1, 1);
  return {
    skill,
    category,
    advantage,
    setupFor: someoneAt(choices.setupFor),
    longShot: flag("longShot", choices.longShot),
    unskilled: flag("unskilled", choices.unskilled),
  };
}

async function form(options: Options): Promise<RequestForm<Character, Choices>> {
  const { skill = "" } = options;
  const category = skill instanceof Item && isItem(skill, "skill") ? skill.system.category : options.category;
  const held = party("skills").flatMap((actor) => itemsOf(actor, "skill"));
  const known = new Map([
    ...held.map(({ name, system }) => [name, system.category] as const),
    ...(await knownSkills()),
  ]);
  const values = {
    ...withDefaults(DEFAULTS, { ...options, skill: wantedName("skill", skill), category }),
    setupFor: uuidOf(options.setupFor),
  };
  values.category = categoryNamed(values.category) || knownCategory(known, values.skill);
  return {
    values,
    fields: () => skillRequestFields(known),
    adjust(chosen, changed) {
      if (changed === "game") chosen.setupFor = "";
    },
    guess: (chosen) => ({ category: knownCategory(known, chosen.skill) }),
    facts: askedFacts,
  };
}

/** What the GM asked for is fixed; what to spend on it is the player's choice. */
function answerSkillRequest(card: Card<"request">, actor: Character, options: SkillOptions): Posted {
  const { longShot, task, mode, setupFor } = card.facts;
  const asked = {
    ...requestedSkill(card),
    mode,
    ...(longShot && { longShot }),
    ...(setupFor.actor && !isGone(setupFor.actor) && { setupFor: setupFor.actor }),
  };
  return rollOnTable(actor, { task, ...options, ...asked }, Object.keys(asked), {
    card,
    as: "request",
  });
}

export const SKILL_REQUEST: RequestRules<Character> = {
  schema,
  isMeantBy: ({ skill }: Options) => Boolean(skill),
  form,
  parties: ({ setupFor }) => [setupFor],
  describe: ({ skill, category, advantage, longShot, unskilled, setupFor }) => ({
    roll: skill,
    terms: withoutBlanks([
      category && term("Category", category),
      advantage && netName(advantage),
      longShot && t("Field.longShot"),
      unskilled && t("Field.unskilled"),
      setupFor.actor && `${t("Field.setupFor")}: ${setupFor.name}`,
    ]),
  }),
  answer: answerSkillRequest,
};
