/** Which cards count. */
import { blastOn, mayAvoid } from "./blasts.ts";
import { isBlow, isThrown, spellOn } from "./magic.ts";
import { FORMS, IC } from "./matrix.ts";
import { byTime, type Card, type Change, type Model } from "./model.ts";
import { roleOf, replyAs, hits, hitsOf, hitsAs, netHits, type State } from "./rolls.ts";

export interface Thread extends State {
  /** The root too, if it is a second answer. */
  uncounted: Card[];
  isVoid: boolean;
  /** The rolls that it is waiting for, from those who are still there. */
  awaited: Due[];
  /** Whether a new reply could still count. */
  open: boolean;
}

export interface Due {
  role: string;
  actor: string;
}

export const MAGIC_ROLLS = ["spell", "counterspell", "summoning", "banishing", "tasking"];
const MATRIX_ROLLS = ["matrixAction", "icAttack", "threading"];
export const MATRIX_CARDS = [...MATRIX_ROLLS, "matrixShock", "convergence"];
export const DRIVING_CARDS = ["handling", "repair", "crash", "ram"];
/** The tests of the dice-pool game that can be boosted afterwards. */
export const BOOSTED = [
  "test",
  "attack",
  "blast",
  "handling",
  "ram",
  "legwork",
  ...MAGIC_ROLLS,
  ...MATRIX_ROLLS,
];
export const ROLLS = ["skill", "contest", "treatment", "repair", ...BOOSTED];

/** P2 and P4 */
export function ownResult({ facts: { roll } }: Card): number {
  const kept = roll.sources.some(({ by }) => by > 0) ? Math.max(...roll.dice) : Math.min(...roll.dice);
  return Math.max(1, kept - roll.majors);
}

/** P20 */
export const helpedResult = (card: Card, helpers: Card[]): number =>
  ownResult(card) + helpers.filter((helper) => ownResult(helper) > ownResult(card)).length;

/** P22 and P23. The moves never choose the string, so a partial victory keeps its Contest open. */
function owesString({ root, counted }: State): boolean {
  const answer = replyAs(counted, "answer");
  const helpers = counted.filter(({ type }) => type === "help");
  return answer !== undefined && [1, 2].includes(Math.abs(helpedResult(root, helpers) - ownResult(answer)));
}

/** X8, X10 and X12: the damage of a hit in the Matrix, by the roll that resists it. */
export function dealtIn(state: State) {
  const { type, facts } = state.root;
  const target: string = facts.opponents[0].actor;
  const kind = facts.biofeedback ?? facts.exposure.biofeedback;
  const dealt = (matrixSoak: number, felt = 0) => ({
    target,
    matrixSoak,
    biofeedback: kind ? felt : 0,
    stun: kind === "stun",
  });
  if (type === "matrixShock") return dealt(0, 3);
  const net = netHits(state, target);
  if (net === null) return undefined;
  if (type === "matrixAction")
    return dealt(facts.action === "dataSpike" ? Math.ceil(facts.attack / 2) + net : 0);
  return facts.type === "black" ? dealt(IC.rating + net, IC.rating + net) : dealt(IC.rating);
}

function dueInMatrix(state: State): Due[] {
  const [dealt, actor] = [dealtIn(state), state.root.facts.opponents[0].actor];
  const roles = dealt ? ["matrixSoak", "biofeedback"].filter((role) => dealt[role]) : ["oppose"];
  return roles.flatMap((role) => (hitsAs(state, role, actor) === undefined ? { role, actor } : []));
}

/** V5: a control rig lowers it, to no less than 1. That was checked as the card was posted. */
export const thresholdOn = ({ facts }: Card): number =>
  Math.max(1, facts.threshold + (facts.roll.lines.find(({ target }) => target === "threshold")?.value ?? 0));

const fails = ({ root, counted }: State, roll?: Card): boolean =>
  !!roll && hits(roll, counted) < thresholdOn(root);

