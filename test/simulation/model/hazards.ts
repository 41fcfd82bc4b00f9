/** C1: whom a round's end strikes, and that it strikes them once. */
import type { Card, Model } from "./model.ts";
import type { Round } from "./resources.ts";
import { boutOf, NOW, stateOf } from "./statuses.ts";

const ONGOING = ["burning", "nauseated", "poisoned"];

/** A name for each blow of a round's end on this card. Surprise is none, and nor is what is suffered outside a fight. */
export const strikesOn = ({
  type,
  facts,
}: Pick<Card, "type" | "facts">): { actor: string; strike: string }[] =>
  (type === "hazard" && facts.at.encounter ? facts.hazards : [])
    .filter(({ id }) => ONGOING.includes(id))
    .map(({ actor, id }) => ({ actor, strike: `${id} in ${facts.at.encounter},${facts.at.round}` }));

export const inWords = ({ actor, id, level, stun }): string =>
  `${actor} ${id} ${level}${stun ? " Stun" : ""}`;

/** What these must roll against as that round ends, unless a card already asks for it, or it has struck. */
export function hazardsDue(model: Model, uuids: string[], round?: Round): string[] {
  const cards = model.cards.filter(
    ({ type, facts }) => type === "hazard" && facts.at.encounter === round?.[0],
  );
  return uuids.flatMap((actor) => {
    const held = model.held(actor);
    const past = [
      ...model.cast.get(actor)!.history.flatMap(({ strikes = [] }) => strikes),
      ...cards.flatMap(strikesOn).flatMap((one) => (one.actor === actor ? one.strike : [])),
    ];
    // Each card that has yet to be applied will take 1 off a poison.
    const waiting = cards.filter(
      ({ id, facts }) =>
        !model.standing(actor, `${id}_apply`) &&
        facts.hazards.some((hazard) => hazard.actor === actor && hazard.id === "poisoned"),
    );
    // Nausea costs the next round's actions, so one who comes to in that round must roll.
    const state = stateOf({ ...held, [NOW]: round && [round[0], round[1] + 1] });
    return ONGOING.flatMap((id) => {
      const { level = 0, stun = false } = boutOf(held, id) ?? {};
      const left = level - (id === "poisoned" ? waiting.length : 0);
      const isSpared = id === "nauseated" ? state !== "fine" : state === "dead";
      const isDue = left > 0 && !isSpared && !past.includes(`${id} in ${round?.join()}`);
      return isDue ? inWords({ actor, id, level: left, stun }) : [];
    });
  });
}

const doubled = (names: string[]) => names.filter((name, index) => names.indexOf(name) < index);

/** Whatever happened at once, or was deleted, no blow is on two cards or has landed twice. */
export function* doubleStrikes(model: Model): Generator<[actor: string, problem: string]> {
  const listed = model.cards.flatMap(strikesOn);
  for (const { uuid, history } of model.cast.values()) {
    for (const strike of doubled(listed.flatMap((one) => (one.actor === uuid ? one.strike : []))))
      yield [uuid, `${strike} is on two cards`];
    for (const strike of doubled(history.flatMap(({ strikes = [] }) => strikes)))
      yield [uuid, `${strike} has struck twice`];
  }
}
