// Spirits as their summoner's servants (M10).
import { counted, signed, t } from "../../../../core/foundry/language.ts";
import { detailOf, type CounterKind } from "../../../../core/ledger/rules/counter-kinds.ts";
import { callingIn } from "../../rules/bonds.ts";
import type { Runner } from "../../runner/model.ts";
import { Servants, type Servant as ServantOf } from "../../servants/servants.ts";
import { forceLeft, SPIRIT_BONDS } from "../rules/conjuring.ts";
import { isSpirit, kindText, spiritName, type Spirit } from "./model.ts";

export type Servant = ServantOf<Spirit>;

export const spirits = new Servants<Spirit>({
  id: "spirits",
  type: "spirit",
  counters: SPIRIT_BONDS,
  is: isSpirit,
  nameOf: ({ type }) => spiritName(type),
  systemOf: ({ type, force, powers }) => ({ type, force, optionalPowers: powers }),
  nowOf: ({ system: { type, force } }) => ({ type, force }),
  hasToken: true,
  labels: { deleted: "spiritDeleted", broken: "spiritBroken", done: "spiritDone" },
});

export const forceOpenTo = (summoner: Runner): number =>
  forceLeft(
    summoner.system.stats.attributes.magic,
    spirits.of(summoner).map(({ force }) => force),
  );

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
