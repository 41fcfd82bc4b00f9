// Which plane someone is on, and whom they can reach from there (M16). Attacks, spells and auras all ask here.
import { hasBody } from "../../../../core/actors/at-hand.ts";
import { nameOf } from "../../../../core/actors/model.ts";
import { typeOf } from "../../../../core/foundry/documents.ts";
import { t } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { runnerOf, type Runner } from "../../runner/model.ts";
import { levelOf } from "../../statuses/changes.ts";
import { powerGranting } from "../adepts/model.ts";

export type Plane = "physical" | "astral";

export const isBodiless = (actor: Runner): boolean => typeOf(actor) === "spirit";

/** A spirit that has materialised is still on the astral plane, as some critters always are. */
export const isDualNatured = (actor: Runner): boolean =>
  isBodiless(actor) || powerGranting(actor, "dualNatured") !== undefined;

/** `system.astralForm` holds for one who projects, and for a spirit that has not materialised. */
export function planeOf(actor: Runner): Plane | "both" {
  if (actor.system.astralForm) return "astral";
  return levelOf(actor, "perceiving") || isDualNatured(actor) ? "both" : "physical";
}

export const isOn = (actor: Runner, plane: Plane): boolean => [plane, "both"].includes(planeOf(actor));

/** Hosts, IC and sprites are on neither plane. */
export function requireOffMatrix(what: string, all: readonly Runner[]): void {
  const icon = all.find((one) => !hasBody(one));
  if (icon) throw new Refusal("onlyInMatrix", { name: nameOf(icon), what });
}

/** Refuses something that happens on one plane, if its doer or any of its targets is not there. */
export function requirePlane(
  plane: Plane,
  what: string,
  actor: Runner,
  targets: readonly Runner[] = [],
): void {
  requireOffMatrix(what, [actor, ...targets]);
  // One who projects has left a body behind, which can be shot or healed.
  const leftBody = (target: Runner): boolean => plane === "physical" && !isBodiless(target);
  const absent = [actor, ...targets.filter((one) => !leftBody(one))].find((one) => !isOn(one, plane));
  if (!absent) return;
  const refusals = { physical: ["noBody", "onlyAstral"], astral: ["notAstral", "onlyPhysical"] } as const;
  throw new Refusal(refusals[plane][absent === actor ? 0 : 1], { name: nameOf(absent), what });
}

/** For a dialog whose attack would strike the body of one who projects. */
export function bodyWarning(actor: string): { text: string }[] {
  const target = runnerOf({ actor });
  return target?.system.astralForm ? [{ text: t("Astral.onlyBody", { name: nameOf(target) }) }] : [];
}
