import { type Browser, expect, type Page, test } from "@playwright/test";
import {
  foundryHost,
  type Host,
  isPracticeTable,
  practiceTableHost,
  ready,
  type SeatName,
  type SeatOptions,
  USER_NAMES,
} from "./hosts.ts";
import { emptyTheWorld, inventory } from "./scratch-world.ts";
import { Seat } from "./seat.ts";

const SETTLE_LIMIT = 60_000;

/** One world and the seats at it. */
export class Table {
  /** Foundry's generation, 13 or 14. */
  version: number;
  readonly host: Host;
  private open: Seat[] = [];
  /** Seats being opened. The last to arrive waits until all know of each other. */
  private arriving = 0;
  private errors: string[] = [];
  private expected: RegExp[] = [];
  private allowed: RegExp[] = [];
  /** Runs on each new tab before it loads. */
  beforeSeating = async (_page: Page) => {};
  /** A world that outlives the test: checked before it, emptied after it. */
  private borrowed = false;

  private constructor(host: Host, version: number) {
    this.host = host;
    this.version = version;
  }

  static async open(browser: Browser, { foundry, hostile }: { foundry: number; hostile: boolean }) {
    const foreign = process.env.LEGEND_FOUNDRY_URL;
    const url = foreign ?? process.env.LEGEND_TABLE_URL!;
    const fixed = { foundry: String(foundry), style: hostile ? "hostile" : "plain" };
    const onTable = !foreign || (await isPracticeTable(url));
    const table = new Table(
      onTable ? await practiceTableHost(browser, url, fixed) : foundryHost(browser, url),
      foundry,
    );
    if (foreign) await table.borrow();
    return table;
  }

  private async borrow() {
    const gm = await this.seat("gm", { greeted: true });
    const held = await gm.run(inventory, Object.values(USER_NAMES));
    this.version = await gm.run(() => game.release.generation);
    await gm.close();
    if (held.length) {
      await this.host.close();
      throw new Error(`Refusing a world that is not empty (${held.join(", ")}). No test was run in it.`);
    }
    this.borrowed = true;
  }

  /** Opens a tab. The same user may be seated twice. */
  async seat(name: SeatName, { greeted, ...options }: SeatOptions = {}): Promise<Seat> {
    if (options.world === "sample") this.needsTable("The sample world");
    this.arriving++;
    const page = await this.host.newPage(name);
    page.on("pageerror", (error) => this.errors.push(`${name}: ${error.stack ?? error.message}`));
    page.on("console", (message) => {
      if (message.type() === "error")
        this.errors.push(`${name}: ${message.text()} (${message.location().url})`);
    });
    await this.beforeSeating(page);
    await this.host.sit(page, name, options);
    const seat = new Seat(this, page, await page.evaluate(() => game.user.id));
    this.open.push(seat);
    if (--this.arriving === 0) await this.noticeSeats();
    if (!greeted) await seat.closeWindows();
    return seat;
  }

  async seats(...names: SeatName[]): Promise<Seat[]> {
    const seats = [];
    for (const name of names) seats.push(await this.seat(name));
    return seats;
  }

  private get pages(): Page[] {
    return this.open.map(({ page }) => page).filter((page) => !page.isClosed());
  }

  /** Waits until every seat knows who is connected. */
  async noticeSeats() {
    const ids = this.open.filter(({ page }) => !page.isClosed()).map(({ userId }) => userId);
    const knows = (present: string[]) =>
      game.users.contents.every((user) => user.active === present.includes(user.id));
    await Promise.all(this.pages.map((page) => page.waitForFunction(knows, ids, { polling: 20 })));
    await this.settle();
  }

  /** Waits until every seat has every change and has drawn it. Writes that are held stay held. */
  async settle() {
    const status = this.host.isTable ? tableStatus : foundryStatus;
    const deadline = Date.now() + SETTLE_LIMIT;
    for (let before = ""; Date.now() < deadline;) {
      const seats = await Promise.all(this.pages.map((page) => page.evaluate(status)));
      const now = seats.every(({ quiet }) => quiet) ? JSON.stringify(seats) : "";
      if (now && now === before) return;
      before = now;
    }
    throw new Error("The seats never settled: something keeps writing or drawing.");
  }

  /** Allows console and page errors that match, and requires at least one. */
  expectError(pattern: RegExp) {
    this.expected.push(pattern);
  }

  /** Allows errors that Foundry may log and the table does not, such as a refused write. */
  allowError(pattern: RegExp) {
    this.allowed.push(pattern);
  }

  async checkErrors() {
    await this.settle();
    const [errors, expected] = [this.errors.splice(0), this.expected.splice(0)];
    const allowed = [...expected, ...this.allowed.splice(0)];
    const unexpected = errors.filter((error) => !allowed.some((pattern) => pattern.test(error)));
    expect([...new Set(unexpected)], "console and page errors").toEqual([]);
    expect(
      expected.filter((pattern) => !errors.some((error) => pattern.test(error))),
      "expected errors that never came",
    ).toEqual([]);
  }

  needsTable(what: string) {
    if (!test.info().tags.includes("@table")) {
      throw new Error(`${what} exists only on the practice table, so this test needs { tag: "@table" }.`);
    }
  }

  /** The stored records by document type, as no model has seen them. */
  async dump(): Promise<Record<string, any[]>> {
    this.needsTable("The raw world");
    await this.settle();
    return JSON.parse(await this.pages[0].evaluate(async () => JSON.stringify(await practiceTable.dump())));
  }

  /**
   * Replaces the world with raw records. The three users are there unless `User` is given. A world's own
   * compendium is `Compendium: [{ _id: name, label, type, documents }]`. Open seats reload.
   */
  async load(world: Record<string, unknown[]>) {
    this.needsTable("The raw world");
    const loader = this.pages.length ? undefined : await this.seat("gm");
    const [first, ...others] = this.pages;
    const reloaded = others.map((page) => page.waitForEvent("load"));
    await first.evaluate((json) => practiceTable.load(JSON.parse(json)), JSON.stringify(world));
    await Promise.all([loader ? first.close() : first.reload(), ...reloaded]);
    await Promise.all(this.pages.map(ready));
    await this.noticeSeats();
  }

  async close() {
    try {
      if (!this.borrowed) return;
      await Promise.all(this.pages.map((page) => page.close()));
      const gm = await this.seat("gm");
      await gm.run(emptyTheWorld);
      expect(await gm.run(inventory, Object.values(USER_NAMES)), "what is left after cleaning up").toEqual(
        [],
      );
    } finally {
      await this.host.close();
    }
  }
}

async function tableStatus() {
  await new Promise((resume) => setTimeout(resume));
  return practiceTable.queue.status();
}

/** Foundry does not say what is in flight, so a seat counts as quiet once its documents stop changing. */
async function foundryStatus() {
  await new Promise((resume) => setTimeout(resume, 250));
  return {
    quiet: true,
    mark: JSON.stringify(game.collections.contents.map((collection) => collection.contents)),
  };
}
