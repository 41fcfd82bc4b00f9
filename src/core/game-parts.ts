// What each game tells the code that serves them all: the tracker, requests, the GM's desk, journals and typed rolls.
import type { OurActor } from "./actors/model.ts";
import type { Card, Someone } from "./cards/card.ts";
import type { CardView } from "./cards/view.ts";
import type { Asking, Posted } from "./forms/choose.ts";
import type { Fields } from "./forms/fields.ts";
import type { Schema } from "./foundry/fields.ts";
import type { Audience, Change } from "./ledger/rules/receipt.ts";
import type { BonusFields } from "./modifiers/rules/bonus-fields.ts";
import type { Vocabulary } from "./modifiers/rules/vocabulary.ts";

/** What every initiative card stores. A game adds its own facts from its own file. */
export interface InitiativeFacts {
  game: string;
  dice: number[];
  bonus: number;
  /** What statuses added to the score at that time. */
  shift?: number;
  /** The name of the group that it was rolled for. */
  group?: string;
}

export interface InitiativeRules<A> {
  /** The fields of the facts that it adds. */
  schema?(): Schema;
  /** How many dice the actor rolls, and the other facts of the card. */
  rollOf(actor: A): { dice: number; bonus: number; facts?: Partial<InitiativeFacts> };
  /** The same as a formula, for modules that ask a combatant directly. */
  formulaOf(actor: A): string;
  scoreOf(facts: InitiativeFacts): number;
  /** Figures that break a tie, the weightiest first. */
  tieBreakers?(actor: A): number[];
  /** What is added to the actor's score for now. */
  shiftOf?(actor: A): number;
  /** Whether the actor is out of the fight, and so shows as defeated and gets no turn. */
  isOut?(actor: A): boolean;
  /** Those who come into a fight with this actor. */
  followersOf?(actor: A): Actor[];
  /** Those of one `id` share a score and a turn. */
  groupOf?(actor: A): { id: string; name: string } | undefined;
  /** The card, from what all games say. */
  view(facts: InitiativeFacts, usual: CardView): CardView;
  /** What it adds to a row of the tracker. */
  trackerControls(actor: A, combatant: Combatant): (HTMLElement | string)[];
  /** Its party joins a confrontation for which the GM names nobody. */
  confronts?: boolean;
}

/** What every request stores. A game adds its own facts from its own file. */
export interface RequestFacts {
  game: string;
  asked: Someone[];
  /** The mode of the rolls that answer it. */
  mode: string;
  task: string;
  /** The GM no longer waits for those who have not answered. */
  closed: boolean;
}

declare module "./cards/card.ts" {
  interface CardFacts {
    initiative: InitiativeFacts;
    request: RequestFacts;
  }
}

/** One game's half of the dialog in which a GM asks for a roll. */
export interface RequestForm<A, Values extends object = object> {
  values: Values;
  fields(values: Values): Fields;
  adjust(values: Values, changed: string): void;
  /** As a Question's. */
  guess?(values: Values): Partial<Values>;
  /** What makes this actor a good choice for the roll, or "". It follows their name in the list of whom to ask. */
  aptitude?(actor: A, values: Values): string;
  /** Refuses choices that these actors could not roll. */
  facts(actors: readonly A[], values: Values): Partial<RequestFacts>;
}

export interface RequestRules<A> {
  schema(): Schema;
  /** Whether a macro's options name a roll of this game. */
  isMeantBy(options: object): boolean;
  form(options: object): Promise<RequestForm<A>>;
  /** Whom it names, besides those asked. */
  parties?(facts: RequestFacts): Someone[];
  /** What is to be rolled, and on what terms; and the `task`, if the game says more of it than the request's own. */
  describe(facts: RequestFacts): { roll: string; terms: string[]; task?: string };
  answer(request: Card<"request">, actor: A, options: object): Posted;
  /** How else this actor could answer. Each is a button, which gives `answer` that option as true. */
  otherAnswers?(actor: A): { option: string; label: string; short: string }[];
}

/** A button among the desk's opposition. It shows its `icon`, or else `short`. `dialog` is false on a Shift-click. */
export interface DeskButton {
  id: string;
  label: string;
  short?: string;
  icon?: string;
  press(dialog: boolean): unknown;
}

export interface DeskFoe {
  actor: OurActor;
  monitors: { kind: string; label: string; short: string; percent: number }[];
  tags: string[];
  buttons: DeskButton[];
}

/** One opponent, or a group of them under its `name`. */
export interface DeskForce {
  name?: string;
  text?: string;
  warning?: string;
  pips?: object;
  buttons: DeskButton[];
  members: DeskFoe[];
}

export interface DeskRules<A> {
  /** Its buttons by id, at the top of the desk or else under the party. `label` is a key under `LE`. */
  buttons: Record<string, { label: string; isUnderParty?: boolean; press(): unknown }>;
  /** A party member's row. */
  member(actor: A): { facts: { label?: string; text: string }[]; pips: object };
  /** The member's entries in the list of who has which skill. */
  skills(actor: A): [skill: string, holder: string][];
  /** Figures that only a GM may know, of anyone in the world. The desk lists them under `title`, each in a box to edit. */
  secrets?: {
    title: string;
    rows(): { actor: A; text: string; figure: number; isUrgent: boolean }[];
    set(actor: A, figure: unknown): unknown;
  };
  /** How the desk lists these, who are its opposition on the scene. Without this, it lists none. */
  forces?(foes: readonly A[]): DeskForce[];
}

/** A list under a heading of the chronicle. Each line is plain text, and is shown only to its audience. */
export interface ChronicleSection {
  title: string;
  lines: { lead: string; text: string; audience: Audience }[];
}

export interface SessionRules<A> {
  /** What the end of a game session does to a member of the party. */
  changes(actor: A): Change[];
  /** Whether it does the same to this actor, who is not of the party. */
  reaches?(actor: A): boolean;
  /** What the chronicle of this game session lists after what its cards tell. */
  chronicle?(session: number): ChronicleSection[];
}

/** A button in journal text, such as `[[/skill Lockpicking]]`. Its options serve both `roll` and a request. */
export interface RollTextRules<Options extends object = object> {
  command: string;
  /** Null if the text names no roll. If it names one that cannot be made, this refuses, and the journal shows why. */
  read(text: string): Options | null;
  label(options: Options): string;
  roll(actor: Actor, options: Options & Asking): Posted;
}

/** What a game makes of a formula that is typed in chat, or rolled by a macro. */
export interface TypedRollRules {
  readFormula?(formula: string): string;
  /** Gives the dice their worth. True if the total must be added up again. */
  score?(roll: Roll): boolean;
  /** The context of templates/core/dice/roll.hbs; null for a roll that is not this game's. */
  view(roll: Roll, total: number): object | null;
}

export interface ModifierRules {
  vocabulary: Vocabulary;
  bonusFields: BonusFields;
  /** How a family of words is named: by the group of `terms` under `LE`, and inside a `phrase` that has `{name}`. */
  families: Record<string, { terms?: string; phrase?: string }>;
  /** The members of the vocabulary's open family to offer for this Item. */
  namedDomains?(item: Item): Promise<string[]>;
}
