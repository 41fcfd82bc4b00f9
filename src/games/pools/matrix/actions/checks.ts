// Refuses a Matrix action that cannot be taken, before anything is rolled or spent. The tab shows the same reasons.
import { term } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { sum } from "../../../../core/rules/common.ts";
import type { Runner } from "../../runner/model.ts";
import { isVehicle } from "../../vehicles/ties.ts";
import { accessOf, hasMark, marksOf } from "../overwatch/books.ts";
import { requirePersona, requireUnconverged, workingPersona } from "../persona/require.ts";
import { hasAccess } from "../rules/books.ts";
import { deviceBoxes } from "../rules/persona.ts";
import {
  actionName,
  actionRule,
  canFork,
  fileOf,
  programOf,
  suitsFile,
  targetsOf,
  type ActionForm,
} from "./choices.ts";
import type { Target } from "./targets.ts";

/** The boxes that a stand-in has left, by this hacker's books. */
export const boxesLeft = (actor: Runner, { network, rating }: Pick<Target, "network" | "rating">): number =>
  Math.max(0, deviceBoxes(rating) - sum(marksOf(actor, "damaged", network).map(({ count }) => count)));

export const isDown = (actor: Runner, target: Target): boolean =>
  target.isStandIn ? !boxesLeft(actor, target) : !!target.actor?.system.persona?.down;

/** What the hacker needs of their own. Pulling the plug needs no connection. */
export function requireAble(actor: Runner, { action, boost }: Pick<ActionForm, "action" | "boost">): void {
  const ignoresNoise = boost === "signalScream";
  const { attributes } =
    action === "jackOut" ? workingPersona(actor) : requirePersona(actor, { ignoresNoise });
  requireUnconverged(actor);
  const { linked } = actionRule(action);
  if (linked && !attributes[linked])
    throw new Refusal("needsAttribute", { action: actionName(action), attribute: term("Attribute", linked) });
}

/** What the action needs of one target. */
export function requireFit(actor: Runner, target: Target, form: ActionForm): void {
  const { action } = form;
  const { access, aim } = actionRule(action);
  const words = { name: target.name, action: actionName(action) };
  const persona = target.actor?.system.persona;
  if (target.key === actor.uuid) throw new Refusal("self");
  if (isDown(actor, target)) throw new Refusal("targetDown", words);
  const held = accessOf(actor, target.network);
  if (!hasAccess(held, access))
    throw new Refusal("needsAccess", {
      ...words,
      needed: term("Access", access),
      held: term("Access", held),
    });

  if (action === "bruteForce" && held === "admin") throw new Refusal("isAdmin", words);
  if (action === "backdoorEntry" && !hasMark(actor, "backdoor", target.network))
    throw new Refusal("noBackdoor", words);
  if (action === "jumpIn" && !isVehicle(target.actor)) throw new Refusal("onlyVehicles", words);
  if ((action === "formatDevice" || action === "rebootDevice") && persona && !persona.monitor)
    throw new Refusal("onlyDevices", words);
  if (action === "crashProgram") programOf(target, form);
  if (aim !== "file") return;
  const file = fileOf(actor, target, form);
  const unsuited =
    action === "disarmDataBomb" ? "noBomb" : action === "crackFile" ? "fileOpen" : "fileEncrypted";
  if (!suitsFile(action, file)) throw new Refusal(unsuited, { file: file.name });
}

export function requireReady(actor: Runner, form: ActionForm): void {
  const { action } = form;
  requireAble(actor, form);
  const targets = action === "jackOut" ? [] : targetsOf(actor, form);
  for (const target of targets) requireFit(actor, target, form);
  // A card knows its opponents by their actors, so it can tell only one that has none.
  if (targets.length > 1 && (!canFork(actor, action) || targets.every((target) => !target.actor)))
    throw new Refusal("noFork", { action: actionName(action) });
}
