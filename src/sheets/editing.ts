import { around, textEditor, type RenderOptions } from "../compat/applications.ts";
import { update } from "../compat/documents.ts";
import { Refusal } from "../compat/refusal.ts";
import { readControl } from "../dialogs/fields.ts";

/** The control that a `change` event came from. */
export function changedControl(event: Event): HTMLInputElement | null {
  const input =
    around<HTMLInputElement>(event, "prose-mirror") ??
    around<HTMLInputElement>(event, "[name], [data-counter]");
  return input === event.target ? input : null;
}

/** Saves the one field that changed, so that it cannot overwrite someone else's edit to another. */
export async function saveControl(document: Actor | Item, input: HTMLInputElement): Promise<void> {
  const name = input.getAttribute("name")!;
  const value =
    input.localName === "prose-mirror"
      ? input.value
      : readControl(input, foundry.utils.getProperty(document, name));
  if (Number.isNaN(value)) throw new Refusal("notANumber");
  if (name === "name" && !String(value).trim()) throw new Refusal("noName");
  await update(document, { [name]: value });
}

/** Keeps a rich text part out of redraws while its editor holds text that is not saved. */
export class NotesDraft {
  #unsaved = false;

  watch(root: HTMLElement): void {
    for (const type of ["input", "paste", "keydown", "change"]) {
      root.addEventListener(
        type,
        (event) => {
          const editor = around(event, "prose-mirror");
          const saved = type === "change" && event.target === editor;
          if (editor && (saved || around(event, "[contenteditable]"))) this.#unsaved = !saved;
        },
        true,
      );
    }
  }

  spare(options: RenderOptions): void {
    if (this.#unsaved) options.parts = options.parts?.filter((part) => part !== "notes");
  }

  /** For a sheet that is closing: the editor that still holds a draft, if one does. */
  release(root: HTMLElement): HTMLInputElement | null {
    const editor = this.#unsaved ? root.querySelector<HTMLInputElement>("prose-mirror") : null;
    this.#unsaved = false;
    return editor;
  }
}

/** The context of templates/notes.hbs. */
export async function notesView(document: Actor | Item, name: string, label: string): Promise<object> {
  const value = String(foundry.utils.getProperty(document, name));
  const enriched = await textEditor().enrichHTML(value, { secrets: document.isOwner, relativeTo: document });
  return { name, label, value, enriched };
}
