// The Twist ideas of this world: the compendium's, and the GM's own Items. A Twist's card offers them to the GM.
import { requireGm } from "../../../core/actors/rights.ts";
import { redrawAll } from "../../../core/cards/draw.ts";
import { showSheet } from "../../../core/foundry/applications.ts";
import { onDocuments } from "../../../core/foundry/document-hooks.ts";
import { create, storedDataOf } from "../../../core/foundry/documents.ts";
import { listen } from "../../../core/foundry/hooks.ts";
import { inQueue } from "../../../core/foundry/queue.ts";
import { attempt, Refusal } from "../../../core/foundry/refusal.ts";
import { packContents } from "../../../core/items/library.ts";
import { isItem, type ItemOf } from "../../../core/items/model.ts";
import { pickIdeas, type IdeaSet, type IdeasWanted, type TwistIdea } from "../rules/twist-ideas.ts";

type Twists = ItemOf<"twists">;

/** Cards are drawn at once, and Foundry forgets a compendium's documents, so they are kept here. */
let shipped: Twists[] = [];

const onlyTwists = (documents: readonly unknown[]): Twists[] =>
  documents.filter((item): item is Twists => item instanceof Item && isItem(item, "twists"));

async function loadShipped(): Promise<void> {
  shipped = onlyTwists(await packContents("twists"));
  redrawAll();
}

/** The world's Item that takes the place of the compendium's. */
const replacementFor = ({ category, language }: Pick<IdeaSet, "category" | "language">): Twists | undefined =>
  onlyTwists(game.items.contents).find(
    ({ system }) =>
      system.replaces && system.category === category && ["", language].includes(system.language),
  );

/** One idea of each kind, in the user's language. A player gets none. */
export function twistIdeas(wanted: IdeasWanted): TwistIdea[] {
  if (!game.user.isGM) return [];
  const items = [
    ...shipped.filter(({ system }) => !replacementFor(system)),
    ...onlyTwists(game.items.contents),
  ];
  const sets = items.map(({ system }) => system);
  return pickIdeas(sets, game.i18n.lang, wanted);
}

/** Opens the world's copy of a Category's ideas, and makes it first if there is none. */
export function editTwistIdeas(category: string): Promise<void> {
  return inQueue("twist ideas", async () => {
    requireGm();
    if (!shipped.length) await loadShipped();
    const shippedIn = (language: string): Twists | undefined =>
      shipped.find(({ system }) => system.category === category && system.language === language);
    const original = shippedIn(game.i18n.lang) ?? shippedIn("en");
    if (!original) throw new Refusal("noTwistIdeas");
    const { name, type, img, system } = storedDataOf(original);
    await showSheet(replacementFor(original.system) ?? (await create("Item", { name, type, img, system })));
  });
}

/** Keeps a GM's cards up to date with the ideas. */
export function followTwistIdeas(): void {
  listen("ready", () => attempt(() => game.user.isGM && loadShipped()));
  onDocuments<Item>(["Item"], ({ document: item }) => {
    if (game.user.isGM && isItem(item, "twists")) void attempt(item.pack ? loadShipped : redrawAll);
  });
}
