// What applying a complex form does: to its target, in its threader's books, and by its Fading (X14).
import type { Facts } from "../../../../core/cards/card.ts";
import type { ApplyChoices, Consequence } from "../../../../core/ledger/consequence.ts";
import { countOf } from "../../../../core/ledger/receipts.ts";
import { add, slotOf } from "../../../../core/ledger/rules/receipt.ts";
import type { ModifierRule } from "../../../../core/modifiers/rules/gather.ts";
import { isIn } from "../../../../core/rules/common.ts";
import type { Harming } from "../../combat/harm.ts";
import { drainConsequences, sustaining } from "../../drain/card.ts";
import { withMorale } from "../../groups/morale.ts";
import { attributeWord } from "../../rules/modifiers.ts";
import type { Cast } from "../../rules/sustaining.ts";
import { forRunner, type Runner } from "../../runner/model.ts";
import { standInDamage } from "../actions/consequences.ts";
import { overwatchChanges } from "../overwatch/score.ts";
import { AS_CODE } from "../persona/counters.ts";
import { matrixHarm } from "../persona/harm.ts";
import { layerDetails, mark } from "../rules/books.ts";
import { formRule, type Threaded } from "../rules/forms.ts";
import type { ThreadingThread } from "./form-facts.ts";
import { STORM } from "./reset.ts";

interface Woven extends Pick<Threaded, "blast"> {
  /** Whose ledger it is written in. */
  actor: Runner;
  netHits: number;
  facts: Facts<"threading">;
  choices: ApplyChoices;
}

/** The forms that are over at once. */
const EFFECTS = {
  cleaner: ({ actor, netHits }) => ({ changes: overwatchChanges(actor, -netHits) }),
  tattletale: ({ actor, netHits }) => ({ changes: overwatchChanges(actor, netHits) }),
  pulseStorm: ({ netHits }) => ({ changes: [add(STORM, netHits)] }),
  resonanceSpike({ actor, netHits, facts: { target, extraBoxes }, choices }) {
    if (!target.isStandIn) return matrixHarm(actor, { boxes: netHits + extraBoxes }, choices);
    return { changes: standInDamage(actor, target, netHits) };
  },
  stitches: ({ actor, netHits }) => ({
    changes: [add("physical", -Math.min(netHits, countOf(actor, "physical"))), add(AS_CODE, 1)],
  }),
  editor({ actor, blast, facts: { target, file, bomb }, choices }) {
    const edited = mark("edited", target.network, [file.id]);
    if (!blast) return { changes: [edited] };
    return matrixHarm(actor, blast, choices, [
      mark("disarmed", target.network, layerDetails(file.id, bomb)),
      edited,
    ]);
  },
} satisfies Record<string, (woven: Woven) => Harming>;

/** What each net hit gives while it is sustained. */
function rulesOf({ form }: Facts<"threading">): ModifierRule[] {
  const { shifts } = formRule(form);
  if (shifts) return [{ target: attributeWord(form.attribute), value: shifts, domains: [] }];
  return form.effect === "resonanceChannel" ? [{ target: "noise", value: -1, domains: [] }] : [];
}

function castOf({ root: { id, facts }, state }: ThreadingThread): Cast {
  const { form, target } = facts;
  const hits = state.outcome.netHits ?? 0;
  return {
    id,
    caster: facts.actor,
    name: form.name,
    img: form.img,
    drain: state.outcome.drain ?? 0,
    hits,
    subjects: [{ actor: target.actor, name: target.name, hits }],
    rules: rulesOf(facts),
    status: "",
    isVariant: false,
    amount: 0,
    unit: "",
    isForm: true,
    ...(form.effect === "puppeteer" && { holds: mark("controlled", target.network, [id]) }),
  };
}

export function formConsequences(thread: ThreadingThread, choices: ApplyChoices): Consequence[] {
  const { root, state, awaits, counted: closes } = thread;
  const { facts } = root;
  const { form, target } = facts;
  const { netHits, taken, blast } = state.outcome;
  const [slot, label] = [slotOf(root.id, "apply"), { key: "named", name: form.name }];
  const isRolled = taken && !awaits.length;
  // All of a sustained form is its threader's to apply, in one go, once everyone has rolled.
  if (formRule(form).isSustained)
    return isRolled
      ? withMorale(
          forRunner(facts, slot, label, (actor) => ({
            ...sustaining(actor, castOf(thread), taken, choices),
            closes,
          })),
        )
      : [];

  // What is done to a file, or to a device with no ledger, goes in the threader's books.
  const to = target.isStandIn || form.effect === "editor" ? facts : target;
  const effect = isIn(EFFECTS, form.effect) && EFFECTS[form.effect];
  const own =
    isRolled && netHits && effect
      ? forRunner(to, slot, label, (actor) => ({
          ...effect({ actor, netHits, facts, blast, choices }),
          closes,
          leadersHits: state.hits,
        }))
      : [];
  return withMorale([...own, ...drainConsequences(thread, state.outcome, choices)]);
}
