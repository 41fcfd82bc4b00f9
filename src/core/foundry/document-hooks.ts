// Listens to the hooks that follow the creation, update and deletion of documents, whose parameters differ by verb.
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

export function onDocuments<D>(names: readonly string[], listener: (event: DocumentEvent<D>) => void): void {
  for (const name of names)
    for (const verb of VERBS)
      listen(verb + name, (document: D, ...rest: unknown[]) =>
        listener({
          verb,
          name,
          document,
          changes: verb === "update" ? Object(rest[0]) : {},
          userId: userIdIn(rest),
        }),
      );
}

/** A token that is linked, unlinked or given another base actor is no longer who it was. */
export const isRelinking = ({ name, changes }: DocumentEvent): boolean =>
  name === "Token" && ("actorLink" in changes || "actorId" in changes);
