// Sustained spells and complex forms in words, on sheets and tokens, and as modifiers.
import type { Mark } from "../../../core/actors/marks.ts";
import { actsFor } from "../../../core/actors/rights.ts";
import { counted, grouped, listed, signed, t } from "../../../core/foundry/language.ts";
import { detailOf, type CounterKind } from "../../../core/ledger/rules/counter-kinds.ts";
import { termSource } from "../../../core/modifiers/rules/gather.ts";
import type { ModifierSource } from "../../../core/modifiers/sources.ts";
import { breakdown, modifierText } from "../../../core/modifiers/words.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { ruleOf } from "../rules/statuses.ts";
import { isRunner, type Runner } from "../runner/model.ts";
import { POOL_MODIFIERS } from "../runner/modifiers.ts";
import { statusName } from "../statuses/words.ts";
import {
  castIn,
  DISPELLED,
  rulesAt,
  SUSTAINED,
  SUSTAINING,
  type Gifts,
  type Sustained,
} from "../rules/sustaining.ts";
import { spellsOn, sustainedBy } from "./held.ts";

/** What so many net hits give: "+3 Defense Rating", "Confused 2", "150 kg lifted". */
export const giftsText = (gifts: Gifts, hits: number): string[] =>
  withoutBlanks([
    ...rulesAt(gifts, hits).map((rule) => modifierText(rule, POOL_MODIFIERS)),
    gifts.status &&
      statusName({
        id: gifts.status,
        level: Math.min(hits, ruleOf(gifts.status).levels ?? 1),
        isVariant: gifts.isVariant,
      }),
    gifts.amount && `${grouped(gifts.amount * hits)} ${gifts.unit}`.trim(),
  ]);

/** "Armor on Kestrel". */
export const spellOnText = ({ name, subjects }: Pick<Sustained, "name" | "subjects">): string =>
  subjects.length ? t("Sustaining.on", { name, subjects: listed(subjects.map((one) => one.name)) }) : name;

export const SUSTAINING_COUNTERS: Record<string, CounterKind> = {
  [SUSTAINED]: {
    state: (counter) => (castIn(counter).isShield ? "shield" : undefined),
    words({ counter, by }) {
      const { name, isShield } = castIn(counter);
      // A shield is told by its status.
      return isShield ? "" : t(by > 0 ? "Sustaining.begins" : "Statuses.ends", { name });
    },
  },
  [DISPELLED]: {
    words: ({ counter, by }) =>
      by > 0 ? counted("Sustaining.weakened", by, { name: detailOf(detailOf(counter)) }) : "",
  },
};

export const SUSTAINING_SOURCE: ModifierSource = {
  isOurOwn: true,
  modifiersOf: (actor) =>
    isRunner(actor)
      ? [
          ...sustainedBy(actor).map(({ name }) => ({
            source: termSource("Sustaining.title", name),
            target: "dice",
            value: SUSTAINING.dice,
            domains: ["action"],
          })),
          ...spellsOn(actor).flatMap((spell) =>
            rulesAt(spell, spell.hits).map((rule) => ({
              ...rule,
              source: { kind: "spell", name: spell.name },
            })),
          ),
        ]
      : [],
};

/** Those that a runner sustains, and then those of others that are on them. */
const spellsAround = (actor: Runner): Sustained[] => [
  ...sustainedBy(actor),
  ...spellsOn(actor).filter(({ caster }) => caster !== actor.uuid),
];

/** There are none while the actor is being prepared, when Foundry would take them for statuses. */
export const spellMarks = (actor: Runner): Mark[] =>
  ("stats" in actor.system ? spellsAround(actor) : []).map(({ id, name, img }) => ({
    id: `spell-${id}`,
    name,
    img,
    isOverlay: false,
  }));

/** A subject is not told who the caster is, since that may be a secret. */
export const sustainedView = (actor: Runner): object[] =>
  spellsAround(actor).map((spell) => {
    const { id, img, caster, hits, isShield } = spell;
    const isOwn = caster === actor.uuid;
    const others = spell.subjects.filter((subject) => subject.actor !== caster);
    const name = isOwn && others.length ? spellOnText(spell) : spell.name;
    return {
      id,
      img,
      caster,
      isOwn,
      name: isOwn && others.length === 1 && spell.subjects.length === 1 ? name : spell.name,
      hits,
      action: spell.isForm ? "dropForm" : "dropSpell",
      dropLabel: !isShield && actsFor(caster) && t("Sustaining.drop", { name }),
      why: breakdown(`${name}: ${counted("Card.netHits", hits)}`, [
        ...giftsText(spell, hits),
        ...(isOwn ? [t("Sustaining.costs", { dice: signed(SUSTAINING.dice) })] : []),
      ]),
    };
  });
