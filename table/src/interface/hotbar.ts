import { type Child, getDragEventData, h } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import type { Data } from "../core/loose.ts";
import { CONFIG, game } from "../core/state.ts";
import { fromUuid } from "../core/uuid.ts";
import { openMenu } from "./context-menu.ts";
import { Panel } from "./panel.ts";

const SLOTS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];

export class Hotbar extends Panel {
  static override DEFAULT_OPTIONS: Data = { id: "hotbar", slot: "stage" };

  draw(): Child[] {
    return SLOTS.map((slot) => {
      const macro = game.macros.get(game.user.hotbar[slot]);
      const attributes = {
        type: "button",
        class: "slot",
        "data-slot": slot,
        "aria-label": macro?.name ?? `Empty slot ${slot}`,
        "data-tooltip-text": macro?.name ?? "Drop a skill, a Trick, a weapon or a macro here",
        onclick: () => macro?.execute(),
        ondragover: (event: DragEvent) => event.preventDefault(),
        ondrop: (event: DragEvent) => this.drop(event, slot),
        oncontextmenu: (event: MouseEvent) =>
          macro &&
          openMenu(event, [
            ["Edit", () => macro.sheet.render({ force: true })],
            ["Remove", () => game.user.assignHotbarMacro(null, slot)],
          ]),
      };
      return h("button", attributes, macro && h("img", { src: macro.img, alt: "" }), h("span", {}, slot));
    });
  }

  private async drop(event: DragEvent, slot: string): Promise<void> {
    event.preventDefault();
    const data = getDragEventData(event);
    if (!Hooks.call("hotbarDrop", this, data, slot)) return;
    const dropped = await fromUuid(data.uuid);
    if (!dropped) return;
    const opener = {
      name: `Open ${dropped.name}`,
      type: "script",
      img: dropped.img,
      command: `(await fromUuid("${dropped.uuid}")).sheet.render({ force: true });`,
    };
    const source =
      data.type === "Macro" ? { ...game.macros.fromCompendium(dropped), author: game.user.id } : opener;
    const macro =
      game.macros.get(dropped.id) === dropped ? dropped : await CONFIG.Macro.documentClass.create(source);
    await game.user.assignHotbarMacro(macro, slot);
  }
}
