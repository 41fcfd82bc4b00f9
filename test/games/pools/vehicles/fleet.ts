// A rigger, a van and a drone for the tests of vehicles, with the figures of W30 and W31.
import type { Seat, Table } from "../../../support/index.ts";
import { GANGER, gear, weapon } from "../helpers.ts";

export const autosoft = (kind: string, rating: number) => ({
  name: `${kind} ${rating}`,
  type: "program",
  system: { autosoft: kind, rating },
});

export const CONTROL_RIG = gear("Control rig", {
  modifiers: { rig: { target: "controlRig", value: 2 } },
});
export const CONSOLE = {
  name: "Console",
  type: "device",
  system: { kind: "console", rating: 1, dataProcessing: 4, firewall: 5, slots: 2 },
};
export const TURRET = weapon("Turret", {
  kind: "vehicleMounted",
  damage: 4,
  ratings: { close: 8, near: 8 },
  capacity: 10,
});

/** Piloting 5, Engineering 4 (gunnery), Stealth 1; Reaction 3, Intuition 5, Logic 4, Agility 2. Edge 4. */
export const RIGGER = {
  name: "Axle",
  type: "runner",
  system: {
    attributes: Object.fromEntries(
      Object.entries({ body: 3, agility: 2, reaction: 3, willpower: 3, logic: 4, intuition: 5 }).map(
        ([id, base]) => [id, { base }],
      ),
    ),
    skills: {
      piloting: { rank: 5 },
      engineering: { rank: 4, specialisation: "Gunnery" },
      stealth: { rank: 1 },
    },
    edge: { rank: 4, value: 4 },
  },
  items: [CONTROL_RIG, CONSOLE],
};

const vehicle = (name: string, body: number, system: object, items: object[]) => ({
  name,
  type: "vehicle",
  prototypeToken: { actorLink: true },
  system: { attributes: { body: { base: body } }, ...system },
  items,
});

/** 14 boxes. */
export const van = (system: object = {}) =>
  vehicle(
    "Van",
    12,
    { handling: { onRoad: 4, offRoad: 5 }, armor: 4, pilot: 2, sensor: 3, seats: 4, ...system },
    [TURRET],
  );

/** 10 boxes. */
export const drone = (system: object = {}, name = "Hornet") =>
  vehicle(name, 4, { isDrone: true, armor: 6, pilot: 3, sensor: 2, ...system }, [
    TURRET,
    autosoft("targeting", 4),
    autosoft("evasion", 3),
  ]);

/** Axle drives the van by hand, and the drone flies by itself. The player owns all three. */
export async function garage(table: Table) {
  const [gm, player] = await table.seats("gm", "player1");
  const axle = await gm.createActor(RIGGER, player);
  return {
    gm,
    player,
    axle,
    van: await gm.createActor(van({ rigger: axle, driver: axle, mode: "manual" }), player),
    hornet: await gm.createActor(drone({ rigger: axle }), player),
    ganger: await gm.createActor(GANGER),
  };
}

/** It wrecks the drone with one hit. */
export const CANNON = weapon("Cannon", { kind: "rifle", damage: 12, ratings: { close: 8, near: 8 } });

/** The pools that a vehicle's sheet shows, by the names of its tests and weapons. */
export async function poolsOf(seat: Seat, uuid: string): Promise<Record<string, number>> {
  await seat.table.settle();
  const sheet = await seat.openSheet(uuid);
  const rows = sheet.locator(".le-vehicle-rolls li, li:has([data-action=fireMounted])");
  const pools = await rows.evaluateAll((all) =>
    all.map((row) => [
      row.querySelector("button > span, .le-item")!.textContent!.trim(),
      Number(row.querySelector(".le-pool")!.textContent),
    ]),
  );
  await seat.closeWindows();
  return Object.fromEntries(pools);
}

const left = (size: string) => (seat: Seat, actor: string) =>
  seat.run(
    ([uuid, wanted]) =>
      fromUuidSync(uuid).system.actionsLeft({ encounter: game.combat.id, round: game.combat.round })[wanted],
    [actor, size],
  );
export const [majorsOf, minorsOf] = [left("major"), left("minor")];
