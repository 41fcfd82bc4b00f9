/** The viewed scene's tokens, which can be controlled and targeted, and their list under the grid. */
import { inBackground } from "../core/activity.ts";
import { SHOW_ICON } from "../core/constants.ts";
import { button, type Child, classes, closest, getDragEventData, h, iconButton } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import type { Data } from "../core/loose.ts";
import { V14 } from "../core/seat.ts";
import { canvas, CONFIG, game, ui } from "../core/state.ts";
import { fromUuid } from "../core/uuid.ts";
import { emptyNote, Panel, refill } from "./panel.ts";
import { cornerOf, freeSquare, middleOf, type Square, squareOf } from "./squares.ts";

const objects = new WeakMap<Data, Token>();
const controlled = new Set<Token>();

type Draw = (token: Token) => HTMLElement;

/** As in Foundry, a token stays as it was drawn until it or its actor is written, or it is told to draw again. */
const drawings = new WeakMap<Token, Map<Draw, HTMLElement>>();

export function drawingOf(token: Token, draw: Draw): HTMLElement {
  const drawn = drawings.get(token) ?? new Map<Draw, HTMLElement>();
  if (!drawn.has(draw)) drawings.set(token, drawn.set(draw, draw(token)));
  return drawn.get(draw)!;
}

let isRedrawDue = false;

/** Those of one instant are drawn together. */
export function redraw(...tokens: Token[]): void {
  for (const token of tokens) drawings.delete(token);
  if (isRedrawDue) return;
  isRedrawDue = true;
  const draw = () => {
    isRedrawDue = false;
    return Promise.all([ui.tokens, ui.grid].map((panel) => panel?.render()));
  };
  inBackground("Drawing the tokens", Promise.resolve().then(draw));
}

/** Tokens may share a square, so each also has one to itself beside the grid, where a drop on it is said to land. */
const ownSquareOf = (token: Token): Square => ({ column: -2, row: tokenLayer.placeables.indexOf(token) });

export class Token {
  constructor(readonly document: Data) {}

  async drawEffects(): Promise<void> {
    redraw(this);
  }

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Data | null {
    return this.document.actor;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get controlled(): boolean {
    return controlled.has(this);
  }

  get visible(): boolean {
    return game.user.isGM || !this.document.hidden;
  }

  get bounds(): { contains(x: number, y: number): boolean } {
    const { width, height } = this.document;
    const areas = [
      { ...squareOf(this.document), width, height },
      { ...ownSquareOf(this), width: 1, height: 1 },
    ];
    const isWithin = (offset: number, length: number) => offset >= 0 && offset < length;
    return {
      contains(x, y) {
        const { column, row } = squareOf({ x, y });
        return areas.some(
          (area) => isWithin(column - area.column, area.width) && isWithin(row - area.row, area.height),
        );
      },
    };
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of controlled) if (other !== this) other.release();
    if (this.isOwner && !this.controlled) this.mark(controlled, true, "controlToken");
    return this.controlled;
  }

  release(): void {
    if (this.controlled) this.mark(controlled, false, "controlToken");
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    if (releaseOthers)
      for (const other of game.user.targets)
        if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targeted !== this.isTargeted) this.mark(game.user.targets, targeted, "targetToken", game.user);
  }

  /** `bar` is a meter here, where Foundry has graphics. Either is full when the value is at its maximum. */
  _drawBar(_number: number, bar: HTMLMeterElement, { value, max }: Data): boolean {
    Object.assign(bar, { max, value });
    return true;
  }

  private mark(set: Set<Token>, member: boolean, hook: string, ...first: unknown[]): void {
    if (member) set.add(this);
    else set.delete(this);
    Hooks.callAll(hook, ...first, this, member);
    redraw(this);
  }
}

function objectOf(document: Data): Token {
  const token = objects.get(document) ?? new CONFIG.Token.objectClass(document);
  objects.set(document, token);
  return token;
}

export const tokenLayer = {
  get placeables(): Token[] {
    return canvas.scene?.tokens.map(objectOf) ?? [];
  },
  get controlled(): Token[] {
    return [...controlled];
  },
  get hud(): Data {
    return canvas.hud.token;
  },
  get(id: string): Token | undefined {
    const document = canvas.scene?.tokens.get(id);
    return document && objectOf(document);
  },
  releaseAll(): void {
    for (const token of controlled) token.release();
  },
};

/** Lets go of tokens that were deleted, or whose scene is no longer viewed. */
export function forgetGoneTokens(): void {
  const isGone = (token: Token) => tokenLayer.get(token.id) !== token;
  for (const token of [...controlled, ...game.user.targets].filter(isGone)) {
    token.release();
    token.setTarget(false, { releaseOthers: false });
  }
  const { token: hud } = canvas.hud;
  if (hud.object && isGone(hud.object)) inBackground("The token HUD", hud.close());
}

