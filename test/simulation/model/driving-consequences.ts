/** What Apply should do on the card of a handling test, a crash or a repair. */
import { harm } from "./harm.ts";
import type { Part } from "./magic-consequences.ts";
import { isCost, type Model } from "./model.ts";
import { change, damage, type Held } from "./resources.ts";
import { crashes, hitsAs, hitsOf, intervalsOf, partOf, roleOf, type Thread } from "./threads.ts";
import { movementsOf, wreckerOf } from "./vehicles.ts";

/** V8. A wreck's crash is off once that damage has been undone, unless somebody's part of it stands. */
function crash(model: Model, thread: Thread): Part[] {
  const { id, facts } = thread.root;
  const isAverted =
    facts.cause &&
    wreckerOf(model, facts.opponents[0].actor) !== facts.cause &&
    model.changesOf(id).every(isCost);
  if (isAverted || !crashes(thread)) return [];
  const second = thread.counted.filter((reply) => roleOf(reply) === "regain");
  return facts.opponents.flatMap(({ actor }, index): Part[] => {
    const soaked = hitsAs(thread, "soak", actor);
    if (soaked === undefined) return [];
    const boxes = Math.max(0, Math.ceil(facts.speed / 10) - soaked);
    const own = thread.counted.filter(
      (reply) => reply.facts.actor === actor || (reply.type === "boost" && reply.facts.actor === facts.actor),
    );
    const closing = { ...partOf(thread, actor), closes: [...new Set([...second, ...own])] };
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
  thread.root.type === "repair" ? repair(model, thread) : crash(model, thread);
