// Reads and writes the table's declarations. A player can write only on their own actors, so each is kept on the
// character who declared it, and needs no GM online. The world keeps the GM's own, and those of deleted characters.
import { beforeDeletingMessages } from "../../../core/cards/document.ts";
import { redrawAll } from "../../../core/cards/draw.ts";
import { update } from "../../../core/foundry/documents.ts";
import { listen, ownHook } from "../../../core/foundry/hooks.ts";
import { inQueue } from "../../../core/foundry/queue.ts";
import { attempt, Refusal } from "../../../core/foundry/refusal.ts";
import { mayRead } from "../../../core/threads/audience.ts";
import { isCharacter, type Character } from "../character/model.ts";
import { skillSettings } from "../settings.ts";
import type { Declaration } from "./model.ts";
import { asItsCardStands } from "./source.ts";

/** `holder` is null for one that the world keeps. */
export type HeldDeclaration = Declaration & { id: string; holder: Character | null };

const worldsOwn = (): Record<string, Declaration> => skillSettings.declarations.get();
const characters = (): Character[] => game.actors.contents.filter((actor) => isCharacter(actor));

/** The declaration of this id as it was last written, even if that removed it. */
function storedAt(id: string): HeldDeclaration | undefined {
  return [null, ...characters()]
    .flatMap((holder) => {
      const found = (holder?.system.declarations ?? worldsOwn())[id];
      return found ? { ...found, id, holder } : [];
    })
    .sort(byPrecedence)[0];
}

export function declarationAt(id: string): HeldDeclaration | undefined {
  const stored = storedAt(id);
  return stored && asItsCardStands(stored);
}

/** The latest revision comes first, and among equals one that this user may change. */
const byPrecedence = (a: HeldDeclaration, b: HeldDeclaration): number =>
  b.revision - a.revision || Number(mayChange(b)) - Number(mayChange(a));

export const mayChange = ({ holder }: HeldDeclaration): boolean => holder?.isOwner ?? game.user.isGM;

/** Whether it stands, and this user may read it. */
export const isShown = ({ person, text, secret, audience }: Declaration): boolean =>
  Boolean(person || text) && mayRead(secret ? audience : null);

/** All that this user may read, oldest first. */
export function allDeclarations(): HeldDeclaration[] {
  const held = [null, ...characters()].flatMap((holder) =>
    Object.entries(holder?.system.declarations ?? worldsOwn()).map(([id, one]) => ({ ...one, id, holder })),
  );
  const latest = new Map(
    held
      .sort(byPrecedence)
      .toReversed()
      .map((one) => [one.id, one]),
  );
  return [...latest.values()]
    .map(asItsCardStands)
    .filter(isShown)
    .sort((a, b) => a.time - b.time);
}

const keepInWorld = (some: Record<string, Declaration>): Promise<unknown> =>
  inQueue("declarations", () => skillSettings.declarations.set({ ...worldsOwn(), ...some }));

export async function writeDeclaration({ id, holder, ...declaration }: HeldDeclaration): Promise<void> {
  if (holder) await update(holder, { "system.declarations": { [id]: declaration } });
  else await keepInWorld({ [id]: declaration });
  if ((storedAt(id)?.revision ?? -1) < declaration.revision) throw new Refusal("notSaved");
}

/** What a character established stays true after they are deleted. */
async function inheritDeclarations(deleted: Actor): Promise<void> {
  if (!game.user.isActiveGM || deleted.pack || !isCharacter(deleted)) return;
  const kept = worldsOwn();
  const newer = Object.entries(deleted.system.declarations).filter(
    ([id, { revision }]) => revision > (kept[id]?.revision ?? -1),
  );
  if (newer.length) await keepInWorld(Object.fromEntries(newer));
}

/** A declaration outlasts its card, so what has become of the card is written down before that goes. */
async function settleDeclarations(messages: readonly ChatMessage[]): Promise<void> {
  const going = new Set(messages.map(({ id }) => id));
  for (const now of allDeclarations().filter((one) => going.has(one.id) && mayChange(one))) {
    const stored = storedAt(now.id);
    if (now.secret !== stored?.secret || now.overturned !== stored.overturned)
      await writeDeclaration({ ...now, revision: now.revision + 1 });
  }
}

export function followDeclarations(): void {
  beforeDeletingMessages.push(settleDeclarations);
  listen("deleteActor", (actor: Actor) => attempt(() => inheritDeclarations(actor)));
  // A card follows its actors by itself, but not the world's own declarations.
  listen(ownHook("settingChanged"), (key: string) => key === "declarations" && redrawAll());
}
