/** Jumping into the drone and out of it, and orders to it. It is driven, fired and shot at as the van is. */
import { edgeForLead } from "../model/consequences.ts";
import { defenseRatingOf } from "../model/magic.ts";
import { modeOf, switchTo } from "../model/matrix.ts";
import type { Member } from "../model/model.ts";
import { change, gainEdge, type Held, isBricked, pay, spending } from "../model/resources.ts";
import { levelOf, stateOf } from "../model/statuses.ts";
import { isWrecked, payerOf, VAN, vansIn } from "../model/vehicles.ts";
import { ANYWAY, deed, type Kind, type Option, type View } from "./move.ts";

const byRiggers = (
  weight: number,
  options: (view: View, drone: Member, rigger: string, held: Held) => Option | Option[],
): Kind => ({
  weight,
  options: (view) =>
    vansIn(view.model).flatMap((drone) =>
      drone.rigger && view.model.owns(view.seat, drone.rigger)
        ? options(view, drone, drone.rigger, view.model.held(drone.rigger))
        : [],
    ),
});

const isUnable = ({ model }: View, { uuid }: Member, held: Held): boolean =>
  stateOf(held) !== "fine" || isBricked(held) || isWrecked(model.held(uuid));
const UNABLE = /wreck|bricked|is down/i;

/** V5. Where there are no rounds, the rig's Edge comes with the jump. */
function jumpIn(view: View, drone: Member, rigger: string, held: Held): Option | Option[] {
  const sim = view.random.pick(["cold", "hot"]);
  const call: Option["call"] = ["jumpIn", rigger, drone.uuid, { ...ANYWAY, sim }];
  if (held.jumped) return [];
  if (isUnable(view, drone, held)) return view.random.chance(0.2) ? { call, refused: UNABLE } : [];
  if (modeOf(held) === "ar" && levelOf(held, "linkLocked")) return { call, refused: /link-lock/i };
  const redone = (now: Held) =>
    now.jumped
      ? []
      : [
          ...spending(now, "major"),
          change("jumped", 1),
          ...(now.fighting ? [] : [gainEdge(1)]),
          ...(modeOf(now) === "ar" ? switchTo(now, sim) : []),
        ];
  return { ...deed(rigger, held, redone, call), onceOnly: true };
}

/** V5. A link-lock keeps them in virtual reality. */
function jumpOut(_view: View, _drone: Member, rigger: string, held: Held): Option[] {
  const redone = (now: Held) =>
    now.jumped
      ? [
          ...spending(now, "minor"),
          ...(levelOf(held, "linkLocked") ? [change("jumped", -1)] : switchTo(now, "ar")),
        ]
      : [];
  return held.jumped ? [{ ...deed(rigger, held, redone, ["jumpOut", rigger, ANYWAY]), onceOnly: true }] : [];
}

/** V6: the rigger's Minor, and then a shot of the drone's own, on a card of its own. */
function order(view: View, drone: Member, rigger: string, held: Held): Option | Option[] {
  const { model } = view;
  const [own, target] = [model.held(drone.uuid), view.another(model.cast.get(rigger)!)!];
  const call: Option["call"] = [
    "orderDrones",
    rigger,
    { ...ANYWAY, drone: drone.uuid, order: "attack", target },
  ];
  if (isUnable(view, drone, held)) return [];
  if (payerOf(model, drone.uuid) === rigger) return { call, refused: /autonomous|drives|driven/i };
  if (own.fighting && own.major < 1) return { call, refused: /Major/ };
  const shot = [
    ...spending(own, "major"),
    ...edgeForLead(VAN.turret - defenseRatingOf(model, target)),
    pay("belt", 1),
  ];
  const changes = [
    { actor: rigger, effects: spending(held, "minor") },
    { actor: drone.uuid, effects: shot, isSequel: true },
  ];
  return { call, changes, pays: true, writes: 4 };
}

/** A monitor that is filled by hand, so that the rigger is thrown out by a write of its own; or is cleared again. */
function wreckOrMend({ model }: View, { uuid }: Member, _rigger: string, { jumped }: Held): Option[] {
  const held = model.held(uuid);
  const [name, value] = ["physical", isWrecked(held) ? 0 : VAN.monitor];
  const changes = [{ actor: uuid, effects: [change(name, value - held[name])], typed: { name, value } }];
  const call: Option["call"] = ["edit", uuid, "system.physical.value", value];
  return jumped || !value ? [{ call, changes, thread: `${name} of ${uuid}`, writes: 5 }] : [];
}

export const RIGGER_MOVES: Record<string, Kind> = {
  "jumping in": byRiggers(5, jumpIn),
  "jumping out": byRiggers(1, jumpOut),
  "hand edit that wrecks or mends a drone": byRiggers(1.5, wreckOrMend),
  "order to a drone": byRiggers(2, order),
};
