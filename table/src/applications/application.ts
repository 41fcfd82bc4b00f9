import { inBackground, oneAtATime, track } from "../core/activity.ts";
import { closest, h } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { label } from "../core/i18n.ts";
import type { Data, Loose } from "../core/loose.ts";
import { notifications } from "../core/notifications.ts";
import { deepClone, isPlain } from "../core/objects.ts";
import { V14 } from "../core/seat.ts";
import { lacks, messageOf, report } from "../core/strict.ts";
import { escapeHTML } from "../core/utils.ts";
import { FormDataExtended } from "./form-data.ts";
import { buildFrame, drawControls, place, raise } from "./window-frame.ts";

export const instances = new Map<string, ApplicationV2>();

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let lastId = 0;

/** Objects merge and arrays concatenate, at any depth. */
function mergeOptions(merged: Data, added: Data): Data {
  for (const [key, value] of Object.entries(added)) {
    if (Array.isArray(merged[key]) && Array.isArray(value)) merged[key] = [...merged[key], ...value];
    else
      merged[key] =
        isPlain(merged[key]) && isPlain(value) ? mergeOptions(merged[key], value) : deepClone(value);
  }
  return merged;
}

/** Runs what a user's action set off. It may wait on a dialog for ever, so it is not counted as activity. */
export function handle(where: string, work: () => unknown): void {
  new Promise((resolve) => resolve(work())).catch((error) => report(where, error));
}

