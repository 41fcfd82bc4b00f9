// The card of a roll that is read from the table of Twists and Successes (P1). index.ts registers it.
import type { CardKind } from "../../../core/cards/kinds.ts";
import type { CardDraft, CardView } from "../../../core/cards/view.ts";
import { t, term, worded } from "../../../core/foundry/language.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { narrationOf } from "../../../core/story/narration.ts";
import { DECLARATION_BUTTONS, withDeclaration } from "../declarations/card.ts";
import { HELP_BUTTONS, helpButton, helperRows, helpersConsequences, placesButton } from "../help/card.ts";
import { callView } from "../help/throw.ts";
import type { TableCell } from "../rules/roll.ts";
import { skillStateOf, skillThreadRules } from "../rules/skill-thread.ts";
import { AS_SETUP, withSetup } from "../setups/card.ts";
import { TWIST_BUTTONS, twistOpenings } from "../twists/card.ts";
import { rollConsequences } from "./consequences.ts";
import { rollLabel, skillFacts, skillRolled, taskText, type SkillThread } from "./facts.ts";
import { filedByTask } from "./fun-once.ts";
import { rollRow } from "./rows.ts";
import { tellRoll } from "./telling.ts";

function verdictOn(
  thread: SkillThread,
  { success, extra }: TableCell,
): Pick<CardView, "outcome" | "meaning"> {
  // Once the table has said what happens, the stock sentence has nothing to add.
  const isTold = narrationOf(thread).length > 0;
  const word = success ? "success" : thread.state.roll.longShot ? "majorTwist" : "twist";
  return {
    outcome: {
      word: t(`Outcome.${word}`),
      sub: extra ? `+ ${t(`Extra.${extra}`)}` : "",
      tone: !success ? "bad" : extra === "condition" ? "mixed" : "good",
    },
    meaning: withoutBlanks([
      !isTold && t(`Means.${word}`),
      extra && t(`Means.${extra}`),
      !success && game.user.isGM && t("Means.funOnce"),
    ]),
  };
}

function skillView(thread: SkillThread, draft: CardDraft): CardView {
  const { roll, result, helpers } = thread.state;
  const verdict: Partial<CardView> = result ? verdictOn(thread, result) : callView(thread);
  return withSetup(thread, {
    ...verdict,
    openings: result?.success === false ? twistOpenings(thread.root.id, roll, draft) : undefined,
    what: withoutBlanks([worded(rollLabel(roll)), roll.category && term("Category", roll.category)]).join(
      " · ",
    ),
    task: taskText(roll),
    passages: withoutBlanks([roll.trickText && { text: roll.trickText }]),
    rows: [rollRow(roll, false, helpers), ...helperRows(thread, "a", roll)],
    buttons: [...(verdict.buttons ?? []), ...(thread.gone.length ? [] : helpButton(thread, "a"))],
    links: placesButton(thread),
    page: result ? "table" : "help",
  });
}

export const SKILL_CARD: CardKind<"skill"> = {
  ...AS_SETUP,
  game: "skills",
  schema: skillFacts,
  isRoll: true,
  rolled: skillRolled,
  filedUnder: (card) => filedByTask(card, card.facts.roll),
  thread: {
    replies: ["help", "throw"],
    begin: ({ facts }) => ({ rules: skillThreadRules(facts), start: skillStateOf(facts.roll) }),
  },
  consequences(thread, choices) {
    const { result } = thread.state;
    return result
      ? [...rollConsequences(thread, thread.root.facts, result, choices), ...helpersConsequences(thread)]
      : [];
  },
  view: (thread, draft) => withDeclaration(thread, skillView(thread, draft)),
  tell: tellRoll,
  buttons: { ...AS_SETUP.buttons, ...HELP_BUTTONS, ...TWIST_BUTTONS, ...DECLARATION_BUTTONS },
};
