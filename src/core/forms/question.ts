// How a command describes its dialog. open-question.ts keeps the answer, and form.ts puts both on screen.
import type { Fields } from "./fields.ts";

export interface Odds {
  bars: { label: string; chance: string; height: number; tone: string }[];
  /** The first is always in view, and opens to the chart and the rest. */
  lines: string[];
}

/** What the choices come to, shown live under the fields. */
export interface Preview {
  headline?: string;
  chips?: { text: string; tone?: string }[];
  lines?: string[];
  lists?: { heading?: string; title: string; items: string[]; isWarning?: boolean }[];
  /** `card` is the id of a message to link to. */
  warnings?: { text: string; card?: string }[];
  odds?: Odds;
}

/**
 * A dialog, described. It asks and returns the choices; it writes nothing. Its functions are asked again whenever the
 * world changes, so they should read the world when they are called.
 */
export interface Question<V> {
  title: string;
  game?: string;
  /** In pixels, where the usual is too narrow. */
  width?: number;
  /** The reference page that explains it, and the link's words. */
  page?: string;
  pageLabel?: string;
  intro?(values: V): string;
  confirm(values: V): string;
  fields(values: V): Fields;
  /**
   * Makes what must follow from a changed field, such as clearing a choice whose field has gone. What it resets only
   * for convenience, it leaves alone if `isByHand`.
   */
  adjust?(values: V, changed: string, isByHand: (name: string) => boolean): void | Promise<void>;
  /**
   * What to preselect, from the other values: "" where there is no guess. It is asked after every change, and never
   * replaces a choice made by hand.
   */
  guess?(values: V): Partial<V>;
  /**
   * Brings up to date the values that come from the world. It is called before each drawing and before confirming.
   * A Refusal from it, as for a card that has been deleted, is shown, and the dialog cannot be confirmed meanwhile.
   */
  refresh?(values: V): void;
  preview?(values: V): Preview;
  /** Throws a Refusal to keep the dialog open. */
  check?(values: V): void;
  /** For a dialog of several steps: moves by one, and returns false if there is none. */
  step?(values: V, by: 1 | -1): boolean;
  /** The words on a button that closes the dialog with no answer. */
  skip?: string;
  /** The name of the field that has the focus as it opens. By default its main button has. */
  focus?: string;
  /** It takes long to fill in, so closing it asks first once anything has been entered. */
  guardsEntries?: boolean;
}
