/** The switches that belong to the table itself: seat, Foundry version, theme and reset. */
import { DialogV2 } from "../applications/dialog.ts";
import { button, byId, h, icon } from "../core/dom.ts";
import type { Data } from "../core/loose.ts";
import { addressWith, seat, SEATS } from "../core/seat.ts";
import { game } from "../core/state.ts";
import { nudgeOthers } from "../world/queue.ts";
import { emptyWorld, sampleWorld } from "../world/sample.ts";
import { replaceWorld } from "../world/store.ts";

function links(
  name: string,
  parameter: string,
  current: string,
  choices: Record<string, string>,
): HTMLElement {
  const link = ([value, text]: string[]) =>
    h("a", { href: addressWith({ [parameter]: value }), "aria-current": value === current && "true" }, text);
  return h("nav", { class: "switch", "aria-label": name }, Object.entries(choices).map(link));
}

/** Another seat opens in a tab of its own, so that both stay at the table. */
function seatLink([name, { _id, name: text }]: [string, Data]): HTMLElement {
  const mine = name === seat.name;
  const here = game.users.get(_id)?.active;
  const attributes = {
    href: addressWith({ seat: name }),
    target: !mine && `practice-table-${name}`,
    "aria-current": mine && "true",
  };
  const hint = !mine && (here ? "At the table, in another tab" : "Opens this seat in a new tab");
  return h(
    "a",
    { ...attributes, "data-tooltip-text": hint },
    h("span", { class: here ? "presence here" : "presence" }),
    text,
  );
}

async function reset(): Promise<void> {
  const chosen = await DialogV2.wait({
    window: { title: "Reset the table" },
    position: { width: 420 },
    content:
      "<p>This erases the practice world in this browser, for every seat. What should take its place?</p>",
    buttons: [
      { action: "sample", label: "Sample world" },
      { action: "empty", label: "Empty world" },
      { action: "cancel", label: "Cancel", default: true },
    ],
  });
  if (chosen !== "sample" && chosen !== "empty") return;
  await replaceWorld(chosen === "sample" ? await sampleWorld() : emptyWorld());
  nudgeOthers();
  location.reload();
}

export function drawTopBar(): void {
  const resetButton = button("Reset", reset, { "aria-label": "Reset the table" });
  resetButton.prepend(icon("rotate-left"));
  byId("switches").replaceChildren(
    h("nav", { class: "switch", "aria-label": "Seat" }, Object.entries(SEATS).map(seatLink)),
    links("Foundry version", "foundry", seat.foundry, { 13: "v13", 14: "v14" }),
    links("Theme", "theme", seat.theme, { dark: "Dark", light: "Light" }),
    resetButton,
  );
}
