/** Builds the world's collections and documents, and starts a world that was never used. */
import type { Data } from "./core/loose.ts";
import { mapValues } from "./core/objects.ts";
import { seat } from "./core/seat.ts";
import { readWorldSettingsFrom } from "./core/settings.ts";
import { game, ui } from "./core/state.ts";
import { DocumentCollection } from "./documents/document-collection.ts";
import { CompendiumCollection } from "./documents/pack.ts";
import { Users } from "./documents/user.ts";
import { clearLog, exportLog } from "./interface/chat.ts";
import { locks } from "./world/presence.ts";
import { type World, WORLD_TYPES } from "./world/records.ts";
import { emptyWorld, sampleWorld } from "./world/sample.ts";
import { readWorld, replaceWorld } from "./world/store.ts";

class Scenes extends DocumentCollection {
  get active() {
    return this.find((scene) => scene.active);
  }

  get viewed() {
    return this.active;
  }

  get current() {
    return this.active;
  }
}

class Combats extends DocumentCollection {
  get active() {
    return this.find((combat) => combat.active);
  }

  get viewed() {
    return ui.combat?.viewed ?? null;
  }
}

class Messages extends DocumentCollection {
  flush = clearLog;
  export = exportLog;
}

const SPECIAL: Data = { User: Users, Scene: Scenes, Combat: Combats, ChatMessage: Messages };
const NAMES = {
  users: "User",
  folders: "Folder",
  actors: "Actor",
  items: "Item",
  scenes: "Scene",
  combats: "Combat",
  journal: "JournalEntry",
  macros: "Macro",
  messages: "ChatMessage",
};

function build(world: World): void {
  for (const type of WORLD_TYPES) {
    const oldestFirst = (world[type] ?? []).sort(
      (a, b) => (a._stats?.createdTime ?? 0) - (b._stats?.createdTime ?? 0),
    );
    game.collections.get(type).takeAll(oldestFirst);
    game.user = game.users.get(game.userId);
  }
  for (const collection of game.collections) for (const document of collection) document._safePrepareData();
}

async function startWorld(): ReturnType<typeof readWorld> {
  build(emptyWorld());
  // Seats that open at the same moment take turns, and only the first finds the world unused.
  return locks.request("start-world", async () => {
    if (!(await readWorld()).number)
      await replaceWorld(seat.world === "sample" ? await sampleWorld() : emptyWorld());
    return readWorld();
  });
}

/** Resolves to the number of the last change that the documents hold. */
export async function openWorld(stored: Awaited<ReturnType<typeof readWorld>>, packs: Data): Promise<number> {
  for (const type of WORLD_TYPES) game.collections.set(type, new (SPECIAL[type] ?? DocumentCollection)(type));
  Object.assign(
    game,
    mapValues(NAMES, (type) => game.collections.get(type)),
  );
  const addPack = (pack: CompendiumCollection) => game.packs.set(pack.collection, pack);
  for (const entry of game.system.packs)
    addPack(new CompendiumCollection("system", entry, packs[entry.name]));
  for (const { _id: name, documents, ...entry } of stored.world.Compendium) {
    addPack(new CompendiumCollection("world", { ...entry, name }, { documents }));
  }
  const { world, number } = stored.number ? stored : await startWorld();
  readWorldSettingsFrom(() => game.collections.get("Setting").contents);
  build(world);
  return number;
}
