// The dialog of a spell: its subjects, amp and area, what it would do, and its price.
import { nameOf } from "../../../../core/actors/model.ts";
import { distanceBetween } from "../../../../core/actors/places.ts";
import { sidesWith } from "../../../../core/actors/sides.ts";
import { absentees, actorOptions, field, numberField, select } from "../../../../core/forms/common-fields.ts";
import { optionsOf, type Fields, type FormField } from "../../../../core/forms/fields.ts";
import type { Preview } from "../../../../core/forms/question.ts";
import { counted, listed, signed, t, term } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { lacksAction, overspendText } from "../../combat/actions.ts";
import { invisibleWarning } from "../../combat/attack-dialog.ts";
import { asPatient, boxesText, deathWarning, showsWounds } from "../../healing/patients.ts";
import { isLimited } from "../../healing/wounds.ts";
import { boughtHits } from "../../rules/dice.ts";
import { SMACKDOWN_NET_HITS } from "../../rules/edge.ts";
import { openTo } from "../../rules/healing.ts";
import { hitOdds } from "../../rules/odds.ts";
import { bandAt } from "../../rules/range.ts";
import { thresholdFor } from "../../rules/test-procedure.ts";
import { ownedRunner, runnerOf, type Runner } from "../../runner/model.ts";
import { POOL_FIELDS } from "../../tests/choose.ts";
import type { TestDialog } from "../../tests/dialog.ts";
import { costLines } from "../../tests/lines.ts";
import { prepareTest } from "../../tests/prepare.ts";
import { drainChoiceFields } from "../../drain/post.ts";
import { drainPrice } from "../../drain/price.ts";
import type { DrainChance } from "../../rules/drain.ts";
import {
  ADJUSTMENTS,
  countedHits,
  drainFor,
  isAttack,
  isResisted,
  isSustained,
  MOST_ADJUSTMENTS,
  OBJECTS,
  radiusOf,
} from "../rules/spells.ts";
import { SUSTAINING } from "../../rules/sustaining.ts";
import { spellsOn } from "../../sustaining/held.ts";
import { areaField, choosable } from "./area.ts";
import { CAST, prepareSpell, RAISABLE, requireSpell, type PreparedSpell, type SpellForm } from "./cast.ts";
import type { SpellItem } from "./model.ts";
import { caughtBy } from "./subjects.ts";
import { attackText, eachHitText } from "./words.ts";

/** Among the targets, an object goes by its sort after this. */
const OBJECT = "object:";

function targetField(actor: Runner, { system }: SpellItem, form: SpellForm): FormField {
  const isForTheLiving = !isAttack(system) && (system.heals || system.raises);
  const takesObjects = form.object || (system.type !== "mana" && !isForTheLiving);
  const objects = Object.entries(takesObjects ? OBJECTS : {}).map(([id, dice]) => ({
    value: OBJECT + id,
    label: `${term("SpellObject", id)} (${counted("Card.dice", dice)})`,
    group: t("Spells.objects"),
  }));
  return select("target", [...actorOptions(choosable(actor, form), t("Dialog.noTarget")), ...objects], {
    value: form.object ? OBJECT + form.object : form.target,
    ...(system.range === "area" && { label: t("Spells.middle") }),
  });
}

function choiceFields(actor: Runner, item: SpellItem, form: SpellForm): Fields {
  const { system } = item;
  const [attacks, hasArea] = [isAttack(system), system.range === "area"];
  const { drainPerAmp, drainPerEnlargement, metresPerEnlargement: metres } = ADJUSTMENTS;
  const adjustment = (name: string, most: number, hint: string): FormField =>
    numberField(name, 0, most, { half: true, hint });
  return [
    targetField(actor, item, form),
    attacks && adjustment("amp", MOST_ADJUSTMENTS, t("Spells.ampHint", { drain: drainPerAmp })),
    hasArea &&
      adjustment(
        "enlargements",
        MOST_ADJUSTMENTS,
        t("Spells.areaHint", { metres, drain: drainPerEnlargement }),
      ),
    hasArea && !form.object && areaField(actor, form, radiusOf(form.enlargements || 0)),
    isSustained(system) && system.raises && select("raise", optionsOf("Attribute", RAISABLE), { half: true }),
    !attacks &&
      system.drainPerHit &&
      adjustment("mostHits", system.mostHits || 99, t("Spells.mostHint", { drain: system.drainPerHit })),
  ];
}

/** The hits that give no net hit yet. Null if a roll decides that. */
function thresholdOf({ facts, opposition }: PreparedSpell): number | null {
  const { spell, thresholds } = facts;
  if (opposition || isResisted(spell)) return null;
  if (spell.test === "healing") return thresholds.length ? Math.min(...thresholds) : 0;
  return spell.test === "threshold" ? spell.threshold : 0;
}

