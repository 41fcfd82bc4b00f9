// The registry of games. Shared code never asks which game an actor plays: it asks that game, through this.
import type { Mark } from "./actors/marks.ts";
import type { ActorData, OurActor } from "./actors/model.ts";
import type { Call } from "./calls.ts";
import type { Announcement } from "./cards/notices.ts";
import type { Asking, Posted } from "./forms/choose.ts";
import { typeOf, type Changes, type StoredData } from "./foundry/documents.ts";
import type {
  DeskRules,
  InitiativeRules,
  ModifierRules,
  RequestRules,
  RollTextRules,
  SessionRules,
  TypedRollRules,
} from "./game-parts.ts";
import type { GiftPlanner, GiveOptions } from "./items/give.ts";
import type { Consequence } from "./ledger/consequence.ts";
import type { Entry } from "./ledger/rules/receipt.ts";
import type { Sharing } from "./ledger/sharing.ts";
import { Registry } from "./rules/registry.ts";
import type { FieldLook } from "./sheets/schema-form.ts";

export interface ActorType<A extends OurActor = OurActor> {
  model: new (data?: object, context?: { parent: Actor }) => ActorData;
  sheet: object;
  /** A player's character: it is of the party, and its token is linked, friendly and can see. */
  isPlayer?: boolean;
  /** It is nowhere in the flesh, as a program is. Lists of whom one can name leave it out, unless they ask for such. */
  isBodiless?: boolean;
  /** The pictures from which a new one gets its own. */
  portraits?: readonly string[];
  /** What a token can show. The first two bars are its default ones. */
  trackable: { bar: string[]; value: string[] };
  /** The bars whose value is damage taken, which the map draws as what is left. */
  damageBars?: readonly string[];
  /** Changes to its data as it is created, after those that every actor gets. `isChosen` tells what its creator wrote. */
  onArrival?(data: StoredData, isChosen: (path: string) => boolean): Changes;
  /** Whether a new one is a deleted actor of this very world, whose ledger therefore stays tied to its cards. */
  isReturning?(actor: A): boolean;
  /** Runs after a user has made one with the Create Actor dialog. */
  onCreatedByUser?(actor: A): unknown;
}

/** Something that an Item's sheet offers to do with it, in a sentence and a button. */
export interface ItemOffer {
  text: string;
  label: string;
  take(): unknown;
}

export interface ItemType<I extends Item = Item> {
  model: object;
  /** In place of the sheet that all Items share. */
  sheet?: object;
  /** It serves the world, and no actor can hold it. */
  isWorldOnly?: boolean;
  /** Its sheet draws every field of its schema. This says how, by path, for those that need more than their type tells. */
  looks?(item: I): Record<string, FieldLook>;
  /** It is shown even on a sheet that cannot be edited, so it checks the user's rights itself. */
  offer?(item: I): ItemOffer | undefined;
  /** Rolls are made with it, so a modifier can apply to those alone. */
  isRolled?: boolean;
  /** An actor holds at most one of each name. */
  isSingle?: boolean;
  /** How a card says that one is gained, and the summary that it was: keys under `LE`. */
  gainWords?: { now: string; earlier: string };
  /** What a click on it does. `held` is its id on that actor, or else its name. By default its sheet opens. */
  use?(item: I, actor: Actor, held: string, options: Asking): Posted;
  /** For a type of which only some can be used. */
  isUsable?(item: I): boolean;
  /** The fields in which a copy that is given away differs from it. */
  whenCopied?(item: I): Changes;
  /** Asks what must be known before it is given, and resolves to how the copy arrives. By default it is just created. */
  prepareGift?(actor: OurActor, item: I, options: GiveOptions): Promise<GiftPlanner | undefined>;
  /** The `system` of one that is added by hand on a sheet, where that differs from its initial values. */
  blank?: Changes;
  /** Further changes to its `system` that follow from an edit. `name` is set only if that changes. */
  onEdit?(item: I, edit: { name?: string; system: Changes }): Changes | Promise<Changes>;
  /** The card that tells the table of this gift. By default it arrives quietly. */
  announceGift?(actor: OurActor, item: I): Announcement | undefined;
  /** Whether one that an actor holds is used up. It then makes way for a fresh one of its name. */
  isSpent?(item: I): boolean;
  /** Switches one that an actor holds, in place of a plain edit of `active`. */
  switchHeld?(actor: OurActor, id: string, on: boolean): Promise<unknown>;
  /** What else changes as a sheet deletes it. It may refuse. */
  whenDiscarded?(actor: OurActor, id: string): Pick<Consequence, "changes" | "plan">;
  /** Changes to its data as it is created. */
  onArrival?(data: StoredData): Changes;
  /** Whether an Active Effect is only the Item's icon on the token, which no sheet lists. */
  isOwnIcon?(effect: ActiveEffect): boolean;
  macroName?(item: I): string;
}

