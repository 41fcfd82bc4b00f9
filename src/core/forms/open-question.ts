// Where the answer to a Question stands while its dialog is open. form.ts puts it on screen.

import { listed, t } from "../foundry/language.ts";
import { reasonFor, refusalOf } from "../foundry/refusal.ts";
import { withoutBlanks } from "../rules/common.ts";
import { chosenIn, fieldView, numberFault, type FormField } from "./fields.ts";
import { Guesses } from "./guesses.ts";
import { lapseOf } from "./lapsed.ts";
import type { Preview, Question } from "./question.ts";

const isHalfTick = (field?: FormField): boolean => field?.kind === "checkbox" && field.half === true;

/** A question that is being answered, while the world goes on changing. */
export class OpenQuestion<V extends object> {
  /** These stay as they last were if they can no longer be worked out, as for an actor who has been deleted. */
  #fields: FormField[] = [];
  #words: { intro?: string; confirm: string } = { confirm: t("Dialog.next") };
  #preview: Preview = {};
  /** Why the choices cannot be worked out or previewed, or "". */
  #obstacle = "";
  /** Why confirming was refused, while that still holds. */
  #refusal = "";
  #lapsed: string[] = [];
  /** Confirming was held back, because the preview had just changed. */
  awaitsSecondLook = false;
  /** The footer is asking whether to close, and lose what was entered. */
  asksToDiscard = false;
  #hasEntries = false;
  readonly #guesses: Guesses<V>;

  constructor(
    private readonly question: Question<V>,
    readonly values: V,
  ) {
    this.#guesses = new Guesses(values, (now) => question.guess?.(now) ?? {});
  }

  #workOut(): void {
    const { question, values } = this;
    const stale = refusalOf(() => question.refresh?.(values));
    // The fields follow even then, because another choice may be the way out.
    const unworkable = refusalOf(() => {
      this.#fields = withoutBlanks(question.fields(values));
      this.#words = { intro: question.intro?.(values), confirm: question.confirm(values) };
    });
    this.#preview = {};
    const [badNumber] = withoutBlanks(
      this.#fields.map((field) => numberFault(field, Reflect.get(values, field.name))),
    );
    this.#obstacle =
      unworkable || stale || badNumber || refusalOf(() => (this.#preview = question.preview?.(values) ?? {}));
  }

  /** Takes in what has changed in the world. A choice that is gone is taken back, as the user would have to. */
  async catchUp(): Promise<void> {
    const { question, values } = this;
    const offered = this.#fields;
    this.#workOut();
    for (const was of offered) {
      const now = this.#fields.find(({ name }) => name === was.name);
      const lapse = lapseOf(was, now, Reflect.get(values, was.name));
      if (!lapse) continue;
      this.#lapsed.push(...lapse.labels);
      await this.#set(was.name, lapse.value);
    }
    if (this.#refusal) this.#refusal = refusalOf(() => question.check?.(values));
  }

  async #set(name: string, value: unknown): Promise<void> {
    Reflect.set(this.values, name, value);
    try {
      await this.question.adjust?.(this.values, name, this.#guesses.isByHand);
    } catch (error) {
      // The preview meets the same refusal, and shows it.
      if (reasonFor(error) === null) throw error;
    }
    this.#guesses.follow();
    this.#workOut();
  }

  /** The user has changed a field. */
  async choose(name: string, value: unknown): Promise<void> {
    this.#refusal = "";
    this.#lapsed = [];
    this.awaitsSecondLook = false;
    this.asksToDiscard = false;
    // The world comes first, so that what it has just taken away is not put down to this choice.
    await this.catchUp();
    if (!this.#fields.some((field) => field.name === name)) return;
    this.#guesses.noteByHand(name, value);
    this.#hasEntries = true;
    await this.#set(name, value);
  }

  get hasEntriesToGuard(): boolean {
    return this.#hasEntries && this.question.guardsEntries === true;
  }

  /** Moves by one step, if there is one. */
  step(by: 1 | -1): boolean {
    const moved = this.question.step?.(this.values, by) ?? false;
    if (moved) this.#workOut();
    return moved;
  }

  /** What the user agrees to by confirming. */
  get #terms(): string {
    const chosen = this.#fields.map((field) => chosenIn(field, Reflect.get(this.values, field.name)));
    return JSON.stringify([this.#words, chosen, this.#preview, this.#obstacle, this.#lapsed]);
  }

  /** True if the choices are final: allowed, and just as they were shown. */
  async confirm(): Promise<boolean> {
    if (this.asksToDiscard) return false;
    const shown = this.#terms;
    await this.catchUp();
    this.awaitsSecondLook = !this.#obstacle && this.#terms !== shown;
    if (this.#obstacle || this.awaitsSecondLook || this.step(1)) return false;
    this.#refusal = refusalOf(() => this.question.check?.(this.values));
    return !this.#refusal;
  }

  /** The context of each of the dialog's parts. */
  view(id: string): Record<string, object> {
    const { question, values, asksToDiscard } = this;
    const { odds, warnings } = this.#preview;
    const refusal = this.#obstacle || this.#refusal;
    const { intro, confirm } = this.#words;
    const views = (more: boolean): object[] =>
      this.#fields
        .filter((field) => Boolean(field.more) === more)
        .map((field, index, all) => ({
          ...fieldView(field, Reflect.get(values, field.name), id),
          // A run of ticks starts a row, so that a pair of them stands side by side.
          startsRow:
            all[index - 1]?.half &&
            !isHalfTick(all[index - 1]) &&
            isHalfTick(field) &&
            isHalfTick(all[index + 1]),
        }));
    const notices = withoutBlanks([
      this.#lapsed.length && t("Dialog.lapsed", { choices: listed(this.#lapsed) }),
      this.awaitsSecondLook && t("Dialog.changed"),
    ]);
    const { page, pageLabel = t("Dialog.rules"), skip } = question;
    return {
      fields: { id, intro, main: views(false), more: views(true) },
      preview: {
        ...this.#preview,
        id,
        odds: odds && { bars: odds.bars, summary: odds.lines[0], lines: odds.lines.slice(1) },
        // A warning that has become the refusal is said once, in the footer.
        warnings: warnings?.filter(({ text, card }) => card || text !== refusal),
        notices,
      },
      // The footer stays in view, however long the dialog is, so it is there that a refusal is shown.
      footer: {
        id,
        refusal,
        confirm,
        page,
        pageLabel,
        skip,
        asksToDiscard,
        back: question.step?.({ ...values }, -1),
      },
    };
  }
}
