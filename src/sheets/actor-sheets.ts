import { give } from "../commands/items.ts";
import { ActorSheetBase, around, parts, type RenderOptions } from "../compat/applications.ts";
import { t } from "../compat/language.ts";
import { attempt, Refusal } from "../compat/refusal.ts";
import { isCharacter, isFromNewer, isOurs, isRunner, nameOf, type OurActor } from "../data/actors.ts";
import { runOrRaise } from "../dialogs/errands.ts";
import { setCounter } from "../play/hand-edits.ts";
import { owned } from "../play/rights.ts";
import { SHEET_BUTTONS } from "./actor-buttons.ts";
import { characterView } from "./character-view.ts";
import { editable } from "./editable.ts";
import { notesView } from "./editing.ts";
import { historyView } from "./history-view.ts";
import { runnerView } from "./runner-view.ts";

/** In play a click rolls or spends. Inputs and delete buttons appear only while editing. */
class LegendActorSheet extends editable(ActorSheetBase) {
  static override DEFAULT_OPTIONS: object = {
    classes: ["le", "le-window", "le-sheet"],
    position: { width: 420, height: 760 },
    window: { resizable: true },
    form: { submitOnChange: true },
  };

  #editing = false;

  /** One in an unlocked compendium can be edited, though nothing will roll for it. */
  get #actor(): OurActor {
    const actor: Actor = this.document;
    return actor.pack && isOurs(actor) && this.isEditable ? actor : owned(actor);
  }

  override get isEditable(): boolean {
    return super.isEditable && !isFromNewer(this.document);
  }

  protected override async _prepareContext(): Promise<object> {
    const actor: Actor = this.document;
    const editable = this.isEditable;
    const editing = editable && this.#editing;
    const unreadable = isFromNewer(actor) ? "newer" : isOurs(actor) && actor.system.folded.unreadable;
    return {
      actor,
      heading: nameOf(actor),
      system: actor.system,
      editable,
      editing,
      sheet: this.id,
      gm: game.user.isGM,
      limited: !actor.pack && !actor.testUserPermission(game.user, "OBSERVER"),
      warning: unreadable && t(`Sheet.${unreadable}`),
      notes: await notesView(actor, "system.notes", t("Sheet.notes")),
      history: isOurs(actor) && historyView(actor),
      ...(isCharacter(actor) && characterView(actor)),
      ...(isRunner(actor) && runnerView(actor, editing)),
    };
  }

  override async save(input: HTMLInputElement): Promise<void> {
    const { counter } = input.dataset;
    if (!counter) return super.save(input);
    await setCounter(this.#actor, counter, input.value || 0);
    // A limit may have cut the figure back to what it was, which changes no data.
    input.defaultValue = input.value;
    await this.render();
  }

  async #onClick(event: MouseEvent): Promise<void> {
    const data = around(event, "[data-act]")?.dataset;
    // The second click of a double click would undo a pip, or roll twice.
    if (!data || event.detail > 1) return;
    if (data.act === "edit") {
      this.#editing = !this.#editing;
      await this.render();
      return;
    }
    const item = around(event, "[data-item-id]")?.dataset.itemId ?? "";
    const key = this.id + item + JSON.stringify(data);
    // Roll buttons in the notes have listeners of their own.
    const handler = around(event, ".le-inline") ? undefined : SHEET_BUTTONS[data.act!];
    if (!handler) return;
    const work = (): unknown => handler({ actor: this.#actor, data, item, dialog: !event.shiftKey });
    await attempt(() => runOrRaise(key, work));
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("click", (event) => void this.#onClick(event));
  }

  protected override async _onDropDocument(
    event: DragEvent,
    dropped: { documentName: string },
  ): Promise<unknown> {
    // Modules drop effects on actors.
    if (["Item", "ActiveEffect"].includes(dropped.documentName)) return super._onDropDocument(event, dropped);
    return attempt(() => Promise.reject(new Refusal("notAnItem")));
  }

  protected override async _onDropItem(event: DragEvent, item: Item): Promise<unknown> {
    const actor: Actor = this.document;
    // Foundry sorts an actor's own item. It also copies to an actor in a compendium, which has no ledger in play.
    if (item.actor?.uuid === actor.uuid || actor.pack)
      return this.isEditable && super._onDropItem(event, item);
    return attempt(() => give(actor, item));
  }
}

export class CharacterSheet extends LegendActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["le-skills"] };
  static override PARTS = parts({
    header: "actor/header",
    main: "actor/character",
    notes: "notes",
    history: "actor/history",
  });
}

export class RunnerSheet extends LegendActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["le-pools"], position: { width: 460 } };
  static override PARTS = parts({
    header: "actor/header",
    main: "actor/runner",
    notes: "notes",
    history: "actor/history",
  });
}
