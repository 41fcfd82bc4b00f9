/** Compiling, registering and decompiling. Their cards are answered, boosted and applied as a summoning's are. */
import { bondsIn, release, servicesOf } from "../model/magic.ts";
import { isHacker, RESONANCE } from "../model/matrix.ts";
import type { Member } from "../model/model.ts";
import { type Held, pay } from "../model/resources.ts";
import { hoursLeft, isRegistered } from "../model/sprites.ts";
import { applying } from "./cards.ts";
import { magicRoll, opposingDice, orders, servantsOf } from "./magic.ts";
import { by, type Kind, type Option, type View } from "./move.ts";
import { awaitedIn } from "./pools.ts";

const byTechnomancers = by((member) => isHacker(member) && !("device" in member.start));

function compile(view: View, hacker: Member, held: Held): Option {
  const level = view.random.pick([1, 1, 2, 2, 5]);
  const option = magicRoll(view, hacker, {
    call: (choices) => ["compileSprite", hacker.uuid, { ...choices, sprite: "fault", level }],
    right: { level, dice: 2 * level },
    read: (facts) => ({ level: facts.level, dice: opposingDice(facts) }),
  });
  const hasRoom = bondsIn(held).every((bond) => isRegistered(held, bond));
  return hasRoom ? option : { call: option.call, refused: /register/i };
}

const register = (view: View, hacker: Member, held: Held): Option[] =>
  servantsOf(view, hacker).map(([bond, sprite]) => {
    const option = magicRoll(view, hacker, {
      call: (choices) => ["registerSprite", sprite, choices],
      isFree: true,
      right: { id: bond.id, dice: 2 * bond.force },
      read: (facts) => ({ id: facts.card, dice: opposingDice(facts) }),
    });
    const isFull = bondsIn(held).filter((one) => isRegistered(held, one)).length >= RESONANCE;
    const may = isRegistered(held, bond) || (!isFull && hoursLeft(held, bond) >= bond.force);
    return may ? option : { call: option.call, refused: /register/i };
  });

const decompile = (view: View, hacker: Member, held: Held): Option[] =>
  servantsOf(view, hacker).map(([bond, target]) =>
    magicRoll(view, hacker, {
      call: (choices) => ["decompileSprite", hacker.uuid, { ...choices, target }],
      right: { id: bond.id, dice: bond.force + (isRegistered(held, bond) ? RESONANCE : 0) },
      read: (facts) => ({ id: facts.card, dice: opposingDice(facts) }),
    }),
  );

export const SPRITE_MOVES: Record<string, Kind> = {
  compiling: byTechnomancers(4, compile),
  registering: byTechnomancers(3, register),
  decompiling: byTechnomancers(1.5, decompile),
  "sprite's task": byTechnomancers(
    3,
    orders("commandSprite", ({ id }) => [pay(servicesOf(id), 1)]),
  ),
  "sprite's dismissal": byTechnomancers(1, orders("dismissSprite", release)),
  "Fading for a sprite": awaitedIn(20, "tasking"),
  "Apply a tasking": applying(20, "tasking"),
};
