/** What Apply should do, worked out from the dice by the rules. */
import { blastOn, GRENADE } from "./blasts.ts";
import { drivingParts } from "./driving-consequences.ts";
import { afterSoak, firstAid, harm } from "./harm.ts";
import { strikesOn } from "./hazards.ts";
import { lifeParts } from "./life.ts";
import { magicParts, type Part } from "./magic-consequences.ts";
import { isBlow, isThrown, MAGE, spellOn } from "./magic.ts";
import { matrixParts } from "./matrix-consequences.ts";
import type { Card, Change, Model } from "./model.ts";
import { change, damage, type Effect, gainEdge, type Held, pursueGoal, type Round } from "./resources.ts";
import { hits, hitsAs, netHits, replyAs } from "./rolls.ts";
import { inflict, weaken } from "./statuses.ts";
import {
  asThrown,
  awaitsThrow,
  DRIVING_CARDS,
  helpedResult,
  MAGIC_ROLLS,
  MATRIX_CARDS,
  ownResult,
  partOf,
  type Thread,
} from "./threads.ts";

/** P11 */
function progress(held: Held, category: string): Effect[] {
  const [marks, skills] = [`marks in ${category}`, `skills in ${category}`];
  if (category === "combat" || held[marks] === 2 || held[skills]) return [change(skills, 1)];
  return [change(marks, 1), ...(held[marks] ? [change(skills, 1)] : [])];
}

/** P1. `conditions` counts a Major as three Minors (P17). */
function fromTable(held: Held, { skilled, category }: any, result: number): Effect[] {
  if (result >= 6) return skilled ? [change("advantages", 1)] : progress(held, category);
  return (skilled ? [3] : [1, 4]).includes(result) ? [change("conditions", 1)] : [];
}

/** S8 */
export const edgeForLead = (lead: number): Effect[] => (lead >= 4 ? [gainEdge(1)] : []);

/** The ratings on an attack's card were checked as it was posted. */
export const edgeForDefending = (root: Card, target: string): Effect[] =>
  isBlow(root) || (["ram", "matrixAction", "icAttack"].includes(root.type) && root.facts.rating !== null)
    ? edgeForLead(
        root.facts.opponents.find(({ actor }) => actor === target).defenseRating - root.facts.rating,
      )
    : [];

/** C1 and C6. What nausea or surprise costs, it costs in the round after the card's. */
function befalls(held: Held, { facts: { at } }: Card, rolled: any[]): Effect[] {
  const from: Round | undefined = at.encounter ? [at.encounter, at.round + 1] : undefined;
  const wounds = rolled.flatMap(({ id, level, stun, scored }) =>
    ["burning", "poisoned"].includes(id) && level > scored ? damage(level - scored, stun) : [],
  );
  const others = rolled.flatMap(({ id, scored }) => {
    if (id === "nauseated") return inflict(scored < 2 ? "retching" : "queasy", { from });
    if (id === "surprise") return scored < 3 ? inflict("surprised", { from }) : [];
    return id === "poisoned" ? weaken(id) : [];
  });
  return harm(held, wounds, others);
}

/** C9: a blast's status reaches everyone in it, whatever they soak. */
const blastParts = (thread: Thread): Part[] =>
  thread.root.facts.opponents.flatMap(({ actor }): Part[] => {
    const [dealt, soaked] = [blastOn(thread, actor), hitsAs(thread, "soak", actor)];
    if (!dealt || soaked === undefined) return [];
    const boxes = Math.max(0, dealt - soaked);
    const others = [...afterSoak(boxes, 0), inflict(GRENADE.status)];
    return [
      [
        actor,
        "apply",
        partOf(thread, actor),
        (held) => harm(held, boxes ? [damage(boxes, false)] : [], others),
      ],
    ];
  });

