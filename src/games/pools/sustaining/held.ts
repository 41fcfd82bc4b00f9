// What a runner sustains, and what others sustain on them. watch.ts keeps the list of casters up to date.
import type { Change } from "../../../core/ledger/rules/receipt.ts";
import type { Held } from "../rules/statuses.ts";
import type { Runner } from "../runner/model.ts";
import { levelOf, lift } from "../statuses/changes.ts";
import { drop, spellsFor, sustainedIn, type Sustained } from "../rules/sustaining.ts";

/**
 * The spells that are on, by their caster's uuid. A subject reads this as it is prepared, when their caster may not be,
 * and asking for an unlinked token's actor would build it.
 */
export const casters = new Map<string, Sustained[]>();

export const allSustained = (): Sustained[] => [...casters.values()].flat();

export const spellsOn = ({ uuid }: Actor): Sustained[] =>
  casters.size ? spellsFor(allSustained(), uuid) : [];

/** All that the ledger holds, with any shield that has run out. */
export const heldBy = ({ system, uuid }: Runner): Sustained[] => sustainedIn(system.folded.tally, uuid);

/** Those that cost dice. */
export const sustainedBy = (actor: Runner): Sustained[] => heldBy(actor).filter(({ isShield }) => !isShield);

/** The changes that end every spell and shield of this caster's, as unconsciousness does (M8). */
export const letGo = (actor: Runner): Change[] => [
  ...heldBy(actor).flatMap(drop),
  ...(levelOf(actor, "shielding") ? [lift(actor, "shielding")] : []),
];

/** The statuses that spells give this subject. */
export const statusesBySpell = (actor: Actor): Pick<Held, "id" | "level" | "isVariant">[] =>
  spellsOn(actor).flatMap(({ status, hits, isVariant }) =>
    status ? { id: status, level: hits, isVariant } : [],
  );
