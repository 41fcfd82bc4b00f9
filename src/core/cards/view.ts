// What a kind of card hands to the one template that draws them all.
import type { DieView } from "../dice/faces.ts";
import { t } from "../foundry/language.ts";
import type { ApplyChoices } from "../ledger/consequence.ts";
import type { Someone } from "./card.ts";

export type Tone = "good" | "bad" | "mixed" | "open";

/** A button on a card. `act` names an entry of its kind's `buttons`, or of buttons.ts, which is handed `data`. */
export interface Button {
  act: string;
  label: string;
  data?: Record<string, string | number>;
  /** What the card is waiting for. The first such button is drawn large. */
  main?: boolean;
  pressed?: boolean;
  /** A word or two that are drawn in place of the label, which becomes the tooltip. */
  short?: string;
  /** What it costs, in small type under `short`. */
  price?: string;
}

/**
 * One roll, or one person, on a card. Its dice and chips are among the card's workings, which fold away, and so are the
 * notes of a row with dice. A roll with no name and no task is the roller's own, and folds away whole. Buttons always show.
 */
export interface Row {
  name?: string;
  detail?: string;
  result?: string;
  /** Drawn after the dice in miniature, where they alone would mislead: "→ 4". */
  total?: string;
  /** Makes the result a verdict, as on one target of an attack. */
  tone?: Tone;
  /** What they attempted, in their own words. */
  task?: string;
  /** Whether its head folds away too, where the rule above would be wrong. */
  folded?: boolean;
  /** Notes that fold away even with no dice, such as arithmetic. */
  workings?: string[];
  dice?: (DieView & { pick?: Button })[];
  /** The dice as first rolled, if a boost has changed them. */
  first?: DieView[];
  chips?: { text: string; tone?: string }[];
  /** A row that is one option to pick; its notes explain it. */
  choice?: Button;
  notes?: string[];
  buttons?: Button[];
  muted?: boolean;
  /** The uuid of whom it is about. What the card does to them is then told in this row, and not at its foot. */
  about?: string;
}

/** A card, ready for templates/core/cards/card.hbs. Every string is plain text. */
export interface CardView {
  /** In place of its kind's. */
  game?: string;
  /** In place of the name of its poster, for a card that has none. */
  heading?: string;
  what: string;
  task?: string;
  outcome?: { word: string; sub?: string; tone: Tone };
  meaning?: string[];
  rows?: Row[];
  buttons?: Button[];
  /** Small buttons at the foot. */
  links?: Button[];
  /** Its page in the rules reference. */
  page?: string;
}

/** What this user has switched on a card, and not yet sent to anyone. A subject may add to it. */
export interface CardDraft {
  choices: ApplyChoices;
  showsWorkings?: boolean;
  /** The thread's earlier messages are back in the log, with Foundry's own controls. */
  showsEarlier?: boolean;
}

/** A button whose label is `LE.Button.<act>`. */
export const button = (act: string, data?: Button["data"], rest: Partial<Button> = {}): Button => ({
  act,
  data,
  ...rest,
  label: rest.label ?? t(`Button.${act}`),
});

export const nameOn = ({ name }: Pick<Someone, "name">): string => name || t("Card.opponent");

export interface Click {
  /** The message that draws the card, which may be any of its thread. */
  message: ChatMessage;
  data: Record<string, string | undefined>;
  draft: CardDraft;
  /** False on a Shift-click. */
  dialog: boolean;
}
