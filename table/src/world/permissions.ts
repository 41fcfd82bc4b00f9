import { OWNERSHIP, ROLES } from "../core/constants.ts";
import type { Data } from "../core/loose.ts";
import type { Request } from "./records.ts";

export function ownershipLevel(record: Data | undefined, user: Data): number {
  if (user.role >= ROLES.ASSISTANT) return OWNERSHIP.OWNER;
  return record?.ownership?.[user._id] ?? record?.ownership?.default ?? OWNERSHIP.NONE;
}

interface Attempt {
  action: Request["action"];
  type: string;
  user: Data;
  /** The new record, or the stored one. */
  record: Data;
  /** The record whose ownership decides: the top-level one, or a token's or combatant's actor. */
  governor: Data | undefined;
  changes: Data;
}

export function isAllowed({ action, type, user, record, governor, changes }: Attempt): boolean {
  if (user.role >= ROLES.ASSISTANT) return true;
  const owns = ownershipLevel(governor, user) === OWNERSHIP.OWNER;
  const keys = Object.keys(changes).filter((key) => key !== "_id");
  const changesOnly = (...allowed: string[]) =>
    action === "update" && keys.every((key) => allowed.includes(key));
  if (type === "Actor" && action === "create" && user.permissions?.ACTOR_CREATE) return true;
  switch (type) {
    case "ChatMessage":
      return record.author === user._id && (changes.author ?? user._id) === user._id;
    case "Macro":
      return action === "create" ? record.author === user._id : owns;
    case "Setting":
      return record.user === user._id;
    case "User":
      return record._id === user._id && changesOnly("hotbar", "flags", "character", "color");
    case "Combat":
      return changesOnly("round", "turn");
    case "Combatant":
      return owns && (action === "create" || changesOnly("initiative", "flags", "defeated", "system"));
    case "Token":
      return owns && action === "update";
    default:
      return (
        owns &&
        !(action === "create" && record === governor) &&
        !keys.some((key) => key.endsWith("ownership"))
      );
  }
}
