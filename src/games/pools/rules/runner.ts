// A runner's derived figures: attributes, monitors, wounds, Defense Rating and initiative, each with what makes it up.
import { bonusModifiers } from "../../../core/modifiers/rules/bonus-fields.ts";
import {
  gather,
  modifierLine,
  withinLimits,
  withLine,
  type Gathered,
  type Modifier,
} from "../../../core/modifiers/rules/gather.ts";
import { byId, sum } from "../../../core/rules/common.ts";
import { SINGLE_MONITOR } from "./groups.ts";
import {
  ASTRAL,
  attributeWord,
  gearRules,
  POOL_BONUS_FIELDS,
  woundModifiers,
  type GearFacts,
} from "./modifiers.ts";
import {
  ATTRIBUTES,
  MOST_AUGMENTATION,
  type Attribute,
  type MachineAttribute,
  type PoolSkill,
} from "./tables.ts";

export const MOST_INITIATIVE_DICE = 5;

export interface SkillRank {
  rank: number;
  bonus: number;
  /** Names, separated by commas. */
  specialisation: string;
  expertise: string;
}

/**
 * The figures of a being that has no body of its own, such as a spirit. They stand in for what attributes would
 * give, by target. One for the astral plane alone is under `<target>:astral`.
 */
export type OwnBases = Partial<Record<string, number>>;

/** What a runner's sheet holds, as far as the rules read it. */
export interface RunnerFacts {
  attributes: Record<Attribute, { base: number; bonus: number }>;
  skills: Record<PoolSkill, SkillRank>;
  initiative: { bonus: number; dice: number; astral: boolean };
  astralForm?: boolean;
  defenseBonus: number;
  edge?: { rank: number };
  singleMonitor?: boolean;
  bases?: OwnBases;
  basesKind?: string;
  /** `value` is the damage taken, and `bonus` extra boxes. */
  physical: { value: number; bonus: number };
  stun: { value: number; bonus: number };
}

export interface Monitors {
  physical: number;
  stun: number;
  overflow: number;
}

export interface RunnerStats {
  /** Augmented. */
  attributes: Record<Attribute, number>;
  /** The Edge attribute. */
  edge?: number;
  /** Those of their persona, and of the vehicle that they are. */
  machine?: Partial<Record<MachineAttribute, number>>;
  monitors: Monitors;
  /** Dice lost to wounds. */
  wounds: number;
  state: "fine" | "unconscious" | "dead";
  defenseRating: number;
  initiative: number;
  initiativeDice: number;
  /** They are only on the astral plane (M16). */
  isAstral?: boolean;
}

/** The Physical damage that kills (S14). */
export const lethalDamage = (monitors: Monitors): number => monitors.physical + monitors.overflow;

/** Each figure with its lines, for a sheet to explain. */
export interface RunnerFigures extends Record<
  keyof Monitors | "woundsLater" | "wounds" | "defenseRating" | "initiative" | "initiativeDice",
  Gathered
> {
  attributes: Record<Attribute, Gathered>;
}

export const BOXES_PER_WOUND = 3;
const ASTRAL_INITIATIVE_DICE = 2;

/** Augmentation adds at most 4 (S1). A penalty comes off after that, so that spare augmentation cannot absorb it. */
function attributeFigure(id: Attribute, base: number, modifiers: readonly Modifier[]): Gathered {
  const own = gather(modifiers, attributeWord(id));
  const raised = sum(own.lines.map(({ value }) => Math.max(0, value)));
  const figure = { total: base + own.total, lines: [modifierLine("", "base", base), ...own.lines] };
  return withinLimits(withLine(figure, "limit", Math.min(0, MOST_AUGMENTATION - raised)), 0);
}

/** Body and armour (S13). The `facts` of an attack can change it. */
export const defenseFigure = (
  body: number,
  modifiers: readonly Modifier[],
  facts?: readonly string[],
): Gathered =>
  gather([modifierLine("defenseRating", "attribute", body, "body"), ...modifiers], "defenseRating", {
    facts,
  });

/** On the astral plane armour counts for nothing (M16). */
export const astralDefenseFigure = (intuition: number, modifiers: readonly Modifier[]): Gathered =>
  gather([modifierLine("astralDefense", "attribute", intuition, "intuition"), ...modifiers], "astralDefense");

type Wounded = Record<"physical" | "stun", { value: number }> & Pick<RunnerFacts, "singleMonitor">;

/** Stun that was taken before a single monitor was switched on counts on it too. */
const onPhysical = ({ physical, stun, singleMonitor }: Wounded): number =>
  physical.value + (singleMonitor ? stun.value : 0);

