/** The two ways to a seat in a browser: the practice table's address, and Foundry's join page. */
import type { Browser, BrowserContext, Page, Request } from "@playwright/test";
import { serveTable } from "../../../table/server.mjs";
import {
  addressOf,
  type Host,
  NEVER_SETTLED,
  type Packages,
  ready,
  type SeatName,
  seedDice,
  USER_NAMES,
} from "../host.ts";

const SETTLE_LIMIT = 60_000;

/** The scripts that each page is fetching. The table cannot see an `import()`, and a click may be waiting for one. */
const fetching = new WeakMap<Page, Set<Request>>();

function watchScripts(page: Page): void {
  const scripts = new Set<Request>();
  fetching.set(page, scripts);
  page.on("request", (request) => request.resourceType() === "script" && scripts.add(request));
  page.on("requestfinished", (request) => scripts.delete(request));
  page.on("requestfailed", (request) => scripts.delete(request));
  page.on("load", () => scripts.clear());
}

/** Seats have settled once all are quiet, and say the same twice running. */
async function settle(pages: () => Page[], status: () => Promise<{ quiet: boolean }>) {
  const deadline = Date.now() + SETTLE_LIMIT;
  for (let before = ""; Date.now() < deadline;) {
    const seats = await Promise.all(pages().map((page) => page.evaluate(status)));
    const isFetching = pages().some((page) => fetching.get(page)?.size);
    const now = !isFetching && seats.every(({ quiet }) => quiet) ? JSON.stringify(seats) : "";
    if (now && now === before) return;
    before = now;
  }
  throw new Error(NEVER_SETTLED);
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

async function rewriteFiles(page: Page, { rewrites }: Packages) {
  for (const [path, rewrite] of rewrites) {
    await page.route(`**/systems/legend-and-edge/${path}*`, async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: rewrite(await response.text()) });
    });
  }
}

/** Seats are tabs of one browser context, since the world lives in its storage. */
export async function practiceTableHost(browser: Browser, url: string, fixed: object): Promise<Host> {
  const context = await browser.newContext();
  /** A test with packages of its own has a server of its own. */
  let server: ReturnType<typeof serveTable> | undefined;
  return {
    kind: "browser",
    async newPage(name, packages) {
      const { system, modules } = packages;
      if (system || modules.length)
        server ??= serveTable({ port: 0, system: system ?? process.env.LEGEND_SYSTEM, modules });
      const page = await context.newPage();
      await seedDice(page, name);
      watchScripts(page);
      await rewriteFiles(page, packages);
      return page;
    },
    async sit(page, seat, options) {
      await page.goto(addressOf((await server)?.url ?? url, seat, fixed, options));
      await ready(page);
    },
    settle: (pages) => settle(pages, tableStatus),
    async close() {
      await context.close();
      await (await server)?.close();
    },
  };
}

/** Each user has a browser context, since Foundry knows a user by a cookie. */
export function foundryHost(browser: Browser, url: string): Host {
  const contexts = new Map<SeatName, BrowserContext>();
  return {
    kind: "foundry",
    async newPage(name, packages) {
      if (!contexts.has(name)) contexts.set(name, await browser.newContext());
      const page = await contexts.get(name)!.newPage();
      watchScripts(page);
      await rewriteFiles(page, packages);
      return page;
    },
    async sit(page, name, { lang = "en", theme = "dark" }) {
      const root = url.replace(/\/(join|game)?\/?$/, "");
      await page.goto(`${root}/game`);
      if (page.url().includes("/join")) {
        await page.locator("select[name=userid]").selectOption({ label: USER_NAMES[name] });
        await page.locator("button[name=join]").click();
        await page.waitForURL(/\/game$/);
      }
      await ready(page);
      const choose = async ([language, scheme]: string[]) => {
        const colorScheme = { applications: scheme, interface: scheme };
        await game.settings.set("core", "uiConfig", {
          ...game.settings.get("core", "uiConfig"),
          colorScheme,
        });
        await game.settings.set("core", "language", language);
        return game.i18n.lang !== language;
      };
      if (await page.evaluate(choose, [lang, theme])) await page.reload().then(() => ready(page));
    },
    settle: (pages) => settle(pages, foundryStatus),
    close: () => Promise.all([...contexts.values()].map((context) => context.close())),
  };
}

export async function isPracticeTable(url: string) {
  return (await (await fetch(url)).text()).includes("practice table</title>");
}
