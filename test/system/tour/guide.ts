/** The moves that the tour is made of. See tour.ts. */
import type { Locator } from "@playwright/test";
import { expect, type Seat } from "../../support/index.ts";
import { dialog, start } from "../../support/play.ts";

export interface Stop {
  name: string;
  seat: Seat;
  /** One window, card or addition to Foundry's interface. */
  element: Locator;
}

export type Visit = (stop: Stop) => Promise<void>;
export type Wording = (word: string) => string;

interface Answering {
  /** Values by field name, set in this order before the text fields are filled. */
  set?: Record<string, string | boolean>;
  dice?: number[];
  /** Closes the dialog, and does not confirm it. */
  close?: boolean;
}

export class Guide {
  readonly gm: Seat;
  readonly player: Seat;
  readonly text: Wording;
  private readonly visit: Visit;

  constructor(gm: Seat, player: Seat, text: Wording, visit: Visit) {
    this.gm = gm;
    this.player = player;
    this.text = text;
    this.visit = visit;
  }

  async stop(name: string, element: Locator, seat = this.gm) {
    await seat.table.settle();
    await element.evaluate((root) => root.querySelectorAll("details").forEach((one) => (one.open = true)));
    await this.visit({ name, seat, element });
  }

  async window(name: string, element: Locator, seat = this.gm) {
    await this.stop(name, element, seat);
    await seat.closeWindows();
  }

  card(name: string, seat = this.gm) {
    return this.stop(`card: ${name}`, seat.lastCard.locator(".le-message, .le-roll"), seat);
  }

  /** Presses a button on the newest card. */
  async press(selector: string) {
    await this.gm.lastCard.locator(selector).first().dispatchEvent("click");
    await this.gm.table.settle();
  }

  /** Types in every empty text field. A runner's skills all have the same two, so Firearms stands for them. */
  private async typeInto(window: Locator, leave?: "Tab") {
    await window.evaluate((root) => root.querySelectorAll("details").forEach((one) => (one.open = true)));
    const names = await window
      .locator("input[type=text]:not([role=searchbox])")
      .evaluateAll((inputs: HTMLInputElement[]) => inputs.filter((one) => !one.value).map((one) => one.name));
    for (const name of names.filter((one) => !/^system\.skills\.(?!firearms)/.test(one))) {
      const input = window.locator(`[name="${name}"]`);
      await input.fill(this.text(name.split(".").at(-1)!));
      if (leave) await input.press(leave);
      await this.gm.table.settle();
    }
  }

  /** The modifiers' tab has a stop of its own. */
  private async otherTabs(name: string, sheet: Locator) {
    await this.gm.table.settle();
    const tabs = sheet.locator("[role=tab]:not([data-tab=main], [data-tab=modifiers])");
    for (const tab of await tabs.all()) {
      await tab.dispatchEvent("click");
      await this.stop(`sheet: ${name}, ${await tab.getAttribute("data-tab")}`, sheet);
    }
    await sheet.locator("[role=tab][data-tab=main]").dispatchEvent("click");
  }

  /** An actor's sheet while editing and then in play, or an item's. */
  async sheet(name: string, uuid: string) {
    const sheet = await this.gm.openSheet(uuid);
    const edit = sheet.locator("[data-action=toggleEditing]");
    if (await this.gm.run((at) => fromUuidSync(at).documentName === "Actor", uuid)) {
      await edit.dispatchEvent("click");
      await expect(edit).toHaveAttribute("aria-pressed", "true");
      await this.typeInto(sheet, "Tab");
      await this.stop(`sheet: ${name}, editing`, sheet);
      await edit.dispatchEvent("click");
      if (await this.gm.read(uuid, "prototypeToken.actorLink")) await this.otherTabs(name, sheet);
    } else await this.typeInto(sheet, "Tab");
    await this.window(`sheet: ${name}`, sheet);
  }

  /** Fills in the dialog that is opening, stops at it, and confirms it. */
  async dialog(name: string, { set = {}, dice = [], close = false }: Answering = {}) {
    const { gm } = this;
    await gm.table.settle();
    const open = gm.page.locator(`[id="${await dialog(gm).getAttribute("id")}"]`);
    for (const [field, value] of Object.entries(set)) {
      await open.evaluate((root) => root.querySelectorAll("details").forEach((one) => (one.open = true)));
      const control = open.locator(`[name="${field}"]`).first();
      const kind = await control.evaluate((input: HTMLInputElement) => input.type);
      if (typeof value === "boolean") await control.setChecked(value);
      else if (kind === "radio") await open.locator(`[name="${field}"][value="${value}"]`).check();
      else if (kind === "select-one") await control.selectOption(value);
      else await control.fill(value);
      await gm.table.settle();
    }
    await this.typeInto(open);
    await this.stop(`dialog: ${name}`, open);
    if (close) return gm.closeWindows();
    await gm.forceDice(...dice);
    await open.locator("[type=submit]").dispatchEvent("click");
    await gm.table.settle();
    expect(await open.getByRole("alert").allTextContents(), `why ${name} was refused`).toEqual([]);
  }

  /** Makes a call that opens a dialog, and answers it. Resolves to the id of its card. */
  async ask(name: string, [call, ...args]: [string, ...unknown[]], answering?: Answering): Promise<string> {
    const asking = start(this.gm, call, ...args);
    const refused = asking.then(({ refusal }) => expect(refusal, `why ${call} was refused`).toBe(""));
    await Promise.all([this.dialog(name, answering), refused]);
    await this.gm.table.settle();
    return (await asking).id;
  }
}
