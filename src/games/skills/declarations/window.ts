// The window in which anyone at the table looks up what has been established (P5).
import { ownActors } from "../../../core/actors/at-hand.ts";
import { runOrRaise } from "../../../core/forms/errands.ts";
import { finds } from "../../../core/forms/search.ts";
import { keepsTyping } from "../../../core/forms/typing.ts";
import { followWorld } from "../../../core/forms/world.ts";
import {
  closestTo,
  templateParts,
  WindowBase,
  type RenderOptions,
} from "../../../core/foundry/applications.ts";
import { byAlphabet, t } from "../../../core/foundry/language.ts";
import { attempt } from "../../../core/foundry/refusal.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { plays } from "../../../core/settings.ts";
import { placeInDirectory, sidebarButton } from "../../../core/sheets/sidebar.ts";
import { declare, rewriteDeclaration } from "./commands.ts";
import { allDeclarations, mayChange, type HeldDeclaration } from "./store.ts";
import { declarationSource, declarationText } from "./words.ts";

const rowOf = (one: HeldDeclaration): object => ({
  id: one.id,
  person: one.person,
  text: one.text,
  name: declarationText(one),
  source: declarationSource(one),
  tags: withoutBlanks([one.secret && t("Declare.private"), one.overturned && t("Declare.overturned")]),
  mayChange: mayChange(one),
});

/** Facts are listed newest first, and people by name. */
function declarationsView(search: string): object {
  const all = allDeclarations();
  const found = all.filter((one) => finds(search, `${declarationText(one)} ${one.by} ${one.skill}`));
  const people = found.filter(({ person }) => person).sort((a, b) => byAlphabet(a.person, b.person));
  return {
    search,
    mayAdd: game.user.isGM || ownActors("skills").length > 0,
    empty: t(all.length ? "Declare.noneFound" : "Declare.noneYet"),
    sections: [
      {
        title: t("Declare.facts"),
        rows: found
          .filter(({ person }) => !person)
          .toReversed()
          .map(rowOf),
      },
      { title: t("Declare.people"), rows: people.map(rowOf) },
    ].filter(({ rows }) => rows.length),
  };
}

class Declarations extends keepsTyping(WindowBase) {
  static override DEFAULT_OPTIONS = {
    id: "legend-and-edge-declarations",
    classes: ["le", "le-window", "le-skills", "le-declarations"],
    window: { title: "LE.Declare.list", resizable: true },
    position: { width: 440, height: 480 },
    actions: {
      write: (_event: Event, { dataset: { id } }: HTMLElement) =>
        attempt(() => runOrRaise(`declaration ${id}`, () => (id ? rewriteDeclaration(id) : declare()))),
    },
  };

  static override PARTS = templateParts({ list: "games/skills/declarations/list" });

  #search = "";
  #stop?: () => void;

  protected override async _prepareContext(): Promise<object> {
    return { ...declarationsView(this.#search), sheet: this.id };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const redraw = (): void => void (this.rendered && attempt(() => this.render()));
    this.#stop = followWorld(redraw);
    this.element.addEventListener("input", (event) => {
      this.#search = closestTo<HTMLInputElement>(event, "input")?.value ?? "";
      redraw();
    });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#search = "";
    this.#stop?.();
  }
}

let list: Declarations | undefined;

export async function openDeclarations(): Promise<void> {
  list ??= new Declarations();
  await list.render({ force: true });
}

/** The list is offered where a table keeps its other notes. */
export function onRenderJournals(_app: unknown, element: HTMLElement): void {
  const buttons = plays("skills") ? [sidebarButton(t("Declare.list"), openDeclarations)] : [];
  placeInDirectory(element, buttons);
}
