/** The driver's handle on one user's tab, the same on every host. */
import type { Locator, Page } from "@playwright/test";
import { ready } from "./host.ts";
import type { Table } from "./table.ts";

/** Which writes a fault hits: those of one document type, after letting `after` of them through. */
interface Which {
  type?: string;
  after?: number;
}

/** One user's tab. Whatever changes the world resolves once all seats have settled. */
export class Seat {
  readonly page: Page;
  readonly userId: string;
  readonly table: Table;

  constructor(table: Table, page: Page, userId: string) {
    this.table = table;
    this.page = page;
    this.userId = userId;
  }

  /** Runs a function in the page, as a macro would. It must return plain data, not a document. */
  async run<A = undefined>(work: (arg: A) => any, arg?: A): Promise<any> {
    const result = await this.page.evaluate(work as any, arg);
    await this.table.settle();
    return result;
  }

  /** A prepared value of a document as this seat has it, through JSON. Sets become arrays. */
  async read(uuid: string, path: string): Promise<any> {
    await this.table.settle();
    const json = await this.page.evaluate(
      async ([id, at]) => {
        const value = foundry.utils.getProperty(await fromUuid(id), at);
        return JSON.stringify(value, (_, inner) => (inner instanceof Set ? [...inner] : inner));
      },
      [uuid, path],
    );
    return json && JSON.parse(json);
  }

  async close() {
    await this.page.close();
    await this.table.noticeSeats();
  }

  async reload() {
    await this.page.reload();
    await ready(this.page);
    await this.table.noticeSeats();
  }

  /** The next dice on this seat: a d6's face, or [face, faces]. After them, dice fall freely again. */
  forceDice(...faces: (number | [number, number])[]) {
    const uniform = faces
      .map((face) => (typeof face === "number" ? [face, 6] : face))
      .map(([face, of]) => (of + 0.5 - face) / of);
    return this.page.evaluate((left) => {
      const random = CONFIG.Dice.randomUniform.random ?? CONFIG.Dice.randomUniform;
      CONFIG.Dice.randomUniform = Object.assign(() => left.shift() ?? random(), { random, left });
    }, uniform);
  }

  unusedDice(): Promise<number> {
    return this.page.evaluate(() => CONFIG.Dice.randomUniform.left?.length ?? 0);
  }

  setRollMode(mode: "public" | "gm" | "blind" | "self") {
    return this.page.evaluate(async (name) => {
      if (game.release.generation >= 14) await game.settings.set("core", "messageMode", name);
      else await game.settings.set("core", "rollMode", `${name}roll`);
    }, mode);
  }

  async chat(line: string) {
    await this.sidebar("chat");
    await this.enter(this.page.locator("textarea#chat-message, #chat-message [contenteditable]"), line);
  }

  /** Types in a field, and presses Enter. */
  async enter(field: Locator, text: string) {
    await field.fill(text);
    // Node has no keyboard. There `fill` has sent the change, and only the key's event is left to send.
    if (this.table.host.kind === "node") await field.dispatchEvent("keydown", { key: "Enter" });
    else await this.page.keyboard.press("Enter");
    await this.table.settle();
  }

  get cards(): Locator {
    return this.page.locator("#chat .chat-scroll .chat-message");
  }

  get lastCard(): Locator {
    return this.cards.last();
  }

  /** By the message's id or uuid. */
  card(message: string): Locator {
    return this.cards.and(this.page.locator(`[data-message-id="${message.split(".").pop()}"]`));
  }

  async chatMenu(card: Locator, entry: "Reveal To Everyone" | "Make Private" | "Delete") {
    await card.locator(".message-sender").click({ button: "right" });
    await this.page.locator("#context-menu").getByText(entry, { exact: true }).click();
    await this.table.settle();
  }

  get notifications(): Locator {
    return this.page.locator("#notifications .notification");
  }

  /** An open window, by part of its title. */
  window(title: string | RegExp): Locator {
    return this.page.locator(".application", { has: this.page.locator(".window-title", { hasText: title }) });
  }

  async sidebar(
    tab: "chat" | "combat" | "actors" | "items" | "journal" | "macros" | "compendium" | "settings",
  ) {
    await this.page.evaluate((name) => {
      ui.sidebar.expand();
      ui.sidebar.changeTab(name, "primary");
    }, tab);
    return this.page.locator(`#${tab}`);
  }

  /** Resolves to the actor's uuid. It becomes the character of each owner who has none. */
  createActor(data: Record<string, unknown>, ...owners: (Seat | "player1" | "player2")[]): Promise<string> {
    const who = owners.map((owner) => (typeof owner === "string" ? `Player ${owner.at(-1)}` : owner.userId));
    return this.run(
      async ({ given, idsOrNames }) => {
        const users = idsOrNames.map((key) => game.users.get(key) ?? game.users.getName(key));
        const ownership = Object.fromEntries([["default", 0], ...users.map((user) => [user.id, 3])]);
        const actor = await Actor.implementation.create({ ownership, ...given });
        for (const user of users) if (!user.character) await user.update({ character: actor.id });
        return actor.uuid;
      },
      { given: data, idsOrNames: who },
    );
  }

