/** M2 to M11: the cast's spells, and what a mage sustains or has summoned, as more of their named numbers. */
import { mysticArmorOf } from "./astral.ts";
import type { Card, Model } from "./model.ts";
import { change, countedAs, damage, type Effect, type Held, RUNNER } from "./resources.ts";
import { levelOf, lift } from "./statuses.ts";
import { vehicleDefenseOf } from "./vehicles.ts";

/** Both mages have these. The rating is Magic and Logic (M1). */
export const MAGE = { magic: 5, logic: 5, rating: 10 };

/** M5 to M7 */
export const SPELLS: Record<string, { drain: number; test: string; isSustained?: true; element?: string }> = {
  Manabolt: { drain: 4, test: "direct" },
  Fireball: { drain: 6, test: "indirect", element: "fire" },
  Armor: { drain: 4, test: "hits", isSustained: true },
  Confusion: { drain: 3, test: "opposed", isSustained: true },
  Heal: { drain: 3, test: "healing" },
};
export const SHIELD = "shield";

type Rolled = Pick<Card, "type" | "facts">;

export const spellOn = ({ type, facts }: Rolled) => (type === "spell" ? SPELLS[facts.spell.name] : undefined);

/** An attack, by weapon or by spell. */
export const isBlow = (card: Rolled): boolean =>
  card.type === "attack" || /direct/.test(spellOn(card)?.test ?? "");

/** It can be dodged, and is soaked. */
export const isThrown = (card: Rolled): boolean =>
  card.type === "attack" || spellOn(card)?.test === "indirect";

export const heals = (card: Rolled): boolean =>
  card.type === "treatment" || spellOn(card)?.test === "healing";

/** M3, X14 and C14. What spills over from Stun is Drain too. */
export const drain =
  (boxes: number, limit = MAGE.magic): Effect =>
  (held) => {
    const before = { ...held };
    damage(boxes, boxes <= limit)(held);
    for (const name of ["physical", "stun"]) held[`drained ${name}`] += held[name] - before[name];
  };

export interface Sustained {
  /** The id of its card. */
  id: string;
  name: string;
  subjects: string[];
  /** Its net hits as it was cast. */
  first: number;
}

const keyOf = ({ id, name, subjects, first }: Sustained) =>
  `spell ${JSON.stringify({ id, name, subjects, first })}`;

/** Each spell with the net hits that it has left, and each shield, even one that has run out. */
export const sustainedIn = (held: Held): (Sustained & { hits: number })[] =>
  countedAs(held, "spell").flatMap(([detail]) => {
    const spell: Sustained = JSON.parse(detail);
    const hits = spell.first - (held[`dispelled ${spell.id}`] ?? 0);
    return hits > 0 ? { ...spell, hits } : [];
  });

export const spellsIn = (held: Held) => sustainedIn(held).filter(({ name }) => name !== SHIELD);

export const sustain = (spell: Sustained): Effect => change(keyOf(spell), 1);

/** M9. It stands until it is undone, even if the spell's card is undone and applied again. */
export const weakenSpell = ({ id }: Sustained, by: number): Effect => change(`dispelled ${id}`, by);

export const drop =
  (spell: Sustained): Effect =>
  (held) => {
    held[keyOf(spell)] = 0;
    weakenSpell(spell, -spell.first)(held);
  };

/** M8 */
export const letGo = (held: Held): Effect[] => [
  ...sustainedIn(held).map(drop),
  ...(levelOf(held, "shielding") ? [lift("shielding")] : []),
];

/** The net hits of the strongest spell of this name, or shield, that anyone has on this subject. */
export function strengthOn(model: Model, subject: string, name: string): number {
  const casters = [...model.cast.values()].filter(({ isMage }) => isMage).map(({ uuid }) => model.held(uuid));
  const spells = casters.filter((held) => name !== SHIELD || levelOf(held, "shielding")).flatMap(sustainedIn);
  return Math.max(
    0,
    ...spells.map((one) => (one.name === name && one.subjects.includes(subject) ? one.hits : 0)),
  );
}

/** C3, M6 and M14 */
export const defenseRatingOf = (model: Model, uuid: string): number =>
  model.cast.get(uuid)!.crew
    ? vehicleDefenseOf(model, uuid)
    : RUNNER.defenseRating +
      levelOf(model.held(uuid), "cover") +
      strengthOn(model, uuid, "Armor") +
      mysticArmorOf(model.cast.get(uuid)!, model.held(uuid));

export interface Bond {
  /** The id of the summoning's card. */
  id: string;
  force: number;
  services: number;
}

export const bondsIn = (held: Held): Bond[] =>
  countedAs(held, "bond").map(([detail]) => {
    const [id, force] = detail.split(" ");
    return { id, force: Number(force), services: held[servicesOf(id)] };
  });

export const servicesOf = (id: string) => `services ${id}`;

const bond = ({ id, force, services }: Bond, sign: number): Effect[] => [
  change(`bond ${id} ${force}`, sign),
  change(servicesOf(id), sign * services),
  ...(sign < 0 ? [change(`registered ${id}`, -Infinity), change(`hours ${id}`, -Infinity)] : []),
];
export const bind = (made: Bond) => bond(made, 1);
export const release = (ended: Bond) => bond(ended, -1);

/** M11 and X15: one that is left with no services goes. */
export const loosen = (held: Held, id: string, net: number): Effect[] =>
  bondsIn(held)
    .filter((one) => one.id === id)
    .flatMap((one) => (net < one.services ? change(servicesOf(id), -net) : release(one)));

/** M10: time ends a last service. */
export const releaseSpent = (held: Held): Effect[] =>
  bondsIn(held)
    .filter(({ services }) => !services)
    .flatMap(release);

/** All of it in words, as a seat reports it. */
export const magicShown = (held: Held): string[] =>
  [
    ...sustainedIn(held).map(
      ({ id, hits, subjects }) => `spell ${id} at ${hits} on ${subjects.join(" and ")}`,
    ),
    ...bondsIn(held).map(
      ({ id, force, services }) =>
        `servant ${id} of ${force} owes ${services}, registered ${held[`registered ${id}`] ?? 0}, after ${held[`hours ${id}`] ?? 0} hours`,
    ),
  ].sort();
