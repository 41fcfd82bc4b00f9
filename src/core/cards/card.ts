// A card is a chat message of ours. This says what every card stores, and reads a message as one.
import {
  createdTime,
  typeOf,
  updateAllUnchecked,
  updateUnchecked,
  type Changes,
} from "../foundry/documents.ts";
import {
  groupField,
  integerField,
  listField,
  mapField,
  modelsFor,
  numberField,
  textField,
  type Model,
  type ModelClass,
  type Schema,
  type ValuesOf,
} from "../foundry/fields.ts";
import type { FoundryFields, SystemUpdate } from "../foundry/paths.ts";
import { formatField, isNewer, reshaperOf } from "../storage/format.ts";
import { cardKinds, type CardKind } from "./kinds.ts";

/** Someone on a card. The name is kept, so that the card still draws when the actor is gone. */
export const someoneFields = () => ({ actor: textField(), name: textField() });

const commonFields = () => ({
  ...someoneFields(),
  format: formatField(),
  session: integerField(),
  /** The thread's first message, or "" if this is it. */
  root: textField(),
  /** The card that led to this one, and `as` which of that card's `followUps`. */
  link: groupField({ to: textField(), as: textField() }),
  /** The cards that this roll was worked out from. An earlier reply that is not among them came too late for it. */
  restsOn: listField(textField()),
  /** The ids of its follow-ups of format 1, whose receipts do not say what they follow from. */
  followers: listField(textField()),
  /** Why it does not count, written down so that deleting the card that beat it cannot revive it. */
  voided: textField(),
  /** Keeps cards in order when the server's clock is set back: see `timeOf`. */
  order: groupField({ after: numberField(0), shift: numberField(0) }),
  /** The time of the roller's next roll, once that has been deleted. */
  closedAt: numberField(0),
  /** Copies of the receipts that settled this thread: see threads/copies.ts. */
  copies: mapField(textField()),
  /** Lines of narration, by the id of the user who wrote each: see story/narration.ts. */
  narration: mapField(groupField({ text: textField(), place: integerField() })),
});

export const facesField = () => listField(integerField(1, 1, 6));

/** The facts that each kind of card stores, by its type. A subject adds its own from its own file. */
export interface CardFacts {}

export type CardType = keyof CardFacts;
export type Facts<T extends CardType> = CardFacts[T];
/** The facts that a kind's `schema` function stands for. */
export type FactsOf<Fields extends () => Schema> = ValuesOf<ReturnType<Fields>>;
export type Someone = ValuesOf<ReturnType<typeof someoneFields>>;
export type Common = ValuesOf<ReturnType<typeof commonFields>>;
export const NOBODY: Someone = { actor: "", name: "" };

const models = new WeakMap<object, ModelClass<ChatMessage, Schema>>();

/** The data model of a kind of card. No fact is HTML: every screen draws them in its own language. */
export function cardModel(kind: Pick<CardKind, "schema">): ModelClass<ChatMessage, Schema> {
  const model =
    models.get(kind) ??
    modelsFor<ChatMessage>(reshaperOf("ChatMessage"))((): Schema => ({
      ...commonFields(),
      ...kind.schema(),
    }));
  models.set(kind, model);
  return model;
}

export const cardTypeName = ({ type }: Card): string => game.i18n.localize(`TYPES.ChatMessage.${type}`);

/** One of our chat messages, told apart by `type`. */
export type Card<T extends CardType = CardType> = {
  [K in T]: {
    type: K;
    id: string;
    time: number;
    message: ChatMessage;
    facts: Model<ChatMessage> & Common & Facts<K>;
  };
}[T];

export const isCardType = (message: ChatMessage): boolean => cardKinds.find(typeOf(message)) !== undefined;

/**
 * A card's place in time, which orders its thread. The server's clock can be set back, and a reply must not then sort
 * before the card that it answers. So each card stores the time of the newest card that its writer had seen (`after`),
 * and how far that one was pushed forward (`shift`).
 *   The last card is at 1000, and the clock goes back: a card created at 400 gets 1001.
 *   The next, created at 450, inherits the shift of 601 and gets 1051.
 */
function timeOf(message: ChatMessage): number {
  const { after, shift } = (message.system as unknown as Common).order;
  return Math.max(createdTime(message) + shift, after + 1);
}

/** Null for any other message, and for a card from a newer release, whose facts may mean something else. */
export function cardOf(message: ChatMessage | undefined): Card | null {
  if (!message || !isCardType(message) || isNewer(message)) return null;
  // Foundry built `system` from the model that is registered for this type.
  return {
    type: typeOf(message),
    id: message.id,
    time: timeOf(message),
    message,
    facts: message.system,
  } as unknown as Card;
}

export const cardAt = (id: string): Card | null => (id ? cardOf(game.messages.get(id)) : null);

/** The first card of the thread that this card is in; null if that has been deleted. */
export const rootOf = (card: Card): Card | null => (card.facts.root ? cardAt(card.facts.root) : card);

/** The id of the first message of the thread that this message is in. */
export const rootIdOf = (message: ChatMessage): string => cardOf(message)?.facts.root || (message.id ?? "");

/** What can be written on a card: its own facts, and who may see it. */
export type CardUpdate<C extends Card = Card> = FoundryFields["ChatMessage"] &
  SystemUpdate<Omit<C["facts"], keyof Model<unknown>>>;

/** As `update`, with the paths checked against the facts of the card's kind. */
export const updateCard = <C extends Card>(
  { message }: C,
  changes: NoInfer<CardUpdate<C>>,
): Promise<unknown> => updateUnchecked(message, changes as Changes);

/** Makes the same change to several cards, in one request. */
export const updateCards = (cards: readonly { id: string }[], changes: CardUpdate): Promise<unknown> =>
  updateAllUnchecked(
    "ChatMessage",
    cards.map(({ id }) => ({ _id: id, ...changes })),
  );
