// What complex forms leave on a persona, and what a reboot ends of it (ruling).
import { signed, t } from "../../../../core/foundry/language.ts";
import { countOf } from "../../../../core/ledger/receipts.ts";
import type { CounterKind } from "../../../../core/ledger/rules/counter-kinds.ts";
import { add, type Change } from "../../../../core/ledger/rules/receipt.ts";
import { countIn } from "../../../../core/ledger/rules/tally.ts";
import { termLine } from "../../../../core/modifiers/rules/gather.ts";
import type { ModifierSource } from "../../../../core/modifiers/sources.ts";
import { drop } from "../../rules/sustaining.ts";
import { isRunner, type Runner } from "../../runner/model.ts";
import { heldBy } from "../../sustaining/held.ts";

/** The noise that Pulse Storms have put on a persona. */
export const STORM = "pulseStorm";

export const STORM_COUNTER: CounterKind = { words: ({ by }) => `${signed(by)} ${t("Noise.title")}` };

export const STORM_SOURCE: ModifierSource = {
  isOurOwn: true,
  modifiersOf(actor) {
    const noise = isRunner(actor) && countIn(actor.system.folded.tally, STORM);
    return noise ? [termLine("noise", "ComplexForm.pulseStorm", noise)] : [];
  },
};

/** A storm also blows over as time passes. */
export const calmChanges = (actor: Runner): Change[] =>
  countOf(actor, STORM) ? [add(STORM, -countOf(actor, STORM))] : [];

/** One who reboots leaves any storm behind, and drops their own forms. */
export const resonanceResetChanges = (actor: Runner): Change[] => [
  ...calmChanges(actor),
  ...heldBy(actor)
    .filter(({ isForm }) => isForm)
    .flatMap(drop),
];
