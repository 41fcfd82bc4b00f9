// The system's public surface: `game.system.api` for macros, and `CONFIG.legendAndEdge` for modules. This file holds what
// core offers; each game adds its own calls as it registers. Every name keeps working in later releases.
import { ActorData } from "./core/actors/model.ts";
import { addCalls, api } from "./core/calls.ts";
import { cardKinds } from "./core/cards/kinds.ts";
import { postCard, replyToCard } from "./core/cards/post-card.ts";
import { rollInitiativeFor } from "./core/encounters/initiative.ts";
import { userText } from "./core/forms/arguments.ts";
import { listen } from "./core/foundry/hooks.ts";
import { games, tables } from "./core/games.ts";
import { give, useItem } from "./core/items/commands.ts";
import { ItemData } from "./core/items/model.ts";
import { apply, finishCardPlans, undo } from "./core/ledger/apply.ts";
import { changeKinds } from "./core/ledger/rules/changes.ts";
import { counterKinds } from "./core/ledger/rules/counter-kinds.ts";
import { takeBack } from "./core/ledger/take-back.ts";
import { modifierSources } from "./core/modifiers/sources.ts";
import { openReference, printReference } from "./core/reference.ts";
import { LegendActorSheet } from "./core/sheets/actor-sheet.ts";
import { printSheet } from "./core/sheets/paper.ts";
import { narrate } from "./core/story/narration.ts";
import { settle } from "./core/threads/settle.ts";

const CORE_CALLS = {
  apply,
  settle,
  undo,
  takeBack,
  finish: finishCardPlans,
  narrate,
  useItem,
  give,
  rollInitiative: rollInitiativeFor,
  openReference: (page?: string) => openReference(page === undefined ? page : userText("page", page)),
  printReference,
  printSheet,
};

const FOR_MODULES = {
  games,
  tables,
  cards: cardKinds,
  counters: counterKinds,
  changes: changeKinds,
  modifierSources,
  addCalls,
  postCard,
  replyToCard,
  ActorData,
  ItemData,
  ActorSheet: LegendActorSheet,
};

listen("init", () => {
  addCalls(CORE_CALLS);
  Object.assign(game.system, { api });
  Object.assign(CONFIG, { legendAndEdge: FOR_MODULES });
});
