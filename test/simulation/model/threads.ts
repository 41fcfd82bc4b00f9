/** Which replies count. */
import { byTime, type Card, type Model } from "./model.ts";

export interface Thread {
  root: Card;
  counted: Card[];
  uncounted: Card[];
  /** Whether a new reply could still count. */
  open: boolean;
}

const ROLLS = ["skill", "contest", "test", "attack"];

export const roleOf = ({ type, facts }: Card): string => (type === "response" ? facts.role : type);
export const replyAs = (counted: Card[], role: string) => counted.find((card) => roleOf(card) === role);

/** S1 and S10 */
export function hits({ id, facts: { roll } }: Card, counted: Card[]): number {
  const boosts = counted.filter(({ facts }) => facts.target === id).map(({ facts }) => facts);
  const faces = [...roll.faces.dice, ...roll.faces.exploded];
  for (const { picked, faces: rerolled } of boosts) if (picked.length) faces[picked[0]] = rerolled[0];
  const automatic = [roll, ...boosts].filter(({ boost }) => boost === "autoHit");
  return faces.filter((face) => face >= 5).length + automatic.length;
}

/** Null until the defender has rolled, and after a miss. */
export function netHits(root: Card, counted: Card[]): number | null {
  const defense = replyAs(counted, "oppose");
  const net = defense ? hits(root, counted) - hits(defense, counted) : -1;
  return net < 0 ? null : net;
}

/** The reply that the card is waiting for, if any. */
export function awaited(root: Card, counted: Card[]): string | undefined {
  const due = {
    contest: ["answer"],
    attack: ["oppose", ...(netHits(root, counted) === null ? [] : ["soak"])],
  };
  return due[root.type]?.find((role) => !replyAs(counted, role));
}

/** P20 */
export function mayHelp({ facts }: Card, counted: Card[], helper: string): boolean {
  const helpers = counted.filter(({ type }) => type === "help").map((card) => card.facts.actor);
  return helpers.length < facts.places && ![facts.actor, facts.opponent?.actor, ...helpers].includes(helper);
}

/** S10. The moves boost only their own rolls, so one boost for a character is one for a roll. */
export function mayBoost(root: Card, counted: Card[], target: string): boolean {
  const rolled = [root, ...counted].find(({ id }) => id === target);
  return (
    Boolean(rolled) && !rolled!.facts.roll.boost && !counted.some(({ facts }) => facts.target === target)
  );
}

function fits(root: Card, counted: Card[], reply: Card): boolean {
  if (reply.type === "help") return mayHelp(root, counted, reply.facts.actor);
  if (reply.type === "boost") return mayBoost(root, counted, reply.facts.target);
  return awaited(root, counted) === roleOf(reply);
}

export function threadOf(model: Model, root: Card): Thread {
  const later = model.cards.filter((card) => card !== root && byTime(root, card) < 0);
  const nextRoll = later.find(({ type, facts }) => ROLLS.includes(type) && facts.actor === root.facts.actor);
  const [closedWith] = model
    .changesOf(root.id)
    .flatMap(({ closes }) => (closes ? [closes] : []))
    .sort((a, b) => b.length - a.length);
  const counted = [...(closedWith ?? [])];
  const uncounted: Card[] = [];
  const isOpen = (movedOn: boolean) =>
    !closedWith && !model.isTakenBack(root) && (!movedOn || awaited(root, counted) !== undefined);

  for (const reply of model.cards.filter(({ facts }) => facts.root === root.id)) {
    if (counted.includes(reply)) continue;
    const inTime = isOpen(nextRoll !== undefined && byTime(nextRoll, reply) < 0);
    (inTime && !model.isTakenBack(reply) && fits(root, counted, reply) ? counted : uncounted).push(reply);
  }
  if (model.isTakenBack(root)) uncounted.push(...counted.splice(0));
  return { root, counted, uncounted, open: isOpen(nextRoll !== undefined) };
}
