import { around, type DocumentSheetClass, type RenderOptions } from "../compat/applications.ts";
import { attempt } from "../compat/refusal.ts";
import { keepsTyping } from "../dialogs/typing.ts";
import { changedControl, NotesDraft, saveControl } from "./editing.ts";

/** What actor and item sheets share: each field saves by itself, and no redraw loses what is being typed. */
export function editable<Base extends DocumentSheetClass>(Sheet: Base) {
  return class EditableSheet extends keepsTyping(Sheet) {
    readonly #notes = new NotesDraft();

    async save(input: HTMLInputElement): Promise<void> {
      await saveControl(this.document, input);
    }

    protected override _onChangeForm(config: object, event: Event): void {
      const input = changedControl(event);
      if (input && this.isEditable) void attempt(() => this.save(input));
      // Revealing a secret in the notes is Foundry's own business.
      else if (around(event, "secret-block")) super._onChangeForm(config, event);
    }

    protected override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#notes.spare(options);
    }

    protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
      await super._onFirstRender(context, options);
      this.#notes.watch(this.element);

      // Enter in a field saves that field, not the whole form.
      this.element.addEventListener("keydown", (event) => {
        const input =
          event.key === "Enter" && (event.target as Element).matches("input") ? changedControl(event) : null;
        if (!input) return;
        event.preventDefault();
        void attempt(() => this.save(input));
      });
    }

    /** Closing saves what was being typed. */
    protected override async _preClose(options: object): Promise<void> {
      const editor = this.#notes.release(this.element);
      const exists = await fromUuid(this.document.uuid);
      if (exists) this.element.querySelector<HTMLElement>("input:focus")?.blur();
      if (exists && editor && this.isEditable) await attempt(() => this.save(editor));
      await super._preClose(options);
    }
  };
}
