// `game.system.api`. Every name here is public, and keeps working in later releases.
import * as gm from "./commands/gm.ts";
import { guideCharacter } from "./commands/guide.ts";
import { importRunner } from "./commands/import.ts";
import { give, useItem } from "./commands/items.ts";
import { attack } from "./commands/pool-attack.ts";
import { boost, notDeadYet, reload, restoreEdge, spendAction, spendEdge } from "./commands/pool-play.ts";
import { REPLIES } from "./commands/pool-replies.ts";
import { rollPool, tryAgain } from "./commands/pool-tests.ts";
import { answerRequest, requestRoll } from "./commands/requests.ts";
import {
  chooseString,
  concede,
  increaseInitiative,
  invokeFlaw,
  keepToGoal,
  recover,
} from "./commands/skill-play.ts";
import {
  answerContest,
  challenge,
  help,
  rollExecution,
  rollSkill,
  useTrick,
} from "./commands/skill-rolls.ts";
import { importSampleParty } from "./commands/welcome.ts";
import { report } from "./compat/refusal.ts";
import { openReference, printReference } from "./dialogs/reference.ts";
import { apply, finishAll, undo } from "./play/apply.ts";
import { rollInitiative } from "./play/initiative.ts";
import { owned, type ActorLike } from "./play/rights.ts";
import { reopenSession } from "./play/session.ts";
import { setPlaces, strikeHelp } from "./play/skills/helpers.ts";
import { takeBack } from "./play/take-back.ts";
import { userText } from "./play/words.ts";
import { openDesk } from "./sheets/desk.ts";

const CALLS = {
  // Any card
  apply,
  undo,
  takeBack,
  finish: finishAll,

  // Personal Skills
  rollSkill,
  useTrick,
  invokeFlaw,
  keepToGoal,
  help,
  setPlaces,
  strikeHelp,
  challenge,
  answerContest,
  concede,
  chooseString,
  rollExecution,
  recover,
  increaseInitiative,
  guideCharacter,

  // Dice pools
  rollPool,
  attack,
  defend: REPLIES.oppose,
  ...REPLIES,
  boost,
  tryAgain,
  spendEdge,
  notDeadYet,
  restoreEdge,
  spendAction,
  reload,
  importRunner,

  // Both games
  useItem,
  give,
  rollInitiative: (who: ActorLike) => rollInitiative(owned(who)),
  requestRoll,
  answerRequest,
  awardLegendDie: gm.awardLegendDie,
  awardEdge: gm.awardEdge,
  letTimePass: gm.letTimePass,
  startConfrontation: gm.startConfrontation,
  endSession: gm.endSession,
  reopenSession: () => reopenSession(),
  importSampleParty,
  openDesk,
  openReference: (page?: string) => openReference(page === undefined ? page : userText("page", page)),
  printReference,
};

type Call = (...parameters: never[]) => unknown;

/** A call that fails tells the user why, and rejects, so that a macro stops. */
const reporting =
  (call: Call): Call =>
  async (...parameters) => {
    try {
      // A macro's null means that it leaves an argument out.
      return await call(...(parameters.map((given) => given ?? undefined) as never[]));
    } catch (error) {
      report(error);
      throw error;
    }
  };

export const api = Object.fromEntries(Object.entries(CALLS).map(([name, call]) => [name, reporting(call)]));