/** V8: after two failed tests, or none at all. At a standstill nobody is hurt. */
export const crashes = (state: State): boolean =>
  state.root.facts.speed > 0 &&
  (state.root.type === "crash" ||
    (fails(state, state.root) && fails(state, replyAs(state.counted, "regain"))));

function dueOnRoad(state: State): Due[] {
  const { root, counted } = state;
  if (root.type === "handling" && fails(state, root) && !replyAs(counted, "regain"))
    return [{ role: "regain", actor: root.facts.actor }];
  const victims = crashes(state) ? root.facts.opponents : [];
  return victims.flatMap(({ actor }) => (replyAs(counted, "soak", actor) ? [] : { role: "soak", actor }));
}

/** V7: the target defends, and after a hit both soak. */
function dueInRam(state: State): Due[] {
  const [target, rammer] = state.root.facts.opponents.map(({ actor }) => actor);
  const soaks = netHits(state, target) === null ? [] : [target, rammer];
  const all = [{ role: "oppose", actor: target }, ...soaks.map((actor) => ({ role: "soak", actor }))];
  return all.filter(({ role, actor }) => !replyAs(state.counted, role, actor));
}

function dueInBlast(state: State): Due[] {
  const caught = state.root.facts.opponents.filter(({ actor }) => blastOn(state, actor));
  return caught.flatMap(({ actor }) =>
    replyAs(state.counted, "soak", actor) ? [] : { role: "soak", actor },
  );
}

/** The hits of a spirit, or of a spell that is being dispelled. */
export const answerHits = ({ facts }: Card): number =>
  facts.answer.faces.dice.filter((face) => face >= 5).length;

/** M4, M10, M11, X14 and X15 */
export function drainOf(root: Card): number {
  const { amp, radius } = root.facts;
  if (root.type === "threading") return FORMS[root.facts.form.name].fading;
  if (root.type === "spell") return spellOn(root)!.drain + 2 * amp + Math.max(0, radius / 2 - 1);
  if (root.type === "tasking")
    return root.facts.kind === "registering" ? Math.max(2, 2 * answerHits(root)) : answerHits(root);
  const perHit = { summoning: 1, banishing: 2 }[root.type];
  return perHit ? perHit * answerHits(root) : 0;
}

/** The Drain roll, or a boost on it. */
export const isOfDrain = (reply: Card, counted: Card[]): boolean =>
  [reply.id, reply.facts.target].some((id) => id && id === replyAs(counted, "drain")?.id);

/** What one target's Apply closes. */
export const partOf = ({ root, counted }: State, target: string): Partial<Change> => ({
  closes: counted.filter(
    (reply) =>
      (reply.facts.actor === target || (reply.type === "boost" && reply.facts.actor === root.facts.actor)) &&
      !isOfDrain(reply, counted),
  ),
  attackHits: hits(root, counted),
});

export const intervalsOf = ({ root, counted }: State) => [
  root,
  ...counted.filter((card) => roleOf(card) === "extend"),
];

/** P20. The moves call for Help only on the table. */
export const awaitsThrow = ({ root, counted }: State): boolean =>
  root.type === "skill" && !root.facts.roll.dice.length && !replyAs(counted, "throw");

/** A roll's card with the dice that the throw gave it, if there was one. */
export function asThrown(card: Card, counted: Card[]): Card {
  const thrown = replyAs(counted, "throw")?.facts.dice.find(({ of }) => of === (card.facts.root && card.id));
  return thrown
    ? { ...card, facts: { ...card.facts, roll: { ...card.facts.roll, dice: thrown.faces } } }
    : card;
}

