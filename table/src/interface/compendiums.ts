import { type Child, h, icon } from "../core/dom.ts";
import { label } from "../core/i18n.ts";
import type { Data } from "../core/loose.ts";
import { game } from "../core/state.ts";
import { entryRow, tree } from "./directory.ts";
import { emptyNote, Panel } from "./panel.ts";

const ICONS: Data = { Actor: "user", Item: "suitcase", JournalEntry: "book-open", Macro: "code" };

class Compendium extends Panel {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["compendium-directory", "directory"],
    window: { frame: true, resizable: true, icon: "fa-solid fa-book-atlas" },
    position: { width: 300, height: 560, left: 8, top: 150 },
  };

  get collection(): Data {
    return this.options.collection;
  }

  draw(): Child[] {
    const { collection: pack } = this;
    const bringIn = (id: string) =>
      game.collections.get(pack.documentName).importFromCompendium(pack, id, {}, { renderSheet: true });
    const row = (entry: Data) =>
      entryRow(pack.documentName, entry, () => [game.user.isGM && ["Import", () => bringIn(entry._id)]]);
    return [h("ol", { class: "directory-list" }, tree(pack.index.contents, pack.folders.contents, row))];
  }
}

/** The manifest's `packFolders` as flat folders, each with the packs that it lists. */
function flatten(folders: Data[] = [], parent: string | null = null): Data[] {
  return folders.flatMap(({ name, packs = [], folders: inner }, sort) => [
    { _id: `${parent}/${name}`, name: label(name), folder: parent, sort, packs },
    ...flatten(inner, `${parent}/${name}`),
  ]);
}

export class CompendiumDirectory extends Panel {
  static override DEFAULT_OPTIONS: Data = {
    id: "compendium",
    slot: "sidebar-content",
    classes: ["sidebar-tab", "directory"],
  };
  readonly #windows = new Map<Data, Compendium>();

  openPack(pack: Data): Promise<unknown> {
    const app =
      this.#windows.get(pack) ?? new Compendium({ collection: pack, window: { title: pack.title } });
    this.#windows.set(pack, app);
    return app.render({ force: true });
  }

  draw(): Child[] {
    const folders = flatten(game.system.packFolders);
    const entries = game.packs
      .filter((pack: Data) => pack.visible)
      .map((pack: Data) => ({
        pack,
        name: pack.title,
        folder: folders.find(({ packs }) => packs.includes(pack.metadata.name))?._id,
      }));
    const row = ({ pack }: Data) =>
      h(
        "li",
        { class: "directory-item entry compendium", "data-pack": pack.collection },
        icon(ICONS[pack.documentName] ?? "book"),
        h(
          "a",
          { class: "entry-name", role: "button", tabindex: 0, onclick: () => this.openPack(pack) },
          pack.title,
        ),
        h("small", {}, String(pack.index.size)),
      );
    return [
      entries.length
        ? h("ol", { class: "directory-list" }, tree(entries, folders, row))
        : emptyNote("This system has no compendiums."),
    ];
  }
}
