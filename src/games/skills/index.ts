// Personal Skills: everything that it registers with core. main.ts imports it, and nothing else does.
import { stockPortraits } from "../../core/actors/portraits.ts";
import { registerCard } from "../../core/cards/kinds.ts";
import { listen } from "../../core/foundry/hooks.ts";
import { inQueue } from "../../core/foundry/queue.ts";
import { games, type GameModule } from "../../core/games.ts";
import { changeKinds } from "../../core/ledger/rules/changes.ts";
import { counterKinds } from "../../core/ledger/rules/counter-kinds.ts";
import { modifierSources } from "../../core/modifiers/sources.ts";
import { isIn } from "../../core/rules/common.ts";
import { awardLegendDie } from "./character/awards.ts";
import { CHARACTER_COUNTERS } from "./character/counters.ts";
import { SKILL_DESK } from "./character/desk.ts";
import { createNpc, guideCharacter, npcControls } from "./character/creation.ts";
import { increaseInitiative, SKILL_INITIATIVE } from "./character/initiative.ts";
import { CharacterData, type Character } from "./character/model.ts";
import { CONDITIONS_SOURCE, SKILL_MODIFIERS } from "./character/modifiers.ts";
import { learnedThanksTo, mayOweItsSkillTo } from "./character/progress.ts";
import { SKILL_SESSION } from "./character/session.ts";
import { CharacterSheet } from "./character/sheet.ts";
import { recover, toggleCondition } from "./conditions/commands.ts";
import { CONDITION_ITEM } from "./conditions/item.ts";
import { watchForThirdMinor } from "./conditions/third-minor.ts";
import { registerConditionIcons } from "./conditions/token-icon.ts";
import { ANSWER_CARD, CONTEST_CARD, RULING_CARD } from "./contests/cards.ts";
import { answerContest, challenge, chooseString, concede, retractRuling } from "./contests/commands.ts";
import { giveContestConditions } from "./contests/conditions.ts";
import { declare } from "./declarations/commands.ts";
import { followDeclarations } from "./declarations/store.ts";
import { onRenderJournals, openDeclarations } from "./declarations/window.ts";
import { FLAW_CARD } from "./flaws/card.ts";
import { invokeFlaw, keepToGoal } from "./flaws/commands.ts";
import { FLAW_ITEM } from "./flaws/item.ts";
import { HELP_CARD } from "./help/card.ts";
import { help } from "./help/commands.ts";
import { setPlaces, strikeHelp } from "./help/places.ts";
import { THROW_CARD, throwAll } from "./help/throw.ts";
import { SKILL_CARD } from "./rolls/card.ts";
import { rollSkill, useTrick } from "./rolls/commands.ts";
import { TYPED_SKILL_ROLLS } from "./rolls/dice.ts";
import { SKILL_REQUEST } from "./rolls/request.ts";
import { SKILL_TEXT } from "./rolls/roll-text.ts";
import { SKILL_ITEM } from "./rolls/skill-item.ts";
import { CONDITIONS } from "./rules/conditions.ts";
import { SKILL_CHANGES, SKILL_GAINS } from "./rules/ledger.ts";
import { skillSettings } from "./settings.ts";
import { rollExecution } from "./setups/card.ts";
import { TRICK_CARD } from "./tricks/card.ts";
import { GRANT_CARD } from "./tricks/grant.ts";
import { TRICK_ITEM } from "./tricks/item.ts";
import { TWISTS_ITEM } from "./twists/ideas-sheet.ts";
import { followTwistIdeas } from "./twists/ideas.ts";

const SKILLS: GameModule<Character> = {
  actorTypes: {
    character: {
      model: CharacterData,
      sheet: CharacterSheet,
      portraits: stockPortraits("skills"),
      isPlayer: true,
      trackable: { bar: ["legendDice"], value: ["advantages"] },
      onCreatedByUser: guideCharacter,
    },
    npc: {
      model: CharacterData,
      sheet: CharacterSheet,
      portraits: stockPortraits("skills"),
      trackable: { bar: [], value: ["advantages"] },
    },
  },
  itemTypes: {
    skill: SKILL_ITEM,
    trick: TRICK_ITEM,
    condition: CONDITION_ITEM,
    flaw: FLAW_ITEM,
    twists: TWISTS_ITEM,
  },
  earnedItemTypes: SKILL_GAINS,
  calls: {
    rollSkill,
    useTrick,
    invokeFlaw,
    keepToGoal,
    help,
    setPlaces,
    strikeHelp,
    throwAll,
    challenge,
    answerContest,
    concede,
    chooseString,
    retractRuling,
    giveContestConditions,
    rollExecution,
    declare,
    openDeclarations,
    recover,
    increaseInitiative,
    guideCharacter,
    createNpc,
    awardLegendDie,
  },
  samplePack: "characters",
  referencePage: "table",

  modifiers: SKILL_MODIFIERS,
  initiative: SKILL_INITIATIVE,
  request: SKILL_REQUEST,
  desk: SKILL_DESK,
  session: SKILL_SESSION,
  rollText: SKILL_TEXT,
  typedRolls: TYPED_SKILL_ROLLS,

  directoryControls: npcControls,
  restsOn: learnedThanksTo,
  mayRestOn: mayOweItsSkillTo,
  // The four statuses are Condition items.
  toggleStatus: (actor, status, active) =>
    isIn(CONDITIONS, status)
      ? inQueue(`status ${actor.uuid}`, () => toggleCondition(actor, status, active))
      : undefined,
};

listen("init", () => {
  games.register("skills", SKILLS);
  counterKinds.registerAll(CHARACTER_COUNTERS);
  changeKinds.registerAll(SKILL_CHANGES);
  modifierSources.register("conditions", CONDITIONS_SOURCE);
  registerCard("skill", SKILL_CARD);
  registerCard("trick", TRICK_CARD);
  registerCard("grant", GRANT_CARD);
  registerCard("flaw", FLAW_CARD);
  registerCard("help", HELP_CARD);
  registerCard("throw", THROW_CARD);
  registerCard("contest", CONTEST_CARD);
  registerCard("answer", ANSWER_CARD);
  registerCard("ruling", RULING_CARD);

  registerConditionIcons();
  watchForThirdMinor();
  followTwistIdeas();
  for (const setting of Object.values(skillSettings)) setting.register();
});
listen("renderJournalDirectory", onRenderJournals);
followDeclarations();
