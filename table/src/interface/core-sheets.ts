/** The sheets that Foundry itself provides: journal entries, macros and effects. */
import { ask, formGroup } from "../applications/dialog.ts";
import { DocumentSheetV2 } from "../applications/document-sheet.ts";
import { button, h, withHTML } from "../core/dom.ts";
import { enrichHTML } from "../core/enrich.ts";
import type { Data } from "../core/loose.ts";
import { bySort } from "../core/utils.ts";
import { emptyNote, refill } from "./panel.ts";

class DrawnSheet extends DocumentSheetV2 {
  override _replaceHTML(children: HTMLElement[], content: HTMLElement): void {
    const scrolled = content.querySelector("nav")?.scrollTop ?? 0;
    refill(content, children);
    content.querySelector("nav")?.scrollTo(0, scrolled);
  }

  override _toggleDisabled(): void {}
}

export class JournalEntrySheet extends DrawnSheet {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet", "journal-entry"],
    window: { resizable: true, icon: "fa-solid fa-book-open" },
    position: { width: 720, height: 620 },
  };

  override async _renderHTML(_context: Data, { pageId = this.pageId }: Data): Promise<unknown[]> {
    const pages: Data[] = this.document.pages.contents.sort(bySort);
    const page = this.document.pages.get(pageId) ?? pages[0];
    this.pageId = page?.id;
    const link = ({ id, name }: Data) =>
      button(name, () => this.render({ pageId: id }), { "aria-current": id === page.id && "page" });
    const write = (text: string, target?: Data) =>
      button(text, () => this.write(target), { class: "journal-edit" });
    const nav = h(
      "nav",
      { "aria-label": "Pages" },
      pages.map(link),
      this.isEditable && [write("Add Page"), page && write("Edit Page", page)],
    );
    if (!page) return [nav, emptyNote("This entry has no pages.")];
    const html = await enrichHTML(page.text.content, { secrets: page.isOwner, relativeTo: page });
    const text = withHTML(h("section", { class: "journal-page-content" }), html);
    const attributes = { class: "journal-entry-page text", "data-page-id": page.id, tabindex: 0 };
    return [nav, h("article", attributes, page.title.show && h("h2", {}, page.name), text)];
  }

  private async write(page?: Data): Promise<void> {
    const changes = await ask(
      "Journal page",
      "Save",
      formGroup("Name", h("input", { type: "text", name: "name", value: page?.name ?? "New page" })),
      formGroup("HTML", h("textarea", { name: "text.content", rows: 10 }, page?.text.content)),
    );
    if (changes)
      await (page
        ? page.update(changes)
        : this.document.createEmbeddedDocuments("JournalEntryPage", [changes]));
  }
}

export class MacroConfig extends DrawnSheet {
  static override DEFAULT_OPTIONS: Data = {
    window: { resizable: true, icon: "fa-solid fa-code", contentClasses: ["standard-form"] },
    position: { width: 560 },
    form: { submitOnChange: true },
    actions: {
      execute(this: MacroConfig) {
        return this.document.execute();
      },
    },
  };

  override _renderHTML(): HTMLElement[] {
    const readonly = !this.isEditable;
    return [
      formGroup("Name", h("input", { type: "text", name: "name", value: this.document.name, readonly })),
      h(
        "textarea",
        { name: "command", rows: 12, class: "macro-command", "aria-label": "Command", readonly },
        this.document.command,
      ),
      h("button", { type: "button", "data-action": "execute" }, "Execute Macro"),
    ];
  }
}

export class ActiveEffectConfig extends DrawnSheet {
  static override DEFAULT_OPTIONS: Data = {
    window: { icon: "fa-solid fa-person-rays", contentClasses: ["standard-form"] },
    position: { width: 420 },
    form: { closeOnSubmit: true },
  };

  override _renderHTML(): HTMLElement[] {
    const { name, description, disabled: checked } = this.document;
    const disabled = !this.isEditable;
    return [
      formGroup("Name", h("input", { type: "text", name: "name", value: name, disabled })),
      formGroup("Description", h("textarea", { name: "description", rows: 4, disabled }, description)),
      formGroup("Suspended", h("input", { type: "checkbox", name: "disabled", checked, disabled })),
      h("button", { type: "submit", disabled }, "Save Effect"),
    ];
  }
}
