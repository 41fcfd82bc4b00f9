/** The table has no map: the viewed scene's tokens are a list, which can be controlled and targeted. */
import { inBackground } from "../core/activity.ts";
import { SHOW_ICON } from "../core/constants.ts";
import { button, type Child, classes, getDragEventData, h, iconButton } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import type { Data } from "../core/loose.ts";
import { V14 } from "../core/seat.ts";
import { canvas, CONFIG, game, ui } from "../core/state.ts";
import { fromUuid } from "../core/uuid.ts";
import { emptyNote, Panel } from "./panel.ts";

const SQUARE = 100;
const objects = new WeakMap<Data, Token>();
const controlled = new Set<Token>();
const redraw = () => inBackground("The token list", ui.tokens?.render());

export class Token {
  constructor(readonly document: Data) {}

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

  /** Where it would be on a map: the list gives each token a square of its own, one below the other. */
  get bounds(): { contains(x: number, y: number): boolean } {
    const top = tokenLayer.placeables.indexOf(this) * SQUARE;
    return { contains: (x, y) => x >= 0 && x < SQUARE && y >= top && y < top + SQUARE };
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
    redraw();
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
  if (!held || held.type !== "bar") return null;
  const text = `${held.attribute} ${held.value} / ${held.max}`;
  const meter = h("meter", { class: name, "aria-label": text, "data-tooltip-text": text });
  token._drawBar(number, meter, held);
  return meter;
}

function row(token: Token): HTMLElement {
  const { name, actor, document } = token;
  const toggleControl = (event: MouseEvent) =>
    token.controlled ? token.release() : token.control({ releaseOthers: !event.shiftKey });
  const toggleTarget = (event: MouseEvent) =>
    token.setTarget(!token.isTargeted, { releaseOthers: !event.shiftKey });
  const icons = iconsOf(actor).map((effect) =>
    h("img", { src: effect.img, alt: effect.name, "data-tooltip-text": effect.name }),
  );
  return h(
    "li",
    {
      class: classes(
        "token",
        token.controlled && "controlled",
        token.isTargeted && "targeted",
        document.hidden && "concealed",
      ),
      "data-token-id": token.id,
    },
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
      h("div", { class: "token-effects" }, icons),
    ),
    iconButton("crosshairs", `Target ${name}`, toggleTarget, { "aria-pressed": String(token.isTargeted) }),
    token.isOwner && iconButton("sliders", `HUD of ${name}`, () => canvas.hud.token.bind(token)),
    actor?.visible &&
      iconButton("address-card", `Sheet of ${name}`, () => actor.sheet?.render({ force: true })),
  );
}

async function placeDropped(event: DragEvent): Promise<void> {
  event.preventDefault();
  const { tokenId } = (event.target as Element).closest<HTMLElement>("[data-token-id]")?.dataset ?? {};
  const place = tokenLayer.placeables.findIndex(({ id }) => id === tokenId);
  const data: Data = { ...getDragEventData(event), x: SQUARE / 2, y: (place + 0.5) * SQUARE };
  if (!Hooks.call("dropCanvasData", canvas, data, event)) return;
  const { type, uuid } = data;
  if (type !== "Actor" || !game.user.isGM) return;
  const dropped = await fromUuid(uuid);
  const actor = dropped.pack
    ? await game.actors.importFromCompendium(game.packs.get(dropped.pack), dropped.id)
    : dropped;
  await placeToken(actor);
}

export async function placeToken(actor: Data): Promise<void> {
  const scene =
    canvas.scene ?? (await CONFIG.Scene.documentClass.create({ name: "Practice scene", active: true }));
  await scene.createEmbeddedDocuments("Token", [await actor.getTokenDocument()]);
}

export class TokenList extends Panel {
  static override DEFAULT_OPTIONS: Data = { id: "tokens", slot: "scene" };

  override _attachFrameListeners(): void {
    this.element.ondragover = (event: DragEvent) => event.preventDefault();
    this.element.ondrop = (event: DragEvent) => inBackground("Placing a token", placeDropped(event));
  }

  draw(): Child[] {
    const tokens = tokenLayer.placeables.filter(({ visible }) => visible);
    const hint = game.user.isGM
      ? "Drag an actor here to place its token."
      : "Target a token before you attack or challenge it.";
    return [
      h("h2", {}, "Tokens"),
      emptyNote(`This list stands in for the map. ${hint}`),
      h("ul", {}, tokens.map(row)),
    ];
  }
}
