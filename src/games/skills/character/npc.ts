// The command that makes NPCs from lines of text: from the Actors directory, the GM's desk or a macro.
import { ownActors } from "../../../core/actors/at-hand.ts";
import { askUnlessSkipped, type Asking } from "../../../core/forms/choose.ts";
import { field, select } from "../../../core/forms/common-fields.ts";
import { sortedOptions } from "../../../core/forms/fields.ts";
import type { Question } from "../../../core/forms/question.ts";
import { elementId } from "../../../core/foundry/applications.ts";
import { create, storedDataOf } from "../../../core/foundry/documents.ts";
import { listed, t, term } from "../../../core/foundry/language.ts";
import { Refusal, unlessRefused } from "../../../core/foundry/refusal.ts";
import { suggestedItems } from "../../../core/items/library.ts";
import { itemsOf, type ItemOf } from "../../../core/items/model.ts";
import { isPlainObject, normalisedName } from "../../../core/rules/common.ts";
import { InputError } from "../../../core/rules/input.ts";
import { categoryNamed } from "../rolls/prepare.ts";
import { CATEGORIES } from "../rules/categories.ts";
import { NPC_LIMITS, readNpcs, type NpcText } from "../rules/npc-text.ts";

export interface NpcOptions extends Asking {
  /** The Categories of skills that are in no compendium, by their names. */
  categories?: Record<string, string>;
}

/** The text, and under `fieldFor` each unknown skill its Category. */
type Choices = { lines: string } & Record<string, string>;

const fieldFor = (skill: string): string => elementId("category", normalisedName(skill));

/** The skills that need no asking about, by their normalised names. */
type Known = ReadonlyMap<string, ItemOf<"skill">>;

function requireNpcs(text: unknown, known: Known): NpcText[] {
  if (typeof text !== "string" || text.length > NPC_LIMITS.text)
    throw new Refusal("text", { field: t("Field.lines"), most: NPC_LIMITS.text });
  const spellings = [...known.values()].map(({ name }) => name);
  const npcs = readNpcs(text, spellings);
  const isTooLong = ({ name, skills }: NpcText): boolean =>
    skills.length > NPC_LIMITS.skills || [name, ...skills].some(({ length }) => length > NPC_LIMITS.name);
  if (npcs.length > NPC_LIMITS.npcs || npcs.some(isTooLong)) throw new Refusal("npcLimits", NPC_LIMITS);
  return npcs;
}

const categoryOf = (skill: string, chosen: Choices, known: Known): string =>
  known.get(normalisedName(skill))?.system.category ?? chosen[fieldFor(skill)] ?? "";

function unknownIn(npcs: readonly NpcText[], known: Known): string[] {
  const skills = npcs.flatMap((npc) => npc.skills).filter((skill) => !known.has(normalisedName(skill)));
  return [...new Map(skills.map((skill) => [fieldFor(skill), skill])).values()];
}

const npcQuestion = (known: Known): Question<Choices> => ({
  title: t("Npc.title"),
  game: "skills",
  page: "categories",
  focus: "lines",
  confirm: () => t("Npc.create"),
  fields: (chosen) => [
    field("textarea", "lines", {
      isLine: true,
      placeholder: t("Npc.example"),
      hint: t("Npc.hint", NPC_LIMITS),
    }),
    ...unknownIn(unlessRefused(() => requireNpcs(chosen.lines, known)) ?? [], known).map((skill) =>
      select(fieldFor(skill), sortedOptions("Category", CATEGORIES, "–"), {
        label: t("Npc.categoryOf", { skill }),
        value: categoryOf(skill, chosen, known),
      }),
    ),
  ],
  preview: (chosen) => ({
    lists: requireNpcs(chosen.lines, known).map(({ name, skills }) => ({
      title: name || "?",
      items: skills.map((skill) => `${skill} (${term("Category", categoryOf(skill, chosen, known) || "?")})`),
    })),
  }),
  check(chosen) {
    const npcs = requireNpcs(chosen.lines, known);
    if (!npcs.length || npcs.some(({ name }) => !name))
      throw new Refusal("npcName", { example: t("Npc.example") });
    const open = unknownIn(npcs, known).filter((skill) => !categoryOf(skill, chosen, known));
    if (open.length) throw new Refusal("npcCategory", { skills: listed(open) });
  },
});

/** A macro's Categories, under the names of the dialog's fields. */
function categoryChoices(given: unknown): Record<string, string> {
  if (!isPlainObject(given)) throw new InputError("categories", "an object of Categories by skill", given);
  return Object.fromEntries(
    Object.entries(given).map(([skill, name]) => [fieldFor(skill), categoryNamed(String(name))]),
  );
}

/** Resolves to the new NPCs, one for each line, or to null if the dialog is closed. */
export async function createNpc(text = "", options: NpcOptions = {}): Promise<Actor[] | null> {
  if (!game.user.can("ACTOR_CREATE")) throw new Refusal("mayNotCreateNpc");
  const library = await suggestedItems("skill");
  // A skill that someone has already is known too, so that a GM is asked about it only once.
  const held = ownActors("skills").flatMap((actor) => itemsOf(actor, "skill"));
  const known = new Map([...held, ...library].map((item) => [normalisedName(item.name), item]));
  const values = { ...categoryChoices(options.categories ?? {}), lines: text };
  // What is no text at all cannot be shown in the dialog.
  if (typeof text !== "string") requireNpcs(text, known);
  const chosen = await askUnlessSkipped(npcQuestion(known), values, options);
  if (!chosen) return null;

  const made: Actor[] = [];
  for (const { name, skills } of requireNpcs(chosen.lines, known)) {
    const items = skills.map((skill, index) => {
      const model = library.findLast((item) => item.name === skill);
      const data = model
        ? storedDataOf(model)
        : { name: skill, type: "skill", system: { category: categoryOf(skill, chosen, known) } };
      return { ...data, _id: foundry.utils.randomID(), folder: null, sort: (index + 1) * 100_000 };
    });
    const actor = await create("Actor", { name, type: "npc", items });
    if (!actor) throw new Refusal("notSaved");
    made.push(actor);
  }
  return made;
}
