/** A plain grid on which tokens are moved and targeted, so that distances can be measured. It is no more of a map. */
import { inBackground } from "../core/activity.ts";
import { type Child, closest, h } from "../core/dom.ts";
import type { Data } from "../core/loose.ts";
import { canvas } from "../core/state.ts";
import { emptyNote, Panel, refill } from "./panel.ts";
import { cornerOf, type Square, squareOf } from "./squares.ts";
import {
  drawingOf,
  dropOnScene,
  redraw,
  statusIcons,
  toggleControlOf,
  toggleTargetOf,
  type Token,
  tokenClasses,
  tokenLayer,
} from "./tokens.ts";

/** A square's side on screen, in pixels. */
const SIDE = 36;
/** The squares that are drawn beyond the farthest token, and at the least. */
const ROOM = { columns: 56, rows: 12 };
const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const SIDES: Record<number, string | undefined> = { [-1]: "hostile", 1: "friendly" };

const pieceAt = (event: Event): Token | undefined =>
  tokenLayer.get(closest(event, "[data-piece]")?.dataset.piece ?? "");

const shown = (): Token[] => tokenLayer.placeables.filter(({ visible }) => visible);

/** Tokens on one square are fanned out, so that each can be picked up. */
function piece(token: Token): HTMLElement {
  const all = shown();
  const { name, document } = token;
  const { column, row } = squareOf(document);
  const under = all
    .slice(0, all.indexOf(token))
    .filter((other) => other.document.x === document.x && other.document.y === document.y).length;
  const number = /(\d+)\)?$/.exec(name)?.[1];
  const [left, top] = [(column + under * 0.85) * SIDE, row * SIDE];
  return h(
    "button",
    {
      type: "button",
      class: `piece ${SIDES[document.disposition] ?? ""} ${tokenClasses(token)}`,
      style: `left: ${left}px; top: ${top}px; width: ${document.width * SIDE}px; height: ${document.height * SIDE}px`,
      "data-piece": token.id,
      "data-tooltip-text": name,
      "aria-label": `${name}, on the grid`,
      "aria-description": `Column ${Math.round(column) + 1}, row ${Math.round(row) + 1}${token.isTargeted ? ", targeted" : ""}`,
    },
    h("img", { src: document.texture.src, alt: "", draggable: "false" }),
    number && h("b", { "data-number": number }),
    h("span", { class: "piece-effects" }, statusIcons(token.actor)),
  );
}

export class TokenGrid extends Panel {
  static override DEFAULT_OPTIONS: Data = { id: "grid", slot: "scene" };

  /** These outlast a redraw, and so do the place scrolled to and a drag that is under way. */
  private readonly note = emptyNote("");
  private readonly squares = h("div", { class: "squares" });
  private readonly view = h("div", { class: "grid-view", tabindex: 0, role: "group", "aria-label": "Grid" });
  private held?: { token: Token; from: Square; to?: Square };
  private wasDragged = false;
  private moves: Promise<unknown> = Promise.resolve();
  private scrolledFor?: string;

  private squareAt({ clientX, clientY }: MouseEvent): Square {
    const { left, top } = this.squares.getBoundingClientRect();
    return { column: Math.floor((clientX - left) / SIDE), row: Math.floor((clientY - top) / SIDE) };
  }

  /** The middle of what is in view, in the scene's pixels. A page with no layout looks at the map's corner. */
  get centre(): { x: number; y: number } {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.view;
    return cornerOf({
      column: (scrollLeft + clientWidth / 2) / SIDE,
      row: (scrollTop + clientHeight / 2) / SIDE,
    });
  }

  private elementOf({ id }: Token): HTMLElement | null {
    return this.squares.querySelector(`[data-piece="${id}"]`);
  }

  /** One move waits for the last, so that quick key presses add up. */
  private move(token: Token, to: (from: Square) => Square): void {
    const step = async () => {
      try {
        if (tokenLayer.get(token.id)) await token.document.update(cornerOf(to(squareOf(token.document))));
      } finally {
        redraw(token);
        await this.render();
        this.elementOf(token)?.scrollIntoView({ block: "nearest", inline: "nearest" });
      }
    };
    this.moves = this.moves.then(step, step);
    inBackground("Moving a token", this.moves);
  }

