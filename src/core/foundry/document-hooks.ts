// Listens to the hooks that follow the creation, update and deletion of documents, whose parameters differ by verb.
import type { Changes } from "./documents.ts";
import { listen, userIdIn } from "./hooks.ts";

const VERBS = ["create", "update", "delete"] as const;

export interface DocumentEvent<D = unknown> {
  verb: (typeof VERBS)[number];
  /** The sort of document, such as "Token". */
  name: string;
  document: D;
  /** Empty for a creation or a deletion. */
  changes: object;
  /** Whoever made the change. */
  userId?: string;
}

/** Every sort of document that can change how an actor stands, or whether they exist. */
export const BEARS_ON_ACTORS = ["Actor", "Token", "Scene", "Item", "ActiveEffect", "Combat", "Combatant"];

/** Returns the function that stops listening. */
export function onDocuments<D>(
  names: readonly string[],
  listener: (event: DocumentEvent<D>) => void,
): () => void {
  const stops = names.flatMap((name) =>
    VERBS.map((verb) =>
      listen(verb + name, (document: D, ...rest: unknown[]) => {
        const changes = verb === "update" ? Object(rest[0]) : {};
        listener({ verb, name, document, changes, userId: userIdIn(rest) });
      }),
    ),
  );
  return () => stops.forEach((stop) => stop());
}

/** A batch of writes to unlinked tokens' actors arrives as updates of the tokens, so this listens for those too. */
export function onActorUpdates(
  listener: (actor: Actor | null, changes: Changes, userId: string) => void,
): void {
  listen("updateActor", (actor: Actor, changes: Changes, _options: object, userId: string) =>
    listener(actor, changes, userId),
  );
  listen(
    "updateToken",
    (token: TokenDocument, { delta }: { delta?: Changes }, _options: object, userId: string) => {
      if (delta && !token.actorLink) listener(token.actor, delta, userId);
    },
  );
}

/** A token that is linked, unlinked or given another base actor is no longer who it was. */
export const isRelinking = ({ name, changes }: DocumentEvent): boolean =>
  name === "Token" && ("actorLink" in changes || "actorId" in changes);
