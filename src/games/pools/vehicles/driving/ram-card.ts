// The card of a ram: the target's defence, and the soaks of both (V7).
import { someoneFields } from "../../../../core/cards/card.ts";
import type { CardDraft, CardView } from "../../../../core/cards/view.ts";
import { groupField, integerField } from "../../../../core/foundry/fields.ts";
import { t } from "../../../../core/foundry/language.ts";
import type { ApplyChoices, Consequence } from "../../../../core/ledger/consequence.ts";
import { slotOf, type Label } from "../../../../core/ledger/rules/receipt.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { harmOutcome, harmRow } from "../../combat/harm-view.ts";
import { harmTo, hitOn, SURVIVAL_BUTTONS, type Harming } from "../../combat/harm.ts";
import { withMorale } from "../../groups/morale.ts";
import type { ProcedureCard } from "../../procedures/card.ts";
import { procedureFields, type PoolThread } from "../../procedures/facts.ts";
import { opponentsView } from "../../procedures/opponents.ts";
import { leadersGlitch } from "../../procedures/view.ts";
import type { Opponent } from "../../rules/procedure.ts";
import { repliesBehind } from "../../rules/thread.ts";
import { forRunner, type Runner } from "../../runner/model.ts";
import { ramProcedure, type RamOutcome } from "../rules/crashes.ts";
import { joltRow } from "./crash-view.ts";
import { drivenText } from "./post.ts";

const ramFacts = () => ({
  ...procedureFields(),
  driver: groupField(someoneFields()),
  speed: integerField(),
  rating: integerField(),
  damage: integerField(),
  recoil: integerField(),
});

type RamThread = PoolThread<"ram", RamOutcome>;

declare module "../../../../core/cards/card.ts" {
  interface CardFacts {
    ram: FactsOf<typeof ramFacts>;
  }
}

declare module "../../../../core/threads/thread.ts" {
  interface Threads {
    ram: RamThread;
  }
}

export const RAM_LABEL: Label = { key: "term", term: "Action.ram" };

function view(thread: RamThread, draft: CardDraft): CardView {
  const { facts } = thread.root;
  const { harm, jolt } = thread.state.outcome;
  const blow = { rating: facts.rating, damage: facts.damage, stun: false };
  return {
    ...opponentsView(thread, draft, (_victim, index) =>
      index ? joltRow(thread, jolt) : harm && harmRow(thread, blow, harm),
    ),
    what: withoutBlanks([t("Driving.ramAt", { speed: facts.speed }), drivenText(facts.driver)]).join(" · "),
    outcome: harmOutcome(thread, blow, withoutBlanks([harm])),
    meaning: withoutBlanks([jolt?.boxes === null && t("Driving.recoil"), leadersGlitch(thread).means]),
    page: "crashes",
  };
}

/** Each one's part is due once they have soaked. */
function consequences({ root, state }: RamThread, choices: ApplyChoices): Consequence[] {
  const { harm, jolt } = state.outcome;
  // The rammer's damage rests on the target's defence, too.
  const defence = state.rolls.filter(({ role }) => role === "oppose");
  const partOf = (victim: Opponent, harming: (actor: Runner) => Harming): Consequence[] =>
    forRunner(victim, slotOf(root.id, "apply"), RAM_LABEL, (actor) => ({
      ...harming(actor),
      closes: [...new Set([...defence, ...repliesBehind(state, victim.actor)])],
      leadersHits: state.hits,
    }));
  if (!harm || !jolt) return [];
  const [{ boxes, damage }, own] = [harm, jolt.boxes];
  return withMorale([
    ...(boxes === null || damage === null
      ? []
      : partOf(harm.opponent, (actor) => hitOn(actor, { boxes, damage, stun: false }, choices))),
    ...(own === null
      ? []
      : partOf(jolt.opponent, (actor) => harmTo(actor, [{ boxes: own, stun: false }], choices))),
  ]);
}

export const RAM_CARD: ProcedureCard<"ram", RamOutcome> = {
  schema: ramFacts,
  procedure: ramProcedure,
  parties: ({ driver }) => [driver],
  view,
  consequences,
  buttons: SURVIVAL_BUTTONS,
};
