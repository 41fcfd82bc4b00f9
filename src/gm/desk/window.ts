// The GM's desk as a window: its buttons, and what a drop on it does.
import { party } from "../../core/actors/at-hand.ts";
import { requireActor, requireGm, requireOwned } from "../../core/actors/rights.ts";
import { showCard } from "../../core/cards/card-window.ts";
import { startConfrontation } from "../../core/encounters/start.ts";
import { runOnClick } from "../../core/forms/errands.ts";
import { beingTyped, keepsTyping } from "../../core/forms/typing.ts";
import { followWorld } from "../../core/forms/world.ts";
import {
  closestTo,
  showSheet,
  templateParts,
  WindowBase,
  type RenderOptions,
} from "../../core/foundry/applications.ts";
import { typeOf } from "../../core/foundry/documents.ts";
import { attempt, Refusal } from "../../core/foundry/refusal.ts";
import { gameOf, gameOfType, games } from "../../core/games.ts";
import { droppedItem, give } from "../../core/items/commands.ts";
import { setCounter } from "../../core/ledger/hand-edits.ts";
import { openReference, printReference } from "../../core/reference.ts";
import { importAdventure, importSampleParty } from "../adventures/index.ts";
import { openChronicle } from "../chronicle/journal.ts";
import { requestRoll } from "../requests/commands.ts";
import { endSession } from "../session/commands.ts";
import { reopenSession } from "../session/ending.ts";
import { oppositionView, pressForceButton, startFight } from "./opposition.ts";
import { deskView, partyConfrontation } from "./view.ts";

/** Makes an ApplicationV2 action. `uuid` is the actor's, for a button in their row. */
const action =
  (handler: (uuid: string | undefined, data: DOMStringMap, dialog: boolean) => unknown) =>
  (event: MouseEvent, button: HTMLElement): unknown => {
    const { uuid } = button.closest<HTMLElement>("[data-uuid]")?.dataset ?? {};
    const key = `desk ${uuid} ${JSON.stringify(button.dataset)}`;
    return runOnClick(event, key, () => handler(uuid, button.dataset, !event.shiftKey));
  };

const ACTIONS = {
  requestRoll: action((actors) => requestRoll({ actors })),
  pressGameButton: action((_uuid, { game: played = "", id = "" }) =>
    games.get(played).desk.buttons[id]?.press(),
  ),
  confront: action(() => startConfrontation(party())),
  endConfrontation: action(() => partyConfrontation()?.endCombat()),
  startFight: action(startFight),
  nextTurn: action(() => partyConfrontation()?.nextTurn()),
  pressForceButton: action((_uuid, { id = "" }, dialog) => pressForceButton(id, dialog)),
  endSession: action(() => endSession()),
  reopenSession: action(() => reopenSession()),
  openChronicle: action(() => openChronicle()),
  openReference: action(() => openReference()),
  printReference: action(printReference),
  importSampleParty: action(importSampleParty),
  importAdventure: action(() => importAdventure()),
  openMember: action((uuid) => showSheet(requireActor(uuid))),
  setCounter: action((uuid, { name = "", to }) => setCounter(requireOwned(uuid), name, to)),
  showCard: action((_uuid, { id = "" }) => showCard(id)),
};

/** A drop on a member's row goes to them; anywhere else, to everyone who plays the item's game. */
async function onDrop(event: DragEvent): Promise<void> {
  const member = closestTo(event, "[data-uuid]")?.dataset.uuid;
  const item = await droppedItem(event);
  const actors = member ? [requireActor(member)] : party(gameOfType(typeOf(item)));
  if (!actors.length) throw new Refusal("nobody");
  // One who has it already does not keep it from the others.
  for (const actor of actors) await attempt(() => give(actor, item));
}

function onChange(event: Event): unknown {
  const box = closestTo<HTMLInputElement>(event, "[data-secret]");
  if (!box) return null;
  // After Enter it keeps the focus, and must still follow the figure.
  beingTyped.delete(box);
  const actor = requireOwned(box.dataset.secret);
  return gameOf(actor).desk.secrets?.set(actor, box.value);
}

/** The GM's view of the party and its opposition. */
class Desk extends keepsTyping(WindowBase) {
  static override DEFAULT_OPTIONS = {
    id: "legend-and-edge-desk",
    classes: ["le", "le-window", "le-desk"],
    window: { title: "LE.Desk.title", resizable: true },
    position: { width: 620, height: 720 },
    actions: ACTIONS,
  };
  static override PARTS = templateParts({ desk: "gm/desk" });

  #stop?: () => void;

  protected override async _prepareContext(): Promise<object> {
    return { ...deskView(), opposition: oppositionView(this.id), sheet: this.id };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.#stop = followWorld(() => void (this.rendered && attempt(() => this.render())));
    this.element.addEventListener("change", (event) => void attempt(() => onChange(event)));
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => void attempt(() => onDrop(event)));
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#stop?.();
  }
}

let desk: Desk | undefined;

export async function openDesk(): Promise<void> {
  requireGm();
  desk ??= new Desk();
  await desk.render({ force: true });
}
