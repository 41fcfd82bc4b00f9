// How a sheet's fields are saved: each by itself, so that it cannot overwrite someone else's edit to another, and one
// after the other, because Foundry drops a write that matches what it still believes is stored.
import { boxesAround, readControl } from "../forms/fields.ts";
import { updateUnchecked } from "../foundry/documents.ts";
import { inQueue } from "../foundry/queue.ts";
import { attempt, Refusal } from "../foundry/refusal.ts";
import { certain } from "../rules/common.ts";

/** The write that an edit comes to. It is worked out from the control at once, and made after the earlier ones. */
export type Write = () => Promise<unknown>;

/** The control that an event came from, if it is one that a sheet saves. */
export function controlOf({ target }: Event): HTMLInputElement | null {
  const control = target as HTMLInputElement;
  const isSaved =
    control.matches("[name], [data-counter]") && !control.parentElement?.closest("prose-mirror");
  return isSaved ? control : null;
}

export function requireNumber(value: unknown): unknown {
  if (Number.isNaN(value)) throw new Refusal("notANumber");
  return value;
}

/** One tick adds or removes one entry, whatever else the list has come to hold. */
function tickWrite(document: Actor | Item, box: HTMLInputElement): Write {
  const { name, value, checked } = box;
  const order = boxesAround(box).map((other) => other.value);
  return () => {
    const others = (foundry.utils.getProperty(document, name) as string[]).filter((one) => one !== value);
    const ticked = checked ? [...others, value] : others;
    return updateUnchecked(document, {
      [name]: ticked.toSorted((a, b) => order.indexOf(a) - order.indexOf(b)),
    });
  };
}

export function fieldWrite(document: Actor | Item, input: HTMLInputElement): Write {
  if ("many" in input.dataset) return tickWrite(document, input);
  const name = certain(input.getAttribute("name"), "the name of a field");
  const value =
    input.localName === "prose-mirror"
      ? input.value
      : readControl(input, foundry.utils.getProperty(document, name));
  return () => {
    if (name === "name" && !String(value).trim()) throw new Refusal("noName");
    return updateUnchecked(document, { [name]: requireNumber(value) });
  };
}

const pendingKey = (control: Element): string => control.id || (control.getAttribute("name") ?? "");

/** The edits that one sheet has yet to hear back about. */
export class Saves {
  /** What each such control showed, by its id, or else its name. */
  readonly #pending = new Map<string, { value: string; checked: boolean }>();

  constructor(private readonly uuid: string) {}

  /** Runs work once every earlier edit has been saved. */
  afterEdits<T>(work: () => T | Promise<T>): Promise<T> {
    return inQueue(`edits ${this.uuid}`, async () => work());
  }

  /** For work that must see those edits, but must not hold up later ones, as a dialog would. */
  allSaved(): Promise<unknown> {
    return this.afterEdits(() => null);
  }

  /** Saves a control's edit, and says why if it cannot. */
  async add(control: HTMLInputElement, write: Write): Promise<void> {
    const key = pendingKey(control);
    const shown = { value: control.value, checked: control.checked };
    this.#pending.set(key, shown);
    await attempt(() => this.afterEdits(async () => (await fromUuid(this.uuid)) && write()));
    if (this.#pending.get(key) === shown) this.#pending.delete(key);
  }

  isPending(control: Element | null): boolean {
    return control !== null && this.#pending.has(pendingKey(control));
  }

  /** A part was drawn from stored data that is about to change. This puts the edits back in. */
  showIn(part: HTMLElement): void {
    for (const control of part.querySelectorAll<HTMLInputElement>("input, select, textarea")) {
      const shown = this.#pending.get(control.id);
      if (shown && control.type === "checkbox") control.checked = shown.checked;
      else if (shown && control.localName === "select") control.value = shown.value;
      else if (shown) control.defaultValue = shown.value;
    }
  }
}