/** S13, S15, S16, C1, M3, M5, M6 and P22 */
function dueIn(state: State): Due[] {
  const { root, counted } = state;
  const { actor, opponent, opponents, teamwork, extended, boxes, threshold = boxes, hazards } = root.facts;
  if (awaitsThrow(state)) return [{ role: "throw", actor }];
  if (root.type === "hazard")
    return hazards.flatMap((one) =>
      replyAs(counted, one.id, one.actor) ? [] : { role: one.id, actor: one.actor },
    );
  if (root.type === "contest")
    return replyAs(counted, "answer") ? [] : [{ role: "answer", actor: opponent.actor }];
  if (["matrixAction", "icAttack", "matrixShock"].includes(root.type)) return dueInMatrix(state);
  if (["handling", "crash"].includes(root.type)) return dueOnRoad(state);
  if (root.type === "ram") return dueInRam(state);
  if (root.type === "blast") return dueInBlast(state);
  if (teamwork) return replyAs(counted, "lead") ? [] : [{ role: "lead", actor }];
  if (extended || root.type === "repair") {
    const rolls = intervalsOf(state);
    const lasting = rolls.at(-1)!.facts.roll.parts.filter(({ kind }) => kind !== "edge");
    const pool = lasting.reduce((sum, { dice }) => sum + dice, 0);
    return hitsOf(rolls, counted) < threshold && pool > 1 ? [{ role: "extend", actor }] : [];
  }
  const isResisted =
    isBlow(root) || spellOn(root)?.test === "opposed" || (root.type === "threading" && opponents[0]?.actor);
  const ofTargets = (isResisted ? opponents : []).flatMap((target) => {
    const roles = ["oppose", ...(isThrown(root) && netHits(state, target.actor) !== null ? ["soak"] : [])];
    const role = roles.find((next) => !replyAs(counted, next, target.actor));
    return role ? { role, actor: target.actor } : [];
  });
  return [...(drainOf(root) && !replyAs(counted, "drain") ? [{ role: "drain", actor }] : []), ...ofTargets];
}

/** P20 */
export function mayHelp({ root: { facts }, counted }: State, helper: string): boolean {
  if (replyAs(counted, "throw")) return false;
  const helpers = counted.filter(({ type }) => type === "help").map((card) => card.facts.actor);
  return helpers.length < facts.places && ![facts.actor, facts.opponent?.actor, ...helpers].includes(helper);
}

/** S15 */
export const mayAssist = ({ root: { facts }, counted }: State, actor: string): boolean =>
  facts.teamwork && actor !== facts.actor && !replyAs(counted, "lead") && !replyAs(counted, "assist", actor);

const testOf = (role: string): string =>
  ["soak", "drain", "matrixSoak", "biofeedback", "regain", "avoid"].includes(role) ? role : "lead";

/** S10: one boost for a character in a test. A soak is a test of its own, and so is Drain. */
export function hasBoosted({ root, counted }: State, actor: string, role: string): boolean {
  const rolls = [root, ...counted].filter(
    (card) => card.facts.roll && card.facts.actor === actor && testOf(roleOf(card)) === testOf(role),
  );
  return rolls.some(
    ({ id, facts: { roll } }) =>
      roll.boost || roll.method !== "roll" || counted.some(({ facts }) => facts.target === id),
  );
}

/** The moves boost only their own rolls. */
export function mayBoost(state: State, target: string): boolean {
  const { root, counted, settled } = state;
  const rolled = [root, ...counted].find(({ id }) => id === target);
  if (!rolled || hasBoosted(state, rolled.facts.actor, roleOf(rolled))) return false;
  if (roleOf(rolled) === "assist") return !replyAs(counted, "lead");
  if (roleOf(rolled) === "drain") return !settled.has("drain");
  return !settled.has(rolled.facts.actor) && !(settled.size > 0 && isFixedByApply(state, rolled));
}

/** Whether what has been applied ends the boosts on this roll. One crash is everyone's, but each has their own soak. */
function isFixedByApply({ root: { type, facts }, settled }: State, rolled: Card): boolean {
  if (type === "handling") return roleOf(rolled) !== "soak";
  if (type === "ram") return roleOf(rolled) !== "soak";
  if (type === "blast") return rolled.type === "blast";
  // A target's dice that were thrown with the form's are fixed with its Fading.
  if (type === "threading") return settled.has(facts.target.actor) || facts.opponents[0]?.actor === "";
  return facts.opponents.every(({ actor }) => settled.has(actor));
}