export class ApplicationV2 extends EventTarget {
  [member: string]: Loose;
  static RENDER_STATES = STATES;
  static TABS: Data = {};
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    tag: "div",
    classes: [],
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  readonly options: Data;
  readonly position: Data;
  tabGroups: Data;
  #state = STATES.NONE;
  #element: Loose;
  #window: Data = {};
  #opener: Element | null = null;
  readonly #inTurn = oneAtATime();

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
    this.tabGroups = Object.fromEntries(
      Object.entries(new.target.TABS).map(([group, tabs]) => [group, tabs.initial]),
    );
  }

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== ApplicationV2) yield* Object.getPrototypeOf(this).inheritanceChain();
  }

  _initializeApplicationOptions(options: Data): Data {
    const chain = [...(this.constructor as typeof ApplicationV2).inheritanceChain()].reverse();
    const defaults = chain
      .filter((Class) => Object.hasOwn(Class, "DEFAULT_OPTIONS"))
      .map((Class) => Class.DEFAULT_OPTIONS);
    return [...defaults, options].reduce(mergeOptions, { uniqueId: String(++lastId) });
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return label(this.options.window.title);
  }

  get element(): Loose {
    return this.#element;
  }

  get window(): Data {
    return this.#window;
  }

  get form(): HTMLFormElement | null {
    return this.options.tag === "form" ? this.#element : null;
  }

  get classList(): DOMTokenList {
    return this.#element.classList;
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  render(options: Data | boolean = {}, more: Data = {}): Promise<this> {
    const given = typeof options === "boolean" ? { ...more, force: options } : { ...options };
    return track(this.#inTurn(() => this.#render(given)));
  }

  async #render(options: Data): Promise<this> {
    const isFirstRender = (options.isFirstRender = !this.#element);
    if ((isFirstRender && !options.force) || this._canRender(options) === false) return this;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    const result = await this._renderHTML(context, options);
    if (isFirstRender) this.#element = await this._renderFrame(options);
    this._replaceHTML(result, this.#window.content ?? this.#element, options);
    if (isFirstRender) this.#open();
    if (this.hasFrame) this._updateFrame(options);
    this.#state = STATES.RENDERED;
    if (isFirstRender || options.position) this.setPosition(options.position);
    if (isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#callHooks("render", this.#element, context, options);
    await this._postRender(context, options);
    if (options.force && this.hasFrame) this.bringToFront();
    if (isFirstRender && this.hasFrame && !this.#element.contains(document.activeElement)) {
      (this.#element.querySelector("[autofocus]") ?? this.#element).focus();
    }
    this.dispatchEvent(new Event("render"));
    return this;
  }

  #open(): void {
    this.#opener = document.activeElement;
    instances.set(this.id, this);
    this._attachFrameListeners();
    this._insertElement(this.#element);
  }

  #callHooks(event: string, ...args: unknown[]): void {
    for (const { name } of (this.constructor as typeof ApplicationV2).inheritanceChain())
      Hooks.callAll(event + name, this, ...args);
  }

  close(options: Data = {}): Promise<this> {
    const closing = async () => {
      if (!this.#element) return this;
      await this._preClose(options);
      const hadFocus = this.#element.contains(document.activeElement);
      this.#state = STATES.CLOSING;
      this.#element.remove();
      [this.#element, this.#window, this.#state] = [undefined, {}, STATES.CLOSED];
      if (instances.get(this.id) === this) instances.delete(this.id);
      if (hadFocus && this.#opener instanceof HTMLElement) this.#opener.focus();
      this.#opener = null;
      this._onClose(options);
      this.#callHooks("close");
      this.dispatchEvent(new Event("close"));
      return this;
    };
    return track(this.#inTurn(closing));
  }

  async _renderFrame(_options: Data): Promise<HTMLElement> {
    const names = [...(this.hasFrame ? ["application"] : []), ...this.options.classes];
    const element = h(this.options.tag, { id: this.id, class: [...new Set(names)].join(" ") });
    if (this.hasFrame) this.#window = buildFrame(this, element);
    return element;
  }

  _updateFrame({ isFirstRender, window: changes = {} }: Data): void {
    if (isFirstRender || "title" in changes) this.#window.title.textContent = changes.title ?? this.title;
    if (!isFirstRender && !changes.controls) return;
    const controls = this._getHeaderControls();
    this.#callHooks("getHeaderControls", controls);
    drawControls(this.#window, controls, this);
  }

  _getHeaderControls(): Data[] {
    return [...this.options.window.controls];
  }

  _insertElement(element: HTMLElement): void {
    const twin = document.getElementById(element.id);
    if (twin) twin.replaceWith(element);
    else document.body.append(element);
  }

  _attachFrameListeners(): void {
    const on = (type: string, work: (event: Loose) => unknown) =>
      this.#element.addEventListener(type, (event: Event) =>
        handle(`${this.constructor.name} ${type}`, () => work(event)),
      );
    on("click", (event) => this.#act(event));
    on("contextmenu", (event) => this.#act(event));
    if (this.options.tag !== "form") return;
    on("submit", (event) => this._onSubmitForm(this.options.form, event));
    on("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #act(event: MouseEvent): unknown {
    const target = closest(event, "[data-action]");
    const { action = "", tab, group } = target?.dataset ?? {};
    const entry = this.options.actions[action];
    if (entry)
      return (
        (entry.buttons ?? [0]).includes(event.button) && (entry.handler ?? entry).call(this, event, target)
      );
    if (!target || event.button !== 0 || action === "toggleControls") return undefined;
    if (action === "close") return this.close();
    return action === "tab"
      ? this.changeTab(String(tab), String(group), { event })
      : this._onClickAction(event, target);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: Data, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      notifications.error(escapeHTML(messageOf(error)));
      throw error;
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(config: Data, event: Event): void {
    if (config.submitOnChange)
      handle(`${this.constructor.name} change`, () => this._onSubmitForm(config, event));
  }

  async submit(options: Data = {}): Promise<unknown> {
    if (!this.form) throw new Error(`${this.constructor.name} has no form to submit.`);
    return this.options.form.handler.call(
      this,
      new SubmitEvent("submit"),
      this.form,
      new FormDataExtended(this.form),
      options,
    );
  }

  setPosition(position: Data = {}): Data {
    Object.assign(this.position, position);
    if (this.#element && this.hasFrame && this.options.window.positioned) place(this.#element, this.position);
    return this.position;
  }

  bringToFront(): void {
    if (this.#element) this.position.zIndex = raise(this.#element);
  }

  _getTabsConfig(group: string): Data | undefined {
    return (this.constructor as typeof ApplicationV2).TABS[group];
  }

  _prepareTabs(group: string): Data {
    const { tabs = [], labelPrefix, initial } = this._getTabsConfig(group) ?? {};
    const current = (this.tabGroups[group] ??= initial);
    const prepared = tabs.map((tab: Data) => {
      const active = tab.id === current;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      return [tab.id, { label: labelPrefix && `${labelPrefix}.${tab.id}`, ...tab, group, active, cssClass }];
    });
    return Object.fromEntries(prepared);
  }

  changeTab(tab: string, group: string, _options?: Data): void {
    const inGroup: HTMLElement[] = [
      ...this.#element.querySelectorAll(`:is(.tabs [data-tab], .tab)[data-group="${group}"]`),
    ];
    if (!inGroup.some((element) => element.dataset.tab === tab && element.closest(".tabs"))) {
      throw new Error(`No link inside .tabs has data-group="${group}" and data-tab="${tab}".`);
    }
    for (const element of inGroup) element.classList.toggle("active", element.dataset.tab === tab);
    this.tabGroups[group] = tab;
  }

  async _prepareContext(_options: Data): Promise<Data> {
    const groups = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return groups.length === 1 ? { tabs: this._prepareTabs(groups[0]) } : {};
  }

  _renderHTML(_context: Data, _options: Data): unknown {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML.`);
  }

  _replaceHTML(_result: Loose, _content: HTMLElement, _options: Data): void {}
  _canRender(_options: Data): boolean | void {}
  _configureRenderOptions(_options: Data): void {}
  _onClickAction(_event: Event, _target: HTMLElement): unknown {
    return undefined;
  }
  async _preFirstRender(_context: Data, _options: Data): Promise<void> {}
  async _preRender(_context: Data, _options: Data): Promise<void> {}
  async _onFirstRender(_context: Data, _options: Data): Promise<void> {}
  async _onRender(_context: Data, _options: Data): Promise<void> {}
  async _postRender(_context: Data, _options: Data): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
}

lacks(ApplicationV2, ["minimized", "minimize", "maximize", ...(V14 ? ["renderChild"] : [])]);

/** Escape closes the window that has the focus, else the one in front. */
export function closeOnEscape(event: KeyboardEvent): void {
  if (event.key !== "Escape" || event.defaultPrevented) return;
  const windows = [...instances.values()]
    .filter((app) => app.hasFrame)
    .sort((a, b) => b.position.zIndex - a.position.zIndex);
  const chosen = windows.find((app) => app.element.contains(document.activeElement)) ?? windows[0];
  inBackground("Closing a window", chosen?.close({ closeKey: true }));
}
