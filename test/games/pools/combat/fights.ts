// A runner, two unlinked grunts, and attacks between them that are rolled up to the damage.
import type { Seat, Table } from "../../../support/index.ts";
import { call, NOW } from "../../../support/play.ts";
import { GANGER, KESTREL, RIFLE, rolling, scoring, varied, withEdge } from "../helpers.ts";

/** Each grunt has Edge for one boost, and a magazine, so that their attacks cost something. */
export async function skirmish(table: Table) {
  const [gm, player] = await table.seats("gm", "player1");
  const kestrel = await gm.createActor(varied(KESTREL, {}, RIFLE), player);
  const items = GANGER.items.map((item) => ({ ...item, system: { ...item.system, capacity: 5 } }));
  const ganger = await gm.createActor({ ...varied(GANGER, withEdge(3)), items });
  const [one, two] = [
    await gm.placeToken(ganger, { name: "Ganger 1" }),
    await gm.placeToken(ganger, { name: "Ganger 2" }),
  ];
  return { gm, player, kestrel, ganger, one, two };
}

/** Rolls with no hits, however many dice there are. Resolves to the reply's id. */
export async function fail(
  seat: Seat,
  reply: "defend" | "soak",
  card: string,
  actor: string,
): Promise<string> {
  await seat.forceDice(...scoring(0, 12));
  return call(seat, reply, card, actor, NOW);
}

/** Defends and soaks, both with no hits. Resolves to the ids of the two replies. */
export const takeIt = async (seat: Seat, card: string, actor: string): Promise<string[]> => [
  await fail(seat, "defend", card, actor),
  await fail(seat, "soak", card, actor),
];

/** Kestrel's rifle with this many hits: 4 damage at one target, and 5 at each of two. */
export function shoot(seat: Seat, kestrel: string, hits: number, ...targets: string[]): Promise<string> {
  return rolling(seat, scoring(hits, 8), () =>
    call(seat, "attack", kestrel, "Assault rifle", { ...NOW, targets }),
  );
}

/** An actor's statuses as macros read them, each with its level if that is above 1: "fatigued 2". */
export const statusesOf = (seat: Seat, actor: string): Promise<string[]> =>
  seat.run((uuid) => {
    const { statuses, system } = fromUuidSync(uuid);
    const level = (id) => system.statuses.find((held) => held.id === id)?.level ?? 1;
    return [...statuses]
      .map(String)
      .sort()
      .map((id) => (level(id) > 1 ? `${id} ${level(id)}` : id));
  }, actor);

/** The actions that are left in this round: "1 Major, 2 Minor". */
export const actionsOf = (seat: Seat, actor: string): Promise<string> =>
  seat.run((uuid) => {
    const { major, minor } = fromUuidSync(uuid).system.actionsLeft({
      encounter: game.combat.id,
      round: game.combat.round,
    });
    return `${major} Major, ${minor} Minor`;
  }, actor);

/** The names of the icons that Foundry would draw on an actor's token. */
export const iconsOf = (seat: Seat, actor: string) =>
  seat.run((uuid) => {
    const found = fromUuidSync(uuid);
    const drawn =
      game.release.generation < 14
        ? found.temporaryEffects
        : found.appliedEffects.filter(({ showIcon }) => showIcon === 2);
    return drawn.map(({ name, flags }) => name + (flags.core?.overlay ? " (overlay)" : ""));
  }, actor);