/** The Drain of each number of hits, where it goes by them. Against a roll, it is the most that those hits can cost. */
function drainsOf(actor: Runner, prepared: PreparedSpell, form: SpellForm): DrainChance[] {
  const { spell } = prepared.facts;
  if (isAttack(spell) || !spell.drainPerHit) return [{ drain: spell.drain, chance: 1 }];
  const { thrown, pool, roll } = prepareTest(actor, form, prepared.context);
  const threshold = thresholdFor(thresholdOf(prepared), roll) ?? 0;
  const at = (netHits: number, chance = 1): DrainChance => ({
    drain: drainFor(spell, countedHits(spell, netHits)),
    chance,
  });
  if (form.method === "smackdown") return [at(SMACKDOWN_NET_HITS)];
  if (form.method === "buy") return [at(boughtHits(pool.size) - threshold)];
  // Exploding dice have no most hits, but so many more would be lethal in any case.
  const most = threshold + (spell.mostHits || 3 * pool.size + 1);
  return hitOdds(thrown, most).map((chance, hits) => at(hits - threshold, chance));
}

function warningsFor(actor: Runner, { facts: { spell }, subjects }: PreparedSpell): { text: string }[] {
  const isHostile = isAttack(spell) || (spell.test === "opposed" && spell.category !== "detection");
  const allies = subjects.filter(sidesWith(actor.uuid)).map(nameOf);
  const ofSubjects = subjects.flatMap((subject) => {
    const [name, metres] = [nameOf(subject), distanceBetween(actor, subject) ?? 0];
    const isTooFar = spell.range === "touch" && bandAt(metres) !== "close";
    return [
      isTooFar && t("Distance.melee", { name, metres: Math.ceil(metres), weapon: spell.name }),
      spellsOn(subject).some((other) => other.name === spell.name) && t("Spells.already", { name }),
    ];
  });
  const texts = [
    isHostile &&
      spell.range === "area" &&
      allies.length &&
      t("Blast.friendlyFire", { names: listed(allies) }),
    ...ofSubjects,
    lacksAction(actor, CAST) && overspendText(actor, CAST),
  ];
  // A sustained spell that nobody resists asks nothing of its subjects.
  const isAnswered = !isSustained(spell) || spell.test === "opposed";
  return [
    ...withoutBlanks(texts).map((text) => ({ text })),
    ...(isHostile ? subjects.flatMap(({ uuid }) => invisibleWarning(uuid)) : []),
    ...(spell.heals ? subjects.flatMap(deathWarning) : []),
    ...absentees(isAnswered ? subjects.map(({ uuid }) => uuid) : []),
  ];
}

function previewOf(actor: Runner, item: SpellItem, form: SpellForm): Preview {
  const prepared = prepareSpell(actor, item, form);
  const { spell } = prepared.facts;
  const threshold = thresholdOf(prepared);
  const does = isAttack(spell)
    ? [attackText(prepared.facts)]
    : [threshold && `${t("Field.threshold")} ${threshold}`, eachHitText(spell)];
  const open = (spell.heals ? prepared.subjects.filter(showsWounds) : []).map((patient) => {
    const boxes = listed(boxesText(openTo("heal", asPatient(patient), form.anyway)));
    return boxes && t("Healing.open", { name: nameOf(patient), boxes });
  });
  const costs = costLines(actor, prepared.context);
  if (isSustained(spell)) costs.push(t("Sustaining.costs", { dice: signed(SUSTAINING.dice) }));
  const price = drainPrice("drain", actor, drainsOf(actor, prepared, form));
  return {
    lines: withoutBlanks([withoutBlanks(does).join(" · "), ...open, costs.join(" · ")]),
    lists: price.lists,
    warnings: [...warningsFor(actor, prepared), ...price.warnings],
  };
}

export function spellDialog(actor: Runner, item: SpellItem): TestDialog<SpellForm> {
  const { system } = item;
  const isPatient = (uuid: string): boolean => {
    const patient = runnerOf({ actor: uuid });
    return system.heals && patient !== null && isLimited("heal", patient);
  };
  return {
    title: `${nameOf(actor)}: ${item.name}`,
    page: isAttack(system) ? "combatSpells" : "spells",
    fixed: [...POOL_FIELDS, "tries"],
    context: (form) => prepareSpell(actor, item, form).context,
    needs(form) {
      const threshold = thresholdOf(prepareSpell(actor, item, form));
      return threshold === null ? null : threshold + 1;
    },
    refresh() {
      if (!ownedRunner(actor).items.has(item.id)) throw new Refusal("itemGone");
    },
    first: (form) => choiceFields(actor, item, form),
    last: ({ targets }) => [
      targets.some(isPatient) && field("checkbox", "anyway"),
      ...drainChoiceFields(actor, CAST, "drain"),
    ],
    adjust(form, changed) {
      if (changed === "target") {
        const object = form.target.startsWith(OBJECT) ? form.target.slice(OBJECT.length) : "";
        const target = object ? "" : form.target;
        Object.assign(form, { object, target, targets: withoutBlanks([target]), anyway: false });
      }
      if (item.system.range !== "area" || (changed !== "target" && changed !== "enlargements")) return;
      const chosen = changed === "target" ? undefined : form.targets;
      form.targets = caughtBy(actor, item, form.target, form.enlargements || 0, chosen);
    },
    against: ({ target }) => (target === actor.uuid ? "" : target),
    preview: (form) => previewOf(actor, item, form),
    check: (form) => requireSpell(actor, item, form),
  };
}
