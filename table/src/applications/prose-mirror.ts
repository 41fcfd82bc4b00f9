import { button, h, iconButton, withHTML } from "../core/dom.ts";
import { cleanHTML } from "../core/utils.ts";

/** Stands in for Foundry's rich-text editor: the same attributes and events, on a plain editable element. */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  static observedAttributes = ["disabled", "open"];
  #saved: string | undefined;
  #enriched = "";
  #editor: HTMLElement | undefined;

  connectedCallback(): void {
    if (this.#saved !== undefined) return;
    this.#saved = this.getAttribute("value") ?? "";
    this.#enriched = this.innerHTML;
    this.removeAttribute("value");
    this.#draw();
  }

  attributeChangedCallback(): void {
    if (this.#saved !== undefined) this.#draw();
  }

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.#editor?.innerHTML ?? this.#saved ?? this.getAttribute("value") ?? "";
  }

  set value(html: string) {
    if (this.#saved === undefined) {
      this.setAttribute("value", html);
      return;
    }
    this.#saved = html;
    this.#draw();
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  get open(): boolean {
    return !this.hasAttribute("toggled") || this.hasAttribute("open");
  }

  set open(open: boolean) {
    this.toggleAttribute("open", open);
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  isDirty(): boolean {
    return this.value !== this.#saved;
  }

  #draw(): void {
    const active = this.open && !this.disabled;
    this.classList.add("editor", "prosemirror");
    this.classList.toggle("active", active);
    this.classList.toggle("inactive", !active);
    if (!active) {
      this.#editor = undefined;
      const edit = iconButton("pen-to-square", "Edit", () => this.#edit(), {
        class: "table-icon toggle",
        disabled: this.disabled,
      });
      return this.replaceChildren(
        withHTML(h("div", { class: "editor-content" }), this.#enriched || cleanHTML(this.value)),
        edit,
      );
    }
    const onkeydown = (event: KeyboardEvent) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#save();
    };
    const attributes = {
      contenteditable: "true",
      role: "textbox",
      "aria-multiline": "true",
      "aria-label": this.ariaLabel ?? "Editor",
    };
    this.#editor = withHTML(
      h("div", { class: "editor-content ProseMirror", ...attributes, onkeydown }),
      cleanHTML(this.#saved ?? ""),
    );
    this.replaceChildren(
      h(
        "div",
        { class: "editor-menu" },
        button("Save", () => this.#save()),
      ),
      h("div", { class: "editor-container" }, this.#editor),
    );
  }

  #edit(): void {
    this.open = true;
    this.#editor?.focus();
    this.dispatchEvent(new Event("open"));
  }

  #save(): void {
    const changed = this.isDirty();
    this.#saved = this.value;
    if (changed) this.#enriched = "";
    if (this.hasAttribute("toggled")) this.open = false;
    this.dispatchEvent(new Event("save", { bubbles: true }));
    if (changed) this.dispatchEvent(new Event("change", { bubbles: true }));
    if (!this.open) this.dispatchEvent(new Event("close"));
  }
}

customElements.define("prose-mirror", ProseMirrorElement);
