import { h, withHTML } from "../core/dom.ts";
import { label } from "../core/i18n.ts";
import type { Data, Loose } from "../core/loose.ts";
import { cleanHTML } from "../core/utils.ts";
import { handle } from "../core/activity.ts";
import { ApplicationV2 } from "./application.ts";
import { FormDataExtended } from "./form-data.ts";

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    form: { closeOnSubmit: true },
  };

  readonly #opener = document.activeElement;

  /** Unlike other windows, a dialog takes Escape for itself. */
  override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("keydown", (event: KeyboardEvent) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      handle("Closing a dialog", () => this.close());
    });
  }

  override _onClose(options: Data): void {
    super._onClose(options);
    if (document.activeElement === document.body && this.#opener instanceof HTMLElement) this.#opener.focus();
  }

  override _renderHTML(): HTMLElement {
    const { content = "", buttons = [] } = this.options;
    if (!buttons.length) throw new Error("A dialog needs at least one button.");
    const focused = buttons.find((entry: Data) => entry.default) ?? buttons[0];
    const drawButton = (entry: Data) =>
      h(
        "button",
        {
          type: entry.type ?? "submit",
          class: entry.class,
          "data-action": entry.action,
          disabled: entry.disabled,
          autofocus: entry === focused,
        },
        entry.icon && h("i", { class: entry.icon, "aria-hidden": "true" }),
        h("span", {}, label(entry.label)),
      );
    const onsubmit = (event: SubmitEvent) => {
      event.preventDefault();
      handle("A dialog's button", () => this.answer(event, event.submitter as HTMLElement));
    };
    return h(
      "form",
      { class: "dialog-form standard-form", autocomplete: "off", onsubmit },
      withHTML(
        h("div", { class: "dialog-content standard-form" }),
        typeof content === "string" ? cleanHTML(content) : content.innerHTML,
      ),
      h("footer", { class: "form-footer" }, buttons.map(drawButton)),
    );
  }

  override _replaceHTML(form: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override _onClickAction(event: Event, target: HTMLElement): unknown {
    return target.matches(".form-footer [type=button]") && this.answer(event, target);
  }

  private async answer(event: Event, pressed: HTMLElement): Promise<void> {
    const entry = this.options.buttons.find(({ action }: Data) => action === pressed.dataset.action);
    await this.options.submit?.((await entry?.callback?.(event, pressed, this)) ?? entry?.action, this);
    if (this.options.form.closeOnSubmit) await this.close({ submitted: true });
  }

  static wait({ rejectClose = false, close, render, ...options }: Data = {}): Promise<Loose> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, dialog: DialogV2) => {
        await options.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...options, submit });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog) ?? null;
        if (rejectClose) reject(new Error("The dialog was dismissed."));
        else resolve(result);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...options }: Data = {}): Promise<Loose> {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", callback: () => false, default: true, ...no },
    ];
    return this.wait({ position: { width: 400 }, ...options, buttons: [...answers, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...options }: Data = {}): Promise<Loose> {
    const confirm = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ position: { width: 400 }, ...options, buttons: [confirm, ...buttons] });
  }

  static input({ ok, ...options }: Data = {}): Promise<Loose> {
    const callback = (_: Event, pressed: Loose) => new FormDataExtended(pressed.form).object;
    return this.prompt({ ...options, ok: { callback, ...ok } });
  }
}

export const formGroup = (text: string, control: HTMLElement) =>
  h("label", { class: "form-group" }, h("span", {}, text), control);

/** The table's own small forms. Resolves to their values, or null. */
export function ask(title: string, action: string, ...rows: (HTMLElement | false)[]): Promise<Data | null> {
  return DialogV2.input({ window: { title }, content: h("div", {}, rows), ok: { label: action } });
}
