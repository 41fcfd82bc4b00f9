// What a card tells the chronicle of a game session. Its kind words it, in sentences that can be read aloud.
import { cardAt, type CardType } from "../cards/card.ts";
import { outcomeText, viewOf } from "../cards/drawing.ts";
import { kindOf } from "../cards/kinds.ts";
import { withoutBlanks } from "../rules/common.ts";
import { isSeenWith } from "../threads/audience.ts";
import type { CardThread, ThreadOf } from "../threads/thread.ts";
import { isGenuine } from "../threads/verdicts.ts";
import { narrationOf } from "./narration.ts";

/** All of it is plain text, and says only what everyone who may see the card can read on it. */
export interface Told {
  /** What it was about, drawn bold. */
  lead: string;
  sentences: string[];
  /** It belongs in the chronicle even with no narration. */
  isNotable: boolean;
}

declare module "../cards/kinds.ts" {
  interface CardKind<T extends CardType> {
    /** Its part of the chronicle. By default a card is told in its own words, if it has a task or narration. */
    tell?(thread: ThreadOf<T>): Told | null;
  }
}

declare module "../cards/view.ts" {
  interface CardView {
    /** Only GMs are shown this outcome, so the chronicle leaves it out. */
    isOutcomeSecret?: boolean;
  }
}

/** Text that a user typed, closed with a full stop unless it has its own. */
export const asSentence = (text: string): string => (/[.!?…]["'”“’»«)]?$|^$/u.test(text) ? text : `${text}.`);

/** The same text without its full stop, to be quoted inside another sentence. */
export const asPhrase = (text: string): string => text.replace(/(?<!\.)\.$/, "");

function inItsOwnWords(thread: CardThread): Told {
  const { root } = thread;
  const view = viewOf(thread);
  const { isRoll = false } = kindOf(root);
  // A roll that answers a request has that request's task, unless the roll alone has been revealed.
  const asked = cardAt(root.facts.link.to);
  const task = view.task || (asked?.type === "request" && isSeenWith(root, asked) ? asked.facts.task : "");
  return {
    lead: asSentence(withoutBlanks([root.facts.name, task || view.what]).join(": ")),
    sentences: withoutBlanks([task && view.what, isRoll && !view.isOutcomeSecret && outcomeText(view)]).map(
      asSentence,
    ),
    isNotable: isRoll && task !== "",
  };
}

/** Null for a card that does not count, or has nothing to tell. */
export function toldBy(thread: CardThread): (Told & { narration: string[] }) | null {
  if (thread.voided || !isGenuine(thread.root)) return null;
  const kind = kindOf(thread.root);
  const told = kind.tell ? kind.tell(thread) : inItsOwnWords(thread);
  const narration = narrationOf(thread).map(({ text }) => text);
  return told && (told.isNotable || narration.length) ? { ...told, narration } : null;
}
