import { DialogV2 } from "../applications/dialog.ts";
import { MODE_KEY } from "../core/constants.ts";
import { type Child, closest, h, iconButton } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { label } from "../core/i18n.ts";
import type { Data } from "../core/loose.ts";
import { notifications } from "../core/notifications.ts";
import { V14 } from "../core/seat.ts";
import { settings } from "../core/settings.ts";
import { game } from "../core/state.ts";
import { lacks, messageOf } from "../core/strict.ts";
import { escapeHTML } from "../core/utils.ts";
import { MODE_LABELS, selectedMode } from "../dice/roll-mode.ts";
import { processMessage } from "./chat-commands.ts";
import { byTime, MessageList } from "./chat-log.ts";
import { type MenuEntry, openMenu } from "./context-menu.ts";
import { Panel } from "./panel.ts";

export async function clearLog(): Promise<void> {
  const content = "<p>Delete every message in the log? This cannot be undone.</p>";
  if (!(await DialogV2.confirm({ window: { title: "Clear Chat Log" }, content }))) return;
  await game.messages.documentClass.deleteDocuments([], { deleteAll: true });
}

export function exportLog(): void {
  const text = game.messages.contents
    .sort(byTime)
    .map((message: Data) => message.export())
    .join("\n---------------------------\n");
  h("a", {
    href: URL.createObjectURL(new Blob([text], { type: "text/plain" })),
    download: "chat-log.txt",
  }).click();
}

export class ChatLog extends Panel {
  static override DEFAULT_OPTIONS: Data = { id: "chat", slot: "chat-column" };
  readonly messages = new MessageList();
  readonly modeSwitch = h(
    "select",
    {
      "aria-label": "Roll mode",
      onchange: (): unknown => settings.set("core", MODE_KEY, this.modeSwitch.value),
    },
    Object.entries(MODE_LABELS).map(([value, text]) =>
      h("option", { value, selected: value === selectedMode() }, text),
    ),
  );
  private readonly systemEntries: Data[] = [];

  get isAtBottom(): boolean {
    return this.messages.isAtBottom;
  }

  async scrollBottom(): Promise<void> {
    this.messages.scrollBottom();
  }

  processMessage(line: string) {
    return processMessage(line);
  }

  /** As in Foundry, rendering the log again draws no message again. */
  override _canRender({ isFirstRender }: Data): boolean {
    return isFirstRender;
  }

  draw(): Child[] {
    const { scroller, notices } = this.messages;
    scroller.addEventListener("contextmenu", (event) => this.showMenu(event));
    scroller.addEventListener("click", (event) => closest(event, ".dice-roll")?.classList.toggle("expanded"));
    const onkeydown = (event: KeyboardEvent) => {
      if (event.key !== "Enter" || event.shiftKey) return;
      event.preventDefault();
      void this.send(event.target as HTMLTextAreaElement);
    };
    const tools = game.user.isGM && [
      iconButton("floppy-disk", "Export Chat Log", exportLog),
      iconButton("trash", "Clear Chat Log", clearLog),
    ];
    const box = h("textarea", {
      id: "chat-message",
      rows: 2,
      "aria-label": "Chat message",
      placeholder: "Say something, or /r 2d6kh",
      onkeydown,
    });
    return [scroller, notices, h("div", { class: "chat-controls" }, this.modeSwitch, tools), box];
  }

  override async _onFirstRender(): Promise<void> {
    Hooks.callAll("getChatMessageContextOptions", this, this.systemEntries);
    await this.messages.drawOlder();
    this.messages.scrollBottom();
  }

  private async send(box: HTMLTextAreaElement): Promise<void> {
    const line = box.value;
    box.value = "";
    try {
      await processMessage(line);
    } catch (error) {
      box.value ||= line;
      notifications.error(escapeHTML(messageOf(error)));
    }
  }

  private showMenu(event: MouseEvent): void {
    const row = closest(event, "li.chat-message");
    const message = game.messages.get(row?.dataset.messageId);
    if (!message) return;
    const mayChange = message.isOwner && message.isContentVisible;
    const isPrivate = message.whisper.length > 0 || message.blind;
    const gms = game.users.filter((user: Data) => user.isGM).map((user: Data) => user.id);
    const added = this.systemEntries.map((entry): MenuEntry | false => {
      const [text, visible = true] = V14 ? [entry.label, entry.visible] : [entry.name, entry.condition];
      if (!text) throw new Error("A context menu entry uses the other version's keys.");
      const act = (click: MouseEvent) => (V14 ? entry.onClick(click, row) : entry.callback(row));
      return Boolean(typeof visible === "function" ? visible(row) : visible) && [label(text), act];
    });
    openMenu(event, [
      mayChange && isPrivate && ["Reveal To Everyone", () => message.update({ whisper: [], blind: false })],
      mayChange && !isPrivate && ["Make Private", () => message.update({ whisper: gms, blind: false })],
      message.isOwner && ["Delete", () => message.delete()],
      ...added,
    ]);
  }
}

lacks(ChatLog, ["updateMessage", "postOne"]);
