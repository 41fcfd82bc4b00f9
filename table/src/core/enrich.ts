/** Turns links, inline rolls and the system's own patterns in text into elements. It does not sanitise. */
import { h, icon, parseHTML } from "./dom.ts";
import type { Data, Loose } from "./loose.ts";
import { CONFIG } from "./state.ts";
import { attempt, report } from "./strict.ts";
import { fromUuid } from "./uuid.ts";

type Replace = (match: RegExpExecArray) => Promise<Node | null> | Node | null;

const LINK = /@UUID\[([^\]#]+)(?:#[^\]]*)?](?:{([^}]+)})?/g;
const IMMEDIATE_ROLL = /\[\[(?!\/)(.+?\]?)]](?:{([^}]+)})?/g;
const DEFERRED_ROLL =
  /\[\[(\/(?:r|roll|gmr|gmroll|br|blindroll|sr|selfroll|pr|publicroll) (.+?\]?))]](?:{([^}]+)})?/g;

async function replaceText(root: Node, pattern: RegExp, replace: Replace): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts) {
    for (const match of [...text.data.matchAll(pattern)].reverse()) {
      const element = await replace(match);
      if (!element) continue;
      const matched = text.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(element);
    }
  }
}

async function edited(html: string, edit: (root: DocumentFragment) => Promise<void>): Promise<string> {
  const root = parseHTML(html);
  await edit(root);
  const holder = h("template");
  holder.content.append(root);
  return holder.innerHTML;
}

async function contentLink([, uuid, text]: RegExpExecArray): Promise<Node> {
  const target = await fromUuid(uuid);
  if (!target) return h("a", { class: "content-link broken" }, icon("link-slash"), text ?? uuid);
  const data = { "data-link": "", "data-uuid": uuid, "data-type": target.documentName };
  return h("a", { class: "content-link", draggable: "true", ...data }, icon("link"), text ?? target.name);
}

const immediateRoll =
  (rollData: Data = {}): Replace =>
  async ([, formula, text]) => {
    const Roll = CONFIG.Dice.rolls[0];
    if (!Roll.validate(formula)) return null;
    const roll = await Roll.create(formula, rollData).evaluate();
    const attributes = { class: "inline-roll inline-result", "data-tooltip-text": roll.formula };
    return h("a", attributes, icon("dice-d20"), text ? `${text}: ${roll.total}` : String(roll.total));
  };

const deferredRoll: Replace = ([, command, formula, text]) =>
  h("a", { class: "inline-roll roll", "data-command": command }, icon("dice-d20"), text ?? formula);

const customEnricher =
  ({ id, enricher, onRender }: Data, options: Data): Replace =>
  async (match) => {
    try {
      const element = await enricher(match, options);
      if (!element || !onRender) return element;
      if (!id) throw new Error("An enricher with onRender needs an id.");
      return h("enriched-content" as Loose, { enricher: id }, element);
    } catch (error) {
      report(`Enricher ${id}`, error);
      return null;
    }
  };

export async function rollInline(html: string, rollData?: Data): Promise<string> {
  return html.includes("[[")
    ? edited(html, (root) => replaceText(root, IMMEDIATE_ROLL, immediateRoll(rollData)))
    : html;
}

export function enrichHTML(html: string, options: Data = {}): Promise<string> {
  return edited(html ?? "", async (root) => {
    if (!options.secrets)
      for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    await replaceText(root, LINK, contentLink);
    await replaceText(root, DEFERRED_ROLL, deferredRoll);
    await replaceText(root, IMMEDIATE_ROLL, immediateRoll(options.rollData));
    for (const entry of CONFIG.TextEditor.enrichers)
      await replaceText(root, entry.pattern, customEnricher(entry, options));
  });
}

/** Enriched text travels as a string, so `onRender` runs when its wrapper enters the page. */
customElements.define(
  "enriched-content",
  class extends HTMLElement {
    connectedCallback() {
      const id = this.getAttribute("enricher");
      attempt(`Enricher ${id}`, () =>
        CONFIG.TextEditor.enrichers.find((entry: Data) => entry.id === id)?.onRender(this),
      );
    }
  },
);
