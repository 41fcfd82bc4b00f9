// What a Matrix action can be aimed at: an actor with a persona, someone's commlink, or a device that is made up.
import { inSight, targeted } from "../../../../core/actors/at-hand.ts";
import { nameOf } from "../../../../core/actors/model.ts";
import { requireActor, type ActorLike } from "../../../../core/actors/rights.ts";
import { userText } from "../../../../core/forms/arguments.ts";
import { actorOptions } from "../../../../core/forms/common-fields.ts";
import type { Option } from "../../../../core/forms/fields.ts";
import { typeOf } from "../../../../core/foundry/documents.ts";
import { t } from "../../../../core/foundry/language.ts";
import { Refusal, unlessRefused } from "../../../../core/foundry/refusal.ts";
import { itemsOf } from "../../../../core/items/model.ts";
import { isPlainObject } from "../../../../core/rules/common.ts";
import { wholeNumber } from "../../../../core/rules/input.ts";
import { asRunner, isRunner, runnerOf, type Runner } from "../../runner/model.ts";
import { isPerson } from "../../vehicles/crew.ts";
import { isAlerted } from "../hosts/alert.ts";
import { isHost, isIc } from "../hosts/model.ts";
import { hostAround, marksOf } from "../overwatch/books.ts";
import { commlinkRating } from "../rules/actions.ts";
import { madeUpAt, madeUpKey } from "../rules/books.ts";

export const MOST_DEVICE_RATING = 20;

export interface Target {
  /** Its actor's uuid, or the key of a device that is made up. */
  key: string;
  /** What the books know it by: that key, or for IC its host's. */
  network: string;
  name: string;
  actor: Runner | null;
  rating: number;
  /** It has no persona, and so its rating is all of its figures. The hacker's books keep what is done to it. */
  isStandIn: boolean;
  /** Somebody will want to roll for it, and spend its Edge. */
  isAttended: boolean;
}

type MadeUp = { rating: number; name?: string };

/** How the API names a target: an actor, or a device that is made up. */
export type TargetLike = ActorLike | MadeUp;

const isMadeUp = (given: TargetLike): given is MadeUp => isPlainObject(given) && "rating" in given;

export function targetKey(given: TargetLike): string {
  if (!isMadeUp(given))
    return typeof given === "string" && madeUpAt(given) ? given : requireActor(given).uuid;
  const { name = "", rating } = given;
  return madeUpKey(userText("name", name), wholeNumber("rating", rating, 1, MOST_DEVICE_RATING));
}

/** Everyone carries a commlink, even if their sheet lists none (ruling). */
const hasOnlyCommlink = (actor: Runner): boolean =>
  isPerson(actor) && !actor.system.persona && !itemsOf(actor, "device").length;

/** A player's character, or a hacker of the GM's while a GM is here. */
function isAttended(actor: Runner): boolean {
  const { persona } = actor.system;
  if (!persona || !(isPerson(actor) || typeOf(actor) === "sprite")) return false;
  return actor.hasPlayerOwner || (isPerson(actor) && persona.attributes.attack > 0 && !!game.users.activeGM);
}

export function requireTarget(key: string): Target {
  const madeUp = madeUpAt(key);
  if (madeUp) {
    const name = t("Hacking.rated", { name: madeUp.name || t("Hacking.device"), rating: madeUp.rating });
    return {
      key,
      network: key,
      name,
      actor: null,
      rating: madeUp.rating,
      isStandIn: true,
      isAttended: false,
    };
  }
  if (!key) throw new Refusal("noMatrixTarget");
  if (!runnerOf({ actor: key })) throw new Refusal("targetGone");
  const actor = asRunner(requireActor(key));
  const { persona, professionalRating } = actor.system;
  if (!persona && !hasOnlyCommlink(actor)) throw new Refusal("notInMatrix", { name: nameOf(actor) });
  return {
    key,
    network: (isIc(actor) && actor.system.host?.uuid) || key,
    name: persona ? nameOf(actor) : t("Hacking.commlinkOf", { name: nameOf(actor) }),
    actor,
    rating: persona?.deviceRating ?? commlinkRating(professionalRating),
    isStandIn: !persona,
    isAttended: isAttended(actor),
  };
}

export const targetAt = (key: string): Target | null => unlessRefused(() => requireTarget(key));

/** Those who have shown themselves in the Matrix, with or without a token: a link-lock's holder, and an alerted host's hacker. */
function foesOf(hacker: Runner): string[] {
  const host = runnerOf({ actor: hostAround(hacker) });
  const guard = isHost(host) && isAlerted(host) && host.system.onDuty;
  return [...(hacker.system.persona?.lockedBy ?? []), ...(guard ? [guard.uuid] : [])];
}

/** Those whom this user may know of, and whatever the books name that the GM has not hidden since. IC shows from inside its host. */
function knownTo(hacker: Runner): Target[] {
  const inside = hostAround(hacker);
  const isHidden = (other: Actor): boolean => !game.user.isGM && other.token?.hidden === true;
  const listed = game.actors.contents.filter(
    (other) => (isHost(other) && other.visible) || (isIc(other) && other.system.host?.uuid === inside),
  );
  const actors = [...inSight("pools", true), ...listed].filter(
    (other) => !isIc(other) || [undefined, inside].includes(other.system.host?.uuid),
  );
  const booked = marksOf(hacker).map(({ target }) => target);
  const madeUp = madeUpAt(hacker.system.matrixTarget) ? [hacker.system.matrixTarget] : [];
  return [...new Set([...actors.map(({ uuid }) => uuid), ...booked, ...foesOf(hacker), ...madeUp])]
    .flatMap((key) => (key === hacker.uuid ? [] : (targetAt(key) ?? [])))
    .filter(({ actor }) => !actor || !isHidden(actor));
}

const GROUPS = ["host", "ic", "persona", "vehicle", "device"];

function groupOf({ actor, isStandIn }: Target): string {
  if (!actor || isStandIn) return "device";
  return GROUPS.includes(typeOf(actor)) ? typeOf(actor) : "persona";
}

/** Under a heading for each sort. Namesakes are numbered. */
export function targetOptions(hacker: Runner): Option[] {
  const known = knownTo(hacker);
  const numbered = actorOptions(known.flatMap(({ actor }) => actor ?? []));
  return GROUPS.flatMap((group) =>
    known
      .filter((target) => groupOf(target) === group)
      .map(({ key, name }) => ({
        value: key,
        label: numbered.find(({ value }) => value === key)?.label ?? name,
        group: t(`Hacking.Group.${group}`),
      })),
  );
}

/** A macro may name a target that a dialog's list lacks. */
export const withNamed = (known: readonly Option[], target: Target | null): Option[] =>
  target && !known.some(({ value }) => value === target.key)
    ? [{ value: target.key, label: target.name }, ...known]
    : [...known];

const firstKnown = (hacker: Runner, keys: readonly string[]): string => {
  const known = keys.some(Boolean) ? knownTo(hacker) : [];
  return keys.find((key) => known.some((target) => target.key === key)) ?? "";
};

/** The user's targeted token, if it is something to hack; or "". */
export const targetedKey = (hacker: Runner): string =>
  firstKnown(
    hacker,
    targeted("pools", true)
      .filter(isRunner)
      .map(({ uuid }) => uuid),
  );

/** The remembered target, or else the targeted token, or else the host that they are in; or "". */
export const chosenTarget = (hacker: Runner): string =>
  firstKnown(hacker, [hacker.system.matrixTarget, targetedKey(hacker), hostAround(hacker)]);
