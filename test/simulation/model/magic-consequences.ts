/** What Apply should do on the card of a spell, a counterspell, a summoning, a banishing or a tasking. */
import { harm, heal, stateAfter } from "./harm.ts";
import {
  bind,
  drain,
  drop,
  heals,
  loosen,
  MAGE,
  SHIELD,
  spellOn,
  sustain,
  sustainedIn,
  weakenSpell,
} from "./magic.ts";
import { RESONANCE } from "./matrix.ts";
import type { Change } from "./model.ts";
import { type Effect, type Held } from "./resources.ts";
import { hits, netHits, replyAs } from "./rolls.ts";
import { tasked } from "./sprites.ts";
import { setStatus } from "./statuses.ts";
import { answerHits, drainOf, isOfDrain, partOf, type Thread } from "./threads.ts";

export type Part = [
  actor: string,
  step: string,
  closing: Partial<Change>,
  effectsOn: (held: Held) => Effect[],
];

/** M3: the boxes that the Drain leaves, once it has been resisted. */
export function drainBoxes({ root, counted }: Thread): number | undefined {
  const resisted = replyAs(counted, "drain");
  return drainOf(root) ? resisted && Math.max(0, drainOf(root) - hits(resisted, counted)) : 0;
}

/** M6 and M8: all of it is the caster's, who sustains nothing if the Drain knocks them out. */
function sustaining(thread: Thread, wounds: Effect[]): Part {
  const { root, counted } = thread;
  const { id, facts } = root;
  const subject = facts.opponents[0].actor;
  const first = spellOn(root)!.test === "opposed" ? (netHits(thread, subject) ?? 0) : hits(root, counted);
  const spell = { id, name: facts.spell.name, subjects: [subject], first };
  const effectsOn = (held: Held) =>
    first && stateAfter(held, wounds) === "fine" ? [sustain(spell), ...wounds] : harm(held, wounds);
  return [facts.actor, "apply", { closes: counted }, effectsOn];
}

/** M9. A new shield takes the place of the last. */
function counterspelling({ root, counted }: Thread): Part[] {
  const { actor, cast, caster, shielded } = root.facts;
  const net = hits(root, counted) - answerHits(root);
  const shield = (held: Held) => [
    ...sustainedIn(held).flatMap((old) => (old.name === SHIELD ? drop(old) : [])),
    sustain({ id: root.id, name: SHIELD, subjects: shielded.map((one) => one.actor), first: net }),
    setStatus("shielding", { rounds: MAGE.magic }),
  ];
  const dispel = (held: Held) =>
    sustainedIn(held)
      .filter(({ id }) => id === cast)
      .map((spell) => (net < spell.hits ? weakenSpell(spell, net) : drop(spell)));
  return net > 0 ? [[cast ? caster.actor : actor, "apply", { closes: counted }, cast ? dispel : shield]] : [];
}

/** M10, M11 and X15 */
function conjuring({ root, counted }: Thread): Part[] {
  const { id, type, facts } = root;
  const net = hits(root, counted) - answerHits(root);
  const summon = () => bind({ id, force: facts.force, services: net });
  const banish = (held: Held) => loosen(held, facts.card, net);
  if (type === "tasking")
    return [[facts.actor, "apply", { closes: counted }, (held) => tasked(held, root, net)]];
  const [actor, effectsOn] = type === "summoning" ? [facts.actor, summon] : [facts.holder.actor, banish];
  return net > 0 ? [[actor, "apply", { closes: counted }, effectsOn]] : [];
}

/** M7 */
const healing = (thread: Thread): Part[] =>
  thread.root.facts.opponents.map(({ actor }): Part => {
    const net = hits(thread.root, thread.counted);
    return [actor, "apply", partOf(thread, actor), (held) => heal(held, net)];
  });

/** All but a combat spell's damage, which is as an attack's. */
export function magicParts(thread: Thread): Part[] {
  const { root, counted, awaited } = thread;
  if (root.type === "counterspell") return counterspelling(thread);
  const [spell, boxes] = [spellOn(root), drainBoxes(thread)];
  const ofSubjects = heals(root) ? healing(thread) : [];
  if (boxes === undefined) return ofSubjects;
  const isFading = root.type === "tasking";
  const wounds = boxes ? [drain(boxes, isFading ? RESONANCE : MAGE.magic)] : [];
  if (spell?.isSustained) return awaited.length ? [] : [sustaining(thread, wounds)];

  // A spirit's hits are the Drain, so applying that fixes every roll so far.
  const closes = spell ? counted.filter((reply) => isOfDrain(reply, counted)) : counted;
  const closing = { closes, attackHits: hits(root, counted), part: "drain" };
  const drained: Part = [
    root.facts.actor,
    isFading ? "fading" : "drain",
    closing,
    (held) => harm(held, wounds),
  ];
  return [...(spell ? ofSubjects : conjuring(thread)), drained];
}
