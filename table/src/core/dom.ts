import { handle } from "./activity.ts";
import type { Data } from "./loose.ts";

export type Child = Node | string | false | null | undefined;

/** Builds an element. Strings stay text; `on…` attributes are listeners. */
export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Data = {},
  ...children: (Child | Child[])[]
) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), (event) => handle(name, () => value(event)));
    } else if (value !== false && value !== undefined && value !== null) {
      element.setAttribute(name, value === true ? "" : value);
    }
  }
  element.append(...children.flat().filter((child): child is Node | string => Boolean(child)));
  return element;
}

export const icon = (name: string) => h("i", { class: `fa-solid fa-${name}`, "aria-hidden": "true" });

export function button(text: string, onclick: (event: MouseEvent) => unknown, attributes: Data = {}) {
  return h("button", { type: "button", onclick, ...attributes }, text);
}

export function iconButton(
  name: string,
  label: string,
  onclick: (event: MouseEvent) => unknown,
  attributes: Data = {},
) {
  const all = { type: "button", class: "table-icon", "aria-label": label, "data-tooltip-text": label };
  return h("button", { ...all, onclick, ...attributes }, icon(name));
}

export function withHTML<E extends Element>(element: E, html: string): E {
  element.innerHTML = html;
  return element;
}

export const parseHTML = (html: string) => withHTML(h("template"), html).content;

export const classes = (...names: unknown[]) => names.filter(Boolean).join(" ");

export function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

export function startDrag(event: DragEvent, data: Data): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

export function getDragEventData(event: DragEvent): Data {
  try {
    return JSON.parse(event.dataTransfer?.getData("text/plain") ?? "");
  } catch {
    return {};
  }
}
