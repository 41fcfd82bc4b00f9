// Drain or Fading on a card: its row, and what Apply does to the roller (M3, X14). The card's kind lists the strain under `apart`.
import type { Row } from "../../../core/cards/view.ts";
import { t } from "../../../core/foundry/language.ts";
import type { ApplyChoices, Consequence } from "../../../core/ledger/consequence.ts";
import { add, slotOf } from "../../../core/ledger/rules/receipt.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { damageText } from "../combat/facts.ts";
import { harmTo, stateAfter, woundChanges, type Harming, type Wound } from "../combat/harm.ts";
import type { PoolThread } from "../procedures/facts.ts";
import { glitchText } from "../procedures/rows.ts";
import { resultOf, rollOf } from "../rules/board.ts";
import { FADED } from "../rules/drained.ts";
import { sustain, type Cast } from "../rules/sustaining.ts";
import { repliesApart } from "../rules/thread.ts";
import { forRunner, type Runner } from "../runner/model.ts";
import { strainIn, type DrainOutcome, type DrainTaken, type Strain } from "../rules/drain.ts";
import { STRAIN_WORDS } from "./words.ts";

export const asWound = ({ boxes, isPhysical }: DrainTaken): Wound => ({
  boxes,
  stun: !isPhysical,
  isDrain: true,
});

function drainHarm(strain: Strain, actor: Runner, taken: DrainTaken, choices: ApplyChoices): Harming {
  const harm = harmTo(actor, [asWound(taken)], choices);
  return strain === "fading" && taken.boxes ? { ...harm, changes: [...harm.changes, add(FADED, 1)] } : harm;
}

/** A spell or a complex form begins with its Drain. A caster whom that knocks out never gets to sustain it. */
export function sustaining(caster: Runner, cast: Cast, taken: DrainTaken, choices: ApplyChoices): Harming {
  const isAwake = stateAfter(caster, woundChanges(caster, [asWound(taken)])) === "fine";
  const drained = drainHarm(cast.isForm ? "fading" : "drain", caster, taken, choices);
  if (!cast.hits) return drained;
  if (!isAwake) return { ...drained, warnings: [t("Sustaining.fails", { name: cast.name })] };
  return { changes: [sustain(cast), ...(cast.holds ? [cast.holds] : []), ...drained.changes] };
}

/** It heads the Drain roll: give it to `opponentsView` under the strain's role. */
export function drainRow({ root, state }: PoolThread, { drain, taken }: DrainOutcome): Row {
  const strain = strainIn(root.facts);
  const words = STRAIN_WORDS[strain];
  const rolled = rollOf(state, strain, state.leader);
  const result = rolled && resultOf(state, rolled);
  const row = {
    name: `${t(`Role.${strain}`)} ${drain ?? ""}`.trim(),
    detail: result ? glitchText(result) : "",
  };
  if (!taken) return { ...row, result: t(rolled ? "Outcome.waiting" : "Drain.toResist"), tone: "open" };
  const left = damageText(taken.boxes, !taken.isPhysical);
  return {
    ...row,
    result: taken.boxes ? left : t(drain ? "Drain.resisted" : "Drain.none"),
    tone: taken.boxes ? "bad" : "good",
    workings: withoutBlanks([
      drain && result && t(words.sum, { drain, hits: result.hits, left }),
      taken.isPhysical && t(words.aboveLimit),
    ]),
  };
}

/** It is due once the Drain has been resisted, whatever the targets do. Applying it leaves their parts open. */
export function drainConsequences(
  { root, state, counted }: PoolThread,
  { taken, restsOnRolls }: DrainOutcome,
  choices: ApplyChoices,
): Consequence[] {
  if (!taken) return [];
  const strain = strainIn(root.facts);
  return forRunner(root.facts, slotOf(root.id, strain), { key: "term", term: `Role.${strain}` }, (actor) => ({
    ...drainHarm(strain, actor, taken, choices),
    closes: restsOnRolls ? counted : repliesApart(state),
    leadersHits: state.hits,
  }));
}
