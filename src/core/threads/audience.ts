// Who may see a card. Foundry sends every message to everyone, so all that shows a card or a receipt asks here first.
import type { Card } from "../cards/card.ts";
import { actorAt } from "../foundry/documents.ts";
import type { Mode } from "../foundry/modes.ts";
import type { Audience } from "../ledger/rules/receipt.ts";

/** The two fields by which a message is private. */
export interface Address {
  whisper: string[];
  blind: boolean;
}

export const EVERYONE: Address = { whisper: [], blind: false };

const userIds = (test: (user: User) => boolean): string[] =>
  game.users.contents.filter(test).map((user) => user.id);
const gms = (): string[] => userIds((user) => user.isGM);

/** The players who own an actor. A GM owns everything, and is no audience for that reason alone. */
function playersOf(uuid: string): string[] {
  const actor = actorAt(uuid);
  return actor ? userIds((user) => !user.isGM && actor.testUserPermission(user, "OWNER")) : [];
}

/** Everyone who may see a card. For a thread, ask this of its root. */
export function audienceOf({ message, facts }: Card): Audience {
  if (message.blind) return gms();
  if (!message.whisper.length) return null;
  const author = message.author?.id;
  // A reply that has lost its root keeps to that root's audience, which need not include its own actor's players.
  const players = facts.root ? [] : playersOf(facts.actor);
  return [...new Set([...message.whisper.map(String), ...(author ? [author] : []), ...players])];
}

/** The one test of privacy. */
export const mayRead = (audience: Audience): boolean => audience === null || audience.includes(game.user.id);
export const maySee = (root: Card): boolean => mayRead(audienceOf(root));

/** Whether everyone who may see the first card may see the second. */
export function isSeenWith(card: Card, other: Card): boolean {
  const [audience, others] = [audienceOf(card), audienceOf(other)];
  return others === null || (audience?.every((id) => others.includes(id)) ?? false);
}

/** Whether this user may see an actor's numbers. */
export const mayInspect = (uuid: string): boolean =>
  game.user.isGM || (actorAt(uuid)?.testUserPermission(game.user, "OBSERVER") ?? false);

/** A new root's address. Whoever must act for the `others` on the card is let in. */
export function addressFor(mode: Mode, actor: string, others: readonly string[] = []): Address {
  if (mode === "public") return EVERYONE;
  if (mode === "blind") return { whisper: gms(), blind: true };
  const actingFor = (uuid: string): string[] => (playersOf(uuid).length ? playersOf(uuid) : gms());
  const whisper = [
    game.user.id,
    ...(mode === "gm" ? gms() : []),
    ...playersOf(actor),
    ...others.flatMap(actingFor),
  ];
  return { whisper: [...new Set(whisper)], blind: false };
}

/** A reply, or a card that follows from this one, goes to the same people. */
export const addressLike = (root: Card): Address => ({
  whisper: [...(audienceOf(root) ?? [])],
  blind: root.message.blind,
});

export const audienceAt = ({ whisper }: Address): Audience => (whisper.length ? whisper : null);
