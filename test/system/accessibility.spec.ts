// Every window and card passes axe, in both themes.
import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { seldomPainting } from "../support/browser/launch.ts";
import { expect, test } from "../support/index.ts";
import { call } from "../support/play.ts";
import { tour } from "./tour/tour.ts";

test.use({ launchOptions: seldomPainting });

const WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
/** A theme changes nothing else. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** Foundry keeps the chat log light beside dark windows, so swapping shows each in both themes, and mixed. */
const swapThemes = (page: Page) =>
  page.evaluate(() => {
    for (const themed of document.querySelectorAll(".theme-dark, .theme-light"))
      for (const theme of ["theme-dark", "theme-light"]) themed.classList.toggle(theme);
  });

/**
 * Runs in the page. axe measures the whole page for each audit, so the log's other messages are lifted out meanwhile.
 * Returns what puts them back.
 */
function liftOtherMessages(root: Element) {
  const lifted = [...document.querySelectorAll(".chat-message")]
    .filter((message) => !message.contains(root) && !root.contains(message))
    .map((message) => ({ message, place: document.createComment("") }));
  for (const { message, place } of lifted) message.replaceWith(place);
  return () => lifted.forEach(({ message, place }) => place.replaceWith(message));
}

async function audit(page: Page, coloursOnly: boolean) {
  // Loading axe takes longer than an audit, so each page loads it once.
  const axeSource = (await page.evaluate(() => "axe" in globalThis)) ? ";" : undefined;
  const axe = new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .include("[data-audited]")
    // Otherwise axe describes every element that passes.
    .options({ resultTypes: ["violations"], preload: false });
  return (coloursOnly ? axe.withRules(COLOUR_RULES) : axe.withTags(WCAG_AA)).analyze();
}

test("axe finds no WCAG 2.2 AA violation on any sheet, dialog, card or the desk, dark or light", async ({
  table,
}) => {
  // Tall, since axe cannot judge the contrast of what is scrolled out of sight.
  table.beforeSeating = (page) => page.setViewportSize({ width: 1200, height: 2400 });
  const violations: string[] = [];
  const passed = new Set<string>();
  const linked = new Set<string>();

  const { gm } = await tour(table, { theme: "dark" }, async ({ name, seat: { page }, element }) => {
    const links = element.locator(":is([data-act=reference], [data-action=openReference])[data-page]");
    for (const key of await links.evaluateAll((all) => all.map(({ dataset }) => dataset.page!)))
      linked.add(key);
    await element.evaluate((root) => {
      document.querySelector("[data-audited]")?.removeAttribute("data-audited");
      (root.querySelector<HTMLElement>(".window-content") ?? root).dataset.audited = "";
      foundry.applications.instances.get(root.id)?.setPosition({ height: "auto" });
    });
    const putBack = await element.evaluateHandle(liftOtherMessages);
    await page.locator("[data-audited]").evaluate((root) => root.scrollIntoView());
    for (const windows of ["dark", "light"]) {
      const result = await audit(page, windows === "light");
      for (const { id } of result.passes) passed.add(id);
      for (const { id, nodes } of result.violations)
        violations.push(`${name} (${windows} windows): ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
      await swapThemes(page);
    }
    await putBack.evaluate((run) => run());
  });

  expect(violations).toEqual([]);
  expect([...passed]).toEqual(
    expect.arrayContaining(["color-contrast", "target-size", "label", "button-name"]),
  );

  await test.step("every link to the rules that the tour passed leads to its page", async () => {
    expect(linked.size).toBeGreaterThan(20);
    for (const key of linked) {
      await call(gm, "openReference", key);
      await expect(
        gm.page.locator(`.journal-entry-page[data-page-id="${key.padEnd(16, "0")}"]`),
      ).toBeVisible();
    }
  });
});
