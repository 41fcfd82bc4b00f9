// Puts a stat block's figures on the sheet. Where a printed total is not what the rules give, a bonus makes up the rest.
import { actionBudget } from "../../../rules/actions.ts";
import { MOST_EDGE } from "../../../rules/edge.ts";
import { groupEdgeRank, MOST_PROFESSIONAL_RATING } from "../../../rules/groups.ts";
import { deriveRunner, MOST_INITIATIVE_DICE } from "../../../rules/runner.ts";
import { ATTRIBUTES } from "../../../rules/tables.ts";
import { FULL_ESSENCE, type RunnerBuilder } from "../builder.ts";
import { JsonNode } from "../json-node.ts";
import { gameTerm, type GameTerm } from "../remarks.ts";
import type { Column } from "./columns.ts";
import type { Figure } from "./headings.ts";

/** Each figure as it is printed. */
export type Printed = ReadonlyMap<Column, string>;

/** A number, perhaps with its augmented value or its bonus in brackets: `3`, `3(4)` or `3(+1)`. */
export const RATED = String.raw`(\d{1,3}(?: ?\( ?[+-]? ?\d{1,3} ?\))?)\*?`;

export function rated(text: string): { natural: number; total: number } {
  const [first, second] = text.replaceAll(" ", "").split("(");
  const [natural, other] = [parseInt(first ?? ""), parseInt(second ?? "")];
  return { natural, total: second ? other + (/^[+-]/.test(second) ? natural : 0) : natural };
}

const isDash = (text: string): boolean => /^\p{Pd}$/u.test(text);
const INITIATIVE = new RegExp(`^${RATED}(?: ?[/+] ?${RATED}(?: ?[dw]6)?)?`, "i");
const NUMBER = new RegExp(`^${RATED}`);

const TERMS: Record<Figure, string> = {
  initiative: "Label.initiative",
  astral: "Import.Term.astralInitiative",
  actions: "StatBlock.actions",
  monitor: "StatBlock.conditionMonitor",
  defense: "Sheet.defenseRating",
  move: "StatBlock.move",
  edge: "Counter.edge",
  essence: "Field.essence",
  rating: "Field.professionalRating",
};
const termOf = (figure: Figure): GameTerm => gameTerm(TERMS[figure]);

/** The groups that a pattern finds at the start of a figure. Whatever is left over is reported. */
function partsOf(builder: RunnerBuilder, printed: Printed, figure: Figure, pattern: RegExp): string[] {
  const text = printed.get(figure) ?? "";
  const [found = "", ...parts] = pattern.exec(text) ?? [];
  const rest = text.slice(found.length).trim();
  if (!isDash(rest) && /[^\s.,;]/.test(rest)) builder.report("unread", termOf(figure), rest);
  return parts.filter(Boolean);
}

const totalsOf = (...given: Parameters<typeof partsOf>): number[] =>
  partsOf(...given).map((part) => rated(part).total);

export function readAttributes(builder: RunnerBuilder, printed: Printed): void {
  const { system } = builder;
  for (const id of ATTRIBUTES) {
    const text = printed.get(id) ?? "";
    const { natural, total } = rated(text);
    if (NUMBER.exec(text)?.[0] === text) builder.setAttribute(id, new JsonNode(natural), total - natural);
    else builder.setAttribute(id, new JsonNode(isDash(text) ? null : text), 0);
  }

  const [essence] = partsOf(builder, printed, "essence", /^(\d{0,3}[.,]?\d{1,3})/);
  if (essence) {
    const stated = Number(essence.replace(",", "."));
    // Some critters have more than a person can.
    system.essence = Math.min(stated, 3 * FULL_ESSENCE);
    builder.reportChange(termOf("essence"), stated, system.essence);
  }

  const [rating] = totalsOf(builder, printed, "rating", NUMBER);
  if (rating === undefined) builder.report("absent", termOf("rating"));
  system.professionalRating = builder.integer(termOf("rating"), rating ?? 0, 0, MOST_PROFESSIONAL_RATING);
  // A grunt with no Edge of their own has what their group would (C11).
  const [edge = groupEdgeRank(system.professionalRating)] = totalsOf(builder, printed, "edge", NUMBER);
  const rank = builder.integer(termOf("edge"), edge, 0, MOST_EDGE);
  system.edge = { value: rank, rank };
  if (rating === undefined && !printed.has("edge")) builder.report("absent", termOf("edge"));
}

