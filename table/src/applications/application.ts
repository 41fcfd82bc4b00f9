import { handle, oneAtATime, track } from "../core/activity.ts";
import { closest, h } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import type { Data, Loose } from "../core/loose.ts";
import { V14 } from "../core/seat.ts";
import { lacks } from "../core/strict.ts";
import { ConfiguredApplication } from "./configured-application.ts";
import { buildFrame, drawControls, place, raise } from "./window-frame.ts";

export const instances = new Map<string, ApplicationV2>();

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };

/** Rendering, closing and the window's events. */
export class ApplicationV2 extends ConfiguredApplication {
  static RENDER_STATES = STATES;

  #state = STATES.NONE;
  #element: Loose;
  #window: Data = {};
  readonly #inTurn = oneAtATime();

  get element(): Loose {
    return this.#element;
  }

  get window(): Data {
    return this.#window;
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
      this.#state = STATES.CLOSING;
      this.#element.remove();
      [this.#element, this.#window, this.#state] = [undefined, {}, STATES.CLOSED];
      if (instances.get(this.id) === this) instances.delete(this.id);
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

  setPosition(position: Data = {}): Data {
    Object.assign(this.position, position);
    if (this.#element && this.hasFrame && this.options.window.positioned) place(this.#element, this.position);
    return this.position;
  }

  bringToFront(): void {
    if (this.#element) this.position.zIndex = raise(this.#element);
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

lacks(ApplicationV2, [
  "minimized",
  "minimize",
  "maximize",
  ...(V14 ? ["renderChild", "parent", "children"] : []),
]);
