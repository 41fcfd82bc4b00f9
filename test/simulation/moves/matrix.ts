/** Matrix actions, IC and complex forms. Their cards are answered, boosted and applied as any other is. */
import { moveOf } from "../faults.ts";
import { shocksWithNoCard } from "../matrix-checks.ts";
import { edgeForLead } from "../model/consequences.ts";
import { spellsIn } from "../model/magic.ts";
import {
  accessTo,
  attackRatingOf,
  backdoorsTo,
  biofeedbackOf,
  FORMS,
  hackersIn,
  HOST,
  IC,
  isHacker,
  matrixDefenseOf,
  modeOf,
  reboot,
  RESONANCE,
  switchTo,
} from "../model/matrix.ts";
import { backdoorTried } from "../model/matrix-consequences.ts";
import type { Member, Model } from "../model/model.ts";
import { CONVERGENCE, moveOverwatch, overwatchOf, watchOn } from "../model/overwatch.ts";
import { change, countedAs, type Effect, type Held, isBricked, spending } from "../model/resources.ts";
import { hits, hitsAs } from "../model/rolls.ts";
import { levelOf } from "../model/statuses.ts";
import { MATRIX_CARDS } from "../model/threads.ts";
import { applying } from "./cards.ts";
import { ANYWAY, by, deed, diceFrom, type Kind, type Option, saying, to, type View } from "./move.ts";
import { awaitedIn, poolRoll } from "./pools.ts";

const byHackers = by(isHacker);

/** The personas that can be aimed at. */
const onlineIn = ({ model }: View, but?: Member): Member[] =>
  hackersIn(model).filter((one) => one !== but && !isBricked(model.held(one.uuid)));

const hostsIn = ({ model }: View): Member[] => [...model.cast.values()].filter(({ type }) => type === "host");

/** A player's persona rolls for itself, and a GM's hacker while a GM is there. */
const isAttended = ({ model }: View, target: Member): boolean =>
  isHacker(target) && (target.owners.length > 0 || model.hasGm);

/** X2 and X6: nothing goes with a bricked deck, or between the fortieth point and its Apply. */
function unlessBarred({ model }: View, { uuid }: Member, option: Option): Option {
  if (isBricked(model.held(uuid))) return { call: option.call, refused: /bricked/i };
  return overwatchOf(model, uuid) >= CONVERGENCE ? { call: option.call, refused: /converge/i } : option;
}

/** X8: a Backdoor Entry that fails as it is rolled shuts the backdoor at once, unless that would tell a blind roller. */
const shutIfFailed =
  (model: Model, move: number): Effect =>
  (held) => {
    const root = [...model.everPosted.values()].find(
      ({ id, type }) => type === "matrixAction" && moveOf(id) === move,
    );
    const against =
      root && !root.isBlind && hitsAs({ root, counted: [] }, "oppose", root.facts.opponents[0].actor);
    if (against && against > hits(root, [])) held[backdoorTried(root)] = 0;
  };

