/** Draws the table's interface, and keeps it in step with the world. */
import { instances } from "../applications/application.ts";
import { handle, inBackground } from "../core/activity.ts";
import { closest, startDrag } from "../core/dom.ts";
import type { Data } from "../core/loose.ts";
import { settingChanged } from "../core/settings.ts";
import { V14 } from "../core/seat.ts";
import { canvas, ui } from "../core/state.ts";
import { strict } from "../core/strict.ts";
import { fromUuid } from "../core/uuid.ts";
import { watchWorld } from "../documents/receive.ts";
import { ONLY_LEVEL } from "../documents/scene.ts";
import { watchPresence } from "../world/presence.ts";
import type { Outcome } from "../world/records.ts";
import { ChatLog } from "./chat.ts";
import { CombatTracker } from "./combat-tracker.ts";
import { CompendiumDirectory } from "./compendiums.ts";
import { ActorDirectory, ItemDirectory, JournalDirectory, MacroDirectory } from "./directory.ts";
import { TokenGrid } from "./grid.ts";
import { Hotbar } from "./hotbar.ts";
import { Settings } from "./settings-panel.ts";
import { drawSidebar, sidebar } from "./sidebar.ts";
import { TokenHUD } from "./token-hud.ts";
import { forgetGoneTokens, redraw, type Token, tokenLayer, TokenList } from "./tokens.ts";
import { watchTooltips } from "./tooltips.ts";
import { drawTopBar } from "./top-bar.ts";

const PANELS = {
  actors: ActorDirectory,
  items: ItemDirectory,
  journal: JournalDirectory,
  macros: MacroDirectory,
  compendium: CompendiumDirectory,
  combat: CombatTracker,
  settings: Settings,
  chat: ChatLog,
  grid: TokenGrid,
  tokens: TokenList,
  hotbar: Hotbar,
};

/** The panels that show each kind of document. A directory ignores changes that it does not list. */
const SHOWN_IN: Record<string, string[] | undefined> = {
  Actor: ["actors"],
  Item: ["items"],
  JournalEntry: ["journal"],
  Macro: ["macros", "hotbar"],
  Folder: ["actors", "items", "journal", "macros"],
  Combat: ["combat"],
  Combatant: ["combat"],
  Scene: ["combat"],
  Setting: ["settings"],
  User: ["hotbar"],
};
const LISTED = ["name", "img", "folder", "sort", "ownership", "==ownership"];

/** A write to a token or a scene bears on all tokens here, since those that share a square make room for each other. */
function bearsOn({ type, rootType, records, parentUuid }: Outcome, { document }: Token): boolean {
  if (rootType === "Actor") return document.actorId in records;
  return type === "Scene" || type === "Token" || Boolean(parentUuid?.startsWith(document.uuid));
}

function follow(outcome: Outcome, documents: Data[]): void {
  const { action, type, rootType, parentUuid, entries } = outcome;
  if (type === "ChatMessage") return ui.chat.messages.follow(action, documents);
  if (type === "Setting") for (const { key } of documents) settingChanged(key);
  const unlisted = action === "update" && !entries.some((changes) => LISTED.some((key) => key in changes));
  const skip = ["Actor", "Item"].includes(type) && (parentUuid || unlisted);
  const stale: Data[] = skip ? [] : (SHOWN_IN[type] ?? []).map((name) => ui[name]);
  if (rootType === "Actor" || rootType === "Scene") {
    forgetGoneTokens();
    redraw(...tokenLayer.placeables.filter((token) => bearsOn(outcome, token)));
  }
  // The HUD does not notice Items, so a system that keeps statuses in them must redraw it itself.
  const isTyping = document.activeElement?.matches("#token-hud input");
  if (["Actor", "ActiveEffect", "Token", "Combatant"].includes(type) && !isTyping)
    stale.push(canvas.hud.token);
  for (const app of stale) inBackground(`Drawing ${app.id}`, app.render());
}

async function followLink(event: MouseEvent): Promise<unknown> {
  const command = closest(event, "a.inline-roll[data-command]")?.dataset.command;
  if (command) return ui.chat.processMessage(command);
  const target = await fromUuid(closest(event, "a[data-link]")?.dataset.uuid);
  if (target?.documentName === "Macro") return target.execute();
  if (target?.documentName === "JournalEntryPage")
    return target.parent.sheet.render({ force: true, pageId: target.id });
  return target?.sheet?.render({ force: true });
}

/** Escape closes every window, or none while a control has the focus. */
function closeOnEscape(event: KeyboardEvent): void {
  if (event.key !== "Escape" || closest(event, "input, select, textarea, button, [contenteditable]")) return;
  for (const app of instances.values())
    if (app.hasFrame) inBackground("Closing a window", app.close({ closeKey: true }));
}

function listenToPage(): void {
  document.addEventListener("click", (event) => handle("Following a link", () => followLink(event)));
  document.addEventListener("dragstart", (event) => {
    const link = closest(event, "a[data-link]");
    if (link) startDrag(event, { type: link.dataset.type, uuid: link.dataset.uuid });
  });
  document.addEventListener("keydown", (event) => {
    closeOnEscape(event);
    if (event.key === "Enter") closest(event, ".entry-name, .effect-control")?.click();
  });
  watchTooltips();
}

export async function drawInterface(): Promise<void> {
  Object.assign(canvas, {
    ready: true,
    tokens: strict("canvas.tokens", tokenLayer),
    hud: strict("canvas.hud", { token: new TokenHUD() }),
    stage: strict("canvas.stage", {
      get pivot() {
        return strict("canvas.stage.pivot", ui.grid.centre);
      },
    }),
    ...(V14 && { level: strict("canvas.level", ONLY_LEVEL) }),
  });
  for (const [name, Class] of Object.entries(PANELS)) ui[name] = new Class();
  ui.sidebar = sidebar;
  await Promise.all(Object.keys(PANELS).map((name) => ui[name].render({ force: true })));
  drawSidebar();
  drawTopBar();
  listenToPage();
  watchWorld(follow);
  watchPresence(drawTopBar);
}
