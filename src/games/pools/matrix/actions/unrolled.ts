// The Matrix actions that need no roll. Each is done at once, on a card that can undo it (X8).
import { nameOf } from "../../../../core/actors/model.ts";
import { momentOf } from "../../../../core/encounters/confrontation.ts";
import type { Posted } from "../../../../core/forms/choose.ts";
import { confirmed } from "../../../../core/forms/form.ts";
import { t, term } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import type { Runner } from "../../runner/model.ts";
import { inflict, levelOf } from "../../statuses/changes.ts";
import { isHost } from "../hosts/model.ts";
import { accessOf, hostAround } from "../overwatch/books.ts";
import { act, type Acting } from "../persona/acting.ts";
import { rebootChanges, type Doing } from "../persona/leaving.ts";
import { requirePersona, requireUnconverged, requireUnlocked, workingPersona } from "../persona/require.ts";
import { actionName } from "./choices.ts";
import { enteringChanges, leavingChanges } from "./consequences.ts";
import { requireTarget, targetAt } from "./targets.ts";

/** A host lets in its Users and Admins (ruling). */
function enterHost(actor: Runner, key: string): Doing {
  requirePersona(actor);
  const { actor: host, name } = requireTarget(key);
  if (!isHost(host)) throw new Refusal("onlyHosts", { name });
  if (hostAround(actor) === key) throw new Refusal("isInside", { name });
  if (hostAround(actor)) requireUnlocked(actor);
  const held = accessOf(actor, key);
  const words = {
    name,
    action: actionName("enterHost"),
    needed: t("Access.user"),
    held: term("Access", held),
  };
  if (held === "outsider") throw new Refusal("needsAccess", words);
  return { changes: enteringChanges(actor, key) };
}

function exitHost(actor: Runner): Doing {
  if (!hostAround(actor)) throw new Refusal("inNoHost", { name: nameOf(actor) });
  requireUnlocked(actor);
  return { changes: leavingChanges(actor) };
}

function fullMatrixDefense(actor: Runner): Doing {
  const words = { name: nameOf(actor), action: actionName("fullMatrixDefense") };
  workingPersona(actor);
  if (!momentOf(actor)) throw new Refusal("noConfrontation", words);
  if (levelOf(actor, "fullMatrixDefense")) throw new Refusal("noHelp", words);
  return { changes: inflict(actor, "fullMatrixDefense") };
}

/** With nobody holding a link-lock, nothing opposes it. */
function jackOut(actor: Runner): Doing {
  workingPersona(actor);
  requireUnconverged(actor);
  return rebootChanges(actor);
}

function told(actor: Runner): Doing {
  requirePersona(actor);
  return { changes: [] };
}

/** What each does. It refuses where it cannot be taken. */
export const UNROLLED = {
  enterHost,
  exitHost,
  sendMessage: told,
  changeIcon: told,
  fullMatrixDefense,
  jackOut,
};
export type UnrolledId = keyof typeof UNROLLED;

const isSureToDump = (actor: Runner): Promise<boolean> =>
  confirmed(actionName("jackOut"), `${nameOf(actor)}: ${t("Hacking.dumps")}`, actionName("jackOut"), "pools");

export async function takeUnrolled(actor: Runner, id: UnrolledId, target: string, options: Acting): Posted {
  const does = (now: Runner): Doing => UNROLLED[id](now, target);
  if (id !== "jackOut") {
    const host = id === "enterHost" ? target : id === "exitHost" ? hostAround(actor) : "";
    return act(actor, { action: id, note: targetAt(host)?.name, does }, options);
  }
  does(actor);
  const isAbrupt = actor.system.persona?.mode !== "ar" && options.dialog !== false;
  if (isAbrupt && !(await isSureToDump(actor))) return null;
  const deed = { action: "matrixAction", term: "MatrixAction.jackOut", means: "MatrixWon.jackOut", does };
  return act(actor, deed, options);
}