function readInitiative(builder: RunnerBuilder, printed: Printed): void {
  const { initiative } = builder.system;
  const subject = termOf("initiative");
  const [score, dice = 1] = totalsOf(builder, printed, "initiative", INITIATIVE);
  initiative.dice = builder.integer(subject, dice, 1, MOST_INITIATIVE_DICE);
  if (score !== undefined) initiative.bonus = builder.bonusToReach(subject, score, builder.stats.initiative);

  const astral = totalsOf(builder, printed, "astral", INITIATIVE);
  if (astral.length) {
    const ours = deriveRunner({ ...builder.system, initiative: { ...initiative, astral: true } }, []);
    const figures = [ours.initiative, ours.initiativeDice].slice(0, astral.length);
    builder.reportChange(termOf("astral"), astral.join("/"), figures.join("/"));
  }

  // Actions follow from the Initiative Dice, and the sheet has no bonus for them.
  const actions = partsOf(
    builder,
    printed,
    "actions",
    /^A? ?(\d)[\p{L} ]{0,20}[,/]? ?I? ?(\d)(?: ?\p{L}{1,20})?/iu,
  );
  const { major, minor } = actionBudget(initiative.dice, false);
  if (actions.length) builder.reportChange(termOf("actions"), actions.join("/"), `${major}/${minor}`);
}

/** One figure is a grunt's single monitor (C11), and two are Physical and Stun. */
function readMonitors(builder: RunnerBuilder, printed: Printed): void {
  const { system } = builder;
  const [physical, stun] = totalsOf(builder, printed, "monitor", new RegExp(`^${RATED}(?: ?/ ?${RATED})?`));
  system.singleMonitor = physical !== undefined && stun === undefined;
  const { monitors } = builder.stats;
  const first = system.singleMonitor ? termOf("monitor") : gameTerm("Counter.physical");
  if (physical) system.physical.bonus = builder.bonusToReach(first, physical, monitors.physical);
  if (stun) system.stun.bonus = builder.bonusToReach(gameTerm("Counter.stun"), stun, monitors.stun);
}

/** A block lists spare armour too. Beside the best, a piece is worn if the printed rating has room for it. */
function readDefense(builder: RunnerBuilder, printed: Printed, hide: number): void {
  const subject = termOf("defense");
  const [rating] = totalsOf(builder, printed, "defense", NUMBER);
  const pieces = builder.items
    .flatMap(({ type, name, system }) => (type === "gear" && system.armour ? [{ name, system }] : []))
    .sort((a, b) => b.system.armour - a.system.armour);
  let room = (rating ?? Infinity) - builder.stats.attributes.body;
  for (const [index, { name, system }] of pieces.entries()) {
    system.active = system.armour <= room || (!index && room > 0);
    if (system.active) room -= system.armour;
    else builder.report("spare", name);
  }
  const ours = builder.stats.defenseRating;
  if (rating !== undefined || hide)
    builder.system.defenseBonus = builder.bonusToReach(subject, rating ?? ours + hide, ours);
}

/** Comes last, so that what attributes and armour give is not given again. `hide` is a critter's own armour. */
export function readTotals(builder: RunnerBuilder, printed: Printed, hide: number): void {
  readInitiative(builder, printed);
  readMonitors(builder, printed);
  readDefense(builder, printed, hide);
  // The sheet has no figure for movement, so only one that is not everybody's is worth a note.
  const move = printed.get("move")?.replaceAll(" / ", "/");
  if (move && move.replace(/[ +]/g, "") !== "10/15/1") builder.report("other", termOf("move"), move);
}
