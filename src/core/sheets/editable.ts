// What actor and item sheets share: each field saves by itself, no redraw loses an edit, and effects are listed.
import { withPortrait } from "../actors/portraits.ts";
import { beingTyped, keepsTyping, TEXT_FIELDS } from "../forms/typing.ts";
import {
  closestTo,
  pickImage,
  type DocumentSheetClass,
  type RenderOptions,
} from "../foundry/applications.ts";
import { storedDataOf, update, type Changes } from "../foundry/documents.ts";
import { attempt } from "../foundry/refusal.ts";
import { EFFECT_ACTIONS } from "./active-effects.ts";
import { NotesDraft } from "./notes.ts";
import { controlOf, fieldWrite, Saves, type Write } from "./saving.ts";
import { tabbed } from "./tabs.ts";

/** Foundry's own action puts the path on the picture that was clicked, which a redraw may have replaced by then. */
function editImage(this: { document: Actor | Item; isEditable: boolean }): Promise<void> {
  const { document } = this;
  const save = (img: string): Promise<void> =>
    attempt(() => update(document, document instanceof Actor ? withPortrait(document, img) : { img }));
  return attempt(() => this.isEditable && pickImage(storedDataOf(document).img, save));
}

export function editable<Base extends DocumentSheetClass>(Sheet: Base) {
  return class EditableSheet extends tabbed(keepsTyping(Sheet)) {
    static DEFAULT_OPTIONS: object = { actions: { editImage, ...EFFECT_ACTIONS } };

    readonly saves = new Saves(this.document.uuid);
    readonly #notes = new NotesDraft();
    /** The events that a field fires as a redraw takes it away are no edits. */
    #drawing = false;

    writeFor(input: HTMLInputElement): Write {
      return fieldWrite(this.document, input);
    }

    async #save(input: HTMLInputElement): Promise<void> {
      if (this.#drawing || !this.isEditable) return;
      const write = this.writeFor(input);
      if (input.matches(TEXT_FIELDS)) {
        // Enter has saved it already, and now the field is left.
        if (!beingTyped.delete(input) && input.value === input.defaultValue) return;
        input.defaultValue = input.value;
      }
      await this.saves.add(input, write);
      // What is stored may not be what was typed: it can be cut to a limit, rounded or refused.
      await this.render();
    }

    protected override _onChangeForm(config: object, event: Event): void {
      const input = controlOf(event);
      if (input) void attempt(() => this.#save(input));
      // Revealing a secret in the notes is Foundry's own business.
      else if (closestTo(event, "secret-block")) super._onChangeForm(config, event);
    }

    /** A module may submit the whole form, as for a new picture. Every other field has saved itself. */
    protected override _processFormData(...submitted: unknown[]): Changes {
      const { img } = super._processFormData(...submitted);
      return img ? { img } : {};
    }

    protected override _replaceHTML(
      drawn: Record<string, HTMLElement>,
      content: HTMLElement,
      options: RenderOptions,
    ): void {
      const spared =
        this.#notes.isInUse(content) || this.saves.isPending(content.querySelector("prose-mirror"));
      const parts = Object.entries(drawn).filter(([id]) => id !== "notes" || !spared);
      for (const [, part] of parts) this.saves.showIn(part);
      this.#drawing = true;
      try {
        super._replaceHTML(Object.fromEntries(parts), content, options);
      } finally {
        this.#drawing = false;
      }
    }

    protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
      await super._onFirstRender(context, options);
      const { element } = this;
      this.#notes.watch(element);
      const saveTyped = (event: Event): void => {
        const input = controlOf(event);
        if (input && beingTyped.has(input)) void attempt(() => this.#save(input));
      };

      // Enter in a field saves that field, not the whole form.
      element.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" || event.isComposing || controlOf(event)?.localName !== "input") return;
        event.preventDefault();
        saveTyped(event);
      });
      // No `change` comes for text that ends as it began, though the stored value may have moved meanwhile.
      element.addEventListener(
        "blur",
        (event) => event.target !== element.ownerDocument.activeElement && saveTyped(event),
        true,
      );
      // The notes were left out of redraws while their editor was open.
      element.addEventListener(
        "close",
        (event) => {
          if (controlOf(event)?.localName !== "prose-mirror") return;
          this.#notes.release(element);
          void attempt(() => this.render());
        },
        true,
      );
    }

    /** Closing saves what was being typed. */
    protected override async _preClose(options: object): Promise<void> {
      const editor = this.#notes.release(this.element);
      this.element.querySelector<HTMLElement>("input:focus, textarea:focus")?.blur();
      if (editor) void attempt(() => this.#save(editor));
      await super._preClose(options);
    }
  };
}
