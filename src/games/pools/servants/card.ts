// What the cards that call up a servant or send one away share. The servant's part waits for the Drain roll.
import { someoneFields } from "../../../core/cards/card.ts";
import { button, type Button, type CardDraft, type CardView } from "../../../core/cards/view.ts";
import { groupField, integerField, textField } from "../../../core/foundry/fields.ts";
import { counted, t } from "../../../core/foundry/language.ts";
import type { ApplyChoices, Consequence } from "../../../core/ledger/consequence.ts";
import { countOf } from "../../../core/ledger/receipts.ts";
import { add, slotOf, type Change } from "../../../core/ledger/rules/receipt.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { receiptOn } from "../../../core/threads/verdicts.ts";
import { drainConsequences, drainRow } from "../drain/card.ts";
import type { PoolThread, ProcedureType } from "../procedures/facts.ts";
import { opponentsView } from "../procedures/opponents.ts";
import { leadersGlitch } from "../procedures/view.ts";
import { hitsOf } from "../rules/board.ts";
import { afterLosing, releaseChanges, servicesCounter } from "../rules/bonds.ts";
import type { Called } from "../rules/calling.ts";
import { strainIn } from "../rules/drain.ts";
import { forRunner, type Runner } from "../runner/model.ts";
import type { Orders } from "./orders.ts";
import type { Servants, Serving } from "./servants.ts";

type CallingThread = PoolThread<ProcedureType, Called>;

/** What a card stores of the servant that it is rolled against. */
export const holderFields = () => ({
  /** Whose ledger holds its services. The name is the servant's, since its master may be a secret. */
  holder: groupField(someoneFields()),
  /** The card that called it up, if any did, and the services that it owed. */
  card: textField(),
  services: integerField(),
});

/** One that nobody called up keeps its services in its own ledger. */
export function holderOf<A extends Serving>(
  all: Servants<A>,
  actor: A,
): { actor: string; card: string; services: number } {
  const servant = all.servantFor(actor);
  return servant
    ? { actor: servant.master.uuid, card: servant.card, services: servant.services }
    : { actor: actor.uuid, card: "", services: countOf(actor, all.sort.counters.services) };
}

/** One that nobody called up is out of the fight with no services, and `falls` says how. */
export function loosenChanges(
  all: Servants,
  holder: Runner,
  card: string,
  taken: number,
  falls: Change,
): Change[] {
  const servant = all.at({ by: holder.uuid, card });
  if (servant)
    return afterLosing(servant.services, taken).departs
      ? releaseChanges(servant)
      : [add(servicesCounter(servant), -taken)];
  const { services } = all.sort.counters;
  const owed = card ? 0 : countOf(holder, services);
  return owed ? [add(services, -taken), ...(afterLosing(owed, taken).departs ? [falls] : [])] : [];
}

interface Said {
  what: string;
  word: string;
  /** The name of the servant's row. */
  resists: string;
  page: string;
  showsNetHits?: boolean;
  meaning: (string | false | undefined)[];
  opens?: Button | false;
}

/** What has become of the one that this card called up. */
export function arrivalOf<A extends Serving>(
  { all, words: { says } }: Orders<A>,
  root: CallingThread["root"],
): Pick<Said, "meaning" | "opens"> {
  const [master, card] = [root.facts.actor, root.id];
  const servant = all.at({ by: master, card });
  return {
    meaning: [
      servant && !servant.actor && !game.users.activeGM && t(says.waitsForGm),
      receiptOn(root, master, slotOf(card, "apply")) && !servant ? t(says.hasLeft) : false,
    ],
    opens: servant?.actor?.isOwner && button("openSpirit", { master, card }),
  };
}

export function callingView(thread: CallingThread, draft: CardDraft, said: Said): CardView {
  const { root, state } = thread;
  const { services } = state.outcome;
  const glitch = leadersGlitch(thread);
  const resisted = { name: said.resists, result: counted("Card.hits", hitsOf(state, "oppose", "") ?? 0) };
  const { rows, buttons } = opponentsView(thread, draft, () => resisted, {
    [strainIn(root.facts)]: drainRow(thread, state.outcome),
  });
  return {
    rows,
    buttons: withoutBlanks([...buttons, said.opens]),
    what: said.what,
    outcome: {
      word: said.word,
      sub: withoutBlanks([
        said.showsNetHits && services && counted("Card.netHits", services),
        glitch.word,
      ]).join(" · "),
      tone: services ? (glitch.word ? "mixed" : "good") : "bad",
    },
    meaning: withoutBlanks([...said.meaning, glitch.means]),
    page: said.page,
  };
}

/** The servant's part, and then the Drain. `key` is that of its label. A lost roll has no such part, unless `evenLost`. */
export function callingConsequences(
  thread: CallingThread,
  choices: ApplyChoices,
  { to, key, evenLost }: { to: Consequence["to"]; key: string; evenLost?: boolean },
  part: (actor: Runner, services: number) => Pick<Consequence, "changes" | "warnings">,
): Consequence[] {
  const { root, state, counted: closes } = thread;
  const { services, taken } = state.outcome;
  const label = { key, name: root.facts.opponents[0]?.name ?? "" };
  const own = (): Consequence[] =>
    forRunner(to, slotOf(root.id, "apply"), label, (actor) => ({ ...part(actor, services), closes }));
  return [
    ...((services || evenLost) && taken ? own() : []),
    ...drainConsequences(thread, state.outcome, choices),
  ];
}