  async openSheet(uuid: string): Promise<Locator> {
    const id = await this.run(
      async (at) => (await (await fromUuid(at)).sheet.render({ force: true })).id,
      uuid,
    );
    return this.page.locator(`[id="${id}"]`);
  }

  closeWindows() {
    return this.run(async () => {
      for (const app of Array.from<any>(foundry.applications.instances.values()))
        if (app.hasFrame) await app.close();
    });
  }

  /** Drops a document, from anywhere, on an element. To drag a row of a sheet, use the locator's `dragTo`. */
  async drag(uuid: string, onto: Locator) {
    const data = await this.page.evaluate(
      async (at) => JSON.stringify((await fromUuid(at)).toDragData()),
      uuid,
    );
    const drop = () =>
      onto.evaluate((element, text) => {
        // A redraw may replace the element just after it is found. A pointer would be over the new one.
        if (!element.isConnected) return false;
        const dataTransfer = new DataTransfer();
        dataTransfer.setData("text/plain", text);
        for (const type of ["dragenter", "dragover", "drop"])
          element.dispatchEvent(new DragEvent(type, { bubbles: true, cancelable: true, dataTransfer }));
        return true;
      }, data);
    while (!(await drop()));
    await this.table.settle();
  }

  /** Resolves to the token's uuid, and to that of its actor. Makes a scene if there is none. */
  placeToken(actor: string, data: Record<string, unknown> = {}): Promise<{ token: string; actor: string }> {
    return this.run(
      async ({ uuid, given }) => {
        const scene =
          game.scenes.active ?? (await Scene.implementation.create({ name: "Scratch", active: true }));
        while (!canvas.ready || canvas.scene !== scene) await new Promise((resume) => setTimeout(resume, 50));
        const made = await (
          await fromUuid(uuid)
        ).getTokenDocument({ x: 1000 + 200 * scene.tokens.size, y: 1000, ...given });
        const [token] = await scene.createEmbeddedDocuments("Token", [made.toObject()]);
        return { token: token.uuid, actor: token.actor.uuid };
      },
      { uuid: actor, given: data },
    );
  }

  /** Targets these tokens and no others. */
  target(...tokens: string[]) {
    return this.run((uuids) => {
      for (const token of Array.from<any>(game.user.targets))
        token.setTarget(false, { releaseOthers: false });
      for (const uuid of uuids) fromUuidSync(uuid).object.setTarget(true, { releaseOthers: false });
    }, tokens);
  }

  /** Controls these tokens and no others. */
  control(...tokens: string[]) {
    return this.run((uuids) => {
      canvas.tokens.releaseAll();
      for (const uuid of uuids) fromUuidSync(uuid).object.control({ releaseOthers: false });
    }, tokens);
  }

  /** Opens a token's HUD, unless it is open. Its icons are `.effect-control[data-status-id]`. */
  async hud(token: string): Promise<Locator> {
    await this.run(async (uuid) => {
      const [{ object }, hud] = [fromUuidSync(uuid), canvas.hud.token];
      if (hud.rendered && hud.object === object) hud.bringToFront();
      else await hud.bind(object);
    }, token);
    return this.page.locator("#token-hud");
  }

  async clickStatus(token: string, statusId: string) {
    // Foundry keeps the icons in a closed palette, so the click is sent to the icon itself.
    await (
      await this.hud(token)
    )
      .locator(`.effect-control[data-status-id="${statusId}"]`)
      .dispatchEvent("click");
    await this.table.settle();
  }

  /** Types in a bar's box on the HUD: "3" sets it, "+1" and "-1" change it. */
  async setBar(token: string, bar: "bar1" | "bar2", text: string) {
    await this.enter((await this.hud(token)).locator(`input[name=${bar}]`), text);
  }

  /** Faults in this seat's writes, which leave in order. A reload ends them and loses what was held. */
  get queue() {
    this.table.needsTable("The queue");
    const { page } = this;
    return {
      hold: (which?: Which) => page.evaluate((given) => practiceTable.queue.hold(given), which),
      release: () => this.run(() => practiceTable.queue.release()),
      delay: (milliseconds: number) =>
        page.evaluate((given) => practiceTable.queue.delay(given), milliseconds),
      fail: (which?: Which & { count?: number }) =>
        page.evaluate((given) => practiceTable.queue.fail(given), which),
      /** Requests sent since the page loaded, by document type. */
      writes: (): Promise<Record<string, number>> => page.evaluate(() => practiceTable.queue.writes),
      inFlight: (): Promise<number> => page.evaluate(() => practiceTable.queue.inFlight),
    };
  }

  quirks(changes: { clockSkew?: number; serverTime?: number | null; escapeChatBox?: boolean }) {
    this.table.needsTable("A quirk");
    return this.page.evaluate((given) => void Object.assign(practiceTable.quirks, given), changes);
  }
}
