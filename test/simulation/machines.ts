/** The cast's devices, complex forms, host, IC and vehicles, as Foundry stores them and as the model starts them. */
import type { Seat } from "../support/index.ts";
import { DECKER, FORMS, HOST, IC, LIVING, RESONANCE } from "./model/matrix.ts";
import type { Member, Model } from "./model/model.ts";
import { DECK, type Held } from "./model/resources.ts";
import { RIG, VAN } from "./model/vehicles.ts";

const { attack, sleaze, dataProcessing, firewall } = DECKER;
const SKILLS = { cracking: { rank: 8 }, electronics: { rank: 6 }, tasking: { rank: 7 } };
const ONLINE: Held = { cold: 0, hot: 0, "shock stun": 0, "shock physical": 0 };

const AS_DECKER = {
  persona: DECKER,
  start: { ...ONLINE, device: 0 },
  system: { skills: SKILLS, attributes: { logic: { base: 5 } } },
  items: [
    {
      name: "Deck",
      type: "device",
      system: { kind: "cyberdeck", rating: DECK.rating, attack, sleaze, slots: 2 },
    },
    { name: "Jack", type: "device", system: { kind: "cyberjack", rating: 1, dataProcessing, firewall } },
    { name: "Rig", type: "gear", system: { modifiers: { rig: { target: "controlRig", value: RIG } } } },
    { name: "Exploit", type: "program", system: { effect: "exploit", active: true } },
  ],
};

const AS_TECHNOMANCER = {
  persona: LIVING,
  start: ONLINE,
  system: {
    skills: SKILLS,
    attributes: {
      charisma: { base: LIVING.attack },
      intuition: { base: LIVING.sleaze },
      logic: { base: LIVING.dataProcessing },
      resonance: { base: RESONANCE },
    },
  },
  items: Object.entries(FORMS).map(([name, { effect }]) => ({
    name,
    type: "complexForm",
    system: { effect },
  })),
};

/** One decker has two owners, and the other is an unlinked token of the GM's. */
const HACKERS = { Vex: AS_DECKER, "Ganger 1": AS_DECKER, Rook: AS_TECHNOMANCER };

/** Sets these values on an actor, and gives it these Items. */
export const equip = (gm: Seat, uuid: string, data: { system: object; items: object[] }): Promise<void> =>
  gm.run(
    async (given) => {
      const actor = fromUuidSync(given.uuid);
      await actor.update({ system: given.system });
      await actor.createEmbeddedDocuments("Item", given.items, { keepId: true });
    },
    { uuid, ...data },
  );

/** Gives a runner who has just been made their persona, if they are to have one. */
export async function connect(gm: Seat, member: Member): Promise<void> {
  if (!(member.name in HACKERS)) return;
  const { persona, start, system, items } = HACKERS[member.name];
  // The players' hackers start in virtual reality, so that even a short run has a dump.
  const mode = member.owners.length ? ("device" in start ? "hot" : "cold") : "";
  Object.assign(member, { persona, start: { ...member.start, ...start, ...(mode && { [mode]: 1 }) } });
  await equip(gm, member.uuid, { system, items });
  if (mode)
    await gm.run(
      async ([uuid, to]) => void (await game.system.api.switchInterface(uuid, { to })),
      [member.uuid, mode],
    );
}

const spreadOf = ({ rating, ...attributes }: typeof HOST) => ({
  rating,
  spread: Object.fromEntries(Object.entries(attributes).map(([id, value]) => [id, value - rating])),
});

/** It has no Edge but what it gains in a fight. */
const MACHINE: Held = { edge: 0, rank: 0, fighting: 0, gained: 0, major: 1, minor: 2 };

/** Wren drives the van, and the other player's Rook rides. The drone is Vex's. */
function vehicle(model: Model, isDrone: boolean): [Partial<Member>, object] {
  const uuidOf = (name: string) => [...model.cast.values()].find((one) => one.name === name)!.uuid;
  const [crew, rigger] = isDrone ? [[], uuidOf("Vex")] : [["Wren", "Rook"].map(uuidOf), undefined];
  const { armor, speed, acceleration, topSpeed, belt, monitor } = VAN;
  const system = {
    attributes: { body: { base: VAN.body } },
    handling: { onRoad: VAN.handling },
    speedInterval: { onRoad: VAN.interval },
    armor,
    speed,
    acceleration,
    topSpeed,
    pilot: VAN.pilot,
    sensor: VAN.sensor,
    ...(isDrone
      ? { isDrone, rigger }
      : { seats: 4, mode: "manual", driver: crew[0], passengers: crew.slice(1) }),
  };
  const turret = { kind: "vehicleMounted", damage: 3, ratings: { near: VAN.turret }, capacity: belt };
  const start = { ...MACHINE, physical: 0, lethal: monitor, speed, belt, spedUp: 0, slowedDown: 0 };
  const items = [{ name: "Turret", type: "weapon", system: turret }];
  return [
    { crew, rigger, start },
    { system, items, prototypeToken: { actorLink: true } },
  ];
}

/** Makes a host, IC of the type that it is named for, or a vehicle. */
export function createMachine(gm: Seat, model: Model, member: Member): Promise<string> {
  const { name, type, owners } = member;
  const [traits, data] =
    type === "vehicle"
      ? vehicle(model, name === "Drone")
      : type === "host"
        ? [
            { persona: HOST, start: {} },
            { system: spreadOf(HOST), ownership: { default: 1 } },
          ]
        : [{ persona: IC, start: MACHINE }, { system: { ...spreadOf(IC), type: name.toLowerCase() } }];
  Object.assign(member, traits);
  return gm.createActor({ name, type, ...data }, ...(owners as "player1"[]));
}
