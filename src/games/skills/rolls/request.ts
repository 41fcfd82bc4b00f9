// Personal Skills' half of a GM's request for a roll: its facts, its fields, and the roll that answers it.
import { inReach, party } from "../../../core/actors/at-hand.ts";
import { nameOf, type OurActor } from "../../../core/actors/model.ts";
import type { ActorLike } from "../../../core/actors/rights.ts";
import type { Card, FactsOf } from "../../../core/cards/card.ts";
import { userText, wantedItem, wantedName, type ItemLike } from "../../../core/forms/arguments.ts";
import { someoneAt, uuidOf, withDefaults, type Posted } from "../../../core/forms/choose.ts";
import { actorOptions, field, select } from "../../../core/forms/common-fields.ts";
import { sortedOptions, type Fields } from "../../../core/forms/fields.ts";
import { booleanField, signedField, textField } from "../../../core/foundry/fields.ts";
import { t, term } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import type { RequestFacts, RequestForm, RequestRules } from "../../../core/game-parts.ts";
import { findItem, isItem, itemsOf } from "../../../core/items/model.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { flag, oneOf, wholeNumber } from "../../../core/rules/input.ts";
import { requireUnfollowed } from "../../../core/threads/follow-up.ts";
import { isGone } from "../../../core/threads/verdicts.ts";
import { asCharacter, type Character } from "../character/model.ts";
import { chooseTwist } from "../flaws/commands.ts";
import { requireFlaw } from "../flaws/post.ts";
import { CATEGORIES } from "../rules/categories.ts";
import { ASPECTS } from "../rules/roll.ts";
import { requestedSkill, rollOnTable, type SkillOptions } from "./commands.ts";
import { setupFields, taskText } from "./facts.ts";
import { netName } from "./lines.ts";
import { categoryNamed } from "./prepare.ts";
import { knownCategory, knownSkills } from "./skill-model.ts";
import { aspectField, intentField } from "./story-fields.ts";

const schema = () => ({
  intent: textField(),
  aspect: textField(),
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

const DEFAULTS = {
  intent: "",
  aspect: "",
  skill: "",
  category: "",
  longShot: false,
  unskilled: false,
  advantage: 0,
};

/** `setupFor` is a uuid, or "". */
type Choices = typeof DEFAULTS & { setupFor: string };

interface Options {
  skill?: ItemLike;
  category?: string;
  setupFor?: ActorLike;
}

function skillRequestFields(known: Map<string, string>): Fields {
  const nets = [0, 1, -1].map((by) => ({ value: String(by), label: netName(by) }));
  return [
    intentField(),
    field("text", "skill", { half: true, suggestions: [...known.keys()] }),
    select("category", sortedOptions("Category", CATEGORIES, "–"), { half: true }),
    select("advantage", nets, { half: true }),
    aspectField(),
    field("checkbox", "longShot", { half: true }),
    field("checkbox", "unskilled", { half: true }),
    select("setupFor", actorOptions(inReach("skills"), "–"), { half: true }),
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
    intent: userText("intent", choices.intent),
    aspect: oneOf("aspect", choices.aspect, ["", ...ASPECTS]),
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
    aptitude: (actor, chosen) =>
      findItem(actor, "skill", chosen.skill) && !chosen.unskilled ? t("Column.skilled") : "",
    facts: askedFacts,
  };
}

/** `flaw` takes a Twist in place of the roll: it names the Flaw, or is true for the first (P14). */
type AnswerOptions = SkillOptions & { flaw?: ItemLike | true };

/** What the GM asked for is fixed; what to spend on it, and whatever the GM left blank, is the player's choice. */
function answerSkillRequest(card: Card<"request">, actor: Character, options: AnswerOptions): Posted {
  const { longShot, task, intent, mode, setupFor } = card.facts;
  const aspect = ASPECTS.find((id) => id === card.facts.aspect);
  const origin = { card, as: "request" };
  const stated = {
    mode,
    ...(task && { task }),
    ...(intent && { intent }),
    ...(setupFor.actor && !isGone(setupFor.actor) && { setupFor: setupFor.actor }),
  };
  if (!options.flaw) {
    const asked = {
      ...stated,
      ...requestedSkill(card),
      ...(longShot && { longShot }),
      ...(aspect && { aspect }),
    };
    return rollOnTable(actor, { ...options, ...asked }, Object.keys(asked), origin);
  }
  requireUnfollowed(origin, actor.uuid);
  const wanted = options.flaw === true ? itemsOf(actor, "flaw")[0] : options.flaw;
  if (!wanted) throw new Refusal("noFlaw", { name: nameOf(actor) });
  // The player has chosen the Twist, so there is nothing to hide from them.
  const asked = { ...stated, use: "instead" as const, mode: mode === "blind" ? "gm" : mode };
  const flaw = requireFlaw(actor, wantedItem("flaw", actor, wanted));
  return chooseTwist(actor, flaw, { ...options, ...asked }, { origin, fixed: Object.keys(asked) });
}

export const SKILL_REQUEST: RequestRules<Character> = {
  schema,
  isMeantBy: ({ skill }: Options) => Boolean(skill),
  form,
  parties: ({ setupFor }) => [setupFor],
  describe: ({ task, intent, aspect, skill, category, advantage, longShot, unskilled, setupFor }) => ({
    roll: skill,
    task: taskText({ task, intent }),
    terms: withoutBlanks([
      category && term("Category", category),
      aspect && term("Aspect", aspect),
      advantage && netName(advantage),
      longShot && t("Field.longShot"),
      unskilled && t("Field.unskilled"),
      setupFor.actor && `${t("Field.setupFor")}: ${setupFor.name}`,
    ]),
  }),
  answer: answerSkillRequest,
  otherAnswers: (actor) =>
    itemsOf(actor, "flaw").length
      ? [{ option: "flaw", label: t("Request.flaw"), short: t("Field.flaw") }]
      : [],
};
