import { expect, test } from "../../support/index.ts";
import { tour } from "../helpers/tour.ts";

/** Runs in the page. Names whatever sticks out of its box or its window, is cut off, or is squeezed to a sliver. */
function spills(element: HTMLElement): string[] {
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
    // A text box scrolls its own text, and a die's badge sits on its corner.
    if (inner.matches("input, textarea, select, .le-die, .le-dice")) continue;
    if (style.display !== "inline" && inner.scrollWidth > inner.clientWidth + 4) fault("is too narrow");
    const holdsIn = /hidden|clip/.test(style.overflowY) || inner.matches("button");
    if (holdsIn && inner.scrollHeight > inner.clientHeight + 2) fault("is too low");
    const words = [...inner.childNodes].some((node) => node instanceof Text && node.data.trim().length > 8);
    if (words && box.width < 48 && box.height > 48) fault("is squeezed");
  }
  return faults;
}

const FILLERS = { "with spaces": " von Weißenfels zu Hohenberg", "without spaces": "Donaudampfschifffahrt" };

for (const [kind, filler] of Object.entries(FILLERS)) {
  test(`nothing overflows in German, with 60-character names ${kind}`, async ({ table }) => {
    test.slow();
    const faults: string[] = [];
    const text = (word: string) => `${word.padEnd(59, filler)}m`;
    const { gm } = await tour(table, { lang: "de", text }, async ({ name, element }) => {
      faults.push(...(await element.evaluate(spills)).map((fault) => `${name}: ${fault}`));
    });
    expect(faults).toEqual([]);
    await expect(gm.lastCard).toContainText("Spielsitzung 1");
  });
}
