// The commands that connect a persona and disconnect it: its mode, its noise, a reboot, and harm by hand (X3, X5, X10).
import type { ActorLike } from "../../../../core/actors/rights.ts";
import { postNotice } from "../../../../core/cards/notices.ts";
import { momentOf } from "../../../../core/encounters/confrontation.ts";
import { initiativeAddress } from "../../../../core/encounters/initiative.ts";
import { withDefaults, type Posted } from "../../../../core/forms/choose.ts";
import { confirmed } from "../../../../core/forms/form.ts";
import { update } from "../../../../core/foundry/documents.ts";
import { t } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { idsOf, withoutBlanks } from "../../../../core/rules/common.ts";
import { oneOf, wholeNumber } from "../../../../core/rules/input.ts";
import { asRunner, ownedRunner, type Runner } from "../../runner/model.ts";
import { inflict } from "../../statuses/changes.ts";
import { INTERFACE_MODES } from "../rules/interface.ts";
import { NOISE_BY_DISTANCE, type Reception } from "../rules/noise.ts";
import { act, type Acting } from "./acting.ts";
import { matrixHarm } from "./harm.ts";
import { modeChanges, rebootChanges, type Doing } from "./leaving.ts";
import { anyPersona, ownPersona, requireFreeToGo, requireUnlocked, wordsFor } from "./require.ts";

const MOST_RATING = 99;

/** Switches `to` "ar", "cold" or "hot". Null if they are so already. */
export async function switchInterface(who: ActorLike, options: Acting & { to?: string } = {}): Posted {
  const actor = ownedRunner(who);
  const to = oneOf("to", withDefaults({ to: "" }, options).to, INTERFACE_MODES);
  const does = (now: Runner): Doing | null => {
    if (ownPersona(now).mode === to) return null;
    requireUnlocked(now);
    return modeChanges(now, to);
  };
  return act(
    actor,
    { action: "switchInterface", term: `Interface.${to}`, means: `InterfaceMeans.${to}`, does },
    options,
  );
}

const rebootMeans = (actor: Runner): string =>
  anyPersona(actor).kind === "living" ? "Persona.rebootDrops" : "Persona.rebootMeans";

/** Says what a reboot would cost them, after its `cause`. One that leaves virtual reality `gently` brings no dumpshock. */
export function confirmReboot(actor: Runner, { cause = "", gently = false } = {}): Promise<boolean> {
  const { mode, isFormatted } = anyPersona(actor);
  const warning = withoutBlanks([
    cause,
    t(rebootMeans(actor)),
    mode !== "ar" && !gently && t("Persona.rebootInVr"),
    isFormatted && t("Persona.isFormatted"),
  ]);
  const title = t("Action.rebootOwn");
  return confirmed(title, warning.join(" "), title, "pools");
}

/** Reboots their own persona. Outside a confrontation it is back at once. */
export async function reboot(who: ActorLike, options: Acting = {}): Posted {
  const actor = ownedRunner(who);
  const does = (now: Runner): Doing => {
    ownPersona(now);
    requireFreeToGo(now);
    const { changes, plan } = rebootChanges(now);
    return { changes: [...changes, ...(momentOf(now) ? inflict(now, "offline") : [])], plan };
  };
  does(actor);
  if (withDefaults({ dialog: true }, options).dialog && !(await confirmReboot(actor))) return null;
  return act(ownedRunner(actor), { action: "rebootOwn", means: rebootMeans(actor), does }, options);
}

/** For what the GM decides, and no action of theirs brings about. */
const befall = (actor: Runner, term: string, does: (now: Runner) => Doing): Posted =>
  postNotice([actor], {
    label: { key: "term", term },
    address: initiativeAddress(actor),
    does(now) {
      const { changes, plan } = does(asRunner(now));
      return changes.length ? { changes, plan } : null;
    },
  });

/** Throws them out of virtual reality, as when someone pulls the plug. */
export async function dumpPersona(who: ActorLike): Posted {
  const actor = ownedRunner(who);
  if (anyPersona(actor).mode === "ar") throw new Refusal("notInVr", wordsFor(actor));
  return befall(actor, "Persona.dumped", (now) => rebootChanges(now));
}

const NO_HARM = { boxes: 0, tarpit: 0, linkLock: false, crash: false, format: false, reboot: false };

/** Harms a persona with no roll, and with all that follows, such as bricking. Null if nothing changes. */
export async function harmPersona(who: ActorLike, options: Partial<typeof NO_HARM> = {}): Posted {
  const actor = ownedRunner(who);
  const given = withDefaults(NO_HARM, options);
  const hit = {
    boxes: wholeNumber("boxes", given.boxes, 0, MOST_RATING),
    tarpit: wholeNumber("tarpit", given.tarpit, 0, MOST_RATING),
    crashes: given.crash,
    formats: given.format,
    reboots: given.reboot,
  };
  anyPersona(actor);
  return befall(actor, "Persona.harmed", (now) =>
    matrixHarm(now, hit, {}, given.linkLock ? inflict(now, "linkLocked") : []),
  );
}

/** Sets the noise around a persona. What is left out stays as it is. */
export async function setNoise(who: ActorLike, options: Partial<Reception> = {}): Promise<void> {
  const actor = ownedRunner(who);
  anyPersona(actor);
  const { distance, zone, jamming } = actor.system.matrix;
  const given = withDefaults({ distance, zone, jamming }, options);
  await update(actor, {
    "system.matrix.distance": oneOf("distance", given.distance, idsOf(NOISE_BY_DISTANCE)),
    "system.matrix.zone": wholeNumber("zone", given.zone, 0, MOST_RATING),
    "system.matrix.jamming": wholeNumber("jamming", given.jamming, 0, MOST_RATING),
  });
}