/** X6 to X9 */
function hack(view: View, hacker: Member, action: string, target: Member): Option {
  const { model, random } = view;
  const [{ uuid, persona }, held] = [hacker, model.held(hacker.uuid)];
  const isIllegal = action !== "jackOut";
  const access = accessTo(held, target.uuid);
  const toAdmin = action === "bruteForce" && access === "outsider" && random.chance(0.4);
  const programs = isIllegal && "device" in held && random.chance(0.5) ? ["exploit"] : [];
  const rating = attackRatingOf(persona!);
  const defense = matrixDefenseOf(target.persona!) + 4 * Number(toAdmin) - 2 * programs.length;
  const watch = isIllegal ? watchOn(model.moves + 1) : undefined;
  const cost = [
    ...spending(held, "major"),
    ...(watch ? [...edgeForLead(rating - defense), change(watch, 1)] : []),
    ...(action === "backdoorEntry" ? [shutIfFailed(model, model.moves + 1)] : []),
  ];
  const option = poolRoll(view, uuid, cost, (choices) => [
    "matrixAction",
    uuid,
    action,
    { ...choices, target: target.uuid, toAdmin, programs },
  ]);
  for (const made of option.changes!) made.watch = watch;

  const isHost = target.type === "host";
  const backdoors = action === "backdoorEntry" ? backdoorsTo(held, target.uuid) : [0];
  const leansOn = { bruteForce: "attack", dataSpike: "attack", probe: "sleaze", backdoorEntry: "sleaze" }[
    action
  ];
  const right = {
    target: target.uuid,
    rating: isIllegal ? rating : null,
    defense,
    attack: persona!.attack,
    programs,
    level: toAdmin || access !== "outsider" ? "admin" : "user",
    thrown: isAttended(view, target) ? [] : ["oppose", ...(action === "dataSpike" ? ["matrixSoak"] : [])],
    // A host has its rating for Willpower, and takes Firewall twice against a Probe.
    hostDice:
      isHost && HOST.firewall + (action === "probe" ? HOST.firewall : HOST.rating) + 2 * Number(toAdmin),
    linked: leansOn ? persona![leansOn] - Math.max(persona!.attack, persona!.sleaze) : 0,
    hasProbesDice: true,
  };
  option.check = saying(right, ({ facts }) => ({
    target: facts.opponents[0].actor,
    rating: facts.rating,
    defense: facts.opponents[0].defenseRating,
    attack: facts.attack,
    programs: facts.programs,
    level: facts.targets[0].level,
    thrown: facts.answers.map(({ role }) => role),
    hostDice: isHost && facts.answers[0].roll.faces.dice.length,
    linked: diceFrom(facts.roll, "Linked"),
    hasProbesDice: backdoors.includes(diceFrom(facts.roll, "Hacking.backdoor")),
  }));
  // Nobody could undo the cost of a blind roll that lost its card, and the model would not know its dice.
  const shown = model.hasGm ? view.privately(option, uuid, target.uuid) : option;
  return unlessBarred(view, hacker, { ...shown, writes: 3 });
}

/** Against the host as often as against a persona. */
const breakingIn = (weight: number, action: string, may = (_held: Held, _target: string) => true): Kind =>
  byHackers(weight, (view, hacker, held) =>
    [...hostsIn(view), ...hostsIn(view), ...onlineIn(view, hacker)]
      .filter(({ uuid }) => may(held, uuid))
      .map((target) => hack(view, hacker, action, target)),
  );

/** X8 and X10. It is rolled only against whoever holds a link-lock. */
function jackOut(view: View, hacker: Member, held: Held): Option[] {
  const holders = countedAs(held, "locked").flatMap(([uuid]) => view.model.cast.get(uuid) ?? []);
  if (holders.length && levelOf(held, "linkLocked")) return [hack(view, hacker, "jackOut", holders.at(-1)!)];
  const redone = (now: Held) => [...spending(now, "major"), ...reboot(now)];
  const option = deed(hacker.uuid, held, redone, ["matrixAction", hacker.uuid, "jackOut", ANYWAY]);
  return reboot(held).length ? [unlessBarred(view, hacker, option)] : [];
}

/** X3 */
function switchMode({ random }: View, { uuid }: Member, held: Held): Option[] {
  const mode = random.pick(["ar", "cold", "cold", "hot", "hot"].filter((one) => one !== modeOf(held)));
  const call: Option["call"] = ["switchInterface", uuid, { ...ANYWAY, to: mode }];
  if (isBricked(held)) return [];
  if (levelOf(held, "linkLocked")) return [{ call, refused: /link-lock/i }];
  const redone = (now: Held) =>
    modeOf(now) === mode ? [] : [...spending(now, "minor"), ...switchTo(now, mode)];
  return [deed(uuid, held, redone, call)];
}