export function consequencesOf(model: Model, thread: Thread): Change[] {
  const { counted } = thread;
  const root = asThrown(thread.root, counted);
  const helpers = counted
    .filter(({ type }) => type === "help")
    .map((helper) => asThrown(helper, counted))
    .filter(({ facts }) => facts.roll.dice.length);
  const changes: Change[] = [];
  const add = (
    actor: string,
    slot: string,
    closes: boolean | Partial<Change>,
    effectsOn: (held: Held) => Effect[],
  ) => {
    const effects = model.cast.has(actor) ? effectsOn(model.held(actor)) : [];
    if (!effects.length) return;
    const closing = closes === true ? { closes: counted } : closes || {};
    changes.push({
      actor,
      slot,
      name: slot,
      effects,
      redone: effectsOn,
      thread: root.id,
      follows: root.facts.link.to,
      ...closing,
    });
  };
  /** P3, P12 and P15. An NPC has no Legend Dice. */
  const earned = (held: Held, { facts: { roll } }: Card): Effect[] =>
    "legendDice" in held
      ? [
          ...(roll.dice.join() === "6,6" ? [change("legendDice", 1)] : []),
          ...(roll.goal ? [pursueGoal(root.facts.session)] : []),
        ]
      : [];
  const forRoller = (card: Card, extra: (held: Held) => Effect[]) =>
    add(card.facts.actor, `${root.id}_apply`, true, (held) => [...extra(held), ...earned(held, card)]);
  /** P22 */
  const forSide = (card: Card, result: number, other: Card) => {
    const { skilled, category } = card.facts.roll;
    const learns = !skilled && result >= 6 && other.facts.roll.skilled;
    forRoller(card, (held) => (learns ? progress(held, category) : []));
  };

  const answer = replyAs(counted, "answer");
  if (thread.isVoid || awaitsThrow(thread)) return [];
  if (root.type === "skill")
    forRoller(root, (held) => fromTable(held, root.facts.roll, helpedResult(root, helpers)));
  if (answer) {
    forSide(root, helpedResult(root, helpers), answer);
    forSide(answer, ownResult(answer), root);
  }
  for (const helper of helpers)
    add(helper.facts.actor, `${helper.id}_apply`, false, (held) => earned(held, helper));
  if (root.type === "flaw") add(root.facts.actor, `${root.id}_apply`, true, () => [change("legendDice", 1)]);
  if (root.type === "boost") add(root.facts.recipient.actor, `${root.id}_aimed`, false, () => [gainEdge(1)]);
  if (root.type === "treatment")
    add(root.facts.patient.actor, `${root.id}_apply`, true, (held) => firstAid(held, hits(root, counted)));
  // S13 and M5
  const spell = spellOn(root);
  const {
    damage: base,
    stun,
    element,
  } = spell
    ? { ...spell, damage: root.facts.amp + (isThrown(root) ? Math.ceil(MAGE.magic / 2) : 0), stun: false }
    : root.facts;
  // V1: a vehicle has one monitor, and ignores Stun unless it is electric.
  const wound = (held: Held, boxes: number, net: number): Effect[] => {
    if ("stun" in held)
      return harm(held, [damage(boxes, stun)], root.facts.isAstral ? [] : afterSoak(boxes, net, element));
    return stun && element !== "electricity" ? [] : [change("physical", boxes)];
  };
  for (const { actor } of isBlow(root) ? root.facts.opponents : []) {
    const [soak, net] = [replyAs(counted, "soak", actor), netHits(thread, actor)];
    const soaked = isThrown(root) ? soak && hits(soak, counted) : 0;
    const boxes = soaked !== undefined && net !== null ? base + net - soaked : 0;
    add(actor, `${root.id}_apply`, partOf(thread, actor), (held) =>
      boxes > 0 ? wound(held, boxes, net!) : [],
    );
  }
  const parts = [
    ...(MAGIC_ROLLS.includes(root.type) ? magicParts(thread) : []),
    ...(MATRIX_CARDS.includes(root.type) ? matrixParts(model, thread) : []),
    ...(root.type === "blast" ? blastParts(thread) : []),
    ...lifeParts(thread),
    ...(DRIVING_CARDS.includes(root.type) ? drivingParts(model, thread) : []),
  ];
  for (const [actor, step, closing, effectsOn] of parts) add(actor, `${root.id}_${step}`, closing, effectsOn);
  for (const { actor } of root.type === "hazard" ? root.facts.opponents : []) {
    const own = root.facts.hazards.filter((hazard) => hazard.actor === actor);
    if (own.some(({ id }) => !replyAs(counted, id, actor))) continue;
    const rolled = own.map((one) => ({ ...one, scored: hits(replyAs(counted, one.id, actor)!, counted) }));
    const closes = counted.filter(({ facts }) => facts.actor === actor);
    const strikes = strikesOn(root).flatMap((one) => (one.actor === actor ? one.strike : []));
    add(actor, `${root.id}_apply`, { closes, attackHits: 0, strikes }, (held) => befalls(held, root, rolled));
  }
  return changes;
}
