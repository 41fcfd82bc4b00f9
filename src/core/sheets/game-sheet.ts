// Builds a game's sheet from a description: a header that stays in place, and tabs that scroll beneath it.
import type { OurActor } from "../actors/model.ts";
import { renderTemplate, templatePath } from "../foundry/system.ts";
import { dragCall, type MacroCall } from "../items/hotbar.ts";
import { LegendActorSheet } from "./actor-sheet.ts";
import { sheetTabs } from "./tabs.ts";

interface SheetTab<A> {
  template: string;
  /** For a tab that only some actors have, such as one for magic. */
  isShown?(actor: A): boolean;
}

interface SheetLayout<A> {
  /** Narrows the sheet's actor to the game's own. */
  as(actor: Actor): A;
  header: string;
  /** The game's own tabs, by id. Each is named by `LE.Tab.<id>`. */
  tabs: { main: SheetTab<A> } & Record<string, SheetTab<A>>;
  /** The template that prints, between the name and the notes. */
  paper: string;
  /** What the templates are given. */
  view(actor: A, editing: boolean): object;
  /** By action: the call that its button becomes on the hotbar. The button, or its row, has the class `draggable`. */
  macros: Record<string, (data: DOMStringMap) => MacroCall>;
}

const COMMON_TABS = {
  notes: { template: "core/sheets/notes" },
  effects: { template: "core/sheets/effects" },
  modifiers: { template: "core/modifiers/actor" },
  history: { template: "core/sheets/history" },
};

export function gameSheet<A extends OurActor>(layout: SheetLayout<A>): typeof LegendActorSheet {
  const tabs: Record<string, SheetTab<A>> = { ...layout.tabs, ...COMMON_TABS };
  const macros: SheetLayout<A>["macros"] = {
    rollInitiative: () => ["rollInitiative", { dialog: true }],
    ...layout.macros,
  };
  const panes = Object.entries(tabs).map(([id, { template }]) => [
    id,
    { template: templatePath(template), scrollable: [""] },
  ]);

  return class GameSheet extends LegendActorSheet {
    static override DEFAULT_OPTIONS: object = {
      classes: ["le-tabbed"],
      position: { width: 520, height: 720 },
    };
    static override TABS = sheetTabs("main", ...Object.keys(tabs).filter((id) => id !== "main"));
    static override PARTS = {
      header: { template: templatePath(layout.header) },
      tabs: { template: templatePath("core/sheets/tabs") },
      ...Object.fromEntries(panes),
    };

    static paper = (actor: Actor): Promise<string> =>
      renderTemplate(layout.paper, { system: actor.system, ...layout.view(layout.as(actor), false) });

    protected override showsTab(id: string): boolean {
      return tabs[id]?.isShown?.(layout.as(this.document)) ?? true;
    }

    protected override gameContext(editing: boolean): object {
      return layout.view(layout.as(this.document), editing);
    }

    /** Foundry drags an Item's row. Whatever else rolls on a click is dragged as the call that it makes. */
    protected override _onDragStart(event: DragEvent): unknown {
      const row = event.currentTarget as HTMLElement;
      const button = row.querySelector<HTMLElement>("[data-action]") ?? row;
      const { dataset } = button;
      const call = macros[dataset.action ?? ""]?.(dataset);
      if (!call) return super._onDragStart(event);
      return dragCall(event, this.document, dataset.label ?? button.textContent.trim(), call);
    }
  };
}
