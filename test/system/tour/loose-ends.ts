/** The check that every stop of the tour passes: no phrase is left hanging by a blank name or amount. */

/** Runs in the page. Lists the lines and labels that start or end with a joining mark, or hold two in a row. */
export function looseEnds(root: HTMLElement): string[] {
  const lines = root.querySelectorAll("p, li, button, label, option, legend, summary, h1, h2, h3");
  const labels = [...root.querySelectorAll("[aria-label]")].map((one) => one.getAttribute("aria-label"));
  return [...[...lines].map((one) => one.textContent), ...labels]
    .map((text) => text!.replace(/\s+/g, " ").trim())
    .filter((text) => /^[:·,]|[:·,]$|[:·] [:·.]|\(\)|\b(undefined|NaN)\b/.test(text));
}
