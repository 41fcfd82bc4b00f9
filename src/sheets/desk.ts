import * as gm from "../commands/gm.ts";
import { droppedItem, give } from "../commands/items.ts";
import { requestRoll } from "../commands/requests.ts";
import { importSampleParty } from "../commands/welcome.ts";
import { around, parts, showSheet, WindowBase, type RenderOptions } from "../compat/applications.ts";
import { typeOf } from "../compat/documents.ts";
import { attempt, Refusal } from "../compat/refusal.ts";
import { gameOfType } from "../data/settings.ts";
import { showCard } from "../dialogs/card-window.ts";
import { runOrRaise } from "../dialogs/errands.ts";
import { openReference, printReference } from "../dialogs/reference.ts";
import { keepsTyping } from "../dialogs/typing.ts";
import { followWorld } from "../dialogs/world.ts";
import { party } from "../play/cast.ts";
import { setCounter } from "../play/hand-edits.ts";
import { existing, owned, requireGm } from "../play/rights.ts";
import { reopenSession } from "../play/session.ts";
import { deskView, partyConfrontation } from "./desk-view.ts";

/** `uuid` is the party member's, for a button in their row. */
const BUTTONS: Record<string, (uuid: string | undefined, data: DOMStringMap) => unknown> = {
  request: (actors) => requestRoll({ actors }),
  awardEdge: (uuid) => gm.awardEdge(uuid),
  awardLegendDie: (uuid) => gm.awardLegendDie(uuid),
  confront: () => gm.startConfrontation(party()),
  endConfrontation: () => partyConfrontation()?.endCombat(),
  timePasses: () => gm.letTimePass(),
  endSession: () => gm.endSession(),
  reopenSession: () => reopenSession(),
  reference: () => openReference(),
  print: printReference,
  sample: importSampleParty,
  open: (uuid) => showSheet(existing(uuid)),
  set: (uuid, { name, to }) => setCounter(owned(uuid), name!, to),
  showCard: (_uuid, { id }) => showCard(id!),
};

/** A drop on a member's row goes to them; anywhere else, to everyone who plays the item's game. */
async function onDrop(event: DragEvent): Promise<void> {
  const member = around(event, "[data-uuid]")?.dataset.uuid;
  const item = await droppedItem(event);
  const actors = member ? [existing(member)] : party(gameOfType(typeOf(item)));
  if (!actors.length) throw new Refusal("nobody");
  // One who has it already does not keep it from the others.
  for (const actor of actors) await attempt(() => give(actor, item));
}

/** The GM's view of the whole party. */
class Desk extends keepsTyping(WindowBase) {
  static override DEFAULT_OPTIONS = {
    id: "legend-and-edge-desk",
    classes: ["le", "le-window", "le-desk"],
    window: { title: "LE.Desk.title", resizable: true },
    position: { width: 560, height: 720 },
  };
  static override PARTS = parts({ desk: "desk" });

  #stop?: () => void;

  protected override async _prepareContext(): Promise<object> {
    return { ...deskView(), sheet: this.id };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.#stop = followWorld(() => void (this.rendered && attempt(() => this.render())));
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => void attempt(() => onDrop(event)));
    this.element.addEventListener("click", (event) => {
      const data = around(event, "[data-act]")?.dataset;
      if (!data || event.detail > 1) return;
      const uuid = around(event, "[data-uuid]")?.dataset.uuid;
      void attempt(() =>
        runOrRaise(`desk ${uuid} ${JSON.stringify(data)}`, () => BUTTONS[data.act!]?.(uuid, data)),
      );
    });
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
