// The actions that are a roll, Sprint and putting out a fire (C1, C2): their command, and their card.
import { nameOf } from "../../../core/actors/model.ts";
import { someone } from "../../../core/actors/rights.ts";
import type { CardDraft, CardView } from "../../../core/cards/view.ts";
import type { Posted } from "../../../core/forms/choose.ts";
import { integerField, numberField, textField } from "../../../core/foundry/fields.ts";
import { counted, t, term } from "../../../core/foundry/language.ts";
import { slotOf, type Label } from "../../../core/ledger/rules/receipt.ts";
import { isIn, withoutBlanks } from "../../../core/rules/common.ts";
import type { Address } from "../../../core/threads/audience.ts";
import { post } from "../../../core/threads/post.ts";
import type { ProcedureCard } from "../procedures/card.ts";
import { procedureFields, type PoolThread } from "../procedures/facts.ts";
import { leadersGlitch, rollsView } from "../procedures/view.ts";
import { FEATS } from "../rules/maneuvers.ts";
import { leadStep } from "../rules/procedure.ts";
import { paceOf, sprinted } from "../rules/statuses.ts";
import { forRunner, ownedRunner, type Runner } from "../runner/model.ts";
import { lift } from "../statuses/changes.ts";
import { chooseTest, POOL_FIELDS, testForm } from "../tests/choose.ts";
import { rollTest } from "../tests/roll.ts";
import { actionChanges, costWithActions } from "./actions.ts";

const featFacts = () => ({
  ...procedureFields(),
  feat: textField(),
  /** A Sprint's metres before its hits, and the share of them that its runner's statuses left. */
  sprint: integerField(),
  share: numberField(1),
  note: textField(),
});

type FeatThread = PoolThread<"feat", null>;

declare module "../../../core/cards/card.ts" {
  interface CardFacts {
    feat: FactsOf<typeof featFacts>;
  }
}

declare module "../../../core/threads/thread.ts" {
  interface Threads {
    feat: FeatThread;
  }
}

const featOf = (id: string): (typeof FEATS)[keyof typeof FEATS] =>
  isIn(FEATS, id) ? FEATS[id] : FEATS.sprint;
const featLabel = (id: string): Label => ({ key: "term", term: `Action.${id}` });
const hasWorked = ({ state: { netHits } }: FeatThread): boolean => netHits !== null && netHits >= 0;

function featView(thread: FeatThread, draft: CardDraft): CardView {
  const { facts } = thread.root;
  const { hits, netHits } = thread.state;
  const glitch = leadersGlitch(thread);
  const sub = withoutBlanks([counted("Card.hits", hits), glitch.word]).join(" · ");
  const worked = hasWorked(thread);
  return {
    ...rollsView(thread, draft),
    what: term("Action", facts.feat),
    outcome:
      netHits === null
        ? { word: t("Tactic.metres", { metres: sprinted(facts, hits) }), sub, tone: "open" }
        : { word: t(worked ? "Outcome.success" : "Outcome.failure"), sub, tone: worked ? "good" : "bad" },
    meaning: withoutBlanks([facts.note, glitch.means]),
    page: "maneuvers",
  };
}

export const FEAT_CARD: ProcedureCard<"feat", null> = {
  schema: featFacts,
  procedure: ({ roll, feat }) => ({
    steps: [leadStep(roll.choice)],
    opponents: [],
    threshold: featOf(feat).threshold,
    outcome: () => null,
  }),
  view: featView,
  consequences(thread) {
    const { id, facts } = thread.root;
    return forRunner(facts, slotOf(id, "apply"), featLabel(facts.feat), (actor) => ({
      changes: hasWorked(thread) ? [lift(actor, featOf(facts.feat).ends)] : [],
      closes: thread.counted,
    }));
  },
};

export interface Attempt {
  overspend: boolean;
  note: string;
  address: Address;
  /** Whether the pool's dialog is shown first. */
  asks: boolean;
}

export async function rollFeat(
  actor: Runner,
  feat: keyof typeof FEATS,
  { overspend, note, address, asks }: Attempt,
): Posted {
  const { pool, threshold } = FEATS[feat];
  const context = () => ({ changes: actionChanges(ownedRunner(actor), feat) });
  const title = `${nameOf(actor)}: ${t(`Action.${feat}`)}`;
  const dialog = {
    title,
    page: "maneuvers",
    fixed: [...POOL_FIELDS, "tries", "mode"],
    noSmackdown: true,
    context,
    needs: () => threshold,
  };
  const chosen = await chooseTest(dialog, testForm(actor, pool), { dialog: asks }, "test");
  if (!chosen) return null;
  const { sprint, share } = paceOf(actor.system.statuses);
  const { roll, rolls, cost } = await rollTest(actor, chosen, context(), address);
  const facts = { roll, feat, sprint, share, note };
  const paid = costWithActions(actor, feat, overspend, cost);
  return post(
    { type: "feat", by: someone(actor), label: featLabel(feat), facts, rolls, cost: paid },
    address,
  );
}
