// The window that shows a Question; commands open it with `ask`. It redraws as the user chooses, and as the world
// changes under it.
import { showCard } from "../cards/card-window.ts";
import {
  closestTo,
  pickImage,
  templateParts,
  WindowBase,
  type RenderOptions,
} from "../foundry/applications.ts";
import { t } from "../foundry/language.ts";
import { inQueue } from "../foundry/queue.ts";
import { attempt } from "../foundry/refusal.ts";
import { openReference } from "../reference.ts";
import { dismissable } from "./dismissable.ts";
import { joinErrand } from "./errands.ts";
import { readControl } from "./fields.ts";
import { OpenQuestion } from "./open-question.ts";
import type { Question } from "./question.ts";
import { keepsTyping } from "./typing.ts";
import { followWorld } from "./world.ts";

const WIDTH = 420;

class Form<V extends object> extends dismissable(keepsTyping(WindowBase)) {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["le", "le-window", "le-dialog"],
    form: { handler: Form.#submit, closeOnSubmit: false },
    actions: {
      stepBack(this: Form<object>) {
        return attempt(() => this.#change(() => this.#open.step(-1)));
      },
      skip(this: Form<object>) {
        return this.close();
      },
      keepEntries(this: Form<object>) {
        return attempt(() => this.#askToDiscard(false));
      },
      discardEntries(this: Form<object>) {
        this.#finish(null);
        return this.close();
      },
      pickPortrait(this: Form<object>, _event: Event, { dataset: { field = "" } }: HTMLElement) {
        const choose = (path: string): Promise<void> => this.#change(() => this.#open.choose(field, path));
        return attempt(() =>
          pickImage(Reflect.get(this.#open.values, field), (path) => attempt(() => choose(path))),
        );
      },
      showCard: (_event: Event, { dataset }: HTMLElement) => attempt(() => showCard(dataset.card ?? "")),
      openReference: (_event: Event, { dataset }: HTMLElement) => attempt(() => openReference(dataset.page)),
    },
  };
  static override PARTS = templateParts({
    fields: "core/forms/fields",
    preview: "core/forms/preview",
    footer: "core/forms/footer",
  });

  readonly #open: OpenQuestion<V>;
  /** Each part's context as it is on screen, in JSON. */
  readonly #drawn = new Map<string, string>();
  readonly #stops: (() => void)[] = [];
  #over = false;
  #wasClicked = false;

  constructor(
    private readonly question: Question<V>,
    values: V,
    private readonly resolve: (answer: V | null) => void,
  ) {
    super({
      position: { width: question.width ?? WIDTH },
      window: { title: question.title },
      classes: question.game ? [`le-${question.game}`] : [],
    });
    this.#open = new OpenQuestion(question, values);
  }

  async show(): Promise<void> {
    await this.#open.catchUp();
    await this.raise();
  }

  /** A forced render brings a window to the front, and opens it out if it was minimised. */
  async raise(): Promise<void> {
    await this.render({ force: true });
    const { focus } = this.question;
    const field = focus ? this.element?.querySelector<HTMLInputElement>(`[name="${focus}"]`) : null;
    (field ?? this.element?.querySelector<HTMLElement>(".le-footer .le-main"))?.focus();
    if (!focus || !field?.matches("textarea, [type=text]")) return;
    // Typing goes on with words, but replaces a sum.
    field.selectionEnd = field.value.length;
    field.selectionStart = typeof Reflect.get(this.#open.values, focus) === "number" ? 0 : field.value.length;
  }

  /** However it is closed, it asks first if entries would be lost. A second Escape takes the question back. */
  override async close(...options: []): Promise<this> {
    if (this.#over || !this.#open.hasEntriesToGuard) return super.close(...options);
    await this.#askToDiscard(!this.#open.asksToDiscard);
    return this;
  }

  async #askToDiscard(isAsked: boolean): Promise<void> {
    await this.#change(() => (this.#open.asksToDiscard = isAsked));
    if (this.#over) return;
    await this.render({ force: true });
    this.element.querySelector<HTMLElement>(".le-footer .le-main")?.focus();
  }

  /** Makes a change after any earlier one, and redraws the parts that it altered. */
  #change(change: () => unknown): Promise<void> {
    return inQueue(this.id, async () => {
      if (!this.#over) await change();
      if (this.#over) return;
      const changed = Object.entries(this.#open.view(this.id))
        .filter(([part, context]) => JSON.stringify(context) !== this.#drawn.get(part))
        .map(([part]) => part);
      if (changed.length) await this.render({ parts: changed });
    });
  }

  #onInput(input: HTMLInputElement): Promise<void> {
    const value = readControl(input, Reflect.get(this.#open.values, input.name));
    return this.#change(() => this.#open.choose(input.name, value));
  }

  static #submit(this: Form<object>): Promise<void> {
    return this.#change(async () => {
      if (!(await this.#open.confirm())) return;
      // Not held up by the window's closing animation.
      this.#finish(this.#open.values);
      await this.close();
    });
  }

  #finish(answer: V | null): void {
    this.#over = true;
    for (const stop of this.#stops.splice(0)) stop();
    this.resolve(answer);
  }

  #onClick(event: MouseEvent): void {
    // The second half of a double click is no second look. If its first half opened this dialog, it is no first look
    // either: whatever has appeared under the pointer would be pressed unseen.
    const isUnseen = !this.#wasClicked || (this.#open.awaitsSecondLook && closestTo(event, "[type=submit]"));
    if (event.detail === 1) this.#wasClicked = true;
    if (event.detail < 2 || !isUnseen) return;
    event.preventDefault();
    event.stopPropagation();
  }

  #onEnter(event: KeyboardEvent): void {
    const endsLine = closestTo(event, "[data-line]") && !event.shiftKey && !event.isComposing;
    if (closestTo(event, "textarea") && !endsLine) return;
    // A key that is held down would confirm what nobody has read, and one that ends a search is not meant to confirm.
    if (event.repeat || closestTo(event, "[role=searchbox]")) event.preventDefault();
    else if (endsLine || event.target === this.element) {
      // Closing hands the focus back to the button that opened this, which the same key would then press.
      event.preventDefault();
      this.element.querySelector<HTMLElement>("[type=submit]")?.click();
    }
  }

  /** The main button starts with the focus. Whoever types there means the line at the top, and a space would confirm. */
  #onTyping(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || !closestTo(event, "[type=submit]")) return;
    const first = this.element.querySelector<HTMLInputElement>("[name]");
    if (first?.type !== "text") return;
    first.focus();
    first.selectionStart = first.value.length;
  }

  protected override async _prepareContext({ parts: drawing = [] }: RenderOptions): Promise<object> {
    const view = this.#open.view(this.id);
    for (const part of drawing) this.#drawn.set(part, JSON.stringify(view[part]));
    return view;
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    // The footer says what is wrong with a number, in the user's language and even under More options.
    this.element.toggleAttribute("novalidate", true);
    this.#stops.push(
      joinErrand(this),
      followWorld(() => void attempt(() => this.#change(() => this.#open.catchUp()))),
    );
    this.element.addEventListener("input", (event) => {
      const input = closestTo<HTMLInputElement>(event, "[name]");
      if (input) void attempt(() => this.#onInput(input));
    });
    // Opening "More options" must not push the button off the screen.
    this.element.addEventListener("toggle", () => this.rendered && this.setPosition(), true);
    this.element.addEventListener("click", (event) => this.#onClick(event), true);
    this.element.addEventListener("keydown", (event) => {
      if (event.key === "Enter") this.#onEnter(event);
      else if (/^\S$/u.test(event.key)) this.#onTyping(event);
    });
  }

  protected override async _preClose(options: object): Promise<void> {
    this.#finish(null);
    await super._preClose(options);
  }
}

/** Resolves to the choices, or to null if the dialog is closed. Enter confirms. */
export function ask<V extends object>(question: Question<V>, values: V): Promise<V | null> {
  return new Promise((resolve, reject) => {
    new Form(question, { ...values }, resolve).show().catch(reject);
  });
}

/** A yes-or-no question. An `intro` that is a function follows the world, and may refuse. */
export async function confirmed(
  title: string,
  intro: string | (() => string),
  yes: string,
  game?: string,
): Promise<boolean> {
  const question = {
    title,
    game,
    intro: typeof intro === "string" ? () => intro : intro,
    confirm: () => yes,
    fields: () => [],
    skip: t("Dialog.cancel"),
  };
  return (await ask(question, {})) !== null;
}
