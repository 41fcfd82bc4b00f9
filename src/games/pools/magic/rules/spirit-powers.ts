// What spirits' powers do, and which of them one spirit has (M12).
import type { ModifierRule } from "../../../../core/modifiers/rules/gather.ts";
import type { PoolChoice } from "../../rules/pool.ts";
import { leadStep, type Opponent, type Procedure } from "../../rules/procedure.ts";
import type { PoolRoll } from "../../rules/score.ts";
import { opposeStep } from "../../rules/test-procedure.ts";
import { spiritRow, type SpiritKind } from "./spirits.ts";

/** A power is either always on, as its `modifiers`, or is used on someone to give them a `status`. */
export interface SpiritPower {
  modifiers?: ModifierRule[];
  status?: string;
  /** What its target resists with. With none, its hits count in full. */
  against?: [attribute: string, second: string];
  /** The status wears off after as many rounds as its user has Magic. Otherwise it ends as it usually does. */
  fades?: boolean;
}

const twoMore = (target: string, ...domains: string[]): SpiritPower => ({
  modifiers: [{ target, value: 2, domains }],
});

/** All of these are our ruling. */
export const SPIRIT_POWERS: Record<string, SpiritPower> = {
  accident: { status: "prone", against: ["reaction", "intuition"] },
  binding: { status: "immobilized", against: ["body", "strength"], fades: true },
  concealment: { status: "invisible", fades: true },
  confusion: { status: "confused", against: ["willpower", "logic"], fades: true },
  drench: { status: "wet", against: ["reaction", "intuition"] },
  fear: { status: "frightened", against: ["willpower", "logic"], fades: true },
  kindle: { status: "burning", against: ["reaction", "intuition"] },
  noxiousBreath: { status: "nauseated", against: ["body", "willpower"], fades: true },
  venom: { status: "poisoned", against: ["body", "willpower"] },
  energyAura: twoMore("damage", "attack"),
  keenSenses: twoMore("dice", "skill:perception"),
  swiftness: twoMore("initiative"),
  thickHide: twoMore("defenseRating"),
};

export const FORCE_PER_POWER = 3;

/** One for each 3 full Force, as far as its type has any to choose from. */
export const optionalPowerCount = ({ type, force }: SpiritKind): number =>
  Math.min(Math.floor(force / FORCE_PER_POWER), spiritRow(type).optional.length);

/** Those of the `chosen` that count. The rest are kept, in case the type or the Force changes back. */
export const optionalPowersOf = (kind: SpiritKind, chosen: readonly string[]): string[] =>
  spiritRow(kind.type)
    .optional.filter((id) => chosen.includes(id))
    .slice(0, optionalPowerCount(kind));

/** For a spirit whose maker chose none: first those that leave its figures as they are. */
export function usualPowersOf(kind: SpiritKind): string[] {
  const { optional } = spiritRow(kind.type);
  const used = optional.filter((id) => SPIRIT_POWERS[id]!.status);
  return [...new Set([...used, ...optional])].slice(0, optionalPowerCount(kind));
}

export const powersOfSpirit = (kind: SpiritKind, chosen: readonly string[]): string[] => [
  ...spiritRow(kind.type).powers,
  ...optionalPowersOf(kind, chosen),
];

export const POWER_POOL = { attribute: "magic", second: "willpower" };

interface PowerFacts {
  roll: PoolRoll;
  /** Its target, if they resist. */
  opponents: readonly Opponent[];
  against: Pick<PoolChoice, "attribute" | "second">;
}

/**
 * Its outcome is the level of the status: the net hits, null while the target has yet to resist, and 0 if it fails. A
 * tie goes to its user, but it takes a hit to do anything.
 */
export const powerProcedure = ({ roll, opponents, against }: PowerFacts): Procedure<number | null> => ({
  steps: [
    leadStep(roll.choice),
    {
      ...opposeStep(against),
      // Only a power that can be dodged is met as an attack is.
      domains: [against.attribute === "reaction" ? "defense" : "spellDefense"],
      isQuick: true,
      button: "defend",
      page: "spiritPowers",
    },
  ],
  opponents,
  threshold: opponents.length ? null : 0,
  outcome: ({ netHits, hits }) =>
    netHits === null ? null : netHits ? Math.max(0, netHits) : Math.min(1, hits),
});