export interface GameModule<A extends OurActor = OurActor> {
  actorTypes: Record<string, ActorType<A>>;
  itemTypes: Record<string, ItemType>;
  /** Those of its Item types that the summary of a game session lists. */
  earnedItemTypes: readonly string[];
  /** Its part of `game.system.api`. */
  calls: Record<string, Call>;
  /** Its tables of figures, which a module may change in place: see `tables`. */
  tables?: Record<string, object>;
  /** The name of its compendium of ready characters, and its first page in the rules reference. */
  samplePack: string;
  referencePage: string;

  modifiers: ModifierRules;
  initiative: InitiativeRules<A>;
  request: RequestRules<A>;
  desk: DeskRules<A>;
  session: SessionRules<A>;
  rollText: RollTextRules;
  typedRolls: TypedRollRules;

  /** The counters that this actor holds in common with others. */
  sharing?(actor: A): Sharing | undefined;
  /** The later receipt that an Undo of this one would leave unearned, by a rule that the counters do not show. */
  restsOn?(actor: A, entry: Entry): Entry | undefined;
  /** The same in a race, in which the later receipt's items are still on their way. It errs towards yes. */
  mayRestOn?(later: Entry, earlier: Entry): boolean;
  /** Switches a status that is the game's own. Undefined leaves the status to Foundry. */
  toggleStatus?(actor: A, status: string, active?: boolean): Promise<unknown> | undefined;
  /** The statuses that it works out for itself, to be drawn on the actor's tokens. */
  marksOf?(actor: A): Mark[];
  /** Buttons for the head of the Actors directory. */
  directoryControls?(): HTMLElement[];
}

export const games = new Registry<GameModule>("game", [
  "actorTypes",
  "itemTypes",
  "earnedItemTypes",
  "calls",
  "modifiers",
  "initiative",
  "request",
  "desk",
  "session",
  "rollText",
  "typedRolls",
]);

/** Every game's tables, by name. The rules read these very objects whenever they need a figure. */
export const tables: Record<string, object> = {};

// These are undefined for a type that is no game's, such as one that a module adds for its own ends.

export const actorTypeOf = (type: string): ActorType | undefined =>
  games.all.find(({ actorTypes }) => type in actorTypes)?.actorTypes[type];

export const itemTypeOf = (type: string): ItemType | undefined =>
  games.all.find(({ itemTypes }) => type in itemTypes)?.itemTypes[type];

export const isPlayerType = (type: string): boolean => actorTypeOf(type)?.isPlayer === true;

/** The id of the game that an Actor type or an Item type belongs to. */
export const gameOfType = (type: string): string | undefined =>
  games.entries.find(([, { actorTypes, itemTypes }]) => type in actorTypes || type in itemTypes)?.[0];

export const gameIdOf = (actor: OurActor): string => gameOfType(typeOf(actor)) ?? "";
export const gameOf = (actor: OurActor): GameModule => games.get(gameIdOf(actor));
