// The cards of a summoning and of a banishing. The spirit's part of either waits for the Drain roll (M10, M11).
import { someoneFields } from "../../../../core/cards/card.ts";
import { button, type CardDraft, type CardView } from "../../../../core/cards/view.ts";
import { showSheet } from "../../../../core/foundry/applications.ts";
import { groupField, integerField, listField, textField } from "../../../../core/foundry/fields.ts";
import { counted, t, term } from "../../../../core/foundry/language.ts";
import type { Consequence } from "../../../../core/ledger/consequence.ts";
import { add, slotOf, type Change } from "../../../../core/ledger/rules/receipt.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { receiptOn } from "../../../../core/threads/verdicts.ts";
import { SURVIVAL_BUTTONS } from "../../combat/harm.ts";
import type { ProcedureCard } from "../../procedures/card.ts";
import type { PoolThread } from "../../procedures/facts.ts";
import { opponentsView } from "../../procedures/opponents.ts";
import { leadersGlitch } from "../../procedures/view.ts";
import { hitsOf } from "../../rules/board.ts";
import { afterLosing, bindChanges, releaseChanges, servicesCounter } from "../../rules/bonds.ts";
import { forRunner, type Runner } from "../../runner/model.ts";
import { reconcile } from "../../servants/presence.ts";
import { drainConsequences, drainRow } from "../drain/card.ts";
import { drainFields } from "../drain/facts.ts";
import { conjuringProcedure, SPIRIT_BONDS, type Conjured, type Conjuring } from "../rules/conjuring.ts";
import { forceOpenTo, spirits } from "./bonds.ts";
import { isSpirit, kindText } from "./model.ts";
import { requireServantAt } from "./services.ts";

const summoningFacts = () => ({
  ...drainFields(),
  type: textField(),
  force: integerField(),
  powers: listField(textField()),
});

const banishingFacts = () => ({
  ...drainFields(),
  /** Whose ledger holds the spirit's services. The name is the spirit's, since its summoner may be a secret. */
  holder: groupField(someoneFields()),
  /** The card that summoned it, if any did, and the services that it owed. */
  card: textField(),
  services: integerField(),
});

type ConjuringThread<T extends Conjuring = Conjuring> = PoolThread<T, Conjured>;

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

export const conjuringLabel = (kind: Conjuring, name: string) => ({ key: kind, name });

function conjuringView(
  thread: ConjuringThread,
  draft: CardDraft,
  said: { what: string; word: string; meaning: (string | false | undefined)[] },
): CardView {
  const { state } = thread;
  const { services } = state.outcome;
  const glitch = leadersGlitch(thread);
  const resisted = {
    name: t("Spirit.resists"),
    result: counted("Card.hits", hitsOf(state, "oppose", "") ?? 0),
  };
  return {
    ...opponentsView(thread, draft, () => resisted, { drain: drainRow(thread, state.outcome) }),
    what: said.what,
    outcome: {
      word: said.word,
      sub: withoutBlanks([
        thread.root.type === "banishing" && services && counted("Card.netHits", services),
        glitch.word,
      ]).join(" · "),
      tone: services ? (glitch.word ? "mixed" : "good") : "bad",
    },
    meaning: withoutBlanks([...said.meaning, glitch.means]),
    page: "summoning",
  };
}

/** The spirit's part, and then the Drain. */
function conjuringConsequences(
  thread: ConjuringThread,
  choices: Parameters<typeof drainConsequences>[2],
  to: Consequence["to"],
  part: (actor: Runner, services: number) => Pick<Consequence, "changes" | "warnings">,
): Consequence[] {
  const { root, state, counted: closes } = thread;
  const { services, taken } = state.outcome;
  const label = conjuringLabel(root.type, root.facts.opponents[0]?.name ?? "");
  const own = forRunner(to, slotOf(root.id, "apply"), label, (actor) => ({
    ...part(actor, services),
    closes,
  }));
  return [...(services && taken ? own : []), ...drainConsequences(thread, state.outcome, choices)];
}

export const SUMMONING_CARD: ProcedureCard<"summoning", Conjured> = {
  schema: summoningFacts,
  apart: ["drain"],
  procedure: (facts) => conjuringProcedure("summoning", facts),
  view(thread, draft) {
    const { root } = thread;
    const { services } = thread.state.outcome;
    const servant = spirits.at({ by: root.facts.actor, card: root.id });
    const isApplied = receiptOn(root, root.facts.actor, slotOf(root.id, "apply"));
    const view = conjuringView(thread, draft, {
      what: t("Label.summoning", { name: kindText(root.facts) }),
      word: services ? counted("Spirit.services", services) : t("Spirit.noneComes"),
      meaning: [
        servant && !servant.actor && !game.users.activeGM && t("Spirit.waitsForGm"),
        isApplied && !servant && t("Spirit.hasLeft"),
      ],
    });
    const opens = servant?.actor?.isOwner && button("openSpirit", { actor: root.facts.actor, card: root.id });
    return { ...view, buttons: withoutBlanks([...(view.buttons ?? []), opens]) };
  },
  consequences(thread, choices) {
    const { id, facts } = thread.root;
    const { type, force, powers } = facts;
    return conjuringConsequences(thread, choices, facts, (actor, services) => ({
      changes: bindChanges(SPIRIT_BONDS, { by: actor.uuid, card: id, type, force, powers }, services),
      // Another spirit may have come since the roll.
      warnings: force > forceOpenTo(actor) ? [t("Spirit.overLimit")] : [],
    }));
  },
  buttons: {
    ...SURVIVAL_BUTTONS,
    openSpirit: ({ data }) => showSheet(requireServantAt(data.actor ?? "", data.card).actor),
  },
  // Whoever can make the spirit has it by the time that `settle` resolves.
  sequel: ({ root }) => reconcile(spirits, root.facts.actor).then(() => null),
};

/** One that nobody summoned keeps its own services, and is out of the fight with none. */
function banishChanges(holder: Runner, card: string, taken: number): Change[] {
  const servant = spirits.at({ by: holder.uuid, card });
  if (servant)
    return afterLosing(servant.services, taken).departs
      ? releaseChanges(servant)
      : [add(servicesCounter(servant), -taken)];
  if (card || !isSpirit(holder) || !holder.system.services) return [];
  const { departs } = afterLosing(holder.system.services, taken);
  return [add("services", -taken), ...(departs ? [{ kind: "falls", state: "banished" } as const] : [])];
}

export const BANISHING_CARD: ProcedureCard<"banishing", Conjured> = {
  schema: banishingFacts,
  apart: ["drain"],
  procedure: (facts) => conjuringProcedure("banishing", facts),
  parties: ({ holder }) => [holder],
  view(thread, draft) {
    const { holder, services } = thread.root.facts;
    const taken = thread.state.outcome.services;
    const { left, departs } = afterLosing(services, taken);
    return conjuringView(thread, draft, {
      what: `${term("Action", "banishSpirit")} → ${holder.name}`,
      word: t(departs ? "Spirit.banished" : taken ? "Spirit.loosened" : "Spirit.stays"),
      meaning: [taken > 0 && !departs && counted("Spirit.remain", left)],
    });
  },
  consequences(thread, choices) {
    const { holder, card } = thread.root.facts;
    return conjuringConsequences(thread, choices, holder, (actor, taken) => ({
      changes: banishChanges(actor, card, taken),
    }));
  },
  buttons: SURVIVAL_BUTTONS,
  sequel: ({ root }) => reconcile(spirits, root.facts.holder.actor).then(() => null),
};
