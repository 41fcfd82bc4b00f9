// Which plane someone is on, and whom they can reach from there (M16). Attacks, spells and auras all ask here.
import { nameOf } from "../../../../core/actors/model.ts";
import { typeOf } from "../../../../core/foundry/documents.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import type { Runner } from "../../runner/model.ts";
import { levelOf } from "../../statuses/changes.ts";
import { powerGranting } from "../adepts/model.ts";

export type Plane = "physical" | "astral";

export const isBodiless = (actor: Runner): boolean => typeOf(actor) === "spirit";

/** A spirit that has materialised is still on the astral plane, as some critters always are. */
export const isDualNatured = (actor: Runner): boolean =>
  isBodiless(actor) || powerGranting(actor, "dualNatured") !== undefined;

/** `system.initiative.astral` holds for one who projects, and for a spirit that has not materialised. */
export function planeOf(actor: Runner): Plane | "both" {
  if (actor.system.initiative.astral) return "astral";
  return levelOf(actor, "perceiving") || isDualNatured(actor) ? "both" : "physical";
}

export const isOn = (actor: Runner, plane: Plane): boolean => [plane, "both"].includes(planeOf(actor));

/** Refuses something that happens on one plane, if its doer or any of its targets is not there. */
export function requirePlane(
  plane: Plane,
  what: string,
  actor: Runner,
  targets: readonly Runner[] = [],
): void {
  const absent = [actor, ...targets].find((one) => !isOn(one, plane));
  if (!absent) return;
  const refusals = { physical: ["noBody", "onlyAstral"], astral: ["notAstral", "onlyPhysical"] } as const;
  throw new Refusal(refusals[plane][absent === actor ? 0 : 1], { name: nameOf(absent), what });
}