  private drag(event: PointerEvent): void {
    const { held } = this;
    const to = this.squareAt(event);
    if (!held || !event.buttons || (!held.to && to.column === held.from.column && to.row === held.from.row))
      return;
    held.to = { column: Math.max(0, to.column), row: Math.max(0, to.row) };
    this.squares.setPointerCapture(event.pointerId);
    const place = { left: `${held.to.column * SIDE}px`, top: `${held.to.row * SIDE}px`, zIndex: 1 };
    Object.assign(this.elementOf(held.token)?.style ?? {}, place);
  }

  private letGo(isCancelled: boolean): void {
    const { token, to } = this.held ?? {};
    this.held = undefined;
    this.wasDragged = Boolean(to);
    if (token && to) this.move(token, (from) => (isCancelled ? from : to));
  }

  private press(event: KeyboardEvent): void {
    const [token, arrow] = [pieceAt(event), ARROWS[event.key]];
    this.wasDragged = false;
    if (!token || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key.toLowerCase() === "t") toggleTargetOf(token, event);
    if (!arrow || !token.isOwner) return;
    event.preventDefault();
    this.move(token, ({ column, row }) => ({ column: column + arrow[0], row: row + arrow[1] }));
  }

  override _attachFrameListeners(): void {
    Object.assign(this.squares, {
      onpointerdown: (event: PointerEvent) => {
        const token = pieceAt(event);
        this.wasDragged = false;
        this.held = token?.isOwner && event.button === 0 ? { token, from: this.squareAt(event) } : undefined;
      },
      onpointermove: (event: PointerEvent) => this.drag(event),
      onpointerup: () => this.letGo(false),
      onpointercancel: () => this.letGo(true),
      onkeydown: (event: KeyboardEvent) => this.press(event),
      onclick: (event: MouseEvent) => {
        const token = this.wasDragged ? undefined : pieceAt(event);
        if (token?.isOwner) toggleControlOf(token, event);
        else if (token) toggleTargetOf(token, event);
      },
      oncontextmenu: (event: MouseEvent) => {
        const token = pieceAt(event);
        if (!token) return;
        event.preventDefault();
        toggleTargetOf(token, event);
      },
      ondragover: (event: DragEvent) => event.preventDefault(),
      ondrop: (event: DragEvent) =>
        inBackground("Placing a token", dropOnScene(event, pieceAt(event), this.squareAt(event))),
    });
  }

  draw(): Child[] {
    return shown().map((token) => drawingOf(token, piece));
  }

  override _replaceHTML(pieces: Child[], content: HTMLElement): void {
    const { distance = 1, units = "m" } = canvas.scene?.grid ?? {};
    const places = shown().map(({ document }) => squareOf(document));
    const [columns, rows] = [places.map(({ column }) => column), places.map(({ row }) => row)];
    const note = `A square is ${distance} ${units}. Drag a token, or use the arrow keys. Right-click or T targets it; Shift keeps other targets.`;
    if (this.note.textContent !== note) this.note.textContent = note;
    this.squares.style.cssText = `--side: ${SIDE}px; width: ${(Math.max(0, ...columns) + ROOM.columns) * SIDE}px; height: ${(Math.max(0, ...rows) + ROOM.rows) * SIDE}px`;
    refill(this.squares, pieces);
    if (!this.view.parentNode) {
      this.view.append(this.squares);
      content.append(this.view, this.note);
    }
    if (!places.length || this.scrolledFor === canvas.scene.id) return;
    this.scrolledFor = canvas.scene.id;
    const corner = { left: (Math.min(...columns) - 2) * SIDE, top: (Math.min(...rows) - 1) * SIDE };
    // On the first drawing it is not yet in the page.
    queueMicrotask(() => Object.assign(this.view, { scrollLeft: corner.left, scrollTop: corner.top }));
  }
}
