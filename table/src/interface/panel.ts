import { ApplicationV2 } from "../applications/application.ts";
import { byId, type Child, h } from "../core/dom.ts";
import type { Data } from "../core/loose.ts";

/** Swaps an element's children, but for those that it keeps, and gives the focus back to the control with the same name. */
export function refill(element: Element, children: Child[]): void {
  const nameOf = (control: Element | null) => control?.ariaLabel ?? control?.textContent;
  const focused = element.contains(document.activeElement) ? nameOf(document.activeElement) : undefined;
  const wanted = new Set(children);
  for (const child of Array.from(element.childNodes)) if (!wanted.has(child)) child.remove();
  let next = element.firstChild;
  for (const child of children) {
    if (!child) continue;
    if (child === next) next = next.nextSibling;
    else if (next) next.before(child);
    else element.append(child);
  }
  if (focused && !element.contains(document.activeElement))
    [...element.querySelectorAll<HTMLElement>("button, input, select, [tabindex]")]
      .find((control) => nameOf(control) === focused)
      ?.focus();
}

/** A part of the table's own interface. As an application, it fires Foundry's render hooks under its class name. */
export abstract class Panel extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { tag: "section", window: { frame: false } };

  abstract draw(): Child[] | Promise<Child[]>;

  override _renderHTML() {
    return this.draw();
  }

  override _replaceHTML(children: Child[], content: HTMLElement, _options: Data): void {
    refill(content, children);
  }

  override _insertElement(element: HTMLElement): void {
    if (this.options.slot) byId(this.options.slot).append(element);
    else super._insertElement(element);
  }
}

export const emptyNote = (text: string) => h("p", { class: "table-note" }, text);
