// The sheet of every Item: its fields, drawn from its schema, and its modifiers.
import { isFromNewer } from "../actors/model.ts";
import { runOnClick } from "../forms/errands.ts";
import { closestTo, ItemSheetBase, templateParts, type RenderOptions } from "../foundry/applications.ts";
import { typeOf } from "../foundry/documents.ts";
import { t } from "../foundry/language.ts";
import { gameOfType, itemTypeOf, type ItemOffer } from "../games.ts";
import { switchItem } from "../items/commands.ts";
import { isOurItem, type OurItem } from "../items/model.ts";
import { deleteModifier, editModifier } from "../modifiers/editor.ts";
import { itemModifiersView } from "../modifiers/view.ts";
import { isNewer } from "../storage/format.ts";
import { effectsView } from "./active-effects.ts";
import { editable } from "./editable.ts";
import { notesView } from "./notes.ts";
import type { Write } from "./saving.ts";
import { schemaFormView } from "./schema-form.ts";
import { sheetTabs } from "./tabs.ts";

/** An action on one of the Item's lists, such as its modifiers. `key` is that of the button's row. */
export const rowAction = (work: (item: OurItem, key: string, sheet: LegendItemSheet) => unknown) =>
  function (this: LegendItemSheet, event: MouseEvent, button: HTMLElement): unknown {
    const item: Item = this.document;
    const { key = "" } = button.dataset;
    if (!this.isEditable || !isOurItem(item)) return undefined;
    return runOnClick(event, button.id, () => work(item, key, this));
  };

/** The row goes with its button, so the focus needs somewhere else to be. */
async function deleteRow(item: OurItem, key: string, sheet: LegendItemSheet): Promise<void> {
  if ((await deleteModifier(item, key)) && sheet.rendered)
    sheet.element.querySelector<HTMLElement>(".le-buttons [data-action=editModifier]")?.focus();
}

const offerOf = (item: Item): ItemOffer | undefined =>
  isNewer(item) ? undefined : itemTypeOf(typeOf(item))?.offer?.(item);

/** It waits for the edits that came before it. */
function takeOffer(this: LegendItemSheet, event: MouseEvent, button: HTMLElement): unknown {
  return runOnClick(event, button.id, () => this.saves.allSaved().then(() => offerOf(this.document)?.take()));
}

export class LegendItemSheet extends editable(ItemSheetBase) {
  static override DEFAULT_OPTIONS = {
    classes: ["le", "le-window", "le-sheet"],
    position: { width: 440 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      editModifier: rowAction(editModifier),
      deleteModifier: rowAction(deleteRow),
      takeOffer,
    },
  };
  static override TABS = sheetTabs("main", "modifiers");
  static override PARTS = templateParts({
    header: "core/sheets/item-header",
    tabs: "core/sheets/tabs",
    main: "core/sheets/item",
    modifiers: "core/modifiers/item",
    effects: "core/sheets/effects",
    notes: "core/sheets/notes",
  });

  get #isNewer(): boolean {
    const item: Item = this.document;
    return isNewer(item) || (item.actor !== null && isFromNewer(item.actor));
  }

  override get isEditable(): boolean {
    return super.isEditable && !this.#isNewer;
  }

  override writeFor(input: HTMLInputElement): Write {
    const { name, checked } = input;
    return name === "system.active" ? () => switchItem(this.document, checked) : super.writeFor(input);
  }

  /** One class serves both games, so the window is told which one's look it has. */
  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.classList.add(`le-${gameOfType(typeOf(this.document))}`);
    // An offer is a link, because Foundry disables the buttons of a sheet that is read-only. So it needs its keys.
    this.element.addEventListener("keydown", (event) => {
      const link = closestTo(event, "[data-action=takeOffer]");
      if (!link || !["Enter", " "].includes(event.key)) return;
      event.preventDefault();
      event.stopPropagation();
      link.click();
    });
  }

  protected override async _prepareContext(): Promise<object> {
    const item: Item = this.document;
    const modifiers = isOurItem(item) ? itemModifiersView(item) : [];
    return {
      ...this.tabsContext(undefined, { modifiers: modifiers.length }),
      item,
      fields: schemaFormView(item, this.id),
      offer: offerOf(item),
      modifiers,
      sheet: this.id,
      editable: this.isEditable,
      type: game.i18n.localize(`TYPES.Item.${typeOf(item)}`),
      warning: this.#isNewer && t("Sheet.newer"),
      effects: effectsView(item),
      notes: await notesView(item, "system.description", t("Sheet.description")),
    };
  }
}
