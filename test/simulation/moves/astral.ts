/** Foci, the switch between the planes, and astral combat. */
import { focusOf, isFocused, mysticArmorOf, planeOf } from "../model/astral.ts";
import { edgeForLead } from "../model/consequences.ts";
import { MAGE } from "../model/magic.ts";
import type { Member } from "../model/model.ts";
import { type Effect, type Held, pay, RUNNER, set, spending } from "../model/resources.ts";
import { inflict, lift } from "../model/statuses.ts";
import { ANYWAY, by, deed, type Kind, type Option, QUICK, saying, type View } from "./move.ts";
import { poolRoll } from "./pools.ts";

const byAwakened = by(({ isMage, isAdept }) => isMage || isAdept, true);

/** M15. A bond is paid for once, however many press at once. */
function bond(_view: View, member: Member, held: Held): Option {
  const redone = (now: Held) =>
    now.bonded ? [] : [pay("karma", focusOf(member).karma), set("bonded", 1), set("focused", 0)];
  const call: Option["call"] = ["bondFocus", member.uuid, "Focus", QUICK];
  if (held.bonded) return { call, refused: /bonded/ };
  return held.karma < focusOf(member).karma
    ? { call, refused: /Karma/ }
    : { ...deed(member.uuid, held, redone, call), onceOnly: true };
}

function switchFocus(_view: View, { uuid }: Member, held: Held): Option[] {
  const active = !isFocused(held);
  const redone = (now: Held) =>
    isFocused(now) === active
      ? []
      : [...(active ? spending(now, "minor") : []), set("focused", Number(active))];
  const call: Option["call"] = ["activateFocus", uuid, "Focus", { ...ANYWAY, active }];
  return held.bonded ? [{ ...deed(uuid, held, redone, call), onceOnly: true }] : [];
}

/** M16. One who projects is soon back, since most moves need a body. */
function shift({ random }: View, { uuid, isAdept }: Member, held: Held): Option {
  const to = random.pick(["body", "perceiving", "projecting"].filter((one) => one !== planeOf(held)));
  const call: Option["call"] = ["shiftAstral", uuid, to, ANYWAY];
  const redone = (now: Held): Effect[] =>
    planeOf(now) === to
      ? []
      : [
          ...spending(now, [to, planeOf(now)].includes("projecting") ? "major" : "minor"),
          (to === "perceiving" ? inflict : lift)("perceiving"),
          set("projecting", Number(to === "projecting")),
        ];
  return isAdept && to === "projecting" ? { call, refused: /cannot/ } : deed(uuid, held, redone, call);
}

/** M16 */
function strike(view: View, { uuid, isMage }: Member, held: Held): Option[] {
  const { model } = view;
  const others = [...model.cast.values()].filter(
    (one) => one.uuid !== uuid && planeOf(model.held(one.uuid)) !== "body",
  );
  return (isMage && planeOf(held) !== "body" ? others : []).map((target) => {
    const stun = view.random.chance(0.5);
    const defense = RUNNER.intuition + mysticArmorOf(target, model.held(target.uuid));
    const cost = [...spending(held, "major"), ...edgeForLead(MAGE.rating - defense)];
    const option = poolRoll(view, uuid, cost, (choices) => [
      "astralAttack",
      uuid,
      { ...choices, target: target.uuid, stun },
    ]);
    option.check = saying([MAGE.rating, defense, Math.ceil(MAGE.logic / 2), stun], ({ facts }) => [
      facts.rating,
      facts.opponents[0].defenseRating,
      facts.damage,
      facts.stun,
    ]);
    return view.privately(option, uuid, target.uuid);
  });
}

export const ASTRAL_MOVES: Record<string, Kind> = {
  "bonding a focus": byAwakened(1, bond),
  "switch of a focus": byAwakened(2, switchFocus),
  "shift of plane": byAwakened(3, shift),
  "return to the body": byAwakened(3, (view, member, held) =>
    held.projecting ? shift(view, member, held) : [],
  ),
  "astral attack": byAwakened(4, strike),
};
