import { letTimePass } from "../commands/gm.ts";
import { boost } from "../commands/pool-play.ts";
import { REPLIES } from "../commands/pool-replies.ts";
import { confirmBurn, tryAgain } from "../commands/pool-tests.ts";
import { answerRequest } from "../commands/requests.ts";
import { chooseString, concede } from "../commands/skill-play.ts";
import { answerContest, help, rollExecution } from "../commands/skill-rolls.ts";
import { t } from "../compat/language.ts";
import { showCard } from "../dialogs/card-window.ts";
import { field } from "../dialogs/common-fields.ts";
import { ask } from "../dialogs/form.ts";
import { openReference } from "../dialogs/reference.ts";
import { apply, finishAll, undo } from "../play/apply.ts";
import { requireCard } from "../play/post.ts";
import { ownedRunner } from "../play/rights.ts";
import { setPlaces, strikeHelp } from "../play/skills/helpers.ts";
import { takeBack } from "../play/take-back.ts";
import { idsOf } from "../rules/common.ts";
import { oneOf } from "../rules/input.ts";
import { applyShown } from "./apply-button.ts";
import type { Local } from "./view.ts";

export interface Click {
  message: ChatMessage;
  data: Record<string, string | undefined>;
  local: Local;
  /** False on a Shift-click. */
  dialog: boolean;
}

const messageAt = (id = ""): ChatMessage => requireCard(id).message;

async function choosePlaces({ message, data }: Click): Promise<unknown> {
  const question = {
    title: t("Field.places"),
    page: "help",
    confirm: () => t("Button.apply"),
    refresh: () => void requireCard(message),
    fields: () => [field("number", "places")],
  };
  const chosen = await ask(question, { places: Number(data.places) });
  return chosen && setPlaces(message, chosen.places);
}

/** What each button on a card does. The card is drawn again afterwards. */
export const BUTTONS: Record<string, (click: Click) => unknown> = {
  apply: ({ message, data, local }) => applyShown(message, local.choices, data.promised?.split(",") ?? []),
  undo: ({ message }) => undo(message),
  finish: ({ message }) => finishAll(message),
  takeBack: ({ data }) => takeBack(messageAt(data.id)),
  choose: ({ data, local }) => Object.assign(local.choices, { [data.name!]: data.value }),
  showCard: ({ data }) => showCard(data.id!),
  reference: ({ data }) => openReference(data.page),
  request: ({ message, data, dialog }) => answerRequest(message, data.actor, { dialog }),

  help: ({ message, data, dialog }) => help(message, undefined, { side: data.side, dialog }),
  places: choosePlaces,
  strike: ({ data }) => strikeHelp(messageAt(data.id)),
  unstrike: ({ data }) => strikeHelp(messageAt(data.id), false),
  answer: ({ message, dialog }) => answerContest(message, { dialog }),
  concede: ({ message, data }) => concede(message, data.actor),
  string: ({ message, data }) => chooseString(message, data.string!),
  execution: ({ message }) => rollExecution(message),

  reply: ({ message, data, dialog }) =>
    REPLIES[oneOf("role", data.role, idsOf(REPLIES))](message, data.actor, { dialog: dialog && !data.quick }),
  pick: ({ data, local }) => (local.picking = { boost: data.boost!, actor: data.actor! }),
  stopPicking: ({ local }) => delete local.picking,
  boost: ({ message, data, local }) => {
    delete local.picking;
    return boost(message, data.boost!, { actor: data.actor, target: data.target, die: Number(data.die) });
  },
  tryAgain: ({ message, dialog }) => tryAgain(message, { dialog }),
  timePasses: ({ data }) => letTimePass(data.actor),
  notDeadYet: async ({ message, data }) =>
    (await confirmBurn(ownedRunner(data.actor), "notDeadYet")) && apply(message, { notDeadYet: data.actor }),
};
