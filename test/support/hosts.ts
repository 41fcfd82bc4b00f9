/** The two ways to a seat: the practice table's address, and Foundry's join page. */
import type { Browser, BrowserContext, Page } from "@playwright/test";

export const USER_NAMES = { gm: "Gamemaster", player1: "Player 1", player2: "Player 2" };

export type SeatName = keyof typeof USER_NAMES;

export interface SeatOptions {
  /** What a world starts with. Only the first seat's choice counts. */
  world?: "empty" | "sample";
  /** Leaves open the windows that greet a seat, such as a new world's welcome. Otherwise they are closed. */
  greeted?: boolean;
  lang?: string;
  theme?: "dark" | "light";
}

export interface Host {
  isTable: boolean;
  newPage(name: SeatName): Promise<Page>;
  sit(page: Page, name: SeatName, options: SeatOptions): Promise<void>;
  close(): Promise<unknown>;
}

export async function ready(page: Page) {
  const started = () =>
    (globalThis as any).game?.ready || document.querySelector(".table-failure")?.textContent;
  const state = await (
    await page.waitForFunction(started, undefined, { polling: 20, timeout: 60_000 })
  ).jsonValue();
  if (state !== true) throw new Error(state);
}

/** Runs in the page. The table throws its dice with `Math.random`, so a test meets the same ones in every run. */
function seedDice(seed: number) {
  let state = Math.imul(seed, 0x9e3779b1);
  Math.random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** Seats are tabs of one browser context, since the world lives in its storage. */
export async function practiceTableHost(
  browser: Browser,
  url: string,
  fixed: Record<string, string>,
): Promise<Host> {
  const context = await browser.newContext();
  return {
    isTable: true,
    async newPage(name) {
      const page = await context.newPage();
      await page.addInitScript(seedDice, Object.keys(USER_NAMES).indexOf(name) + 1);
      return page;
    },
    async sit(page, seat, options) {
      const address = new URL(url);
      const given = Object.fromEntries(address.searchParams);
      const chosen = Object.fromEntries(Object.entries(options).filter(([, value]) => value));
      address.search = String(new URLSearchParams({ world: "empty", ...fixed, ...given, ...chosen, seat }));
      await page.goto(address.href);
      await ready(page);
    },
    close: () => context.close(),
  };
}

/** Each user has a browser context, since Foundry knows a user by a cookie. */
export function foundryHost(browser: Browser, url: string): Host {
  const contexts = new Map<SeatName, BrowserContext>();
  return {
    isTable: false,
    async newPage(name) {
      if (!contexts.has(name)) contexts.set(name, await browser.newContext());
      return contexts.get(name)!.newPage();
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
    close: () => Promise.all([...contexts.values()].map((context) => context.close())),
  };
}

export async function isPracticeTable(url: string) {
  return (await (await fetch(url)).text()).includes("practice table</title>");
}