function iconsOf(actor: Data | null): Data[] {
  if (!V14) return actor?.temporaryEffects ?? [];
  const isShown = ({ showIcon, isTemporary }: Data) =>
    showIcon === SHOW_ICON.ALWAYS || (showIcon === SHOW_ICON.CONDITIONAL && isTemporary);
  return actor?.appliedEffects.filter(isShown) ?? [];
}

function bar(token: Token, number: number): Child {
  const name = `bar${number + 1}`;
  const held = token.isOwner && token.document.getBarAttribute(name);
  // A maximum of 0 would be divided by (foundryvtt#8980).
  if (!held || held.type !== "bar" || !held.max) return null;
  const text = `${held.attribute} ${held.value} / ${held.max}`;
  const meter = h("meter", { class: name, "aria-label": text, "data-tooltip-text": text });
  token._drawBar(number, meter, held);
  return meter;
}

export const toggleControlOf = (token: Token, { shiftKey }: { shiftKey: boolean }) =>
  token.controlled ? token.release() : token.control({ releaseOthers: !shiftKey });

export const toggleTargetOf = (token: Token, { shiftKey }: { shiftKey: boolean }) =>
  token.setTarget(!token.isTargeted, { releaseOthers: !shiftKey });

export const statusIcons = (actor: Data | null): HTMLElement[] =>
  iconsOf(actor).map((effect) =>
    h("img", { src: effect.img, alt: effect.name, "data-tooltip-text": effect.name }),
  );

export const tokenClasses = (token: Token): string =>
  classes(
    token.controlled && "controlled",
    token.isTargeted && "targeted",
    token.document.hidden && "concealed",
  );

function row(token: Token): HTMLElement {
  const { name, actor, document } = token;
  const toggleControl = (event: MouseEvent) => toggleControlOf(token, event);
  const toggleTarget = (event: MouseEvent) => toggleTargetOf(token, event);
  return h(
    "li",
    { class: classes("token", tokenClasses(token)), "data-token-id": token.id },
    h("img", { class: "thumbnail", src: document.texture.src, alt: "" }),
    h(
      "div",
      { class: "token-body" },
      token.isOwner
        ? button(name, toggleControl, {
            class: "token-label",
            "aria-label": `Control ${name}`,
            "aria-pressed": String(token.controlled),
          })
        : h("span", { class: "token-label" }, name),
      h("div", { class: "token-bars" }, bar(token, 0), bar(token, 1)),
      h("div", { class: "token-effects" }, statusIcons(actor)),
    ),
    iconButton("crosshairs", `Target ${name}`, toggleTarget, { "aria-pressed": String(token.isTargeted) }),
    token.isOwner && iconButton("sliders", `HUD of ${name}`, () => canvas.hud.token.bind(token)),
    actor?.visible &&
      iconButton("address-card", `Sheet of ${name}`, () => actor.sheet?.render({ force: true })),
  );
}

/** A drop on a token, or else on a square of the grid, or else anywhere. */
export async function dropOnScene(event: DragEvent, token?: Token, square = freeSquare()): Promise<void> {
  event.preventDefault();
  const data: Data = { ...getDragEventData(event), ...middleOf(token ? ownSquareOf(token) : square) };
  if (!Hooks.call("dropCanvasData", canvas, data, event)) return;
  const { type, uuid } = data;
  if (type !== "Actor" || !game.user.isGM) return;
  const dropped = await fromUuid(uuid);
  const actor = dropped.pack
    ? await game.actors.importFromCompendium(game.packs.get(dropped.pack), dropped.id)
    : dropped;
  const scene =
    canvas.scene ?? (await CONFIG.Scene.documentClass.create({ name: "Practice scene", active: true }));
  await scene.createEmbeddedDocuments("Token", [await actor.getTokenDocument(cornerOf(square))]);
}

const hint = (): string =>
  game.user.isGM
    ? "Drag an actor here, or onto the grid, to place its token."
    : "Target a token before you attack or challenge it.";

export class TokenList extends Panel {
  static override DEFAULT_OPTIONS: Data = { id: "tokens", slot: "scene" };

  private readonly list = h("ul");

  override _attachFrameListeners(): void {
    this.element.ondragover = (event: DragEvent) => event.preventDefault();
    this.element.ondrop = (event: DragEvent) => {
      const token = tokenLayer.get(closest(event, "[data-token-id]")?.dataset.tokenId ?? "");
      inBackground("Placing a token", dropOnScene(event, token));
    };
  }

  draw(): Child[] {
    return tokenLayer.placeables.filter(({ visible }) => visible).map((token) => drawingOf(token, row));
  }

  override _replaceHTML(rows: Child[], content: HTMLElement): void {
    refill(this.list, rows);
    if (!this.list.parentNode) content.append(h("h2", {}, "Tokens"), emptyNote(hint()), this.list);
  }
}
