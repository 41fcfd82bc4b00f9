/** What Apply should do on the card of a handling test, a ram, a crash or a repair. */
import { afterSoak, harm } from "./harm.ts";
import type { Part } from "./magic-consequences.ts";
import { type Change, isCost, type Model } from "./model.ts";
import { change, damage, type Held } from "./resources.ts";
import { hitsAs, hitsOf, netHits, roleOf } from "./rolls.ts";
import { crashes, intervalsOf, partOf, type Thread } from "./threads.ts";
import { movementsOf, wreckerOf } from "./vehicles.ts";

/** One victim's part, which also rests on another's roll in this role. */
function closingWith(thread: Thread, actor: string, role: string): Partial<Change> {
  const own = partOf(thread, actor);
  const shared = thread.counted.filter((reply) => roleOf(reply) === role);
  return { ...own, closes: [...new Set([...shared, ...own.closes!])] };
}

/** V7. Its figures were checked as the card was posted. The rammer is a vehicle, and the target a person. */
function ram(thread: Thread): Part[] {
  const { opponents, damage: dealt, recoil } = thread.root.facts;
  const net = netHits(thread, opponents[0].actor);
  return (net === null ? [] : opponents).flatMap(({ actor }, index): Part[] => {
    const boxes = (index ? recoil : dealt + net) - (hitsAs(thread, "soak", actor) ?? Infinity);
    const effectsOn = (held: Held) =>
      index ? [change("physical", boxes)] : harm(held, [damage(boxes, false)], afterSoak(boxes, net!));
    return boxes > 0 ? [[actor, "apply", closingWith(thread, actor, "oppose"), effectsOn]] : [];
  });
}

/** V8. A wreck's crash is off once that damage has been undone, unless somebody's part of it stands. */
function crash(model: Model, thread: Thread): Part[] {
  const { id, facts } = thread.root;
  const isAverted =
    facts.cause &&
    wreckerOf(model, facts.opponents[0].actor) !== facts.cause &&
    model.changesOf(id).every(isCost);
  if (isAverted || !crashes(thread)) return [];
  return facts.opponents.flatMap(({ actor }, index): Part[] => {
    const soaked = hitsAs(thread, "soak", actor);
    if (soaked === undefined) return [];
    const boxes = Math.max(0, Math.ceil(facts.speed / 10) - soaked);
    const closing = closingWith(thread, actor, "regain");
    const effectsOn = (held: Held) =>
      index
        ? harm(held, boxes ? [damage(boxes, false)] : [])
        : [change("physical", boxes), change("speed", -Infinity)];
    return [[actor, "apply", closing, effectsOn]];
  });
}

/** Boxes that have been cleared since the work began are not cleared again. */
function repair(model: Model, thread: Thread): Part[] {
  const { holder, device, boxes } = thread.root.facts;
  const name = device ? "device" : "physical";
  const isDone = hitsOf(intervalsOf(thread), thread.counted) >= boxes;
  const effectsOn = (held: Held) => {
    const since = movementsOf(model, holder.actor, name).filter(({ move = 0 }) => move >= thread.root.move);
    const left = since.reduce((sum, { by }) => sum + Math.min(0, by), boxes);
    return isDone && held[name] && left > 0 ? [change(name, -left)] : [];
  };
  return [[holder.actor, "apply", { closes: thread.counted }, effectsOn]];
}

export const drivingParts = (model: Model, thread: Thread): Part[] =>
  thread.root.type === "repair"
    ? repair(model, thread)
    : thread.root.type === "ram"
      ? ram(thread)
      : crash(model, thread);
