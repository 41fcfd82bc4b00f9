// Prints a page of our own: the rules reference, or an actor's sheet.
import { escapeHtml } from "./foundry/language.ts";
import { SYSTEM_ID } from "./foundry/system.ts";
import { certain } from "./rules/common.ts";

/** `stylesheet` names one beside the system's script. A browser offers the `title` as the name of a PDF. */
export async function printPage(title: string, stylesheet: string, html: string): Promise<void> {
  // A frame of its own keeps Foundry's styles off the paper.
  const id = `${SYSTEM_ID}-print`;
  document.getElementById(id)?.remove();
  const frame = Object.assign(document.createElement("iframe"), { id, hidden: true });
  frame.srcdoc = `<!doctype html><html lang="${game.i18n.lang}"><title>${escapeHtml(title)}</title><link rel="stylesheet" href="systems/${SYSTEM_ID}/${stylesheet}.css">${html}`;
  await new Promise((loaded) => {
    frame.addEventListener("load", loaded);
    document.body.append(frame);
  });
  const page = certain(frame.contentWindow, "the window of a loaded frame");
  // A hidden frame has no layout, so nothing has asked for its fonts yet.
  await Promise.allSettled([...page.document.fonts].map((font) => font.load()));
  page.print();
}
