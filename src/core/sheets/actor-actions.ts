// The `actions` that every actor's sheet has, and how a game's sheet declares its own.
import type { OurActor } from "../actors/model.ts";
import { rollInitiativeFor } from "../encounters/initiative.ts";
import { runOrRaise } from "../forms/errands.ts";
import { showSheet } from "../foundry/applications.ts";
import { createItems } from "../foundry/documents.ts";
import { attempt } from "../foundry/refusal.ts";
import { itemTypeOf } from "../games.ts";
import { switchItem, useItem } from "../items/commands.ts";
import { discard } from "../items/give.ts";
import { setCounter } from "../ledger/hand-edits.ts";
import { finishPlan } from "../ledger/receipts.ts";
import { undoChange } from "../ledger/take-back.ts";
import { openReference } from "../reference.ts";
import type { Saves } from "./saving.ts";

export interface SheetClick<A extends OurActor = OurActor> {
  actor: A;
  data: Record<string, string | undefined>;
  /** The id of the row's item. */
  item: string;
  /** False on a Shift-click. */
  dialog: boolean;
}

interface ActingSheet {
  readonly id: string;
  readonly saves: Saves;
  /** The sheet's actor. It refuses a user who may not change them. */
  readonly ownActor: OurActor;
}

type Action = (this: ActingSheet, event: MouseEvent, button: HTMLElement) => Promise<void> | undefined;

/** `run` decides what the handler must wait for. */
const action = (
  handler: (click: SheetClick) => unknown,
  run: (sheet: ActingSheet, key: string, work: () => unknown) => unknown,
): Action =>
  function (event, button) {
    // The second click of a double click would undo a pip, or roll twice.
    if (event.detail > 1) return undefined;
    // A copy, because a redraw may change the button before the handler runs.
    const data = Object.fromEntries(Object.entries(button.dataset));
    const item = button.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "";
    const work = (): unknown => handler({ actor: this.ownActor, data, item, dialog: !event.shiftKey });
    return attempt(() => run(this, this.id + item + JSON.stringify(data), work));
  };

/**
 * Makes ApplicationV2 `actions` of these handlers. Each waits for the edits that came before it, and a second click
 * raises the dialog that the first has opened. `as` narrows the actor to the game's own.
 */
export function actorActions<A extends OurActor>(
  as: (actor: OurActor) => A,
  handlers: Record<string, (click: SheetClick<A>) => unknown>,
): Record<string, Action> {
  const actions = Object.entries(handlers).map(([name, handler]) => [
    name,
    action(
      (click) => handler({ ...click, actor: as(click.actor) }),
      ({ saves }, key, work) => runOrRaise(key, () => saves.allSaved().then(work)),
    ),
  ]);
  return Object.fromEntries(actions);
}

async function addItem({ actor, data: { type = "", category } }: SheetClick): Promise<void> {
  const _id = foundry.utils.randomID();
  await createItems(actor, [
    {
      _id,
      type,
      name: game.i18n.localize(`TYPES.Item.${type}`),
      system: category ? { category } : { ...itemTypeOf(type)?.blank },
    },
  ]);
  await showSheet(actor.items.get(_id));
}

export const COMMON_ACTIONS = {
  ...actorActions((actor) => actor, {
    useItem: ({ actor, item, dialog }) => useItem(actor.items.get(item) ?? "", { dialog }),
    openItem: ({ actor, item }) => showSheet(actor.items.get(item)),
    addItem,
    switchItem: ({ actor, item }) => switchItem(actor.items.get(item)),
    discardItem: ({ actor, item }) => (actor.pack ? actor.items.get(item)?.delete() : discard(actor, item)),
    undoChange: ({ actor, data: { slot = "" } }) => undoChange(actor, slot),
    finishChange: ({ actor, data: { slot = "" } }) => finishPlan(actor, slot),
    openReference: ({ data }) => openReference(data.page),
    rollInitiative: ({ actor, dialog }) => rollInitiativeFor(actor, { dialog }),
  }),
  // A pip is an edit like any other, and the last one counts.
  setCounter: action(
    ({ actor, data: { name = "", to } }) => setCounter(actor, name, to),
    ({ saves }, _key, work) => saves.afterEdits(work),
  ),
};