/** X12 */
const icAttacks = (view: View, { uuid, name }: Member): Option[] =>
  onlineIn(view).map((target) => {
    const { model } = view;
    const [rating, defense] = [attackRatingOf(IC), matrixDefenseOf(target.persona!)];
    const cost = [...spending(model.held(uuid), "major"), ...edgeForLead(rating - defense)];
    const option = poolRoll(
      view,
      uuid,
      cost,
      (choices) => ["icAttack", uuid, { ...choices, target: target.uuid }],
      false,
    );
    option.check = saying(
      [name.toLowerCase(), 2 * IC.rating, rating, defense, biofeedbackOf(model.held(target.uuid))],
      ({ facts: { type, roll, opponents, exposure, ...facts } }) => [
        type,
        roll.faces.dice.length,
        facts.rating,
        opponents[0].defenseRating,
        exposure.biofeedback,
      ],
    );
    return view.privately(option, uuid, target.uuid);
  });

/** X14 and M8. Now and then the Fading roll is left for later. */
function threadForm(view: View, hacker: Member, held: Held): Option[] {
  const { uuid } = hacker;
  const name = view.random.pick(Object.keys(FORMS));
  const target = /Spike|Tattletale/.test(name) ? view.random.pick(onlineIn(view, hacker)) : hacker;
  if ("device" in held || !target) return [];
  const choices = { fadingLater: view.random.chance(0.2), ...(target !== hacker && { target: target.uuid }) };
  const option = poolRoll(view, uuid, spending(held, "major"), (more) => [
    "threadForm",
    uuid,
    name,
    { ...more, ...choices },
  ]);
  option.check = saying(
    [
      target.uuid,
      RESONANCE,
      name === "Resonance Spike" && isAttended(view, target),
      -2 * spellsIn(held).length,
    ],
    ({ facts }) => [
      facts.target.actor,
      facts.resonance,
      !!facts.opponents[0]?.actor,
      diceFrom(facts.roll, "Sustaining"),
    ],
  );
  return [unlessBarred(view, hacker, view.privately({ ...option, writes: 3 }, uuid, target.uuid))];
}

export const MATRIX_MOVES: Record<string, Kind> = {
  "Brute Force": breakingIn(4, "bruteForce", (held, target) => accessTo(held, target) !== "admin"),
  Probe: breakingIn(2, "probe"),
  "Backdoor Entry": breakingIn(2, "backdoorEntry", (held, target) => backdoorsTo(held, target).length > 0),
  "Data Spike": byHackers(3, (view, hacker) =>
    onlineIn(view, hacker).map((target) => hack(view, hacker, "dataSpike", target)),
  ),
  "Jack Out": byHackers(1.5, jackOut),
  "switch of interface": byHackers(3, switchMode),
  "complex form": byHackers(8, threadForm),
  "IC attack": {
    weight: 8,
    options: (view) =>
      view.model.ownedBy(view.seat).flatMap((one) => (one.type === "ic" ? icAttacks(view, one) : [])),
  },
  // It is set close to 40, so that an action or a round can bring convergence, and an Undo or going back avert it.
  "Overwatch set by hand": byHackers(4, ({ model, seat, random }, { uuid }) => {
    const score = random.pick([40, 36, 38, 39, 40, 0, 41]);
    const changes = to(uuid, ...moveOverwatch(model, uuid, score - overwatchOf(model, uuid)));
    const call: Option["call"] = ["setOverwatch", uuid, score];
    return seat === "gm" && changes.length ? { call, changes, thread: `deeds of ${uuid}`, writes: 2 } : [];
  }),
  "dumpshock posted again": byHackers(4, ({ model }, { uuid }) =>
    shocksWithNoCard(model, uuid).length ? { call: ["postDumpshock", uuid], pays: true } : [],
  ),
  "roll in the Matrix": awaitedIn(25, ...MATRIX_CARDS),
  "Apply a Matrix action": applying(20, "matrixAction"),
  "Apply IC": applying(20, "icAttack"),
  "Apply a form": applying(20, "threading"),
  "Apply dumpshock": applying(20, "matrixShock"),
  "Apply convergence": applying(4, "convergence"),
};
