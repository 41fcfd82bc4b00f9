// The cards of a summoning and of a banishing. The spirit's part of either waits for the Drain roll (M10, M11).
import { showSheet } from "../../../../core/foundry/applications.ts";
import { integerField, listField, textField } from "../../../../core/foundry/fields.ts";
import { counted, t, term } from "../../../../core/foundry/language.ts";
import { SURVIVAL_BUTTONS } from "../../combat/harm.ts";
import { drainFields } from "../../drain/facts.ts";
import type { ProcedureCard } from "../../procedures/card.ts";
import type { PoolThread } from "../../procedures/facts.ts";
import { afterLosing, bindChanges } from "../../rules/bonds.ts";
import { callingProcedure, type Called } from "../../rules/calling.ts";
import {
  arrivalOf,
  callingConsequences,
  callingView,
  holderFields,
  loosenChanges,
} from "../../servants/card.ts";
import { reconcile } from "../../servants/presence.ts";
import { CONJURING_TOLLS, SPIRIT_BONDS, type Conjuring } from "../rules/conjuring.ts";
import { forceOpenTo, spirits } from "./bonds.ts";
import { kindText } from "./model.ts";
import { orders } from "./services.ts";

const summoningFacts = () => ({
  ...drainFields(),
  type: textField(),
  force: integerField(),
  powers: listField(textField()),
});

const banishingFacts = () => ({ ...drainFields(), ...holderFields() });

type ConjuringThread<T extends Conjuring> = PoolThread<T, Called>;

declare module "../../../../core/cards/card.ts" {
  interface CardFacts {
    summoning: FactsOf<typeof summoningFacts>;
    banishing: FactsOf<typeof banishingFacts>;
  }
}

declare module "../../../../core/threads/thread.ts" {
  interface Threads {
    summoning: ConjuringThread<"summoning">;
    banishing: ConjuringThread<"banishing">;
  }
}

const said = () => ({ resists: t("Spirit.resists"), page: "summoning" });

export const SUMMONING_CARD: ProcedureCard<"summoning", Called> = {
  schema: summoningFacts,
  apart: ["drain"],
  procedure: (facts) => callingProcedure(CONJURING_TOLLS.summoning, facts),
  view(thread, draft) {
    const { root } = thread;
    const { services } = thread.state.outcome;
    return callingView(thread, draft, {
      ...said(),
      ...arrivalOf(orders, root),
      what: t("Label.summoning", { name: kindText(root.facts) }),
      word: services ? counted("Spirit.services", services) : t("Spirit.noneComes"),
    });
  },
  consequences(thread, choices) {
    const { id, facts } = thread.root;
    const { type, force, powers } = facts;
    return callingConsequences(thread, choices, { to: facts, key: "summoning" }, (actor, services) => ({
      changes: bindChanges(SPIRIT_BONDS, { by: actor.uuid, card: id, type, force, powers }, services),
      // Another spirit may have come since the roll.
      warnings: force > forceOpenTo(actor) ? [t("Spirit.overLimit")] : [],
    }));
  },
  buttons: { ...SURVIVAL_BUTTONS, openSpirit: ({ data }) => showSheet(orders.requireAt(data).actor) },
  // Whoever can make the spirit has it by the time that `settle` resolves.
  sequel: ({ root }) => reconcile(spirits, root.facts.actor).then(() => null),
};

export const BANISHING_CARD: ProcedureCard<"banishing", Called> = {
  schema: banishingFacts,
  apart: ["drain"],
  procedure: (facts) => callingProcedure(CONJURING_TOLLS.banishing, facts),
  parties: ({ holder }) => [holder],
  view(thread, draft) {
    const { holder, services } = thread.root.facts;
    const taken = thread.state.outcome.services;
    const { left, departs } = afterLosing(services, taken);
    return callingView(thread, draft, {
      ...said(),
      showsNetHits: true,
      what: `${term("Action", "banishSpirit")} → ${holder.name}`,
      word: t(departs ? "Spirit.banished" : taken ? "Spirit.loosened" : "Spirit.stays"),
      meaning: [taken > 0 && !departs && counted("Spirit.remain", left)],
    });
  },
  consequences(thread, choices) {
    const { holder, card } = thread.root.facts;
    return callingConsequences(thread, choices, { to: holder, key: "banishing" }, (actor, taken) => ({
      changes: loosenChanges(spirits, actor, card, taken, { kind: "falls", state: "banished" }),
    }));
  },
  buttons: SURVIVAL_BUTTONS,
  sequel: ({ root }) => reconcile(spirits, root.facts.holder.actor).then(() => null),
};