function fits(state: State, reply: Card): boolean {
  const [role, { actor, target, interval }] = [roleOf(reply), reply.facts];
  if (role === "help") return mayHelp(state, actor);
  if (role === "boost") return mayBoost(state, target);
  if (role === "assist") return mayAssist(state, actor);
  if (role === "avoid") return mayAvoid(state, actor);
  if (role === "extend" && interval !== intervalsOf(state).length) return false;
  return dueIn(state).some((due) => due.role === role && due.actor === actor);
}

const stands = (model: Model, card: Card): boolean => !card.voided && !model.isTakenBack(card);

/** This actor's answers to a request, or second tries, that stand. */
export const followUpsTo = (model: Model, id: string, actor: string): Card[] =>
  model.cards.filter(
    (card) => card.facts.link.to === id && card.facts.actor === actor && stands(model, card),
  );

function isVoid(model: Model, root: Card): boolean {
  const origin = model.cards.find(({ id }) => id === root.facts.link.to);
  if (!stands(model, root)) return true;
  return (
    origin !== undefined &&
    (!stands(model, origin) || followUpsTo(model, origin.id, root.facts.actor)[0] !== root)
  );
}

export function threadOf(model: Model, root: Card): Thread {
  const nextRoll = model.cards.find(
    (card) => byTime(root, card) < 0 && ROLLS.includes(card.type) && card.facts.actor === root.facts.actor,
  );
  const movedOnBefore = (reply: Card) =>
    (nextRoll !== undefined && byTime(nextRoll, reply) < 0) || (root.closedAt || Infinity) <= reply.time;
  const closings = model.changesOf(root.id).filter(({ closes }) => closes);
  const parts = closings.filter(({ attackHits }) => attackHits !== undefined);
  const [closedWith] = closings
    .flatMap((closing) => (parts.includes(closing) ? [] : [closing.closes!]))
    .sort((a, b) => b.length - a.length);
  const kept = parts.flatMap(({ closes }) => closes!);
  const state: State = {
    root,
    counted: [...(closedWith ?? [])],
    settled: new Map(parts.map(({ actor, part, attackHits }) => [part ?? actor, attackHits!])),
  };
  const { counted, settled } = state;

  const replies = model.cards.filter(({ facts }) => facts.root === root.id);
  const lead = replies.find((reply) => ["lead", "throw"].includes(roleOf(reply)) && stands(model, reply));
  // Made at the same instant as the leader's roll or the throw, which therefore got nothing from it.
  const isMissed = (reply: Card) =>
    lead !== undefined && byTime(reply, lead) < 0 && !lead.facts.restsOn.includes(reply.id);
  const uncounted: Card[] = [];
  for (const reply of [...new Set([...replies, ...kept])].sort(byTime)) {
    if (counted.includes(reply)) continue;
    const inTime = !closedWith && (!movedOnBefore(reply) || dueIn(state).length > 0 || owesString(state));
    const counts =
      kept.includes(reply) || (inTime && stands(model, reply) && !isMissed(reply) && fits(state, reply));
    (counts ? counted : uncounted).push(reply);
  }

  if (isVoid(model, root))
    return { ...state, counted: [], uncounted: [root, ...replies], isVoid: true, awaited: [], open: false };
  const awaited = dueIn(state).filter(({ actor }) => model.cast.has(actor));
  const allSettled =
    settled.size > 0 &&
    !awaited.length &&
    (!["spell", "threading"].includes(root.type) || settled.has("drain")) &&
    root.facts.opponents.every(({ actor }) => settled.has(actor) || (actor && !model.cast.has(actor)));
  const open = !closedWith && !allSettled && (!(nextRoll ?? root.closedAt) || awaited.length > 0);
  return { ...state, uncounted, isVoid: false, awaited, open };
}
