// The registry of kinds of card. All that core knows of a card, it asks of its kind.
import type { Schema } from "../foundry/fields.ts";
import type { ApplyChoices, StatedConsequence } from "../ledger/consequence.ts";
import type { Entry } from "../ledger/rules/receipt.ts";
import { Registry } from "../rules/registry.ts";
import type { Reason, Reply, ThreadRules } from "../threads/rules/fold.ts";
import type { ThreadOf } from "../threads/thread.ts";
import type { Card, CardType, Facts, Someone } from "./card.ts";
import type { CardDraft, CardView, Click, Row } from "./view.ts";

/** How a card that takes replies is folded into a thread. */
export interface ThreadKind<T extends CardType> {
  /** The types of card that can reply to it. */
  replies: readonly CardType[];
  /** `settled` holds each actor whose own part has been applied, with the leader's hits at that time. */
  begin(
    root: Card<T>,
    settled: ReadonlyMap<string, number>,
  ): { rules: ThreadRules<unknown, Reply>; start: unknown };
  /** The steps, besides "apply", whose receipts can close it. One that closes only its own part is in `settled` by name. */
  closingSteps?: readonly string[];
  /** Whether it is over now that these actors' parts have been applied. */
  isSettled?(root: Card<T>, settled: ReadonlyMap<string, number>): boolean;
  /** The id of a later reply that makes no sense without this one, which therefore cannot be taken back. */
  nextAfter?(thread: ThreadOf<T>, id: string): string | undefined;
}

/** A new thread that may follow from a card, once. The new card's `link` names it. */
export interface FollowUp<T extends CardType = CardType> {
  /** Each actor makes their own, as with answers to a request. These neither close the card nor share its secret. */
  byEachActor?: boolean;
  /** Set if it is worked out from the card's replies: whose roll it is. Those replies are then fixed. */
  rollerOf?(facts: Facts<T>): string;
  /** Whether the card has been closed to any more of them. */
  isClosed?(facts: Facts<T>): boolean;
}

/** A deed that the GM does for everyone at once, and that is undone for everyone or for nobody. */
export interface DeedForEveryone {
  /** The key of its receipts' label, by which they are known even once the card is deleted. */
  label: string;
  mayUndo(id: string): boolean;
  undo(id: string): Promise<boolean>;
}

export interface NextRoll {
  name: string;
  roll(): Promise<ChatMessage | null>;
}

export interface CardKind<T extends CardType = CardType> {
  /** The fields of its own facts. */
  schema(): Schema;
  /** The game in whose colours it is drawn. */
  game?: string;
  /** Whom it names, besides its own actor. Only these can have its consequences. */
  parties?(facts: Facts<T>): readonly Someone[];
  /** Its words and buttons. A kind that is only ever a reply has none: its thread's first card draws it. */
  view?(thread: ThreadOf<T>, draft: CardDraft): CardView;
  /** What each button of that view does, by its `act`. */
  buttons?: Record<string, (click: Click) => unknown>;
  /**
   * What a blind card still asks of its roller, who may not see it: words that give nothing away, and the label of a
   * button. Its act is "blindTurn".
   */
  blindTurn?(thread: ThreadOf<T>): (Pick<CardView, "what" | "meaning"> & { label: string }) | null;
  /** What Apply would do as things stand, whether or not it has been done. */
  consequences?(thread: ThreadOf<T>, choices: ApplyChoices): StatedConsequence[];

  /** The next roll that `settle` makes for this user's actors. Its `name` tells it from the thread's other rolls. */
  nextRoll?(thread: ThreadOf<T>): NextRoll | undefined;
  /** Another card that `settle` goes on to, and which this may post. */
  sequel?(thread: ThreadOf<T>): Promise<ChatMessage | null>;

  /** It names no poster, and a player's counts as a GM's does. */
  isAnyones?: boolean;
  /** A roll closes its roller's last one. */
  isRoll?: boolean;
  thread?: ThreadKind<T>;
  followUps?: Record<string, FollowUp<T>>;
  /** Those whom it still waits for to follow it up. */
  waitsFor?(root: Card<T>): Someone[];

  /** What was rolled, and the faces: for refusals that name it, and for the trace that deleting it leaves. */
  rolled?(facts: Facts<T>): { what: string; faces: readonly number[] };
  /** A reply's line in the log, where the name of its type would say too little. */
  caption?(facts: Facts<T>): string;
  /** A reply's own dice, for when it has no thread to draw them. */
  row?(facts: Facts<T>): Row;
  /** A reason of its own why it does not count. */
  whyVoid?(facts: Facts<T>): Reason | null;
  /** Names under which `cardsFiledUnder` finds it, so that nobody has to scan the log. */
  filedUnder?(card: Card<T>): string[];

  /** Its changes were made before it was posted, so it has no Apply, and says so when they are undone. */
  isAppliedAsPosted?: boolean;
  forEveryone?: DeedForEveryone;
}

export const cardKinds = new Registry<CardKind>("card kind", ["schema"]);

/** Registers a kind under its own type. Core only ever hands it cards of that type, which the compiler cannot know. */
export const registerCard = <T extends CardType>(type: T, kind: CardKind<T>): void =>
  cardKinds.register(type, kind as unknown as CardKind);

export const kindOf = ({ type }: Card): CardKind => cardKinds.get(type);

export const deedForEveryone = ({ label }: Entry): DeedForEveryone | undefined =>
  cardKinds.all.find(({ forEveryone }) => forEveryone?.label === label.key)?.forEveryone;
