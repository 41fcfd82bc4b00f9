// The command behind every roll after a procedure's first card. The roll's step says all that differs between them.
import { ownActors } from "../../../core/actors/at-hand.ts";
import { nameOf } from "../../../core/actors/model.ts";
import { actsFor, type ActorLike } from "../../../core/actors/rights.ts";
import { sidesWith } from "../../../core/actors/sides.ts";
import { whoStepsIn } from "../../../core/actors/who-acts.ts";
import { userText } from "../../../core/forms/arguments.ts";
import { firstToAct, uuidOf, uuidsOf, withDefaults, type Posted } from "../../../core/forms/choose.ts";
import { t } from "../../../core/foundry/language.ts";
import { unlessRefused } from "../../../core/foundry/refusal.ts";
import { maySee } from "../../../core/threads/audience.ts";
import { requireWelcome } from "../../../core/threads/post.ts";
import { refusalFor } from "../../../core/threads/thread.ts";
import { isGone } from "../../../core/threads/verdicts.ts";
import { findStep, stepFor } from "../rules/board.ts";
import { answerTo } from "../rules/counter-tests.ts";
import { samePool, type Role, type Step } from "../rules/procedure.ts";
import { isOpenToAnyone } from "../rules/thread.ts";
import { ownedRunner, runnerOf, type Runner } from "../runner/model.ts";
import { chooseTest, POOL_FIELDS, testForm, type TestOptions } from "../tests/choose.ts";
import type { TestDialog, TestForm } from "../tests/dialog.ts";
import { isRolledBlind, requirePoolThread, type PoolThread } from "./facts.ts";
import { guardFields } from "./guard-view.ts";
import { NO_GUARD, requireGuards, type GuardChoices } from "./guards.ts";
import { allowsSmackdown, postResponse, responseClaim, responseContext } from "./respond.ts";

type ResponseOptions = TestOptions & Partial<GuardChoices>;
type ResponseForm = TestForm & GuardChoices;

/** The dice that an opponent made up on the spot starts with. */
const MADE_UP_DICE = 6;

/** Those whom this user could make this roll for now, as uuids. "" is an opponent made up on the spot. */
export function responders(thread: PoolThread, role: Role): string[] {
  const step = findStep(thread.state, role);
  const anyone = step && isOpenToAnyone(thread.state, step) ? uuidsOf(ownActors("pools")) : [];
  const named = step?.isOffered ? thread.root.facts.opponents.map(({ actor }) => actor) : thread.awaits;
  const canAfford = (uuid: string): boolean =>
    !step?.action || unlessRefused(() => requireGuards(ownedRunner(uuid), step, NO_GUARD)) !== null;
  return [...new Set([...named.filter(actsFor), ...anyone])].filter(
    (uuid) => !refusalFor(thread, responseClaim(thread, role, uuid)) && canAfford(uuid),
  );
}

/** The one whom the card is waiting on, or else one who steps in on the right side. Null if the user backs out. */
async function whoResponds(
  { awaits, state }: PoolThread,
  role: Role,
  able: readonly string[],
  options: TestOptions,
): Promise<string | null> {
  const uuid = able[0] ?? firstToAct([...awaits, ...uuidsOf(ownActors("pools"))]);
  if (!uuid || !able.includes(uuid) || awaits.includes(uuid)) return uuid;
  const [isAlly, helps] = [sidesWith(state.leader), stepFor(state, role).who === "ally"];
  const volunteers = able.filter(Boolean).map(ownedRunner);
  return (await whoStepsIn(volunteers, options, (actor) => isAlly(actor) === helps))?.uuid ?? null;
}

/** The pool that the dialog starts from. A macro may name another, unless the roll is the leader's. */
function suggestedPool({ root }: PoolThread, step: Step, actor: Runner | null, options: TestOptions): object {
  if (step.who === "leader") return step.pool;
  if (["test", "skill", "attribute", "dice"].some((key) => key in Object(options))) return {};
  if (!actor) return { dice: MADE_UP_DICE };
  const isUnnamed = step.opposesLead && root.type === "test" && !root.facts.against;
  return isUnnamed ? answerTo(root.facts.roll.choice, actor.system.roller) : step.pool;
}

function startingValues(
  thread: PoolThread,
  step: Step,
  actor: Runner | null,
  options: ResponseOptions,
): ResponseForm {
  const { leader } = thread.state;
  const foe = step.opposesLead && !isGone(leader) ? leader : undefined;
  // What a GM has asked of the leader stays as it was asked.
  const { choice } = thread.root.facts.roll;
  const isAsked = step.who === "leader" && thread.root.facts.link.as === "request";
  const asked = { ...(isAsked && samePool(choice)), requested: step.who === "leader" ? choice.requested : 0 };
  const given = { foe, ...suggestedPool(thread, step, actor, options), ...options, ...asked };
  return { ...testForm(actor, given), ...withDefaults(NO_GUARD, options) };
}

function titleFor(actor: Runner | null, { role, button }: Step): string {
  const what = button && button !== "roll" ? `Button.${button}` : `Role.${role}`;
  return `${actor ? nameOf(actor) : t("Card.opponent")}: ${t(what)}`;
}

/** Makes one roll of a procedure. With no actor named, it is made for the one whom the card is waiting on. */
export async function respond(
  role: Role,
  message: ChatMessage,
  who?: ActorLike,
  options: ResponseOptions = {},
): Posted {
  const evenOwnBlind = isRolledBlind(message, role);
  let thread = requirePoolThread(message, evenOwnBlind);
  const able = who ? [uuidOf(who)] : responders(thread, role);
  const uuid = who ? uuidOf(who) : await whoResponds(thread, role, able, options);
  if (uuid === null) return null;
  const actor = uuid ? ownedRunner(uuid) : null;
  requireWelcome(thread, responseClaim(thread, role, uuid));

  const step = stepFor(thread.state, role);
  const isBlind = (): boolean => !maySee(thread.root);
  const dialog: TestDialog<ResponseForm> = {
    title: titleFor(actor, step),
    page: step.page,
    rollers: able.filter(Boolean).map(ownedRunner),
    fixed: ["mode", "tries", ...(step.isFixed ? POOL_FIELDS : [])],
    noSmackdown: !allowsSmackdown(step),
    refresh(values) {
      thread = requirePoolThread(thread.root.id, evenOwnBlind);
      requireWelcome(thread, responseClaim(thread, role, values.actor));
    },
    // In a blind roll the assistants' dice would give their hits away.
    context: (values) => ({
      ...responseContext(thread, role, runnerOf(values), values),
      ...(isBlind() && { modifiers: [] }),
    }),
    needs: (values) => step.needs?.(thread.state, values.actor) ?? null,
    first(values) {
      const roller = runnerOf(values);
      return roller ? guardFields(thread, step, roller, values) : [];
    },
    adjust(values, changed) {
      if (changed === "actor") Object.assign(values, NO_GUARD);
    },
    check(values) {
      if (values.actor) requireGuards(ownedRunner(values.actor), step, values);
    },
    hidesOdds: isBlind,
    preview: () => ({ lines: isBlind() ? [t("Dialog.blindDice")] : [] }),
  };
  const values = startingValues(thread, step, actor, options);
  const chosen = await chooseTest(dialog, values, options, role);
  return chosen && postResponse(thread, role, runnerOf(chosen), userText("name", chosen.name), chosen);
}

/** The same as a call of the API, for one role. */
export const respondAs =
  (role: Role) =>
  (message: ChatMessage, who?: ActorLike, options?: ResponseOptions): Posted =>
    respond(role, message, who, options);
