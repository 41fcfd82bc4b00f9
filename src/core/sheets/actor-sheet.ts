// What every actor's sheet does. A game's sheet extends it with its own template, context and actions.
import { isFromNewer, isOurs, nameOf, type OurActor } from "../actors/model.ts";
import { requireOwned } from "../actors/rights.ts";
import { readControl } from "../forms/fields.ts";
import { ActorSheetBase, type RenderOptions } from "../foundry/applications.ts";
import { storedDataOf } from "../foundry/documents.ts";
import { t } from "../foundry/language.ts";
import { attempt, Refusal } from "../foundry/refusal.ts";
import { give } from "../items/commands.ts";
import { setCounter, shiftCounter } from "../ledger/hand-edits.ts";
import { actorModifiersView } from "../modifiers/view.ts";
import { effectsView } from "./active-effects.ts";
import { COMMON_ACTIONS } from "./actor-actions.ts";
import { editable } from "./editable.ts";
import { historyView } from "./history-view.ts";
import { notesView } from "./notes.ts";
import { isLimited, printSheet } from "./paper.ts";
import { countersView } from "./pips.ts";
import { requireNumber, type Write } from "./saving.ts";
import { sheetTabs } from "./tabs.ts";

/** In play a click rolls or spends. Inputs and delete buttons appear only while editing. */
export class LegendActorSheet extends editable(ActorSheetBase) {
  static override DEFAULT_OPTIONS: object = {
    classes: ["le", "le-window", "le-sheet"],
    position: { width: 420, height: 760 },
    // Foundry disables the buttons of a sheet that is read-only, but not this menu.
    window: {
      resizable: true,
      controls: [{ icon: "fa-solid fa-print", label: "LE.Sheet.print", action: "printSheet" }],
    },
    form: { submitOnChange: true },
    actions: {
      ...COMMON_ACTIONS,
      toggleEditing: LegendActorSheet.#toggleEditing,
      printSheet: LegendActorSheet.#print,
    },
  };

  static override TABS = sheetTabs("main", "modifiers");

  #editing = false;

  /** One in an unlocked compendium can be edited, though nothing will roll for it. */
  get ownActor(): OurActor {
    const actor: Actor = this.document;
    return actor.pack && isOurs(actor) && this.isEditable ? actor : requireOwned(actor);
  }

  override get isEditable(): boolean {
    return super.isEditable && !isFromNewer(this.document);
  }

  protected override async _prepareContext({ isFirstRender }: RenderOptions = {}): Promise<object> {
    const actor: Actor = this.document;
    const editable = this.isEditable;
    const editing = editable && this.#editing;
    const unreadable = isFromNewer(actor) ? "newer" : isOurs(actor) && actor.system.folded.unreadable;
    const limited = isLimited(actor);
    const effects = effectsView(actor);
    const modifiers = isOurs(actor) && !limited ? actorModifiersView(actor) : [];
    const history = isOurs(actor) ? historyView(actor) : [];
    const listed: Record<string, number> = { modifiers: modifiers.length, effects: effects.length };
    // A change that was cut off must not hide behind its tab.
    const counts = { ...listed, history: history.filter(({ unfinished }) => unfinished).length };
    return {
      ...this.tabsContext((id) => (limited ? id === "main" : listed[id] !== 0 && this.showsTab(id)), counts),
      isFirstRender,
      modifiers,
      actor,
      heading: nameOf(actor),
      system: actor.system,
      // Fields show what is stored, without what an Active Effect adds to it.
      stored: editing && storedDataOf(actor),
      editable,
      editing,
      sheet: this.id,
      gm: game.user.isGM,
      limited,
      warning: unreadable && t(`Sheet.${unreadable}`),
      notes: await notesView(actor, "system.notes", t("Sheet.notes")),
      effects,
      history,
      counters: isOurs(actor) && countersView(actor),
      ...this.gameContext(editing),
    };
  }

  /** A redraw leaves the long lists of gear and modifiers empty behind a closed tab, so they are drawn as it opens. */
  override changeTab(tab: string, group: string, options?: object): void {
    super.changeTab(tab, group, options);
    if (this.element.querySelector(".le-pane.active")?.childElementCount === 0)
      void attempt(() => this.render());
  }

  /** Whether this actor has a use for a tab, such as one for magic. */
  protected showsTab(_id: string): boolean {
    return true;
  }

  /** What the game's own template is given. */
  protected gameContext(_editing: boolean): object {
    return {};
  }

  override writeFor(input: HTMLInputElement): Write {
    const { counter } = input.dataset;
    if (!counter) return super.writeFor(input);
    const value = readControl(input, 0);
    // In a box for a sum, "-200" is a payment, and must not be taken for a figure below 0.
    const isShift = input.type === "text" && /^\s*[+−-]/.test(input.value);
    return () => (isShift ? shiftCounter : setCounter)(this.ownActor, counter, requireNumber(value));
  }

  static async #toggleEditing(this: LegendActorSheet, event: MouseEvent): Promise<void> {
    if (event.detail > 1) return;
    this.#editing = !this.#editing;
    await this.render();
  }

  static async #print(this: LegendActorSheet, event: MouseEvent): Promise<void> {
    if (event.detail < 2)
      await attempt(() => this.saves.afterEdits(() => null).then(() => printSheet(this.document)));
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
