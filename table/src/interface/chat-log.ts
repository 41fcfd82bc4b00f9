/** The list of messages: the newest hundred, more on scrolling up, each drawn anew when it changes. */
import { inBackground, oneAtATime } from "../core/activity.ts";
import { h } from "../core/dom.ts";
import type { Data } from "../core/loose.ts";
import { game } from "../core/state.ts";
import { report } from "../core/strict.ts";
import type { Outcome } from "../world/records.ts";

const BATCH = 100;
const NEAR = 40;

export const byTime = (a: Data, b: Data) =>
  a.timestamp - b.timestamp || a._stats.createdTime - b._stats.createdTime;

export class MessageList {
  readonly list = h("ol", { class: "chat-log plain themed theme-light" });
  readonly scroller = h(
    "div",
    { class: "chat-scroll", tabindex: 0, role: "log", "aria-label": "Chat log" },
    this.list,
  );
  /** Foundry draws a new message a second time, as a notice. Here that copy exists, and is not shown. */
  readonly notices = h("ol", {
    id: "chat-notifications",
    class: "chat-log themed theme-light",
    hidden: true,
  });
  readonly #rows = new Map<string, HTMLElement>();
  readonly #inTurn = oneAtATime();
  /** Messages that were there at the start and have not been drawn, oldest first. */
  readonly #older: Data[] = game.messages.contents.sort(byTime);

  constructor() {
    this.scroller.addEventListener("scroll", () => {
      if (this.scroller.scrollTop < NEAR && this.#older.length)
        inBackground("The chat log", this.drawOlder());
    });
  }

  get isAtBottom(): boolean {
    const { scrollHeight, scrollTop, clientHeight } = this.scroller;
    return scrollHeight - scrollTop - clientHeight < NEAR;
  }

  scrollBottom(): void {
    this.scroller.scrollTop = this.scroller.scrollHeight;
  }

  drawOlder(): Promise<void> {
    return this.#inTurn(async () => {
      if (this.scroller.scrollTop >= NEAR) return;
      const batch = this.#older.splice(-BATCH);
      const drawn = await Promise.all(batch.map((message) => this.#draw(message)));
      const fromBottom = this.scroller.scrollHeight - this.scroller.scrollTop;
      drawn.forEach((row, index) => row && this.#rows.set(batch[index].id, row));
      this.list.prepend(...drawn.filter((row) => row !== undefined));
      this.scroller.scrollTop = this.scroller.scrollHeight - fromBottom;
    });
  }

  follow(action: Outcome["action"], messages: Data[]): void {
    for (const message of messages) {
      const work = () =>
        action === "delete" ? this.#remove(message.id) : this.#show(message, action === "create");
      inBackground("The chat log", this.#inTurn(work));
    }
  }

  async #draw(message: Data): Promise<HTMLElement | undefined> {
    try {
      return game.messages.get(message.id) === message && message.visible
        ? await message.renderHTML()
        : undefined;
    } catch (error) {
      report(`Drawing ${message.uuid}`, error);
      return undefined;
    }
  }

  #noticeOf(id: string): Element | null {
    return this.notices.querySelector(`[data-message-id="${id}"]`);
  }

  #remove(id: string): void {
    this.#rows.get(id)?.remove();
    this.#rows.delete(id);
    this.#noticeOf(id)?.remove();
  }

  async #show(message: Data, isNew: boolean): Promise<void> {
    const prior = this.#rows.get(message.id);
    if (!isNew && !prior && this.#older.includes(message)) return;
    const row = await this.#draw(message);
    if (!row) return this.#remove(message.id);
    const follows = isNew && (this.isAtBottom || message.isAuthor);
    if (prior) prior.replaceWith(row);
    else this.list.insertBefore(row, this.#firstRowAfter(message));
    this.#rows.set(message.id, row);
    if (follows) this.scrollBottom();
    const copy = (isNew || this.#noticeOf(message.id)) && (await this.#draw(message));
    if (copy) this.notices.replaceChildren(copy);
  }

  /** The log is ordered by the senders' clocks, so a new message need not be the lowest. */
  #firstRowAfter(message: Data): Element | null {
    let after: Element | null = null;
    for (let row = this.list.lastElementChild; row; row = row.previousElementSibling) {
      if (!(game.messages.get(row.getAttribute("data-message-id"))?.timestamp > message.timestamp)) break;
      after = row;
    }
    return after;
  }
}
