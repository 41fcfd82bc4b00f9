// The changes by which a persona switches its mode, is dumped, or reboots (X3, X10). Any receipt can hold them.
import { unlessRefused } from "../../../../core/foundry/refusal.ts";
import type { Consequence } from "../../../../core/ledger/consequence.ts";
import { initiativePlan } from "../../../../core/ledger/plans.ts";
import { countOf } from "../../../../core/ledger/receipts.ts";
import { add, spend, type Change, type Plan } from "../../../../core/ledger/rules/receipt.ts";
import { modifiersOf } from "../../../../core/modifiers/sources.ts";
import { scoreShift } from "../../magic/rules/astral.ts";
import { figuresOf, type RunnerFigures } from "../../rules/runner.ts";
import type { Runner } from "../../runner/model.ts";
import { inflict, levelOf, lift } from "../../statuses/changes.ts";
import { jumpOutChanges } from "../../vehicles/rules/jumps.ts";
import { resonanceResetChanges } from "../resonance/reset.ts";
import { resetChanges } from "../overwatch/books.ts";
import { initiativeInVr, INTERFACE, shockMinutes, type InterfaceMode } from "../rules/interface.ts";
import { modeIn } from "./base.ts";
import { emptying, FORMAT, formatCounter } from "./counters.ts";
import { tarHits } from "./modifiers.ts";

export type Doing = Pick<Consequence, "changes" | "plan">;

/** Their initiative in this mode, perhaps with another Data Processing. */
export function initiativeIn(
  actor: Runner,
  mode: InterfaceMode,
  dataProcessing = actor.system.persona?.attributes.dataProcessing ?? 0,
): { initiative: number; initiativeDice: number } {
  const { system } = actor;
  const { initiative, initiativeDice }: Pick<RunnerFigures, "initiative" | "initiativeDice"> =
    mode === "ar" || system.astralForm
      ? figuresOf(system, modifiersOf(actor))
      : initiativeInVr(mode, { ...system.stats.attributes, dataProcessing }, modifiersOf(actor));
  return { initiative: initiative.total, initiativeDice: initiativeDice.total };
}

/** A score that has been rolled moves with the initiative, as it does for one who leaves their body. */
export function scorePlan(actor: Runner, mode: InterfaceMode, dataProcessing?: number): Plan | undefined {
  const by = scoreShift(actor.system.stats, initiativeIn(actor, mode, dataProcessing));
  return (by && unlessRefused(() => initiativePlan(actor, by))) || undefined;
}

/** A change of mode that harms nobody. It is worked out again if another lands first. */
export function modeChanges(actor: Runner, to: InterfaceMode): Doing {
  const { tally } = actor.system.folded;
  const from = modeIn(tally);
  if (from === to) return { changes: [] };
  return {
    changes: [
      ...(from === "ar" ? [] : [spend(`sim:${from}`, 1)]),
      // Nobody stays jumped in outside virtual reality (V5).
      ...(to === "ar" ? jumpOutChanges(tally, actor.uuid) : [{ ...add(`sim:${to}`, 1), below: 1 }]),
    ],
    plan: scorePlan(actor, to),
  };
}

/** Throws them out of virtual reality. shock.ts sees the change, and posts the card on which they resist it. */
export function dumpChanges(actor: Runner): Doing {
  const { persona, stats } = actor.system;
  const kind = INTERFACE[persona?.mode ?? "ar"].biofeedback;
  if (!kind) return { changes: [] };
  const { changes, plan } = modeChanges(actor, "ar");
  const level = shockMinutes(stats.attributes.willpower);
  return {
    changes: [add(`shock:${kind}`, 1), ...changes, ...(level ? inflict(actor, "dumpshock", { level }) : [])],
    plan,
  };
}

const ending = (actor: Runner, id: string): Change[] => (levelOf(actor, id) ? [lift(actor, id)] : []);
const zeroing = (actor: Runner, counter: string): Change[] =>
  countOf(actor, counter) ? [add(counter, -countOf(actor, counter))] : [];

/** What IC have taken from an attribute comes back outside their host (X12). */
export const leavingHostChanges = ({ system }: Runner): Change[] => emptying(system.folded.tally, "lowered");

/** What the passing of time ends. */
export const personaTimeChanges = (actor: Runner): Change[] => [
  ...ending(actor, "dumpshock"),
  ...zeroing(actor, "mired"),
];

/**
 * All that a reboot or jacking out does. One who is in virtual reality is dumped, unless they leave it `gently`. It checks
 * nothing, since a reboot can be forced.
 */
export function rebootChanges(actor: Runner, { gently = false } = {}): Doing {
  const { persona, folded } = actor.system;
  const { changes, plan } = gently ? modeChanges(actor, "ar") : dumpChanges(actor);
  return {
    changes: [
      ...changes,
      ...resetChanges(actor),
      ...resonanceResetChanges(actor),
      ...ending(actor, "linkLocked"),
      ...["lockedBy", "halted", "lowered"].flatMap((family) => emptying(folded.tally, family)),
      ...tarHits(actor).map(({ round, by }) => add(`tarred:${round}`, -by)),
      ...zeroing(actor, "mired"),
      ...(persona?.isFormatted ? [add(formatCounter(persona.device?.id), FORMAT.wiped - FORMAT.marked)] : []),
    ],
    plan,
  };
}
