// The buttons that any card can have, and how a click finds its handler. draw.ts passes every click on to here.
import { finishCardPlans, undo } from "../ledger/apply.ts";
import { takeBack } from "../ledger/take-back.ts";
import { openReference } from "../reference.ts";
import { narrate } from "../story/narration.ts";
import { messageAt, requireRoot } from "../threads/lookup.ts";
import { applyShown } from "./apply-button.ts";
import { showCard } from "./card-window.ts";
import { kindOf } from "./kinds.ts";
import type { Click } from "./view.ts";
import { deleteThread } from "./whole-thread.ts";

const COMMON_BUTTONS: Record<string, (click: Click) => unknown> = {
  apply: ({ message, data, draft }) => applyShown(message, draft.choices, data.promised?.split(",") ?? []),
  undo: ({ message }) => undo(message),
  finish: ({ message }) => finishCardPlans(message),
  takeBack: ({ data }) => takeBack(messageAt(data.id)),
  choose: ({ data: { name = "", value }, draft }) => Object.assign(draft.choices, { [name]: value }),
  narrate: ({ message, data: { text, user }, dialog }) =>
    narrate(message, { text, user, dialog: dialog || !text }),
  workings: ({ draft }) => (draft.showsWorkings = !draft.showsWorkings),
  earlier: ({ draft }) => (draft.showsEarlier = !draft.showsEarlier),
  deleteThread: ({ message }) => deleteThread(message),
  showCard: ({ data: { id = "" } }) => showCard(id),
  reference: ({ data }) => openReference(data.page),
};

/** Does what a button stands for. The card is drawn again afterwards. */
export function pressButton(act: string, click: Click): unknown {
  const root = COMMON_BUTTONS[act] ? null : requireRoot(click.message, act === "blindTurn");
  const handler = root ? kindOf(root).buttons?.[act] : COMMON_BUTTONS[act];
  if (!handler) throw new Error(`The card kind "${root?.type}" has no button "${act}".`);
  return handler(click);
}
