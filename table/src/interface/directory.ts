/** The sidebar's lists of actors, items, journal entries and macros. */
import { ask, formGroup } from "../applications/dialog.ts";
import { showChanges } from "../core/changes.ts";
import { OWNERSHIP } from "../core/constants.ts";
import { button, type Child, h, icon, iconButton, startDrag } from "../core/dom.ts";
import type { Data } from "../core/loose.ts";
import { CONFIG, game } from "../core/state.ts";
import { bySort } from "../core/utils.ts";
import { fromUuid } from "../core/uuid.ts";
import { type MenuEntry, openMenu } from "./context-menu.ts";
import { emptyNote, Panel, refill } from "./panel.ts";

const folderIdOf = (entry: Data): string | null => entry._source?.folder ?? entry.folder ?? null;

/** Entries under their folders, at any depth. Empty folders are left out. */
export function tree(
  entries: Data[],
  folders: Data[],
  row: (entry: Data) => HTMLElement,
  within: string | null = null,
): HTMLElement[] {
  const isHere = (entry: Data) =>
    (folders.some(({ _id }) => _id === folderIdOf(entry)) ? folderIdOf(entry) : null) === within;
  const branches = folders
    .filter(isHere)
    .sort(bySort)
    .flatMap((folder) => {
      const inside = tree(entries, folders, row, folder._id);
      const details = h(
        "details",
        { open: true },
        h("summary", {}, icon("folder"), folder.name),
        h("ol", {}, inside),
      );
      return inside.length
        ? [h("li", { class: "directory-item folder", "data-folder-id": folder._id }, details)]
        : [];
    });
  return [...branches, ...entries.filter(isHere).sort(bySort).map(row)];
}

/** A document, or a compendium's index entry: opens on a click and can be dragged. */
export function entryRow(type: string, entry: Data, menu: () => (MenuEntry | false)[]): HTMLElement {
  const open = async () => (await fromUuid(entry.uuid)).sheet?.render({ force: true });
  const kind = CONFIG[type].typeLabels[entry.type];
  return h(
    "li",
    {
      class: "directory-item entry document",
      "data-entry-id": entry._id,
      draggable: "true",
      ondragstart: (event: DragEvent) => startDrag(event, { type, uuid: entry.uuid }),
      oncontextmenu: (event: MouseEvent) => openMenu(event, menu()),
    },
    entry.img
      ? h("img", { class: "thumbnail", src: entry.img, alt: "", draggable: "false" })
      : icon("book-open"),
    h("a", { class: "entry-name", role: "button", tabindex: 0, onclick: open }, entry.name),
    kind && game.i18n.has(kind) && h("small", {}, game.i18n.localize(kind)),
    menu().some(Boolean) &&
      iconButton("ellipsis-vertical", `Options for ${entry.name}`, (event) => openMenu(event, menu())),
  );
}

async function configureOwnership(document: Data): Promise<void> {
  const select = (id: string) => {
    const current = document.ownership[id] ?? document.ownership.default;
    const levels = Object.entries(OWNERSHIP).filter(([, level]) => level >= OWNERSHIP.NONE);
    const options = levels.map(([name, value]) =>
      h("option", { value, selected: value === current }, name[0] + name.slice(1).toLowerCase()),
    );
    return h("select", { name: id, "data-dtype": "Number" }, options);
  };
  const rows = game.users.players.map((user: Data) => formGroup(user.name, select(user.id)));
  const ownership = await ask(`Ownership: ${document.name}`, "Save", ...rows);
  if (!ownership) return;
  // How Foundry's dialog writes is unconfirmed, so this takes the form that is hardest to notice: a replacement.
  await document.update(showChanges({ "==ownership": { ...document.ownership, ...ownership } }));
}

abstract class DocumentDirectory extends Panel {
  static override DEFAULT_OPTIONS: Data = { slot: "sidebar-content", classes: ["sidebar-tab", "directory"] };

  private header(): Child {
    const { documentName, noun } = this.options;
    const create = () => CONFIG[documentName].documentClass.createDialog();
    const mayCreate = game.user.isGM || documentName === "Macro";
    const actions = h(
      "div",
      { class: "header-actions action-buttons flexrow" },
      mayCreate && button(`Create ${noun}`, create, { class: "create-entry" }),
    );
    return h("header", { class: "directory-header" }, actions);
  }

  draw(): Child[] {
    const { documentName, empty } = this.options;
    const menu = (document: Data): (MenuEntry | false)[] => [
      game.user.isGM && ["Configure Ownership", () => configureOwnership(document)],
      game.user.isGM && [
        "Duplicate",
        () => document.clone({ name: `${document.name} (Copy)` }, { save: true }),
      ],
      document.isOwner && ["Delete", () => document.deleteDialog()],
    ];
    const visible = game.collections.get(documentName).filter((document: Data) => document.visible);
    const rows = tree(visible, game.folders.contents, (document) =>
      entryRow(documentName, document, () => menu(document)),
    );
    return [rows.length ? h("ol", { class: "directory-list" }, rows) : emptyNote(empty)];
  }

  /** The header is drawn once, so a hook that adds to it on every render shows up as doubled buttons. */
  override _replaceHTML(children: Child[], content: HTMLElement, { isFirstRender }: Data): void {
    if (isFirstRender) refill(content, [this.header(), h("div", { class: "directory-body" })]);
    refill(content.querySelector(".directory-body") ?? content, children);
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = {
    id: "actors",
    documentName: "Actor",
    noun: "Actor",
    empty: "No actors yet. The GM can create one, or import one from a compendium.",
  };
}

export class ItemDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = {
    id: "items",
    documentName: "Item",
    noun: "Item",
    empty: "No items in this world. The compendiums hold ready ones.",
  };
}

export class JournalDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = {
    id: "journal",
    documentName: "JournalEntry",
    noun: "Entry",
    empty: "No journal entries in this world. The rules reference is in the compendiums.",
  };
}

export class MacroDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = {
    id: "macros",
    documentName: "Macro",
    noun: "Macro",
    empty: "No macros yet. Drag a skill from a sheet to the hotbar to make one.",
  };
}
