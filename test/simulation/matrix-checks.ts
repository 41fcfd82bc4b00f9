/** The cards that come with nobody asking: convergence, dumpshock and a wreck's crash. */
import { hackersIn } from "./model/matrix.ts";
import type { Card, Model } from "./model/model.ts";
import { actionsWatched, CONVERGENCE, convergenceDue, convergences, overwatchOf } from "./model/overwatch.ts";
import { vansIn, wreckerOf } from "./model/vehicles.ts";

export const comesUnasked = ({ type, facts }: Pick<Card, "type" | "facts">): boolean =>
  ["convergence", "matrixShock"].includes(type) || (type === "crash" && facts.cause !== "");

/**
 * What is wrong with those that a step has brought. A convergence is for the actions that count as the step ends; but
 * in a race or a fault it can be for a state that lasted an instant, so the causes of several stay unknown.
 */
export function* takeUnaskedCards(model: Model, fresh: Card[], isUndisturbed: boolean): Generator<string> {
  for (const card of fresh.filter(comesUnasked)) {
    const { actor, opponents, speed } = card.facts;
    if (card.type === "convergence" && model.cast.has(actor)) {
      const isDue = overwatchOf(model, actor) >= CONVERGENCE && !convergenceDue(model, actor);
      const isOnlyOne = convergences(model, actor).every((one) => one === card || one.cause !== undefined);
      if (isDue && (isUndisturbed || isOnlyOne)) card.cause = actionsWatched(model, actor).sort().join();
      else if (isUndisturbed) yield `Convergence ${card.id} was not due`;
    }
    if (card.type !== "crash" || !isUndisturbed) continue;
    const { uuid, crew } = model.cast.get(opponents[0].actor)!;
    const [has, right] = [
      [card.facts.cause, speed, ...opponents.map((one) => one.actor)].join(),
      [wreckerOf(model, uuid), model.held(uuid).speed, uuid, ...crew!].join(),
    ];
    if (has !== right) yield `Crash ${card.id} has [${has}], and should have [${right}]`;
  }
}

/** X6. A player's hacker needs no GM for it. */
export function* unconverged(model: Model): Generator<string> {
  for (const { uuid, name, owners } of hackersIn(model)) {
    const hasCard =
      convergenceDue(model, uuid) ?? convergences(model, uuid).find(({ cause }) => cause === undefined);
    if ((model.hasGm || owners.length) && overwatchOf(model, uuid) >= CONVERGENCE && !hasCard)
      yield `${name} has ${overwatchOf(model, uuid)} Overwatch, and no convergence`;
  }
}

/** X10: one entry for each dumpshock that is owed, and has no open card. */
export const shocksWithNoCard = (model: Model, uuid: string): string[] =>
  ["stun", "physical"].flatMap((kind) => {
    const open = model.cards.filter(
      ({ id, type, facts }) =>
        type === "matrixShock" &&
        facts.opponents[0].actor === uuid &&
        facts.biofeedback === kind &&
        !model.standing(uuid, `${id}_apply`),
    );
    const length = model.held(uuid)[`shock ${kind}`] - open.length;
    return Array.from({ length }, (_, index) => `${kind} dumpshock ${index + 1} of ${uuid}`);
  });

/** These are posted once, by whoever wrote their cause. So one stays missing if it is deleted, or its seat is cut off. */
export const missingCards = (model: Model): string[] => [
  ...hackersIn(model).flatMap(({ uuid }) => shocksWithNoCard(model, uuid)),
  ...vansIn(model).flatMap(({ uuid }) => {
    const cause = model.held(uuid).speed > 0 && wreckerOf(model, uuid);
    return cause && model.cards.every(({ facts }) => facts.cause !== cause) ? `crash by ${cause}` : [];
  }),
];

/** Each hacker's Overwatch Score, by uuid. */
export const scoresIn = (model: Model): Record<string, number> =>
  Object.fromEntries(hackersIn(model).map(({ uuid }) => [uuid, overwatchOf(model, uuid)]));
