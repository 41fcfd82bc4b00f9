/** The worlds that each format stored, as raw records that a test can age, damage or load as they are. */
import { readFileSync } from "node:fs";
import type { Seat, Table } from "../../support/index.ts";

export type World = Record<string, any[]>;

export const storedWorld = (name = "format-1"): World =>
  JSON.parse(readFileSync(new URL(`../../fixtures/world-${name}.json`, import.meta.url), "utf8"));

export const named = (records: any[], name: string) => records.find((record) => record.name === name);
export const tokensOf = (world: World): any[] => world.Scene[0].tokens;
export const packedOf = (world: World): any[] => world.Compendium[0]?.documents ?? [];

/** The messages of one type, oldest first. */
export const messagesOf = (world: World, type: string): any[] =>
  world.ChatMessage.filter((message) => message.type === type).sort(
    (a, b) => a._stats.createdTime - b._stats.createdTime,
  );

/** The uuid of an actor of the world or its compendium, or of an unlinked token's actor. */
export function uuidOf(world: World, name: string): string {
  const [actor, packed] = [named(world.Actor, name), named(packedOf(world), name)];
  if (actor) return `Actor.${actor._id}`;
  if (packed) return `Compendium.world.cast.Actor.${packed._id}`;
  const token = named(tokensOf(world), name);
  return `Scene.${world.Scene[0]._id}.Token.${token._id}.Actor.${token.actorId}`;
}

/** Every record that carries a format: actors, items and messages, wherever they are kept. */
export function recordsOf(world: World): any[] {
  const actors = [...world.Actor, ...packedOf(world)];
  const tokenItems = tokensOf(world).flatMap(({ delta }) => delta?.items ?? []);
  return [
    ...actors,
    ...actors.flatMap(({ items }) => items),
    ...tokenItems,
    ...world.Item,
    ...world.ChatMessage,
  ];
}

/** The format that this release gives to new data. */
export const currentFormat = (gm: Seat): Promise<number> =>
  gm.run(async () => {
    const item = await Item.implementation.create({ name: "Probe", type: "flaw" });
    await item.delete();
    return item.system.format;
  });

/** Opens the world as the GM. Notifications fade, so those that greet the GM are collected as they appear. */
export async function openAsGm(table: Table): Promise<{ gm: Seat; notices: () => Promise<string> }> {
  const prepare = table.beforeSeating;
  table.beforeSeating = async (page) => {
    await prepare(page);
    await page.addInitScript(() => {
      const seen = new Set<Element>();
      const collect = () =>
        document.querySelectorAll("#notifications .notification").forEach((one) => seen.add(one));
      new MutationObserver(collect).observe(document, { childList: true, subtree: true });
      Object.assign(globalThis, { notices: () => [...seen].map((one) => one.textContent).join("\n") });
    });
  };
  const gm = await table.seat("gm");
  return { gm, notices: () => table.settle().then(() => gm.run(() => (globalThis as any).notices())) };
}
