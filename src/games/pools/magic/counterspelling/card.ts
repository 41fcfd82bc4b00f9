// The card of a counterspell: a shield for those who stand near, or the dispelling of a sustained spell (M9).
import { someoneFields } from "../../../../core/cards/card.ts";
import type { CardDraft, CardView } from "../../../../core/cards/view.ts";
import { groupField, listField, textField } from "../../../../core/foundry/fields.ts";
import { counted, listed, t } from "../../../../core/foundry/language.ts";
import type { Consequence } from "../../../../core/ledger/consequence.ts";
import { appliedReceipts } from "../../../../core/ledger/outcomes.ts";
import { slotOf, type Change } from "../../../../core/ledger/rules/receipt.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import type { ProcedureCard } from "../../procedures/card.ts";
import type { PoolThread } from "../../procedures/facts.ts";
import { leadersGlitch, rollsView } from "../../procedures/view.ts";
import { forRunner, runnerOf, type Runner } from "../../runner/model.ts";
import { inflict } from "../../statuses/changes.ts";
import { statusIcon } from "../../statuses/words.ts";
import { drainFields } from "../../drain/facts.ts";
import { counterspellProcedure, SHIELD } from "../rules/counterspell.ts";
import { dispel, drop, sustain, type Sustained } from "../../rules/sustaining.ts";
import { heldBy } from "../../sustaining/held.ts";

const counterspellFacts = () => ({
  ...drainFields(),
  /** Whom a shield covers. */
  shielded: listField(groupField(someoneFields())),
  /** The id of the card of the spell that is being dispelled, and its caster. Both are blank for a shield. */
  cast: textField(),
  caster: groupField(someoneFields()),
});

type CounterspellThread = PoolThread<"counterspell", number>;

declare module "../../../../core/cards/card.ts" {
  interface CardFacts {
    counterspell: FactsOf<typeof counterspellFacts>;
  }
}

declare module "../../../../core/threads/thread.ts" {
  interface Threads {
    counterspell: CounterspellThread;
  }
}

/** The spell as it stands now, unless it has ended. */
function spellOf({ root: { facts } }: CounterspellThread): Sustained | undefined {
  const caster = runnerOf(facts.caster);
  return caster ? heldBy(caster).find(({ id }) => id === facts.cast) : undefined;
}

/** A new shield takes the place of their last. It holds while they have its status, for Magic rounds. */
function shieldChanges({ root, state }: CounterspellThread, actor: Runner): Change[] {
  const { shielded, magic } = root.facts;
  const hits = state.outcome;
  const look = { name: t("Counterspell.shield"), img: statusIcon("shielding") };
  const subjects = shielded.map((one) => ({ ...one, hits }));
  const earlier = heldBy(actor).filter(({ isShield }) => isShield);
  return [
    ...earlier.flatMap(drop),
    sustain({
      ...SHIELD,
      ...look,
      id: root.id,
      caster: actor.uuid,
      drain: 0,
      hits,
      subjects,
      isShield: true,
    }),
    ...inflict(actor, "shielding", { rounds: magic, how: "set" }),
  ];
}

function consequences(thread: CounterspellThread): Consequence[] {
  const { root, state, counted: closes } = thread;
  const { cast, caster } = root.facts;
  const [slot, label] = [slotOf(root.id, "apply"), { key: "term", term: "Action.counterspell" }];
  if (!state.outcome) return [];
  if (!cast)
    return forRunner(root.facts, slot, label, (actor) => ({ changes: shieldChanges(thread, actor), closes }));
  const spell = spellOf(thread);
  if (!spell) return [];
  return forRunner(caster, slot, label, () => ({ changes: dispel(spell, state.outcome), closes }));
}

function meaningOf(thread: CounterspellThread): string {
  const { cast, shielded, magic } = thread.root.facts;
  const hits = thread.state.outcome;
  if (!hits) return "";
  if (!cast)
    return t("Counterspell.shields", {
      names: listed(shielded.map(({ name }) => name)),
      dice: counted("Card.dice", hits),
      rounds: counted("Counterspell.rounds", magic),
    });
  if (appliedReceipts(thread).length) return "";
  const left = (spellOf(thread)?.hits ?? 0) - hits;
  return left > 0
    ? counted("Counterspell.left", left)
    : t(spellOf(thread) ? "Counterspell.ends" : "Refusal.spellOver");
}

function view(thread: CounterspellThread, draft: CardDraft): CardView {
  const { cast, opponents } = thread.root.facts;
  const hits = thread.state.outcome;
  const glitch = leadersGlitch(thread);
  return {
    ...rollsView(thread, draft),
    what: cast ? `${t("CounterspellUse.dispel")}: ${opponents[0]?.name}` : t("CounterspellUse.shield"),
    outcome: {
      word: t(hits ? "Outcome.success" : "Healing.noEffect"),
      sub: withoutBlanks([hits && counted(cast ? "Card.netHits" : "Card.hits", hits), glitch.word]).join(
        " · ",
      ),
      tone: hits ? (glitch.word ? "mixed" : "good") : "bad",
    },
    meaning: withoutBlanks([meaningOf(thread), glitch.means]),
    page: "counterspelling",
  };
}

export const COUNTERSPELL_CARD: ProcedureCard<"counterspell", number> = {
  schema: counterspellFacts,
  procedure: counterspellProcedure,
  parties: ({ caster }) => [caster],
  consequences,
  view,
};
