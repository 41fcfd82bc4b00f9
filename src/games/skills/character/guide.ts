// The dialog that walks a new character through name, Categories, skills, Trick, Flaws and Goal. It opens when a user
// creates one, and from a blank sheet.
import { portraitsOf } from "../../../core/actors/portraits.ts";
import type { ActorLike } from "../../../core/actors/rights.ts";
import { field, select } from "../../../core/forms/common-fields.ts";
import { byLabel, sortedOptions, type Fields, type Option } from "../../../core/forms/fields.ts";
import { ask } from "../../../core/forms/form.ts";
import type { Question } from "../../../core/forms/question.ts";
import { searched } from "../../../core/forms/search.ts";
import { typeOf } from "../../../core/foundry/documents.ts";
import { plainText, t, term } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { suggestedItems } from "../../../core/items/library.ts";
import type { ItemOf, ItemTypeId } from "../../../core/items/model.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { CATEGORIES, OPEN_CATEGORIES, SUGGESTED_START } from "../rules/categories.ts";
import {
  buildCharacter,
  chosenItems,
  chosenSkills,
  openCategories,
  type GuideChoices,
} from "./guide-choices.ts";
import { ownedCharacter } from "./model.ts";

const STEPS = ["name", "categories", "skills", "trick", "flaws", "goal"] as const;

interface Library {
  skills: ItemOf<"skill">[];
  tricks: ItemOf<"trick">[];
  flaws: ItemOf<"flaw">[];
  portraits: string[];
}

const described = (items: readonly ItemOf<ItemTypeId>[], group?: string): Option[] =>
  byLabel(
    items.map(({ uuid, name, system }) => ({
      value: uuid,
      label: name,
      hint: plainText(system.description),
      group,
    })),
  );

/** Under their Categories: first those that the character has chosen, then the other open ones. */
function trickOptions(guide: GuideChoices, tricks: Library["tricks"]): Option[] {
  const used = sortedOptions("Category", tricks.map(({ system }) => system.category).filter(Boolean));
  return [...new Set([...openCategories(guide), "", ...used.map(({ value }) => value)])].flatMap((id) =>
    described(
      tricks.filter(({ system }) => system.category === id),
      id ? term("Category", id) : t("Guide.anyCategory"),
    ),
  );
}

const writtenFields = (type: "trick" | "flaw"): Fields => [
  field("text", `${type}Name`, { label: t("Field.name") }),
  field("textarea", `${type}Text`, { label: t("Sheet.description") }),
];

const PAGES: Record<(typeof STEPS)[number], (guide: GuideChoices, library: Library) => Fields> = {
  name: ({ portrait }, { portraits }) => [
    field("text", "name"),
    field("text", "concept"),
    field("portrait", "portrait", {
      options: withoutBlanks([...new Set([...portraits, portrait])]).map((value, index) => ({
        value,
        label: t("Guide.portrait", { number: index + 1 }),
      })),
    }),
  ],
  categories: () => [
    field("checks", "categories", {
      options: sortedOptions(
        "Category",
        CATEGORIES.filter((id) => !OPEN_CATEGORIES.includes(id)),
      ),
    }),
  ],
  skills: (guide, { skills }) =>
    searched(
      guide,
      openCategories(guide).map((id) => {
        const options = skills
          .filter(({ system }) => system.category === id)
          .map(({ uuid, name }) => ({ value: uuid, label: name }));
        return field("checks", `in ${id}`, {
          label: t(`Category.${id}`),
          options: byLabel(options),
          isHeaded: true,
        });
      }),
    ),
  trick: (guide, { tricks }) => [
    field("checkbox", "isOwnTrick"),
    ...(guide.isOwnTrick
      ? [
          ...writtenFields("trick"),
          select("trickCategory", sortedOptions("Category", CATEGORIES, "–"), { label: t("Field.category") }),
        ]
      : searched(guide, [field("radios", "trick", { options: trickOptions(guide, tricks) })])),
  ],
  flaws: (guide, { flaws }) => [
    field("checkbox", "hasOwnFlaw"),
    ...(guide.hasOwnFlaw ? writtenFields("flaw") : []),
    ...searched(guide, [field("checks", "flaws", { options: described(flaws) })]),
  ],
  goal: () => [field("text", "goal", { label: t("Sheet.goal") })],
};

/** Words with no name would be lost, so their step cannot be left for the next. */
function requireNamed(guide: GuideChoices): void {
  const step = STEPS[guide.step];
  if (step === "trick" && guide.isOwnTrick && guide.trickText.trim() && !guide.trickName.trim())
    throw new Refusal("noName");
  if (step === "flaws" && guide.hasOwnFlaw && guide.flawText.trim() && !guide.flawName.trim())
    throw new Refusal("noName");
}

/** The numbers of choices that it names are suggestions, and none is enforced (P11). */
export async function guideCharacter(who: ActorLike): Promise<Actor | null> {
  const actor = ownedCharacter(who);
  const [skills, tricks, flaws] = await Promise.all([
    suggestedItems("skill"),
    suggestedItems("trick"),
    suggestedItems("flaw"),
  ]);
  const library = { skills, tricks, flaws, portraits: [...portraitsOf(typeOf(actor)), actor.img ?? ""] };
  const offered = [...skills, ...tricks, ...flaws];
  const question: Question<GuideChoices> = {
    title: t("Guide.title"),
    game: "skills",
    width: 620,
    focus: "name",
    guardsEntries: true,
    refresh: () => void ownedCharacter(actor),
    skip: t("Guide.skip"),
    intro: ({ step }) =>
      `${t("Guide.step", { step: step + 1, steps: STEPS.length })} ${t(`Guide.${STEPS[step]}`, SUGGESTED_START)}`,
    confirm: ({ step }) => t(step < STEPS.length - 1 ? "Dialog.next" : "Guide.finish"),
    fields: (guide) => PAGES[STEPS[guide.step] ?? "name"](guide, library),
    preview(guide) {
      requireNamed(guide);
      const counts = {
        categories: guide.categories.length,
        skills: chosenSkills(guide).length,
        flaws: chosenItems(guide, flaws).filter(({ type }) => type === "flaw").length,
      };
      return guide.step ? { lines: [t("Guide.chosen", counts)] } : {};
    },
    step(guide, by) {
      if (!STEPS[guide.step + by]) return false;
      Object.assign(guide, { step: guide.step + by, search: "" });
      return true;
    },
  };
  const opened: GuideChoices = {
    step: 0,
    search: "",
    name: actor.name,
    concept: actor.system.concept,
    portrait: actor.img ?? "",
    categories: [],
    isOwnTrick: false,
    trick: "",
    trickName: "",
    trickText: "",
    trickCategory: "",
    hasOwnFlaw: false,
    flaws: [],
    flawName: "",
    flawText: "",
    goal: actor.system.goal,
  };
  const guide = await ask(question, opened);
  if (!guide) return null;
  await buildCharacter(actor, guide, opened, chosenItems(guide, offered));
  return actor;
}
