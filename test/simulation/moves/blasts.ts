/** Grenades, thrown with no map. */
import { GRENADE, mayAvoid, metresFromAim } from "../model/blasts.ts";
import { isRunner, type Member } from "../model/model.ts";
import { act, spending } from "../model/resources.ts";
import { levelOf, lift, setStatus, stateOf } from "../model/statuses.ts";
import { hasBoosted } from "../model/threads.ts";
import { applying } from "./cards.ts";
import { type Kind, type Option, replying, saying, type View } from "./move.ts";
import { awaitedIn, poolRoll } from "./pools.ts";

/** C9. It is aimed at someone with no token. The thrower can stand in it, and the dead and the astral do not. */
function lob(view: View, { uuid }: Member): Option[] {
  const { model, random } = view;
  const held = model.held(uuid);
  const all = [...model.cast.values()].filter(isRunner);
  const aim = random.pick(all.filter((one) => one.owners.length && one.uuid !== uuid));
  const targets = [...new Set([aim, random.pick(all), random.pick(all)].map((one) => one.uuid))];
  const distances = targets.map((_target, index) => index && random.below(GRENADE.radius + 3));
  const near = targets.flatMap((target, index) => {
    const other = model.held(target);
    return distances[index] > GRENADE.radius || other.projecting || stateOf(other) === "dead"
      ? []
      : [[target, distances[index]] as const];
  });
  const cost = [
    ...spending(held, "major"),
    ...(levelOf(held, "cover") ? spending(held, "minor") : []),
    ...(levelOf(held, "aiming") ? [lift("aiming")] : []),
  ];
  const option = poolRoll(view, uuid, cost, (choices) => [
    "attack",
    uuid,
    "Grenade",
    { ...choices, targets, distances, range: "near" },
  ]);
  option.check = saying(near, (card) =>
    card.facts.opponents.map(({ actor }) => [actor, metresFromAim(card, actor)]),
  );
  return [view.privately(option, uuid, ...near.map(([target]) => target))];
}

/** C2 */
const dives = (view: View): Option[] =>
  view.open("blast").flatMap((thread) =>
    view.runners
      .filter(({ uuid }) => mayAvoid(thread, uuid) && stateOf(view.model.held(uuid)) === "fine")
      .map(({ uuid }) => {
        const call = (choices: object): Option["call"] => [
          "avoidIncoming",
          { card: thread.root.id },
          uuid,
          choices,
        ];
        const option = poolRoll(
          view,
          uuid,
          [
            act("minor"),
            ...(levelOf(view.model.held(uuid), "cover") ? [lift("cover")] : []),
            setStatus("prone"),
          ],
          call,
          !hasBoosted(thread, uuid, "avoid"),
        );
        return replying(thread, option);
      }),
  );

export const BLAST_MOVES: Record<string, Kind> = {
  blast: { weight: 2.5, options: (view) => view.runners.flatMap((member) => lob(view, member)) },
  "dive from a blast": { weight: 8, options: dives },
  "soak of a blast": awaitedIn(15, "blast"),
  "Apply a blast": applying(10, "blast"),
};