/** The sheet's bonus fields count only as modifiers: see `sheetModifiers`. */
export function figuresOf(runner: RunnerFacts, modifiers: readonly Modifier[]): RunnerFigures {
  const attributes = byId(ATTRIBUTES, (id) => attributeFigure(id, runner.attributes[id].base, modifiers));
  const { dice } = runner.initiative;
  const astral = runner.initiative.astral || runner.astralForm;
  const { bases = {}, basesKind = "force" } = runner;
  type Line = [kind: string, value: number, name?: string];
  const baseOf = (target: string, ...usual: Line[]): Modifier[] => {
    const own = (astral ? bases[`${target}:${ASTRAL}`] : undefined) ?? bases[target];
    return own === undefined
      ? usual.map((line) => modifierLine(target, ...line))
      : [modifierLine(target, basesKind, own)];
  };
  const figure = (target: string, ...base: Line[]): Gathered =>
    gather([...baseOf(target, ...base), ...modifiers], target, {
      facts: astral && target === "initiative" ? [ASTRAL] : [],
    });
  const attribute = (id: Attribute): [string, number, string] => ["attribute", attributes[id].total, id];

  // A monitor has 8 boxes and half its attribute, rounded up. Overflow is twice Body (S14).
  const monitor = (target: string, id: Attribute, boxes = 8): Gathered =>
    withinLimits(figure(target, ["base", boxes], ["half", Math.ceil(attributes[id].total / 2), id]), 1);
  // A single monitor is the Physical one. There are no Stun boxes, so all Stun spills over into it (C11).
  const higher = attributes.willpower.total > attributes.body.total ? "willpower" : "body";
  const [physical, stun] = runner.singleMonitor
    ? [monitor("physicalBoxes", higher, SINGLE_MONITOR.boxes), { total: 0, lines: [] }]
    : [monitor("physicalBoxes", "body"), monitor("stunBoxes", "willpower")];
  const woundsLater = figure("woundsLater");
  // Overflow is not on the monitor, so it costs no further dice.
  const woundsFrom = (kind: string, taken: number, boxes: Gathered): Modifier => {
    const counted = taken ? Math.min(taken, boxes.total) - woundsLater.total : 0;
    return modifierLine("wounds", kind, Math.max(0, Math.floor(counted / BOXES_PER_WOUND)));
  };

  return {
    attributes,
    physical,
    stun,
    overflow: withinLimits(figure("overflowBoxes", ["twice", 2 * attributes.body.total, "body"]), 0),
    woundsLater,
    wounds: gather(
      [woundsFrom("physical", onPhysical(runner), physical), woundsFrom("stun", runner.stun.value, stun)],
      "wounds",
    ),
    defenseRating: runner.astralForm
      ? astralDefenseFigure(attributes.intuition.total, modifiers)
      : defenseFigure(attributes.body.total, modifiers),
    // An astral form goes by its mind, with two dice whatever its body has (S7).
    initiative: figure("initiative", attribute(astral ? "logic" : "reaction"), attribute("intuition")),
    initiativeDice: astral
      ? gather(baseOf("initiativeDice", ["astral", ASTRAL_INITIATIVE_DICE]), "initiativeDice")
      : withinLimits(figure("initiativeDice", ["base", dice]), 1, MOST_INITIATIVE_DICE),
  };
}

/** A full monitor means unconscious, and full overflow dead (S14). */
export function stateOf(runner: Wounded, monitors: Monitors): RunnerStats["state"] {
  if (runner.physical.value >= lethalDamage(monitors)) return "dead";
  const isOut =
    onPhysical(runner) >= monitors.physical || (!runner.singleMonitor && runner.stun.value >= monitors.stun);
  return isOut ? "unconscious" : "fine";
}

export function statsFrom(runner: RunnerFacts, figures: RunnerFigures): RunnerStats {
  const monitors = {
    physical: figures.physical.total,
    stun: figures.stun.total,
    overflow: figures.overflow.total,
  };
  return {
    attributes: byId(ATTRIBUTES, (id) => figures.attributes[id].total),
    edge: runner.edge?.rank,
    monitors,
    wounds: figures.wounds.total,
    state: stateOf(runner, monitors),
    defenseRating: figures.defenseRating.total,
    initiative: figures.initiative.total,
    initiativeDice: figures.initiativeDice.total,
    isAstral: runner.astralForm,
  };
}

type NamedGear = GearFacts & { id?: string; name?: string };

/** The modifiers of plain data with no actor behind it, such as a file that is being imported. */
export const sheetModifiers = (runner: RunnerFacts, gear: readonly NamedGear[]): Modifier[] => [
  ...bonusModifiers(POOL_BONUS_FIELDS, runner),
  ...gear
    .filter(({ active }) => active)
    .flatMap((item) =>
      gearRules(item).map(([, rule]) => ({
        ...rule,
        source: { kind: "gear", name: item.name ?? "", id: item.id },
      })),
    ),
];

/** Every derived figure of such data. */
export const deriveRunner = (runner: RunnerFacts, gear: readonly GearFacts[]): RunnerStats =>
  statsFrom(runner, figuresOf(runner, sheetModifiers(runner, gear)));

/** What a pool is built from. */
export interface Roller {
  skills: RunnerFacts["skills"];
  stats: RunnerStats;
  modifiers: readonly Modifier[];
}

/** The same data, ready to roll. */
export function plainRoller(runner: RunnerFacts, gear: readonly NamedGear[] = []): Roller {
  const stats = deriveRunner(runner, gear);
  return {
    skills: runner.skills,
    stats,
    modifiers: [...sheetModifiers(runner, gear), ...woundModifiers(stats.wounds)],
  };
}
