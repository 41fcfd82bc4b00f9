// The compendium of vehicles and drones, and those that come with a ready rigger.
import { z } from "zod";
import { actorPack } from "./actor-pack.mjs";
import { rules } from "./rules.mjs";
import { count, named, paragraph, readSource, text } from "./sources.mjs";

/** @typedef {import("./pack.mjs").Pack} Pack */

const byGround = z
  .union([count.transform((both) => [both, both]), z.tuple([count, count])])
  .transform(([onRoad, offRoad]) => ({ onRoad, offRoad }));

/** Their ratings, by kind. */
export const autosoftRatings = z.partialRecord(z.enum(rules.AUTOSOFTS), count.min(1)).default({});

const vehicle = named({
  concept: text,
  size: count.min(1).optional(),
  craft: z.enum(rules.idsOf(rules.CRAFTS)).default("ground"),
  handling: byGround,
  speedInterval: byGround,
  acceleration: count,
  topSpeed: count,
  body: count,
  armor: count,
  pilot: count,
  sensor: count,
  seats: count.default(0),
  autosofts: autosoftRatings,
  weapons: z.array(text).default([]),
  notes: paragraph,
});
const VEHICLES = z.strictObject({ vehicle, drone: vehicle });

/**
 * @param {Pack} matrix
 * @param {z.output<typeof autosoftRatings>} ratings
 * @param {string} owner
 */
export const autosoftsOf = (matrix, ratings, owner) =>
  matrix.documents.flatMap(({ name, system }) => {
    const rating = Object(ratings)[Object(system).autosoft];
    return rating ? [{ ...matrix.copy(name, owner), system: { ...Object(system), rating } }] : [];
  });

/**
 * @param {import("./pack.mjs").Sources} sources
 * @param {Record<"weapons" | "matrix", Pack>} items
 */
export function vehiclesPack(sources, items) {
  const { pack, add } = actorPack("vehicles", sources);
  const written = readSource(sources.folder, "vehicles", VEHICLES);
  for (const sort of rules.idsOf(written))
    for (const [name, { body, autosofts, weapons, ...fields }] of Object.entries(written[sort]))
      add(sort, name, { ...fields, isDrone: sort === "drone", attributes: { body: { base: body } } }, [
        ...weapons.map((weapon) => items.weapons.copy(weapon, name)),
        ...autosoftsOf(items.matrix, autosofts, name),
      ]);
  return pack;
}

/**
 * Their owner starts at the wheel of the first, unless that is a drone.
 * @param {boolean} isFirst
 * @param {import("./pack.mjs").Data} data
 */
function drivenIf(isFirst, data) {
  const system = Object(data.system);
  return isFirst && !system.isDrone ? { ...data, system: { ...system, mode: "manual" } } : data;
}

/**
 * What src/games/pools/vehicles/garage.ts makes into actors, once their owner is in a world.
 * @param {Pack} vehicles
 * @param {string[]} names
 * @param {string} owner
 */
export const garageOf = (vehicles, names, owner) =>
  Object.fromEntries(
    names.map((name, index) => [
      `vehicle${index + 1}`,
      JSON.stringify(drivenIf(!index, vehicles.copy(name, owner)), (key, value) =>
        key === "_key" ? undefined : value,
      ),
    ]),
  );
