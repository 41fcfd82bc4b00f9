// What the guide has been told, and how that is written on the character: as one change, which can be undone.
import { withPortrait } from "../../../core/actors/portraits.ts";
import { storedDataOf } from "../../../core/foundry/documents.ts";
import { inertHtml } from "../../../core/foundry/language.ts";
import { findItem, type ItemOf, type ItemTypeId } from "../../../core/items/model.ts";
import { freshSlot } from "../../../core/ledger/hand-edits.ts";
import { toCreate, toEdit, type NewItem } from "../../../core/ledger/plans.ts";
import { recordChange } from "../../../core/ledger/receipts.ts";
import { add } from "../../../core/ledger/rules/receipt.ts";
import { normalisedName, withoutBlanks } from "../../../core/rules/common.ts";
import { MARKS_TO_UNLOCK, OPEN_CATEGORIES } from "../rules/categories.ts";
import { ownedCharacter, type Character } from "./model.ts";

export interface GuideChoices {
  step: number;
  search: string;
  name: string;
  concept: string;
  portrait: string;
  categories: string[];
  /** The Trick is written on the spot, in place of `trick`. */
  isOwnTrick: boolean;
  trick: string;
  trickName: string;
  trickText: string;
  trickCategory: string;
  /** A Flaw is written on the spot, besides `flaws`. */
  hasOwnFlaw: boolean;
  flaws: string[];
  flawName: string;
  flawText: string;
  goal: string;
  /** The skills ticked, under `in <category>`. */
  [skills: `in ${string}`]: string[];
}

export const openCategories = ({ categories }: GuideChoices): string[] => [...categories, ...OPEN_CATEGORIES];

export const chosenSkills = (guide: GuideChoices): string[] =>
  openCategories(guide).flatMap((category) => guide[`in ${category}`] ?? []);

type Gift = NewItem & { type: ItemTypeId };

function written(type: ItemTypeId, name: string, text: string, more = {}): Gift | null {
  const paragraphs = withoutBlanks(text.split("\n").map((line) => line.trim()));
  const description = paragraphs.map((line) => `<p>${inertHtml(line)}</p>`).join("");
  return name.trim() ? { type, name: name.trim(), system: { description, ...more } } : null;
}

/** The Items that the choices come to, each name once. What was written comes first, so that it is the one kept. */
export function chosenItems(guide: GuideChoices, offered: readonly ItemOf<ItemTypeId>[]): Gift[] {
  const uuids = [...chosenSkills(guide), !guide.isOwnTrick && guide.trick, ...guide.flaws];
  const items = withoutBlanks([
    guide.isOwnTrick && written("trick", guide.trickName, guide.trickText, { category: guide.trickCategory }),
    guide.hasOwnFlaw && written("flaw", guide.flawName, guide.flawText),
    ...offered
      .filter(({ uuid }) => uuids.includes(uuid))
      .map((item) => ({ ...storedDataOf(item), folder: null }) as Gift),
  ]);
  const keyOf = ({ type, name }: Gift): string => `${type} ${normalisedName(name)}`;
  return items.filter((item, index) => items.findIndex((other) => keyOf(other) === keyOf(item)) === index);
}

/** `opened` is what the guide began with. A field that it left alone keeps whatever was typed on the sheet meanwhile. */
export async function buildCharacter(
  who: Character,
  guide: GuideChoices,
  opened: GuideChoices,
  items: readonly Gift[],
): Promise<void> {
  const slot = freshSlot("guide");
  const name = guide.name.trim() || opened.name;
  const { concept, goal, portrait } = guide;
  await recordChange(who, slot, () => {
    const actor = ownedCharacter(who);
    const fields = {
      ...(name !== opened.name && { name, "prototypeToken.name": name }),
      ...(concept !== opened.concept && { "system.concept": concept }),
      ...(goal !== opened.goal && { "system.goal": goal }),
      ...(portrait !== opened.portrait && withPortrait(actor, portrait)),
    };
    const changes = guide.categories
      .filter((id) => actor.system.marksIn(id) < MARKS_TO_UNLOCK)
      .map((id) => add(`progress:${id}`, MARKS_TO_UNLOCK - actor.system.marksIn(id)));
    const create = items
      .filter((item) => !findItem(actor, item.type, item.name))
      .map((item, index) => toCreate(item, `${slot} ${index}`));
    const edit = Object.keys(fields).length ? [toEdit(actor, fields)] : [];
    if (!changes.length && !create.length && !edit.length) return null;
    // As with a hand edit, what a character starts with is no gain of this game session.
    return { label: { key: "guide" }, hand: true, changes, plan: { create, edit } };
  });
}
