// Works out what a spell's choices come to, for the dialog's preview and for the roll alike (M2, M4).
import { someone } from "../../../../core/actors/rights.ts";
import type { Facts } from "../../../../core/cards/card.ts";
import { plainText, term } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import type { Change } from "../../../../core/ledger/rules/receipt.ts";
import { storedRule } from "../../../../core/modifiers/rules/gather.ts";
import { using } from "../../../../core/modifiers/rules/vocabulary.ts";
import { oneOf, wholeNumber } from "../../../../core/rules/input.ts";
import { requireAction } from "../../combat/actions.ts";
import { requireNeed } from "../../healing/wounds.ts";
import { healingThreshold } from "../../rules/healing.ts";
import { attributeWord, spellDomain } from "../../rules/modifiers.ts";
import { specialtyFor } from "../../rules/pool.ts";
import { ATTRIBUTES, SPECIAL_ATTRIBUTES } from "../../rules/tables.ts";
import { edgeEarnedBy } from "../../rules/weapons.ts";
import type { Runner } from "../../runner/model.ts";
import type { TestForm } from "../../tests/dialog.ts";
import type { TestChoices, TestContext } from "../../tests/prepare.ts";
import { isVehicle } from "../../vehicles/ties.ts";
import { withAction, type DrainChoices, type DrainingRoll } from "../../drain/post.ts";
import { factsAgainstSpell } from "../rules/spell-procedure.ts";
import {
  adjustedDrain,
  isAttack,
  isResisted,
  isSustained,
  MOST_ADJUSTMENTS,
  OBJECTS,
  radiusOf,
  spellDamage,
  type Adjusted,
  type Spell,
} from "../rules/spells.ts";
import { magicalRating } from "../rules/traditions.ts";
import type { Aimed } from "./area.ts";
import { isForCasting, type SpellItem } from "./model.ts";
import { hiddenIn, requireSubjects } from "./subjects.ts";

export interface SpellChoices extends Adjusted, DrainChoices {
  /** One of `OBJECTS`, in place of any target. */
  object: string;
  /** The attribute that it raises. */
  raise: string;
  /** The most net hits to use, where each adds Drain; 0 for all. */
  mostHits: number;
  /** Heals wounds that magic has been tried on. */
  anyway: boolean;
}

export type SpellForm = TestForm & SpellChoices & Aimed;

export const CAST = "castSpell";
const MOST_MEANING = 500;
export const RAISABLE = ATTRIBUTES.filter((id) => !SPECIAL_ATTRIBUTES.includes(id));

/** Sorcery + Magic, with a specialisation in casting or in the spell's category. */
export function castingPool(
  { system }: Runner,
  { category }: SpellItem["system"],
): Pick<TestChoices, "test" | "specialty"> {
  const names = ["Spellcasting", "Spruchzauberei", category, term("SpellCategory", category)];
  return { test: "sorcery", specialty: specialtyFor(system.skills.sorcery, names) };
}

export const castingContext = ({ id, system: { category, test } }: SpellItem): TestContext => ({
  domains: ["spell", spellDomain(category)],
  facts: [using(id)],
  targets: test === "threshold" || test === "healing" ? ["threshold"] : [],
});

function adjustmentsOf({ name, system }: SpellItem, form: SpellForm): Adjusted {
  const amp = wholeNumber("amp", form.amp, 0, MOST_ADJUSTMENTS);
  const enlargements = wholeNumber("enlargements", form.enlargements, 0, MOST_ADJUSTMENTS);
  if (amp && !isAttack(system)) throw new Refusal("noAmp", { spell: name });
  if (enlargements && system.range !== "area") throw new Refusal("noArea", { spell: name });
  return { amp, enlargements };
}

