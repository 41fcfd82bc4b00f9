// Prints a page of our own: the rules reference, or an actor's sheet.
import { escapeHtml } from "./foundry/language.ts";
import { SYSTEM_ID } from "./foundry/system.ts";
import { certain } from "./rules/common.ts";

/** `stylesheet` names one beside the system's script. A browser offers the `title` as the name of a PDF. */
export async function printPage(title: string, stylesheet: string, html: string): Promise<void> {
  // A frame of its own keeps Foundry's styles off the paper.
  const id = `${SYSTEM_ID}-print`;
  document.getElementById(id)?.remove();
  const frame = Object.assign(document.createElement("iframe"), { id, title, inert: true });
  // It is off the screen and not hidden, since some browsers print a hidden frame blank.
  frame.style.cssText = "position: fixed; right: 200vw; width: 21cm; height: 29.7cm";
  frame.srcdoc = `<!doctype html><html lang="${game.i18n.lang}"><title>${escapeHtml(title)}</title><link rel="stylesheet" href="systems/${SYSTEM_ID}/${stylesheet}.css">${html}`;
  await new Promise((loaded) => {
    frame.addEventListener("load", loaded);
    document.body.append(frame);
  });
  const page = certain(frame.contentWindow, "the window of a loaded frame");
  // A frame counts as loaded before its fonts are.
  await Promise.allSettled([...page.document.fonts].map((font) => font.load()));
  page.print();
}
