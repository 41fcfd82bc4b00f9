// Base classes for our windows. Extending the League's types for HandlebarsApplicationMixin exhausts the compiler,
// so each is cast once, to the members that we use.
import { templatePath } from "./system.ts";

export interface RenderOptions {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
}

export interface TabGroup {
  tabs: { id: string }[];
  initial: string;
  labelPrefix: string;
}

export interface Tab {
  id: string;
  label: string;
  active: boolean;
  cssClass: string;
}

declare class Application {
  static DEFAULT_OPTIONS: object;
  static TABS: Record<string, TabGroup>;
  static PARTS: Record<string, { template: string }>;
  constructor(options?: object);
  readonly id: string;
  readonly element: HTMLElement;
  readonly rendered: boolean;
  render(options?: RenderOptions): Promise<this>;
  close(): Promise<this>;
  setPosition(): unknown;
  tabGroups: Record<string, string>;
  changeTab(tab: string, group: string, options?: object): void;
  protected _prepareTabs(group: string): Record<string, Tab>;
  protected _prepareContext(options: RenderOptions): Promise<object>;
  protected _replaceHTML(
    drawn: Record<string, HTMLElement>,
    content: HTMLElement,
    options: RenderOptions,
  ): void;
  protected _onFirstRender(context: object, options: RenderOptions): Promise<void>;
  protected _onRender(context: object, options: RenderOptions): Promise<void>;
  protected _preClose(options: object): Promise<void>;
  protected _onClose(options: object): void;
}

declare class DocumentSheet<Document> extends Application {
  readonly document: Document;
  get isEditable(): boolean;
  protected _onChangeForm(config: object, event: Event): void;
  protected _processFormData(...submitted: unknown[]): Record<string, unknown>;
}

declare class ActorSheet extends DocumentSheet<Actor> {
  protected _onDragStart(event: DragEvent): unknown;
  protected _onDropItem(event: DragEvent, item: Item): Promise<unknown>;
  protected _onDropDocument(event: DragEvent, document: { documentName: string }): Promise<unknown>;
}

declare class ItemSheet extends DocumentSheet<Item> {}

const { api, sheets } = foundry.applications;
const withTemplates = api.HandlebarsApplicationMixin as unknown as <T>(base: unknown) => T;

export const WindowBase = withTemplates<typeof Application>(api.ApplicationV2);
export const ActorSheetBase = withTemplates<typeof ActorSheet>(sheets.ActorSheetV2);
export const ItemSheetBase = withTemplates<typeof ItemSheet>(sheets.ItemSheetV2);

/** A window's PARTS, from each part's template name. */
export const templateParts = (templates: Record<string, string>): Record<string, { template: string }> =>
  Object.fromEntries(Object.entries(templates).map(([id, name]) => [id, { template: templatePath(name) }]));

/**
 * An element's id, from its parts. Foundry finds the focused element again by `#id` without escaping it, so anything
 * but a letter, a digit or a hyphen is spelt as its code: `progress:social` becomes `progress_3a_social`.
 */
export const elementId = (...pieces: unknown[]): string =>
  pieces.join("-").replace(/[^\w-]/gu, (letter) => `_${letter.codePointAt(0)?.toString(16)}_`);

/** Templates call it as `{{le-id a b}}`. Handlebars adds a last argument of its own. */
export const registerIdHelper = (): void =>
  Handlebars.registerHelper("le-id", (...pieces: unknown[]) => elementId(...pieces.slice(0, -1)));

export function registerSheet(documentClass: object, systemId: string, sheet: object, types: string[]): void {
  const config = foundry.applications.apps.DocumentSheetConfig as unknown as {
    registerSheet(...all: unknown[]): void;
  };
  config.registerSheet(documentClass, systemId, sheet, { types, makeDefault: true, label: "LE.Sheet.label" });
}

/** Opens any document's sheet; for a journal entry, at a page. */
export async function showSheet(
  document: { sheet: unknown } | null | undefined,
  options: { pageId?: string } = {},
): Promise<void> {
  await (document?.sheet as Application | undefined)?.render({ force: true, ...options });
}

/** Opens Foundry's file picker. `chosen` is not called if it is closed. */
export async function pickImage(current: string | null, chosen: (path: string) => unknown): Promise<void> {
  const Picker = foundry.applications.apps.FilePicker.implementation;
  await new Picker({ type: "image", current: current ?? "", callback: (path) => void chosen(path) }).browse();
}

export const textEditor = (): typeof foundry.applications.ux.TextEditor.implementation =>
  foundry.applications.ux.TextEditor.implementation;

/** What a drop says that it carries. Foundry's types leave that open. */
export const dragDataOf = (event: DragEvent): { type?: string; uuid?: string } =>
  textEditor().getDragEventData(event) as { type?: string; uuid?: string };

/** The nearest element around an event's target. Not by `instanceof`: on v14 it may be in another browser window. */
export const closestTo = <T extends HTMLElement = HTMLElement>(event: Event, selector: string): T | null =>
  (event.target as Element).closest<T>(selector);

// A mixin's base must be declared with `any` parameters.
// oxlint-disable-next-line typescript/no-explicit-any
type Extendable<Instance> = new (...parameters: any[]) => Instance;
export type WindowClass = Extendable<Application>;
export type DocumentSheetClass = Extendable<DocumentSheet<Actor | Item>>;

/** The League's v13 types lack this method. */
export const scrollChatDown = (): unknown =>
  (ui.chat as unknown as { scrollBottom(): unknown }).scrollBottom();

export function showActorDirectory(): void {
  const sidebar = ui.sidebar as unknown as Pick<Application, "changeTab">;
  sidebar.changeTab("actors", "primary");
}
