// The switch between the body, astral perception and projection, and the hours that a projection lasts (M16).
import { nameOf } from "../../../../core/actors/model.ts";
import type { ActorLike } from "../../../../core/actors/rights.ts";
import { postNotice } from "../../../../core/cards/notices.ts";
import { initiativeAddress } from "../../../../core/encounters/initiative.ts";
import { withDefaults, type Posted } from "../../../../core/forms/choose.ts";
import { counted, signed, t, term } from "../../../../core/foundry/language.ts";
import { Refusal, unlessRefused } from "../../../../core/foundry/refusal.ts";
import { initiativePlan, toEdit } from "../../../../core/ledger/plans.ts";
import { countOf } from "../../../../core/ledger/receipts.ts";
import type { CounterKind } from "../../../../core/ledger/rules/counter-kinds.ts";
import { add, spend, type Change, type Plan } from "../../../../core/ledger/rules/receipt.ts";
import { modifiersOf } from "../../../../core/modifiers/sources.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { oneOf, wholeNumber } from "../../../../core/rules/input.ts";
import { mayOverspend, type ActionOptions } from "../../combat/action-commands.ts";
import { actionCost, requireAction } from "../../combat/actions.ts";
import { figuresOf, statsFrom } from "../../rules/runner.ts";
import { asRunner, ownedRunner, type Runner } from "../../runner/model.ts";
import { inflict, levelOf, lift } from "../../statuses/changes.ts";
import { powerGranting } from "../adepts/model.ts";
import {
  actionToShift,
  ASTRAL_STATES,
  essenceForHours,
  PROJECTION,
  scoreShift,
  type AstralState,
} from "../rules/astral.ts";
import { pathOf } from "../rules/traditions.ts";
import { isBodiless, isDualNatured } from "./planes.ts";

const MOST_HOURS = 99;

export const ASTRAL_COUNTERS: Record<string, CounterKind> = {
  /** The hours of this projection. Each shift sets them, and so they stand for the plane. */
  away: { state: () => "plane", words: ({ by }) => (by > 0 ? counted("Astral.hoursAway", by) : "") },
  /** The Essence that projections have cost. It is worded as the Essence that is left. */
  faded: { words: ({ by }) => `${signed(-by)} ${t("Field.essence")}` },
};

export const astralStateOf = (actor: Runner): AstralState =>
  actor.system.astralForm ? "projecting" : levelOf(actor, "perceiving") ? "perceiving" : "body";

/** The states that they can shift to. A spirit materialises instead. */
export function statesOpenTo(actor: Runner): AstralState[] {
  if (isBodiless(actor)) return [];
  const projects = PROJECTION.paths.some((path) => path === pathOf(actor.system));
  const perceives = projects || powerGranting(actor, "astralPerception");
  return withoutBlanks([
    "body",
    perceives && !isDualNatured(actor) && "perceiving",
    projects && "projecting",
  ] as const);
}

function requireOpen(actor: Runner, to: AstralState): void {
  const words = { name: nameOf(actor), state: term("AstralState", to) };
  if (!statesOpenTo(actor).includes(to))
    throw new Refusal(isBodiless(actor) ? "bodiless" : "closedPlane", words);
  if (levelOf(actor, "hazed") && [to, astralStateOf(actor)].includes("projecting"))
    throw new Refusal("heldFast", { ...words, action: t("Action.astralProjection") });
}

/** Leaves the body or returns to it. A score that has been rolled moves with the initiative. */
export function crossing(actor: Runner, astral: boolean): Plan {
  const { system } = actor;
  const { attributes, skills, defenseBonus, physical, stun, bases } = system;
  const after = {
    attributes,
    skills,
    defenseBonus,
    physical,
    stun,
    bases,
    initiative: system.initiative,
    astralForm: astral,
  };
  const by = scoreShift(system.stats, statsFrom(after, figuresOf(after, modifiersOf(actor))));
  const says = { key: "term", term: astral ? "Status.projecting" : "Astral.returns" };
  return {
    ...(by && unlessRefused(() => initiativePlan(actor, by))),
    edit: [{ ...toEdit(actor, { "system.astralForm": astral }), says }],
  };
}

/** Shifts to "body", "perceiving" or "projecting", for the action that it takes. Null if they are so already. */
export async function shiftAstral(
  who: ActorLike,
  state: string,
  options: Omit<ActionOptions, "level"> = {},
): Posted {
  const actor = ownedRunner(who);
  const to = oneOf("state", state, ASTRAL_STATES);
  if (to === astralStateOf(actor)) return null;
  requireOpen(actor, to);
  const overspend = await mayOverspend(actor, actionToShift(astralStateOf(actor), to), options);
  if (overspend === null) return null;
  return postNotice([actor], {
    label: { key: "term", term: `Action.${actionToShift(astralStateOf(actor), to)}` },
    says: to === "body" ? [] : [{ key: `StatusMeans.${to}` }],
    address: initiativeAddress(actor),
    does(ours) {
      const now = asRunner(ours);
      const from = astralStateOf(now);
      if (from === to) return null;
      const action = actionToShift(from, to);
      requireOpen(now, to);
      requireAction(now, action, overspend);
      return {
        changes: [
          ...actionCost(now, action),
          ...(to === "perceiving" ? inflict(now, to) : [lift(now, "perceiving")]),
          add("away", -countOf(now, "away")),
        ],
        plan: action === "astralProjection" ? crossing(now, to === "projecting") : undefined,
      };
    },
  });
}

/** What so many hours in the body restore of the Essence that projections have cost. */
export function regaining(actor: Runner, hours: number): Change[] {
  const faded = actor.system.astralForm ? 0 : countOf(actor, "faded");
  return faded ? [spend("faded", Math.min(faded, hours * PROJECTION.regainedPerHour))] : [];
}

function hoursPassing(actor: Runner, hours: number): Change[] {
  const { essence, stats } = actor.system;
  const [away, faded] = [countOf(actor, "away"), countOf(actor, "faded")];
  const words = { name: nameOf(actor) };
  if (isBodiless(actor)) throw new Refusal("bodiless", words);
  if (stats.state === "dead") throw new Refusal("heldFast", { ...words, action: t("Astral.hoursPass") });
  if (astralStateOf(actor) !== "projecting") {
    if (!faded) throw new Refusal("notProjecting", words);
    return regaining(actor, hours);
  }
  const lost = Math.min(essenceForHours(away, hours, stats.attributes.magic), Math.ceil(essence));
  return [
    // What these hours cost goes by those before them, so it is worked out again if others have just been counted.
    { ...add("away", hours), atLeast: away, below: away + 1 },
    add("faded", lost),
    ...(lost && lost >= essence ? inflict(actor, "dead") : []),
  ];
}

/** Hours pass. Out of the body they cost Essence once the safe ones are over, and back in it they restore that. */
export async function passAstralHours(who: ActorLike, options: { hours?: number } = {}): Posted {
  const actor = ownedRunner(who);
  const hours = wholeNumber("hours", withDefaults({ hours: 1 }, options).hours, 1, MOST_HOURS);
  return postNotice([actor], {
    label: { key: "term", term: "Astral.hoursPass" },
    address: initiativeAddress(actor),
    does: (now) => ({ changes: hoursPassing(asRunner(now), hours) }),
  });
}
