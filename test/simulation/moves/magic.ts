/** Spells, sustaining, counterspelling and spirits. Their cards are answered, boosted and applied as any other is. */
import { FOCI, isFocused } from "../model/astral.ts";
import { edgeForLead } from "../model/consequences.ts";
import {
  type Bond,
  bondsIn,
  defenseRatingOf,
  drop,
  isBlow,
  MAGE,
  release,
  servicesOf,
  SPELLS,
  spellsIn,
} from "../model/magic.ts";
import type { Card, Member } from "../model/model.ts";
import { act, change, type Effect, type Held, pay, spending, untreated } from "../model/resources.ts";
import { stateByMonitors } from "../model/statuses.ts";
import { by, diceFrom, type Kind, type Option, QUICK, saying, to, type View } from "./move.ts";
import { awaitedIn, poolRoll } from "./pools.ts";

const byMages = by(({ isMage }) => isMage);

interface Use {
  /** The call, with the options that every roll has. */
  call: (choices: object) => Option["call"];
  /** Those whose owners see even a private card. */
  others?: string[];
  gains?: Effect[];
  /** It takes no action. */
  isFree?: boolean;
  /** What its card must say, and how that is read. */
  right: object;
  read: (facts: Card["facts"]) => object;
}

/** A Major action, with 2 dice less for each sustained spell (M8). Now and then the Drain roll is left for later. */
export function magicRoll(
  view: View,
  { uuid, isMage }: Member,
  { call, others = [], gains = [], isFree, right, read }: Use,
): Option {
  const held = view.model.held(uuid);
  const later = { [isMage ? "drainLater" : "fadingLater"]: view.random.chance(0.2) };
  const cost = [...(isFree ? [] : spending(held, "major")), ...gains];
  const option = poolRoll(view, uuid, cost, (choices) => call({ ...choices, ...later }));
  const focus = isFocused(held) ? FOCI.power.force : 0;
  const check = saying({ ...right, focus, sustaining: -2 * spellsIn(held).length }, ({ facts }) => ({
    ...read(facts),
    focus: diceFrom(facts.roll, '"focus"'),
    sustaining: diceFrom(facts.roll, "Sustaining"),
  }));
  return view.privately({ ...option, check, writes: option.changes!.length + 2 }, uuid, ...others);
}

/** M2 and M4 */
function cast(view: View, mage: Member, name: string, targets: string[]): Option {
  const { model, random } = view;
  const attacks = isBlow({ type: "spell", facts: { spell: { name } } });
  const amp = attacks ? random.below(4) : 0;
  const enlargements = name === "Fireball" ? random.below(2) : 0;
  const defenses = targets.map((target) => defenseRatingOf(model, target));
  return magicRoll(view, mage, {
    call: (choices) => ["castSpell", mage.uuid, name, { ...choices, targets, amp, enlargements }],
    others: targets,
    gains: attacks ? edgeForLead(MAGE.rating - Math.max(...defenses)) : [],
    right: {
      targets,
      defenses,
      rating: MAGE.rating,
      amp,
      radius: name === "Fireball" ? 2 + 2 * enlargements : 0,
    },
    read: (facts) => ({
      targets: facts.opponents.map(({ actor }) => actor),
      defenses: facts.opponents.map(({ defenseRating }) => defenseRating),
      rating: facts.rating,
      amp: facts.amp,
      radius: facts.radius,
    }),
  });
}

/** Half of the time, another player's runner. */
function subjectFor({ model, random }: View, { owners }: Member): string {
  const runners = [...model.cast.values()].filter(
    ({ uuid, start }) => "stun" in start && !model.held(uuid).projecting,
  );
  const allies = runners.filter((one) => one.owners.some((owner) => !owners.includes(owner)));
  return random.pick(random.chance(0.5) ? allies : runners).uuid;
}

function heal(view: View, mage: Member): Option[] {
  const { model, random } = view;
  const hurt = [...model.cast.keys()].filter((uuid) => model.held(uuid).stun + model.held(uuid).physical > 0);
  const patient = random.pick(hurt);
  if (!patient || model.held(patient).projecting) return [];
  const option = cast(view, mage, "Heal", [patient]);
  const isNew = ["stun", "physical"].some((name) => untreated(model.held(patient), name, "healed"));
  return [isNew ? option : { call: option.call, refused: /has been tried|only rest heals/ }];
}

const magesIn = ({ model }: View) => [...model.cast.values()].filter(({ isMage }) => isMage);
export const opposingDice = (facts: Card["facts"]): number => facts.answer.faces.dice.length;

/** M9 */
const dispel = (view: View, mage: Member): Option[] =>
  magesIn(view).flatMap(({ uuid: caster }) =>
    spellsIn(view.model.held(caster)).map(({ id, name }) =>
      magicRoll(view, mage, {
        call: (choices) => ["counterspell", mage.uuid, { ...choices, spell: id }],
        others: [caster],
        right: { id, caster, dice: 2 * SPELLS[name].drain },
        read: (facts) => ({ id: facts.cast, caster: facts.caster.actor, dice: opposingDice(facts) }),
      }),
    ),
  );

