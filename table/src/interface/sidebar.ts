import { byId, h, icon } from "../core/dom.ts";
import { strict } from "../core/strict.ts";

const TABS = [
  ["actors", "Actors", "user"],
  ["items", "Items", "suitcase"],
  ["compendium", "Compendiums", "book-atlas"],
  ["combat", "Combat", "hand-fist"],
  ["journal", "Journal", "book-open"],
  ["macros", "Macros", "code"],
  ["settings", "Settings", "gears"],
];

function changeTab(chosen: string): void {
  // The chat log has a column of its own here, so it is always showing.
  if (chosen === "chat") return;
  const tab = TABS.find(([id]) => id === chosen);
  if (!tab) throw new Error(`The sidebar has no tab "${chosen}".`);
  byId("sidebar-title").textContent = tab[1];
  for (const [id] of TABS) {
    byId(id).hidden = id !== chosen;
    byId(`${id}-tab`).ariaSelected = String(id === chosen);
  }
}

export function drawSidebar(): void {
  for (const [id, name, symbol] of TABS) {
    const attributes = {
      id: `${id}-tab`,
      type: "button",
      role: "tab",
      "aria-label": name,
      "aria-controls": id,
      "data-tooltip-text": name,
    };
    byId("sidebar-tabs").append(h("button", { ...attributes, onclick: () => changeTab(id) }, icon(symbol)));
    Object.assign(byId(id), { role: "tabpanel", ariaLabel: name });
  }
  changeTab("actors");
}

export const sidebar = strict("ui.sidebar", {
  changeTab(tab: string, group: string) {
    if (group !== "primary") throw new Error(`The sidebar has no group of tabs "${group}".`);
    changeTab(tab);
  },
  expanded: true,
  expand() {},
});
