// What a Personal Skills actor's sheet shows, as the data that sheet.ts hands to its template.
import { typeOf } from "../../../core/foundry/documents.ts";
import { byName, listed, plainText, signed, t, term } from "../../../core/foundry/language.ts";
import { itemsOf, type ItemOf } from "../../../core/items/model.ts";
import { detailOf, familyOf } from "../../../core/ledger/rules/counter-kinds.ts";
import { countIn } from "../../../core/ledger/rules/tally.ts";
import type { Modifier } from "../../../core/modifiers/rules/gather.ts";
import { breakdown, sourceName, type Breakdown } from "../../../core/modifiers/words.ts";
import { settings } from "../../../core/settings.ts";
import { pipsView } from "../../../core/sheets/pips.ts";
import { rollChips } from "../rolls/lines.ts";
import { advantagesIn, SKILL_DEFAULTS, skillModifiers } from "../rolls/prepare.ts";
import { CATEGORIES, MARKS_TO_UNLOCK } from "../rules/categories.ts";
import { MINORS_PER_MAJOR } from "../rules/conditions.ts";
import { INITIATIVE_DICE } from "../rules/initiative.ts";
import { pursuitState } from "../rules/ledger.ts";
import { MOST_LEGEND_DICE } from "../rules/roll.ts";
import type { Character } from "./model.ts";

const row = ({ id, name, img }: Item): object => ({ id, name, img });

type RollBreakdown = (item: ItemOf<"skill" | "trick">) => Breakdown | undefined;

/** Explains a plain roll of any skill or Trick that has Advantages or Disadvantages. It reads the modifiers only once. */
function rollBreakdowns(actor: Character): RollBreakdown {
  const [carried, { majors }] = [skillModifiers(actor), actor.system];
  return (item) => {
    const choices = { ...SKILL_DEFAULTS, [typeOf(item)]: item.id };
    const sources = advantagesIn(actor, choices, { kind: "skill" }, carried);
    const lines = rollChips({ sources, majors, skilled: true }, false).map(({ text }) => text);
    return lines.length ? breakdown(item.name, lines) : undefined;
  };
}

function initiativeBreakdown({ system: { figures } }: Character): Breakdown {
  const { initiative, majors } = figures;
  const lineText = ({ source, value }: Modifier): string => `${sourceName(source)} ${signed(value)}`;
  return breakdown(`${t("Label.initiative")}: ${INITIATIVE_DICE.roll}d6 ${signed(initiative.total)}`, [
    ...initiative.lines.map(lineText),
    ...(majors.lines.length
      ? [`${t("Sheet.halvings", { count: majors.total })}: ${majors.lines.map(lineText).join(", ")}`]
      : []),
  ]);
}

/**
 * The skills by Category, with each Category's marks (P10, P11). One that this release does not know still gets a
 * group.
 */
function categoriesView(actor: Character, why: RollBreakdown): { unlocked: boolean; skills: object[] }[] {
  const skills = itemsOf(actor, "skill");
  return [...new Set([...CATEGORIES, ...skills.map(({ system }) => system.category)])]
    .map((id) => {
      const name = term("Category", id);
      const marks = actor.system.marksIn(id);
      return {
        id,
        name,
        unlocked: actor.system.hasUnlocked(id),
        marks,
        pips: pipsView(`progress:${id}`, t("Sheet.marksIn", { name }), marks, MARKS_TO_UNLOCK),
        skills: skills
          .filter(({ system }) => system.category === id)
          .map((skill) => ({ ...row(skill), why: why(skill) })),
      };
    })
    .sort(byName);
}

function penaltyText({ system }: ItemOf<"condition">): string {
  if (system.isMajor) return t("Sheet.majorEffect");
  const categories = listed(system.categories.map((id) => term("Category", id)));
  return categories ? `${t("Net.disadvantage")}: ${categories}` : t("Net.disadvantage");
}

export const pursuitText = (actor: Character): string =>
  t(`Pursuit.${pursuitState(actor.system.folded.tally, settings.session.get())}`);

export function characterView(actor: Character): object {
  const { system } = actor;
  const why = rollBreakdowns(actor);
  const categories = categoriesView(actor, why);
  const stories = Object.entries(system.folded.tally.counters).filter(
    ([counter, held]) => familyOf(counter) === "story" && held > 0,
  );
  return {
    legendDice:
      system.isLegend &&
      pipsView("legendDice", t("Counter.legendDice"), system.legendDice.value, MOST_LEGEND_DICE),
    stories: stories.map(([counter, held]) => ({ counter, text: detailOf(counter), to: held - 1 })),
    conditions: itemsOf(actor, "condition").map((item) => ({
      ...row(item),
      major: item.system.isMajor,
      active: item.system.active,
      penalty: penaltyText(item),
      recovery: item.system.howToRecover,
    })),
    unmerged: system.minors.length >= MINORS_PER_MAJOR,
    blank: system.isLegend && !actor.items.size,
    unlocked: categories.filter(({ unlocked }) => unlocked),
    locked: categories.filter(({ unlocked }) => !unlocked),
    tricks: itemsOf(actor, "trick").map((item) => {
      const { uses, description } = item.system;
      const left = system.usesLeft(item);
      return {
        ...row(item),
        why: why(item),
        text: plainText(description),
        uses,
        used: countIn(system.folded.tally, `used:${item.id}`),
        left: left !== null && t("Sheet.usesLeft", { left, uses }),
      };
    }),
    flaws: itemsOf(actor, "flaw").map((item) => ({ ...row(item), text: plainText(item.system.description) })),
    pursuit: pursuitText(actor),
    initiativeWhy: initiativeBreakdown(actor),
  };
}
