// What every compendium of actors shares: folders, tokens and the Items that they hold.
import { ID } from "../project.mjs";
import { FORMAT, Pack } from "./pack.mjs";
import { rules } from "./rules.mjs";

/** A player's token is the actor itself, and needs sight on a scene with vision. Each token of an opponent takes its own damage. */
const PLAYER_TOKEN = { actorLink: true, disposition: 1, sight: { enabled: true } };
const OPPONENT_TOKEN = { actorLink: false, disposition: -1 };
/** Others remember a host or a vehicle by its actor, so all of its tokens are that one. */
const THING_TOKEN = { actorLink: true, disposition: 0 };
const SORTS = {
  character: { folder: "Ready Characters", token: PLAYER_TOKEN },
  npc: { folder: "Opponents", token: OPPONENT_TOKEN },
  runner: { folder: "Ready Runners", token: PLAYER_TOKEN },
  grunt: { folder: "Opponents", token: OPPONENT_TOKEN },
  host: { folder: "Hosts", token: THING_TOKEN },
  vehicle: { folder: "Vehicles", token: THING_TOKEN },
  drone: { folder: "Drones", token: THING_TOKEN },
};

/** The folder of each role of the ready opponents. */
export const ROLES = { grunt: "Grunts", lieutenant: "Lieutenants", critter: "Critters" };

/**
 * Starts a pack of actors.
 * @param {string} packName
 * @param {import("./pack.mjs").Sources} sources
 */
export function actorPack(packName, { icons }) {
  const pack = new Pack(packName, "Actor");
  /**
   * @param {keyof typeof SORTS} sort
   * @param {string} name
   * @param {{ icon: string, essence?: number, size?: number } & Record<string, unknown>} fields
   * @param {import("./pack.mjs").Data[]} [items]
   * @param {keyof typeof ROLES} [role]
   */
  const add = (sort, name, { icon, size, ...system }, items = [], role) => {
    // A source gives the Essence that is left, and a sheet stores it as it was before the implants.
    if (system.essence)
      system.essence += rules.sum(items.map((item) => Object(item.system).essenceCost ?? 0));
    const img = icons.add(`${sort} ${name}`, icon, sort);
    const actor = {
      name,
      type: sort === "drone" ? "vehicle" : sort,
      img,
      folder: pack.folder(role ? ROLES[role] : SORTS[sort].folder, icons.tint(sort)),
      system: { format: FORMAT, ...system },
      prototypeToken: {
        name,
        texture: { src: img },
        ...SORTS[sort].token,
        ...(size && { width: size, height: size }),
      },
      effects: [],
      ...(role && { flags: { [ID]: { role } } }),
    };
    pack.add(actor, { items });
  };
  return { pack, add };
}
