// What functions that run in the page can name. Tests reach Foundry as a macro does, without its types.
declare const ActiveEffect: any, Actor: any, ChatMessage: any, Combat: any, Item: any, JournalEntry: any;
declare const Macro: any, Roll: any, Scene: any, User: any;
declare const CONFIG: any,
  CONST: any,
  Handlebars: any,
  Hooks: any,
  canvas: any,
  foundry: any,
  game: any,
  ui: any;
declare const probe: any;
declare const fromUuid: any,
  fromUuidSync: any,
  getDocumentClass: any,
  practiceTable: any,
  _del: any,
  _replace: any;