function shield(view: View, mage: Member): Option {
  const targets = [...new Set([mage.uuid, subjectFor(view, mage), subjectFor(view, mage)])];
  return magicRoll(view, mage, {
    call: (choices) => ["counterspell", mage.uuid, { ...choices, targets }],
    right: { targets },
    read: (facts) => ({ targets: facts.shielded.map(({ actor }) => actor) }),
  });
}

/** A monitor that is filled by hand, so that the spells are dropped by a write of their own; or is cleared again. */
function fallOrRise(_view: View, { uuid }: Member, held: Held): Option[] {
  const isUp = stateByMonitors(held) === "fine";
  if (isUp && !spellsIn(held).length) return [];
  const name = held.physical >= held.monitor ? "physical" : "stun";
  const value = isUp ? held.stunMonitor : 0;
  const changes = [{ actor: uuid, effects: [change(name, value - held[name])], typed: { name, value } }];
  const call: Option["call"] = ["edit", uuid, `system.${name}.value`, value];
  return [{ call, changes, thread: `${name} of ${uuid}`, writes: isUp ? 2 : 1 }];
}

/** M10 */
function summon(view: View, mage: Member, held: Held): Option {
  const force = view.random.pick([1, 2, 2, 3, 3, 7]);
  const option = magicRoll(view, mage, {
    call: (choices) => ["summon", mage.uuid, { ...choices, spirit: "air", force }],
    right: { force, dice: 2 * force },
    read: (facts) => ({ force: facts.force, dice: opposingDice(facts) }),
  });
  const total = bondsIn(held).reduce((sum, bond) => sum + bond.force, force);
  return total > 3 * MAGE.magic ? { call: option.call, refused: /Force/ } : option;
}

/** This summoner's bonds whose spirit is in the world, each with its uuid. */
export const servantsOf = ({ model }: View, { uuid }: Member): [Bond, string][] =>
  bondsIn(model.held(uuid)).flatMap((bond) =>
    model.spirits
      .filter(({ by, card }) => by === uuid && card === bond.id)
      .map((spirit): [Bond, string] => [bond, spirit.uuid]),
  );

/** A summoner's order, which takes a Minor action while the spirit owes a service. */
export const orders =
  (name: string, effectsOn: (bond: Bond) => Effect[]) =>
  (view: View, mage: Member, held: Held): Option[] =>
    servantsOf(view, mage).map(([{ id, services }, spirit]): Option => {
      const call: Option["call"] = [name, spirit, { ...QUICK, overspend: true }];
      if (name.startsWith("command") && !services) return { call, refused: /service|task/ };
      const redone = (now: Held) =>
        bondsIn(now)
          .filter((bond) => bond.id === id)
          .flatMap((bond) => [...(services && now.fighting ? [act("minor")] : []), ...effectsOn(bond)]);
      const changes = [{ actor: mage.uuid, effects: redone(held), redone }];
      return { call, changes, pays: true, thread: spirit, writes: 4 };
    });

/** M11 */
const banish = (view: View, mage: Member): Option[] =>
  magesIn(view).flatMap((holder) =>
    servantsOf(view, holder).map(([{ id, force }, target]) =>
      magicRoll(view, mage, {
        call: (choices) => ["banish", mage.uuid, { ...choices, target }],
        others: [holder.uuid],
        right: { id, holder: holder.uuid, dice: 2 * force },
        read: (facts) => ({ id: facts.card, holder: facts.holder.actor, dice: opposingDice(facts) }),
      }),
    ),
  );

export const MAGIC_MOVES: Record<string, Kind> = {
  "direct spell": byMages(2, (view, mage) => cast(view, mage, "Manabolt", [view.another(mage)!])),
  "area spell": byMages(2, (view, mage) =>
    cast(view, mage, "Fireball", [...new Set([view.another(mage)!, subjectFor(view, mage)])]),
  ),
  "sustained spell": byMages(4, (view, mage) => cast(view, mage, "Armor", [subjectFor(view, mage)])),
  "resisted spell": byMages(3, (view, mage) => cast(view, mage, "Confusion", [view.another(mage)!])),
  Heal: byMages(2, heal),
  "roll against a spell or Drain": awaitedIn(20, "spell", "summoning", "banishing"),
  "dropping a spell": byMages(1.5, (_view, { uuid }, held) =>
    spellsIn(held).map((spell) => ({
      call: ["dropSpell", uuid, spell.id],
      changes: to(uuid, drop(spell)),
      thread: `spell ${spell.id}`,
      onceOnly: true,
    })),
  ),
  dispelling: byMages(3, dispel),
  shield: byMages(1.5, shield),
  "hand edit that fells or wakes a mage": byMages(3, fallOrRise),
  summoning: byMages(4, summon),
  "spirit's service": byMages(
    10,
    orders("commandSpirit", ({ id }) => [pay(servicesOf(id), 1)]),
  ),
  dismissal: byMages(3, orders("dismissSpirit", release)),
  banishing: byMages(4, banish),
  "deleted spirit or sprite": {
    weight: 2,
    options: ({ model, seat }) =>
      (seat === "gm" ? model.spirits : []).map(({ uuid }) => ({
        call: ["remove", uuid],
        thread: uuid,
        writes: 4,
      })),
  },
};
