// Long words and long names fit in every window and card.
import { seldomPainting } from "../support/browser/launch.ts";
import { expect, test } from "../support/index.ts";
import { tour } from "./tour/tour.ts";

test.use({ launchOptions: seldomPainting });

/** Runs in the page. Names whatever sticks out of its box or its window, is cut off, or is squeezed to a sliver. */
function spills(element: HTMLElement): string[] {
  // A window that has grown is moved back on screen at the next paint, which this does not wait for.
  foundry.applications.instances.get(element.id)?.setPosition();
  const root = element.querySelector<HTMLElement>(".window-content") ?? element;
  const frame = root.getBoundingClientRect();
  const host = (root.closest(".application, .chat-message") ?? root).getBoundingClientRect();
  const faults = frame.right > host.right + 1 ? ["it is wider than its place"] : [];
  if (root !== element && frame.bottom > innerHeight) faults.push("it runs off the screen");

  for (const inner of [root, ...root.querySelectorAll<HTMLElement>("*")]) {
    const box = inner.getBoundingClientRect();
    if (!box.width || inner.matches("option")) continue;
    const style = getComputedStyle(inner);
    const fault = (what: string) =>
      faults.push(`${inner.localName}.${inner.className} ${what}: ${inner.textContent!.trim().slice(0, 30)}`);
    if (box.right > frame.right + 1 || box.left < frame.left - 1) fault("sticks out");
    if (inner.matches("select")) {
      // A copy takes the width that its options need. A user's long name may be cut short; our own words may not.
      const copy = inner.parentElement!.appendChild(inner.cloneNode(true) as HTMLSelectElement);
      for (const option of Array.from(copy.options)) if (option.text.includes("Weißenfels")) option.remove();
      copy.style.cssText = "position: fixed; width: max-content; max-width: none; min-width: 0";
      if (copy.getBoundingClientRect().width > box.width + 1) fault("cuts off an option");
      copy.remove();
    }
    // A text box scrolls its own text, and a die's badge sits on its corner.
    if (inner.matches("input, textarea, select, .le-die, .le-dice")) continue;
    if (style.display !== "inline" && inner.scrollWidth > inner.clientWidth + 4) fault("is too narrow");
    const holdsIn = /hidden|clip/.test(style.overflowY) || inner.matches("button");
    if (holdsIn && inner.scrollHeight > inner.clientHeight + 2) fault("is too low");
    const words = [...inner.childNodes].some((node) => node instanceof Text && node.data.trim().length > 8);
    if (words && box.width < 48 && box.height > 48) fault("is squeezed");
    for (const node of inner.childNodes) {
      if (!(node instanceof Text) || node.data.includes("Weißenfels")) continue;
      // Not every browser can hyphenate German, so each of our own words must fit on a line.
      for (const { 0: word, index } of node.data.matchAll(/\p{L}{10,}/gu)) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        if (range.getClientRects().length < 2) continue;
        const before = inner.style.hyphens;
        inner.style.hyphens = "manual";
        if (range.getClientRects().length > 1) fault(`breaks ${word}`);
        inner.style.hyphens = before;
      }
    }
  }
  return faults;
}

/** Runs in the page. Rewrites each name as its partner, and counts how often. */
function rename(root: HTMLElement, pairs: string[][]): number {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  let count = 0;
  while (walker.nextNode()) {
    const node = walker.currentNode as Text;
    for (const [from, to] of pairs.filter(([name]) => node.data.includes(name))) {
      node.data = node.data.replaceAll(from, to);
      count++;
    }
  }
  return count;
}

test(
  "nothing overflows in German, with 60-character names that have spaces or have none",
  { tag: "@styles" },
  async ({ table }) => {
    const solid = new Map<string, string>();
    function text(word: string) {
      const name = `${word.padEnd(59, " von Weißenfels zu Hohenberg")}m`;
      solid.set(name, name.replaceAll(" ", "m"));
      return name;
    }

    const faults: string[] = [];
    let renamed = 0;
    const { gm } = await tour(table, { lang: "de", text }, async ({ name, element }) => {
      for (const fault of await element.evaluate(spills)) faults.push(`${name}: ${fault}`);
      // Closing up the names on screen saves a second tour.
      renamed += await element.evaluate(rename, [...solid]);
      for (const fault of await element.evaluate(spills)) faults.push(`${name}, without spaces: ${fault}`);
      await element.evaluate(
        rename,
        [...solid].map((pair) => pair.toReversed()),
      );
    });

    expect(faults).toEqual([]);
    expect(renamed).toBeGreaterThan(100);
    await expect(gm.lastCard).toContainText("Spielsitzung 1");
  },
);
