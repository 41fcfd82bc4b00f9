// The commands that roll a skill or a Trick: they read a macro's options, ask in the dialog, and post.
import { inReach } from "../../../core/actors/at-hand.ts";
import { nameOf } from "../../../core/actors/model.ts";
import type { ActorLike } from "../../../core/actors/rights.ts";
import type { Card } from "../../../core/cards/card.ts";
import { wantedItem, wantedName, type ItemLike } from "../../../core/forms/arguments.ts";
import {
  askUnlessSkipped,
  mayRoll,
  modeOf,
  MOST_LISTED,
  someoneAt,
  uuidOf,
  withDefaults,
  type Asking,
  type Posted,
} from "../../../core/forms/choose.ts";
import { t } from "../../../core/foundry/language.ts";
import { warn } from "../../../core/foundry/refusal.ts";
import { findItem, isItem, itemsOf } from "../../../core/items/model.ts";
import { list } from "../../../core/rules/input.ts";
import { requireUnfollowed, type Origin } from "../../../core/threads/follow-up.ts";
import { ownedCharacter, type Character } from "../character/model.ts";
import { callsForHelp } from "../help/order.ts";
import { advantagesFrom } from "../setups/setup.ts";
import { requireTrick } from "../tricks/cost.ts";
import { payTrick } from "../tricks/post.ts";
import { pickFor, skillQuestion } from "./dialog.ts";
import { isCall, type SkillDialog, type SkillForm } from "./form.ts";
import { repeatedCard } from "./fun-once.ts";
import { postSkillRoll } from "./post.ts";
import { categoryNamed, SKILL_DEFAULTS, type SkillChoices } from "./prepare.ts";
import { knownCategory, knownSkills } from "./skill-model.ts";

export interface SkillOptions extends Partial<Omit<SkillChoices, "skill" | "trick" | "conditions">>, Asking {
  skill?: ItemLike;
  trick?: ItemLike;
  conditions?: ItemLike[] | null;
  /** Makes the roll a Setup for this character (P21). */
  setupFor?: ActorLike;
  /** With `trick`: pay a Legend Die, and do not roll. */
  pay?: boolean;
  /** For an opponent made up on the spot. */
  name?: string;
}

/** The choices that these options give, with every Item among them named. */
function choicesIn(
  actor: Character | null,
  options: SkillOptions,
): SkillChoices & { pay: boolean; name: string } {
  const { skill = "", trick = "", conditions } = options;
  const named = {
    ...options,
    skill: wantedName("skill", skill),
    trick: wantedItem("trick", actor, trick),
    category: skill instanceof Item && isItem(skill, "skill") ? skill.system.category : options.category,
    conditions:
      conditions == null
        ? null
        : list("conditions", conditions, MOST_LISTED).map((one) => wantedName("conditions", one)),
  };
  return withDefaults({ ...SKILL_DEFAULTS, pay: false, name: "" }, named);
}

/**
 * Turns a macro's options into choices, by way of the dialog. Null if a hook forbids the roll, or the user backs out.
 */
export async function chooseRoll(
  actor: Character | null,
  options: SkillOptions & { opponent?: ActorLike },
  dialog: SkillDialog,
): Promise<SkillForm | null> {
  const mode = modeOf(options);
  const helpFirst = options.helpFirst ?? callsForHelp(actor, mode, dialog.context.kind === "contest");
  const values: SkillForm = {
    ...choicesIn(actor, { ...options, helpFirst }),
    actor: actor?.uuid ?? "",
    mode,
    setupFor: uuidOf(options.setupFor),
    opponent: uuidOf(options.opponent),
    pick: "",
  };
  if (!mayRoll(actor, values, dialog.context.kind)) return null;
  values.category = categoryNamed(values.category);
  values.pick = pickFor(values);
  // The compendium is opened only when a name may have to be looked up in it.
  const lookUp =
    options.dialog === false
      ? !values.pick && !values.category
      : !values.pick || !dialog.fixed?.includes("pick");
  const known = lookUp ? await knownSkills() : undefined;
  if (!values.pick) values.category ||= knownCategory(known, values.skill);
  const chosen = await askUnlessSkipped(skillQuestion({ ...dialog, known }), values, options);
  if (chosen && options.dialog === false && repeatedCard(chosen)) warn(t("Card.funOnce"));
  return chosen && { ...chosen, helpFirst: isCall(chosen, dialog) };
}

export const requestedSkill = ({
  facts: { skill, category, unskilled },
}: Card<"request">): SkillDialog["asked"] => ({
  skill,
  category,
  unskilled,
});

/**
 * Asks for a roll and posts it. `fixed` names the fields that the dialog leaves out, and `origin` the card that led
 * here.
 */
export async function rollOnTable(
  actor: Character,
  options: SkillOptions,
  fixed: string[],
  origin?: Origin,
  title = "",
): Posted {
  if (origin) requireUnfollowed(origin, actor.uuid);
  const { skill, trick } = choicesIn(actor, options);
  const named = trick ? requireTrick(actor, trick).name : skill;
  const chosen = await chooseRoll(actor, options, {
    title: `${nameOf(actor)}: ${title || named || t(origin?.as === "execution" ? "Card.execution" : "Dialog.roll")}`,
    context: {
      kind: "skill",
      // Help can still change how a Setup went.
      get advantageLines() {
        return advantagesFrom(origin);
      },
    },
    refresh: () => origin && requireUnfollowed(origin, actor.uuid),
    aim: "table",
    isUnprompted: !origin,
    asked: origin?.card.type === "request" ? requestedSkill(origin.card) : undefined,
    executors: inReach("skills"),
    fixed,
  });
  if (!chosen) return null;
  const opening = {
    mode: chosen.mode,
    origin,
    setupFor: chosen.setupFor ? someoneAt(chosen.setupFor) : undefined,
  };
  return (chosen.pay ? payTrick : postSkillRoll)(ownedCharacter(actor), chosen, opening);
}

/** Rolls a skill, and reads the result in the table's Skilled or Unskilled column (P1). */
export async function rollSkill(who: ActorLike, options: SkillOptions = {}): Posted {
  const actor = ownedCharacter(who);
  const { skill, trick, goal, category } = choicesIn(actor, options);
  // Pursue and Defend on the sheet name no skill, and the likeliest is one of the character's own.
  const [first] = itemsOf(actor, "skill");
  if (goal && first && !skill && !trick && !category && options.dialog !== false)
    return rollOnTable(actor, { ...options, skill: first.name }, [], undefined, t(`Goal.${goal}`));
  const held = trick || findItem(actor, "skill", skill);
  return rollOnTable(actor, options, held ? ["pick"] : []);
}

/** A Trick succeeds outright for a Legend Die, or else is rolled as Skilled (P13). */
export const useTrick = (who: ActorLike, trick: ItemLike, options: SkillOptions = {}): Posted =>
  rollSkill(who, { ...options, trick });