/** The spell with all that the caster has chosen for it. */
function asCast(
  { name, img, system }: SpellItem,
  form: SpellForm,
  adjusted: Adjusted,
): Facts<"spell">["spell"] {
  // Only a spell that is sustained can give modifiers, so no other's card may promise them.
  const lasts = isSustained(system);
  const raised = system.raises && lasts ? oneOf("raise", form.raise, RAISABLE) : "";
  const rules = [
    ...(system.active && lasts ? Object.values(system.modifiers).filter((rule) => !isForCasting(rule)) : []),
    ...(raised ? [storedRule({ target: attributeWord(raised), value: 1, domains: [] })] : []),
  ];
  const isWorkedOut = isAttack(system) || system.heals || system.status !== "" || rules.length > 0;
  const figures: Spell = system;
  const limit = wholeNumber("mostHits", form.mostHits, 0, system.mostHits || 99);
  return {
    ...figures,
    name: raised ? `${name} (${term("Attribute", raised)})` : name,
    img: img ?? "",
    rules,
    heals: system.heals && !isAttack(system),
    means: isWorkedOut ? "" : plainText(system.description).slice(0, MOST_MEANING),
    drain: adjustedDrain(system.drain, adjusted),
    mostHits: limit || system.mostHits,
  };
}

export type PreparedSpell = DrainingRoll<"spell"> & {
  facts: Pick<Facts<"spell">, "spell" | "opponents" | "rating" | "damage" | "radius" | "thresholds">;
  subjects: Runner[];
};

export function prepareSpell(actor: Runner, item: SpellItem, form: SpellForm): PreparedSpell {
  const adjusted = adjustmentsOf(item, form);
  const spell = asCast(item, form, adjusted);
  const subjects = requireSubjects(actor, item, form);
  const radius = spell.range === "area" ? radiusOf(adjusted.enlargements) : 0;
  const rating = magicalRating(actor.system);
  const opponents = subjects.map((subject) => ({
    ...someone(subject),
    defenseRating: subject.system.defenseRatingWith(factsAgainstSpell(spell)),
  }));
  // Against several targets, the best Defense Rating is the one to beat.
  const best = opponents.length ? Math.max(...opponents.map((one) => one.defenseRating)) : null;
  const edge = isAttack(spell) ? edgeEarnedBy("attacker", { rating }, best) : 0;
  const changes: Change[] = edge ? [{ kind: "gainEdge", by: edge }] : [];
  return {
    type: "spell",
    label: { key: "named", name: spell.name },
    action: CAST,
    subjects,
    others: subjects.map(({ uuid }) => uuid),
    context: withAction(actor, CAST, {
      ...castingContext(item),
      changes,
      opposed: isResisted(spell) || form.object !== "",
    }),
    opposition: form.object ? objectNamed(form.object) : undefined,
    objects: subjects.flatMap((one) =>
      isResisted(spell) && isVehicle(one) ? { actor: one.uuid, ...objectNamed("vehicle") } : [],
    ),
    facts: {
      spell,
      opponents,
      rating,
      radius,
      amp: adjusted.amp,
      anyway: form.anyway,
      damage: spellDamage(spell.test, actor.system.stats.attributes.magic, adjusted.amp),
      thresholds: subjects.map(({ system }) => healingThreshold(system.essence)),
      unseen: radius && isAttack(spell) ? hiddenIn(actor, item, form, radius) : [],
    },
  };
}

function objectNamed(id: string): { name: string; dice: number } {
  const known = oneOf("object", id, Object.keys(OBJECTS));
  return { name: term("SpellObject", known), dice: OBJECTS[known] ?? 0 };
}

/** Refuses a spell that could do nothing, and one with no action left for it. */
export function requireSpell(actor: Runner, item: SpellItem, form: SpellForm): void {
  const { facts, subjects } = prepareSpell(actor, item, form);
  const [patient, another] = subjects;
  if (facts.spell.heals) {
    if (!patient) throw new Refusal("noSubject", { spell: item.name });
    if (!another) requireNeed({ method: "heal", patient, anyway: form.anyway });
  }
  requireAction(actor, CAST, form.overspend);
}
