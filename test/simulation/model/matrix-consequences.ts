/** What Apply should do on the card of a Matrix action, an IC's attack, a complex form, dumpshock or convergence. */
import { harm, stateAfter } from "./harm.ts";
import { drainBoxes, type Part } from "./magic-consequences.ts";
import { drain, sustain } from "./magic.ts";
import { erase, grant, type Hit, matrixHarm, reboot, RESONANCE } from "./matrix.ts";
import type { Card, Model } from "./model.ts";
import { actionsWatched, convergenceDue, moveOverwatch } from "./overwatch.ts";
import { change, damage, type Effect, type Held, pay, type Round } from "./resources.ts";
import { hits, hitsAs, netHits } from "./rolls.ts";
import { levelOf } from "./statuses.ts";
import { answerHits, dealtIn, isOfDrain, partOf, type Thread } from "./threads.ts";

/** X2 and X10: what is left of a hit, once each roll against it has been made. */
function suffered(thread: Thread): Hit | undefined {
  const dealt = dealtIn(thread);
  const left = (role: "matrixSoak" | "biofeedback") =>
    dealt![role] && Math.max(0, dealt![role] - (hitsAs(thread, role, dealt!.target) ?? NaN));
  if (!dealt || Number.isNaN(left("matrixSoak") + left("biofeedback"))) return undefined;
  const felt = left("biofeedback");
  return { boxes: left("matrixSoak"), felt: felt ? [damage(felt, dealt.stun)] : [] };
}

/** X8, X10 and X12. Blaster IC link-locks even if all of its damage is soaked. */
function blow(thread: Thread): Part[] {
  const { type, facts } = thread.root;
  const [hit, target] = [suffered(thread), facts.opponents[0].actor];
  if (!hit) return [];
  const lockedBy = facts.type === "blaster" ? facts.actor : undefined;
  const owed = `shock ${facts.biofeedback}`;
  const shock = (held: Held) => (held[owed] ? [...harm(held, hit.felt!), pay(owed, 1)] : []);
  const effectsOn = type === "matrixShock" ? shock : (held: Held) => matrixHarm(held, { ...hit, lockedBy });
  return [[target, "apply", partOf(thread, target), effectsOn]];
}

/** Its dice are the Probe's net hits, and were checked as the card was posted. */
export const backdoorTried = ({ facts: { action: id, opponents, backdoor } }: Card): string =>
  id === "backdoorEntry" ? `backdoor ${opponents[0].actor} ${/\d+/.exec(backdoor)![0]}` : "";

/** X6: rounds count from the roll, however late it is applied, or else from the round of the fight that is on. */
function forcedSince(model: Model, { id, facts }: Card): Round | undefined {
  const now = [...model.cast.values()].find(({ round }) => round)?.round;
  const rolled = model.standing(facts.actor, `${id}_cost`)?.round;
  return rolled?.[0] === now?.[0] ? rolled : now;
}

/** X8. A reboot since the roll has taken away what an illegal action rested on. */
function action(model: Model, thread: Thread): Part[] {
  const { root, counted, awaited } = thread;
  const { actor, action: id, opponents, targets } = root.facts;
  const target = opponents[0].actor;
  if (hitsAs(thread, "oppose", target) === undefined || awaited.length) return [];
  const net = netHits(thread, target);
  const effectsOn = (held: Held): Effect[] => {
    const closing = erase(held, `backdoor ${target}`);
    // A failure shuts only the backdoor that was tried, and a boost that turns it into a success opens that again.
    const tried = backdoorTried(root);
    if (net === null) return held[tried] ? [change(tried, -Infinity)] : [];
    if (id === "jackOut") return levelOf(held, "linkLocked") ? reboot(held) : [];
    if (!actionsWatched(model, actor).includes(root.id)) return [];
    if (id === "probe") return [...closing, change(`backdoor ${target} ${net}`, 1)];
    const { round } = model.cast.get(actor)!;
    if (id === "bruteForce")
      return [grant({ target, level: targets[0].level, way: "forced", since: forcedSince(model, root) })];
    return [
      ...(closing.length ? [] : [change(tried, 1)]),
      grant({ target, level: "admin", way: "backdoor", since: round }),
    ];
  };
  return [[actor, "apply", { closes: counted }, effectsOn]];
}

/** X14. A sustained form is applied with its Fading, and any other apart from it. */
function form(model: Model, thread: Thread): Part[] {
  const { root, counted, awaited, settled } = thread;
  const {
    actor,
    form: { name, effect },
    target: { actor: target },
    opponents,
  } = root.facts;
  const boxes = drainBoxes(thread);
  if (boxes === undefined) return [];
  const wounds = boxes ? [drain(boxes, RESONANCE)] : [];
  const own = settled.get(target) ?? hits(root, counted);
  if (effect === "resonanceChannel") {
    const woven = sustain({ id: root.id, name, subjects: [actor], first: own });
    const begins = (held: Held) => own && stateAfter(held, wounds) === "fine";
    return [
      [
        actor,
        "apply",
        { closes: counted },
        (held) => (begins(held) ? [woven, ...wounds] : harm(held, wounds)),
      ],
    ];
  }

  const closes = counted.filter((reply) => isOfDrain(reply, counted));
  const fading: Part = [
    actor,
    "fading",
    { closes, attackHits: own, part: "drain" },
    (held) => harm(held, wounds),
  ];
  const against = opponents[0]?.actor ? hitsAs(thread, "oppose", target) : answerHits(root);
  const net = own - (against ?? own);
  if (awaited.length || net <= 0) return [fading];
  const effectsOn = (held: Held) =>
    effect === "resonanceSpike"
      ? matrixHarm(held, { boxes: net })
      : moveOverwatch(model, target, effect === "cleaner" ? -net : net);
  return [[target, "apply", { closes: counted, attackHits: own }, effectsOn], fading];
}

export function matrixParts(model: Model, thread: Thread): Part[] {
  const { type, facts } = thread.root;
  if (type === "convergence") {
    const holds = () => convergenceDue(model, facts.actor) === thread.root;
    return [[facts.actor, "apply", {}, (held) => (holds() ? matrixHarm(held, { converges: true }) : [])]];
  }
  if (type === "threading") return form(model, thread);
  return type === "matrixAction" && facts.action !== "dataSpike" ? action(model, thread) : blow(thread);
}
