import { around, parts, WindowBase, type RenderOptions } from "../compat/applications.ts";
import { t } from "../compat/language.ts";
import { attempt, reasonFor } from "../compat/refusal.ts";
import { showCard } from "./card-window.ts";
import { fieldView, present, readControl, type Fields } from "./fields.ts";
import { openReference } from "./reference.ts";
import { keepsTyping } from "./typing.ts";

export interface Odds {
  bars: { label: string; chance: string; height: number; tone: string }[];
  lines: string[];
}

/** What the choices come to, shown live under the fields. */
export interface Preview {
  headline?: string;
  chips?: { text: string; tone?: string }[];
  lines?: string[];
  lists?: { heading?: string; title: string; items: string[] }[];
  /** `card` is the id of a message to link to. */
  warnings?: { text: string; card?: string }[];
  odds?: Odds;
}

/** A dialog, described. It asks and returns the choices; it writes nothing. */
export interface Question<V> {
  title: string;
  game?: string;
  /** The reference page that explains it, and the link's words. */
  page?: string;
  pageLabel?: string;
  intro?(values: V): string;
  confirm(values: V): string;
  fields(values: V): Fields;
  /** Preselects what follows from a changed field. */
  adjust?(values: V, changed: string): void | Promise<void>;
  preview?(values: V): Preview;
  /** Throws a Refusal to keep the dialog open. */
  check?(values: V): void;
  /** For a dialog of several steps: moves by one, and returns false if there is none. */
  step?(values: V, by: 1 | -1): boolean;
  /** The words on a button that closes the dialog with no answer. */
  skip?: string;
}

class Form<V extends object> extends keepsTyping(WindowBase) {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["le", "le-window", "le-dialog"],
    position: { width: 400 },
    form: { handler: Form.#submit, closeOnSubmit: false },
  };
  static override PARTS = parts({
    fields: "dialog/fields",
    preview: "dialog/preview",
    footer: "dialog/footer",
  });

  #refusal = "";
  #answer: V | null = null;

  constructor(
    private readonly question: Question<V>,
    private readonly values: V,
    private readonly done: (answer: V | null) => void,
  ) {
    super({ window: { title: question.title }, classes: [`le-${question.game ?? "skills"}`] });
  }

  /** `masked` leaves out one field's value: the user has just put it on screen. */
  #view(masked?: string): Record<string, object> {
    const { question, values } = this;
    const all = present(question.fields(values)).map((field) => ({
      more: field.more,
      view:
        field.name === masked
          ? fieldView({ ...field, value: "" }, "", this.id)
          : fieldView(field, Reflect.get(values, field.name), this.id),
    }));
    const views = (more: boolean): object[] =>
      all.filter((field) => Boolean(field.more) === more).map(({ view }) => view);
    const { page, pageLabel = t("Dialog.rules"), skip } = question;
    return {
      fields: { id: this.id, intro: question.intro?.(values), main: views(false), more: views(true) },
      preview: this.#preview(),
      footer: {
        id: this.id,
        confirm: question.confirm(values),
        page,
        pageLabel,
        skip,
        back: question.step?.({ ...values }, -1),
      },
    };
  }

  #preview(): object {
    try {
      return { ...this.question.preview?.(this.values), refusal: this.#refusal };
    } catch (error) {
      const refusal = reasonFor(error);
      if (refusal === null) throw error;
      return { refusal };
    }
  }

  /** Makes a change, and redraws only the parts that it altered: a button must not vanish under a click. */
  async #change(change: () => unknown, masked?: string): Promise<void> {
    const before = this.#view(masked);
    const pending = change();
    if (pending instanceof Promise) await pending;
    const after = this.#view(masked);
    const changed = Object.keys(after).filter(
      (part) => JSON.stringify(after[part]) !== JSON.stringify(before[part]),
    );
    if (changed.length && this.rendered) await this.render({ parts: changed });
  }

  #onInput(input: HTMLInputElement): Promise<void> {
    const { name } = input;
    return this.#change(() => {
      this.#refusal = "";
      Reflect.set(this.values, name, readControl(input, Reflect.get(this.values, name)));
      return this.question.adjust?.(this.values, name);
    }, name);
  }

  static async #submit(this: Form<object>): Promise<void> {
    await this.#change(() => {
      try {
        if (this.question.step?.(this.values, 1)) return;
        this.question.check?.(this.values);
        this.#answer = this.values;
      } catch (error) {
        this.#refusal = reasonFor(error) ?? "";
        if (!this.#refusal) throw error;
      }
    });
    if (!this.#answer) return;
    // Not held up by the window's closing animation.
    this.done(this.#answer);
    await this.close();
  }

  #onClick({ act, page, card }: DOMStringMap): unknown {
    if (act === "back") return this.#change(() => this.question.step?.(this.values, -1));
    if (act === "showCard") return showCard(card!);
    return act === "reference" ? openReference(page) : this.close();
  }

  protected override async _prepareContext(): Promise<object> {
    return this.#view();
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", (event) => {
      const input = around<HTMLInputElement>(event, "[name]");
      if (input) void attempt(() => this.#onInput(input));
    });
    // Opening "More options" must not push the button off the screen.
    this.element.addEventListener("toggle", () => this.rendered && this.setPosition(), true);
    this.element.addEventListener("click", (event) => {
      const button = around(event, "[data-act]");
      if (button) void attempt(() => this.#onClick(button.dataset));
    });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.done(this.#answer);
  }
}

/** Resolves to the choices, or to null if the dialog is closed. Enter confirms. */
export function ask<V extends object>(question: Question<V>, values: V): Promise<V | null> {
  return new Promise((resolve, reject) => {
    const form = new Form(question, { ...values }, resolve);
    form
      .render({ force: true })
      .then(() => form.element.querySelector<HTMLElement>("[type=submit]")?.focus(), reject);
  });
}

/** A yes-or-no question. */
export async function confirmed(title: string, intro: string, yes: string, game?: string): Promise<boolean> {
  return (
    (await ask(
      { title, game, intro: () => intro, confirm: () => yes, fields: () => [], skip: t("Dialog.cancel") },
      {},
    )) !== null
  );
}
