// A sheet's one row of tabs. It shows only those that have something to show, and no row for a single one.
import { closestTo, type RenderOptions, type TabGroup, type WindowClass } from "../foundry/applications.ts";
import { byId } from "../rules/common.ts";

const GROUP = "primary";
const STEP_BY_KEY: Record<string, number> = { Enter: 0, " ": 0, ArrowRight: 1, ArrowLeft: -1 };

/** The tabs that keep the books shrink to these when the row is crowded. */
const ICONS: Record<string, string> = {
  effects: "fa-solid fa-wand-sparkles",
  modifiers: "fa-solid fa-plus-minus",
  history: "fa-solid fa-clock-rotate-left",
};

/** A sheet's `TABS`. Each is named by `LE.Tab.<id>`, and each of its parts starts with the partial `le-pane`. */
export const sheetTabs = (first: string, ...others: string[]): Record<string, TabGroup> => ({
  [GROUP]: { tabs: [first, ...others].map((id) => ({ id })), initial: first, labelPrefix: "LE.Tab" },
});

export function tabbed<Base extends WindowClass>(Window: Base) {
  return class Tabbed extends Window {
    /** The context of the tabs' templates. `isShown` says which tabs this document has a use for. */
    tabsContext(isShown: (id: string) => boolean = () => true, counts: Record<string, number> = {}): object {
      const all = Object.keys(this._prepareTabs(GROUP));
      const shown = all.filter(isShown);
      if (shown[0] && !shown.includes(this.tabGroups[GROUP] ?? "")) this.tabGroups[GROUP] = shown[0];
      const tabs = this._prepareTabs(GROUP);
      return {
        tabs,
        // On a sheet that has no tab for them, these parts join the first.
        panes: byId(["notes", "effects", "history"], (id) => tabs[id] ?? tabs.main),
        tabRow: shown.length > 1 && shown.map((id) => ({ ...tabs[id], icon: ICONS[id], count: counts[id] })),
      };
    }

    override changeTab(tab: string, group: string, options?: object): void {
      super.changeTab(tab, group, options);
      for (const link of this.element.querySelectorAll<HTMLElement>("[role=tab]"))
        link.ariaSelected = String(link.dataset.tab === tab);
    }

    protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
      await super._onFirstRender(context, options);
      // The tabs are links, because Foundry disables the buttons of a sheet that is read-only. So they need their keys.
      this.element.addEventListener("keydown", (event) => {
        const link = closestTo(event, "[role=tab]");
        const step = STEP_BY_KEY[event.key];
        if (!link || step === undefined) return;
        const links = [...this.element.querySelectorAll<HTMLElement>("[role=tab]")];
        const next = links[links.indexOf(link) + step];
        // Space would pause the game, and the arrows would move a token.
        event.preventDefault();
        event.stopPropagation();
        next?.focus();
        next?.click();
      });
    }
  };
}
