// Reading an aura (M16): its command, and its card, which tells as much of the subject as the hits reveal.
import { inSight } from "../../../../core/actors/at-hand.ts";
import { nameOf } from "../../../../core/actors/model.ts";
import { requireActor, someone, type ActorLike } from "../../../../core/actors/rights.ts";
import { NOBODY, someoneFields } from "../../../../core/cards/card.ts";
import type { CardDraft, CardView } from "../../../../core/cards/view.ts";
import { withDefaults, type Posted } from "../../../../core/forms/choose.ts";
import { actorOptions, field, select } from "../../../../core/forms/common-fields.ts";
import { groupField } from "../../../../core/foundry/fields.ts";
import { counted, t, term } from "../../../../core/foundry/language.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { oneOf } from "../../../../core/rules/input.ts";
import { addressFor } from "../../../../core/threads/audience.ts";
import { post } from "../../../../core/threads/post.ts";
import { actionCost, lacksAction, overspendWarning, requireAction } from "../../combat/actions.ts";
import type { ProcedureCard } from "../../procedures/card.ts";
import { procedureFields, type PoolThread } from "../../procedures/facts.ts";
import { leadersGlitch, rollsView } from "../../procedures/view.ts";
import { ASTRAL } from "../../rules/modifiers.ts";
import { specialtyFor } from "../../rules/pool.ts";
import { leadStep } from "../../rules/procedure.ts";
import { asRunner, ownedRunner, type Runner } from "../../runner/model.ts";
import { chooseTest, POOL_FIELDS, testForm, type TestOptions } from "../../tests/choose.ts";
import type { TestDialog, TestForm } from "../../tests/dialog.ts";
import type { TestChoices } from "../../tests/prepare.ts";
import { rollTest } from "../../tests/roll.ts";
import { AURA_LAYERS, layersRevealed } from "../rules/astral.ts";
import { aimedAt } from "./attack.ts";
import { auraField, auraOf, auraRows } from "./aura-layers.ts";
import { requirePlane } from "./planes.ts";

/** Reading an aura is a way to observe in detail. */
const ACTION = "observe";

const auraFacts = () => ({ ...procedureFields(), subject: groupField(someoneFields()), aura: auraField() });

type AuraThread = PoolThread<"aura", null>;

declare module "../../../../core/cards/card.ts" {
  interface CardFacts {
    aura: FactsOf<typeof auraFacts>;
  }
}

declare module "../../../../core/threads/thread.ts" {
  interface Threads {
    aura: AuraThread;
  }
}

function view(thread: AuraThread, draft: CardDraft): CardView {
  const { subject, aura } = thread.root.facts;
  const { hits } = thread.state;
  const glitch = leadersGlitch(thread);
  const layers = layersRevealed(hits);
  const next = AURA_LAYERS[layers.length];
  const { rows, buttons } = rollsView(thread, draft);
  return {
    rows: [...(subject.actor ? auraRows(aura, layers) : []), ...rows],
    buttons,
    what: withoutBlanks([t("Aura.read"), subject.name]).join(" → "),
    outcome: {
      word: counted("Card.hits", hits),
      sub: glitch.word,
      tone: hits ? (glitch.word ? "mixed" : "good") : "bad",
    },
    meaning: withoutBlanks([
      !hits && t("Aura.nothing"),
      hits &&
        !subject.actor &&
        t("Aura.gmTells", { what: layers.map((layer) => term("AuraLayer", layer)).join("; ") }),
      next && t("Aura.next", { what: term("AuraLayer", next) }),
      glitch.means,
    ]),
    page: "auras",
  };
}

export const AURA_CARD: ProcedureCard<"aura", null> = {
  schema: auraFacts,
  procedure: ({ roll }) => ({
    steps: [leadStep(roll.choice)],
    opponents: [],
    threshold: null,
    outcome: () => null,
  }),
  parties: ({ subject }) => [subject],
  view,
};

type AuraForm = TestForm & { target: string; overspend: boolean };

export const auraPool = ({ system }: Runner): Pick<TestChoices, "test" | "specialty"> => ({
  test: "astral",
  specialty: specialtyFor(system.skills.astral, ["Assensing", "Auras", "Askennen", "Auren"]),
});

function dialogFor(actor: Runner): TestDialog<AuraForm> {
  const requireSight = (): void => requirePlane("astral", t("Aura.read"), ownedRunner(actor));
  return {
    title: `${nameOf(actor)}: ${t("Aura.read")}`,
    page: "auras",
    fixed: POOL_FIELDS,
    noSmackdown: true,
    context: () => ({ facts: [ASTRAL], changes: actionCost(actor, ACTION) }),
    needs: () => null,
    refresh: requireSight,
    first: () => [
      select(
        "target",
        actorOptions(
          inSight("pools").filter(({ uuid }) => uuid !== actor.uuid),
          t("Aura.nobody"),
        ),
      ),
    ],
    last: () => [lacksAction(actor, ACTION) && field("checkbox", "overspend")],
    preview: () => ({
      lines: AURA_LAYERS.map(
        (layer, index) => `${counted("Card.hits", index + 1)}: ${term("AuraLayer", layer)}`,
      ),
      warnings: withoutBlanks([overspendWarning(actor, ACTION)]),
    }),
    check({ overspend, method }) {
      requireSight();
      oneOf("method", method, ["roll", "buy"]);
      requireAction(actor, ACTION, overspend);
    },
  };
}

/** With no target, the card says what the GM is to tell. */
export async function readAura(
  who: ActorLike,
  options: TestOptions & { target?: ActorLike; overspend?: boolean } = {},
): Posted {
  const actor = ownedRunner(who);
  requirePlane("astral", t("Aura.read"), actor);
  const dialog = dialogFor(actor);
  const values = {
    ...testForm(actor, { ...auraPool(actor), ...options }),
    ...withDefaults({ overspend: false }, options),
    target: aimedAt(actor, options.target),
  };
  const chosen = await chooseTest(dialog, values, options, "test");
  if (!chosen) return null;
  const subject = chosen.target ? asRunner(requireActor(chosen.target)) : null;
  // The subject's owners are not told of a private reading.
  const address = addressFor(chosen.mode, actor.uuid);
  const { roll, rolls, cost } = await rollTest(actor, chosen, dialog.context(chosen), address);
  const facts = {
    roll,
    subject: subject ? someone(subject) : NOBODY,
    ...(subject && { aura: auraOf(subject, actor) }),
  };
  const paid = (): typeof cost => {
    requireAction(actor, ACTION, chosen.overspend);
    return cost;
  };
  return post(
    { type: "aura", by: someone(actor), label: { key: "term", term: "Aura.read" }, facts, rolls, cost: paid },
    address,
  );
}
