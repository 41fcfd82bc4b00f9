import type { Data, Loose } from "./loose.ts";
import { game } from "./state.ts";

function descend(document: Loose, [type, id, ...rest]: string[]): Loose {
  if (!document || !type) return document ?? null;
  if (document.documentName === "Token" && type === "Actor") return descend(document.actor, rest);
  return descend(document.getEmbeddedCollection(type).get(id), rest);
}

function inPack(uuid: string) {
  const [start, scope, name, , id, ...rest] = uuid.split(".");
  return start === "Compendium" ? { pack: game.packs.get(`${scope}.${name}`), id, rest } : undefined;
}

export function fromUuidSync(uuid: string | null | undefined, { strict = true }: Data = {}): Loose {
  if (!uuid) return null;
  const packed = inPack(uuid);
  if (!packed) {
    const [type, id, ...rest] = uuid.split(".");
    return descend(game.collections.get(type)?.get(id), rest);
  }
  const { pack, id, rest } = packed;
  if (!rest.length) return pack?.get(id) ?? pack?.index.get(id) ?? null;
  if (strict)
    throw new Error(`fromUuidSync cannot reach ${uuid}, which is embedded in a compendium document.`);
  return null;
}

/** A document that this seat has in memory, even one inside a compendium's document. */
export function loadedAt(uuid: string | null): Loose {
  const packed = uuid ? inPack(uuid) : undefined;
  return packed ? descend(packed.pack?.get(packed.id), packed.rest) : fromUuidSync(uuid);
}

export async function fromUuid(uuid: string | null | undefined): Promise<Loose> {
  const packed = uuid ? inPack(uuid) : undefined;
  return packed ? descend(await packed.pack?.getDocument(packed.id), packed.rest) : fromUuidSync(uuid);
}
