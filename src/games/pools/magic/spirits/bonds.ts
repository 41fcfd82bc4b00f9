// Who serves whom. The summoner's ledger is the truth, and presence.ts makes the world agree with it (M10).
import { isOurs } from "../../../../core/actors/model.ts";
import { counted, signed, t } from "../../../../core/foundry/language.ts";
import { setting } from "../../../../core/foundry/setting.ts";
import { derivedId } from "../../../../core/ledger/plans.ts";
import { detailOf, type CounterKind } from "../../../../core/ledger/rules/counter-kinds.ts";
import { runnerOf, type Runner } from "../../runner/model.ts";
import { bondsIn, callingIn, type Bond } from "../rules/bonds.ts";
import { forceLeft } from "../rules/conjuring.ts";
import { isSpirit, kindText, type Spirit } from "./model.ts";

/** All that is needed to bring back a spirit that has left, as it was and where it was. */
export interface Departed {
  id: string;
  actor: object;
  token?: { scene: string; data: object };
  score?: { combat: string; initiative: number | null };
}

/** `here` are the ids of the spirits that a GM has put into the world, so that a deleted one is not made again. */
export const spiritRoll = setting<{ here: string[]; departed: Departed[] }>(
  "spirits",
  { here: [], departed: [] },
  { config: false },
);

/** Two screens that make the spirit at once make one actor. A copy of its summoner has one of their own. */
export const spiritId = (summoner: string, card: string): string => derivedId(`${summoner} ${card}`);

/** A copy of a summoned spirit is nobody's, and neither is an unlinked token of it. */
export const isSummoned = ({ id, token, system: { summoned } }: Spirit): boolean =>
  !token && summoned.by !== "" && id === spiritId(summoned.by, summoned.card);

export interface Servant extends Bond {
  id: string;
  summoner: Runner;
  /** Missing while it waits for a GM, and once a GM has deleted it. */
  spirit?: Spirit;
  isDeleted: boolean;
}

export const allServantsOf = (summoner: Runner): Servant[] =>
  bondsIn(summoner.system.folded.tally).map((bond) => {
    const id = spiritId(summoner.uuid, bond.card);
    const found = game.actors.get(id);
    if (!isSpirit(found)) return { ...bond, id, summoner, isDeleted: spiritRoll.get().here.includes(id) };
    // Its sheet may have changed these since.
    const { type, force } = found.system;
    return { ...bond, type, force, id, summoner, spirit: found, isDeleted: false };
  });

export const servantsOf = (summoner: Runner): Servant[] =>
  allServantsOf(summoner).filter(({ isDeleted }) => !isDeleted);

export function servantAt(by: string, card: string): Servant | undefined {
  const summoner = runnerOf({ actor: by });
  return summoner ? servantsOf(summoner).find((servant) => servant.card === card) : undefined;
}

export const asServant = (spirit: Spirit): Servant | undefined =>
  isSummoned(spirit) ? servantAt(spirit.system.summoned.by, spirit.system.summoned.card) : undefined;

/** Its bond has ended, and only a GM's absence keeps its actor in the world. */
export const isUnbound = (spirit: Spirit): boolean => isSummoned(spirit) && !asServant(spirit);

export const hasLeft = (spirit: Spirit): boolean => isUnbound(spirit) || spirit.system.stats.state === "dead";

export const forceOpenTo = (summoner: Runner): number =>
  forceLeft(
    summoner.system.stats.attributes.magic,
    servantsOf(summoner).map(({ force }) => force),
  );

export const hasBonds = (actor: Actor | null): boolean =>
  isOurs(actor) && bondsIn(actor.system.folded.tally).length > 0;

export const BOND_COUNTERS: Record<string, CounterKind> = {
  bond: {
    words: ({ counter, by }) =>
      t(by > 0 ? "Spirit.comes" : "Spirit.leaves", { spirit: kindText(callingIn(detailOf(counter))) }),
  },
  // With no detail, they are those of a spirit that nobody summoned, in its own ledger.
  services: {
    path: "services",
    actorTypes: ["spirit"],
    words: ({ by }) => counted("Spirit.services", by, { count: signed(by) }),
  },
};
