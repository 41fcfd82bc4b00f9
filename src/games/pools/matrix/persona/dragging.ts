// Swaps two of a persona's attributes when one is dragged on to the other. The tiles' own buttons serve the keyboard.
import { closestTo } from "../../../../core/foundry/applications.ts";
import { attempt } from "../../../../core/foundry/refusal.ts";
import { reconfigure } from "./reconfigure.ts";

/** It listens before Foundry does, which would take the drop for a document's. */
export function swapByDragging(sheet: HTMLElement, actor: () => Actor): void {
  let dragged: string | undefined;
  const on = (
    name: "dragstart" | "dragover" | "drop",
    handle: (event: DragEvent, tile: string) => unknown,
  ): void =>
    sheet.addEventListener(
      name,
      (event) => {
        const tile = closestTo(event, "[data-swaps]")?.dataset.swaps;
        if (!tile || (name !== "dragstart" && !dragged)) return;
        event.stopPropagation();
        handle(event, tile);
      },
      true,
    );
  on("dragstart", (event, tile) => {
    dragged = tile;
    event.dataTransfer?.setData("application/x-legend-attribute", tile);
  });
  on("dragover", (event, tile) => tile !== dragged && event.preventDefault());
  on("drop", (event, other) => {
    const attribute = dragged;
    dragged = undefined;
    event.preventDefault();
    void attempt(() => reconfigure(actor(), { attribute, other }));
  });
  sheet.addEventListener("dragend", () => (dragged = undefined));
}
