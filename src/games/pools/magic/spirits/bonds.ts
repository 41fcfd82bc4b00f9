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
  tokens: { scene: string; data: { _id: string | null } }[];
  score?: { combat: string; initiative: number | null };
}

export const SPIRITS_KEY = "spirits";

/** `here` are the ids of the spirits that a GM has put into the world, so that a deleted one is not made again. */
export const spiritRoll = setting<{ here: string[]; departed: Departed[] }>(
  SPIRITS_KEY,
  { here: [], departed: [] },
  { config: false },
);

export const isHere = (id: string): boolean => spiritRoll.get().here.includes(id);
export const departedAs = (id: string): Departed | undefined =>
  spiritRoll.get().departed.find((one) => one.id === id);

/** Two screens that make the spirit at once make one actor. */
export const spiritId = (summoner: string, card: string): string => derivedId(`${summoner} ${card}`);

/** One that was imported into a world which never had its summoner is nobody's. */
export const isKnown = (id: string, by: string): boolean =>
  isHere(id) || departedAs(id) !== undefined || runnerOf({ actor: by }) !== null;

/** A copy of a summoned spirit is nobody's too, also in a compendium, and so is an unlinked token of it. */
export const isSummoned = ({ id, token, pack, system: { summoned } }: Spirit): boolean =>
  !token &&
  !pack &&
  summoned.by !== "" &&
  id === spiritId(summoned.by, summoned.card) &&
  isKnown(id, summoned.by);

export interface Servant extends Bond {
  id: string;
  summoner: Runner;
  /** Missing while it waits for a GM, and once a GM has deleted it. */
  spirit?: Spirit;
  isDeleted: boolean;
}

export const allServantsOf = (summoner: Runner): Servant[] =>
  bondsIn(summoner.system.folded.tally, summoner.uuid).map((bond) => {
    const id = spiritId(summoner.uuid, bond.card);
    const found = game.actors.get(id);
    if (!isSpirit(found)) return { ...bond, id, summoner, isDeleted: isHere(id) };
    // Its sheet may have changed these since.
    const { type, force } = found.system;
    return { ...bond, type, force, id, summoner, spirit: found, isDeleted: false };
  });

/** One with a full monitor has left, though its bond stands until a GM's screen ends it. */
export const servantsOf = (summoner: Runner): Servant[] =>
  allServantsOf(summoner).filter(({ isDeleted, spirit }) => !isDeleted && !spirit?.statuses.has("dead"));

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
  isOurs(actor) && bondsIn(actor.system.folded.tally, actor.uuid).length > 0;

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
