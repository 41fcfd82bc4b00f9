// Initiative in Personal Skills: 3d6 and a bonus, with the dice halved for each Major Condition (P19).
import { nameOf } from "../../../core/actors/model.ts";
import { requireOwned, someone, type ActorLike } from "../../../core/actors/rights.ts";
import { throwDice } from "../../../core/dice/throws.ts";
import { initiativeAddress, withBonus } from "../../../core/encounters/initiative.ts";
import { askUnlessSkipped, type Asking, type Posted } from "../../../core/forms/choose.ts";
import { numberField } from "../../../core/forms/common-fields.ts";
import { chart } from "../../../core/forms/odds.ts";
import type { Odds } from "../../../core/forms/question.ts";
import { booleanField, integerField } from "../../../core/foundry/fields.ts";
import { counted, signed, t } from "../../../core/foundry/language.ts";
import type { InitiativeFacts, InitiativeRules } from "../../../core/game-parts.ts";
import { initiativePlan } from "../../../core/ledger/plans.ts";
import { sum, withoutBlanks } from "../../../core/rules/common.ts";
import { wholeNumber } from "../../../core/rules/input.ts";
import { settings } from "../../../core/settings.ts";
import { sidebarButton } from "../../../core/sheets/sidebar.ts";
import { post, type Cost } from "../../../core/threads/post.ts";
import { INITIATIVE_DICE, initiativeScore } from "../rules/initiative.ts";
import { ownedCharacter, type Character } from "./model.ts";

declare module "../../../core/game-parts.ts" {
  interface InitiativeFacts {
    majors?: number;
    /** The card raises a score that was rolled before. */
    increase?: boolean;
  }
}

const MOST_BONUS = 999;

const scoreOf = ({ dice, bonus, majors = 0 }: InitiativeFacts): number =>
  initiativeScore(sum(dice), bonus, majors);

async function postIncrease(actor: Character, bonus: number): Promise<ChatMessage> {
  // It may have been deleted while the dialog was open.
  const by = someone(requireOwned(actor));
  const address = initiativeAddress(actor);
  wholeNumber("bonus", bonus, -MOST_BONUS, MOST_BONUS);
  const { rolls, faces } = await throwDice(`${INITIATIVE_DICE.increase}d6`, address.blind);
  const facts = { game: "skills", dice: faces, bonus, majors: actor.system.majors, increase: true };
  const cost = (): Cost => ({ changes: [], plan: initiativePlan(actor, scoreOf(facts)) });
  return post({ type: "initiative", by, label: { key: "increase" }, facts, rolls, cost }, address);
}

/** What each face of an Initiative Increase would add. */
function oddsOfIncrease(bonus: number, majors: number): Odds {
  const scores = [1, 2, 3, 4, 5, 6].map((face) => initiativeScore(face, bonus, majors));
  const share = (score: number): number => scores.filter((other) => other === score).length / scores.length;
  return {
    bars: chart(
      [...new Set(scores)].map((score) => ({ label: signed(score), chance: share(score), tone: "" })),
    ),
    lines: [],
  };
}

/** An Initiative Increase adds one more die, and the bonus again, to a score in the tracker. */
export async function increaseInitiative(who: ActorLike, options: Asking & { bonus?: number } = {}): Posted {
  const actor = ownedCharacter(who);
  // Refused before the dialog opens, if there is no score to raise.
  initiativePlan(actor, 0);
  const question = {
    title: `${nameOf(actor)}: ${t("Label.increase")}`,
    game: "skills",
    page: "initiative",
    confirm: () => t("Dialog.roll"),
    refresh: () => void initiativePlan(ownedCharacter(actor), 0),
    fields: () => [numberField("bonus", -MOST_BONUS, MOST_BONUS)],
    preview: ({ bonus }: { bonus: number }) =>
      settings.odds.get() ? { odds: oddsOfIncrease(bonus, actor.system.majors) } : {},
  };
  const chosen = await askUnlessSkipped(
    question,
    { bonus: options.bonus ?? actor.system.figures.initiative.total },
    options,
  );
  return chosen && postIncrease(actor, chosen.bonus);
}

export const SKILL_INITIATIVE: InitiativeRules<Character> = {
  schema: () => ({ majors: integerField(), increase: booleanField() }),
  rollOf: ({ system }) => ({
    dice: INITIATIVE_DICE.roll,
    bonus: system.figures.initiative.total,
    facts: { majors: system.majors },
  }),
  formulaOf({ system: { majors, figures } }) {
    const dice = `${INITIATIVE_DICE.roll}d6`;
    return withBonus(majors ? `floor(${dice} / ${2 ** majors})` : dice, figures.initiative.total);
  },
  scoreOf,
  view(facts, usual) {
    const { dice, bonus, majors, increase } = facts;
    const score = scoreOf(facts);
    const notes = withoutBlanks([
      majors && counted("Card.halved", majors, { rolled: sum(dice), left: score - bonus }),
    ]);
    const card = { ...usual, rows: usual.rows?.map((row) => ({ ...row, notes })), page: "initiative" };
    return increase
      ? { ...card, what: t("Label.increase"), outcome: { word: signed(score), tone: "open" } }
      : card;
  },
  trackerControls(actor, { initiative }) {
    if (!actor.isOwner || initiative === null) return [];
    const label = t("Label.increase");
    return [sidebarButton(label, () => increaseInitiative(actor), `${label}: ${nameOf(actor)}`)];
  },
};
