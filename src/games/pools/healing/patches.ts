// Stim patches and trauma patches, which need no test: their card, and the command that posts it (C13, C14).
import { nameOf } from "../../../core/actors/model.ts";
import { someone, type ActorLike } from "../../../core/actors/rights.ts";
import { facesField, someoneFields } from "../../../core/cards/card.ts";
import type { CardKind } from "../../../core/cards/kinds.ts";
import { plainDice } from "../../../core/dice/faces.ts";
import { throwDice } from "../../../core/dice/throws.ts";
import type { ItemLike } from "../../../core/forms/arguments.ts";
import {
  askUnlessSkipped,
  modeOf,
  uuidOf,
  withDefaults,
  type Asking,
  type Posted,
} from "../../../core/forms/choose.ts";
import { absentees } from "../../../core/forms/common-fields.ts";
import type { Question } from "../../../core/forms/question.ts";
import { groupField, integerField, textField } from "../../../core/foundry/fields.ts";
import { t } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { add, slotOf, type Change } from "../../../core/ledger/rules/receipt.ts";
import { idsOf, isIn, withoutBlanks } from "../../../core/rules/common.ts";
import { oneOf } from "../../../core/rules/input.ts";
import { startThread } from "../../../core/threads/follow-up.ts";
import { post, type Cost } from "../../../core/threads/post.ts";
import { actionChanges, overspendField, requireAction } from "../combat/actions.ts";
import { useOne } from "../gear/stock.ts";
import { crashOf, traumaBoxes } from "../rules/healing.ts";
import { forRunner, ownedRunner, type Runner } from "../runner/model.ts";
import { levelOf, lift } from "../statuses/changes.ts";
import {
  deathWarning,
  likeliestPatient,
  patientAt,
  patientField,
  requireGear,
  withWaking,
} from "./patients.ts";

const ACTION = "useDevice";

interface Dose {
  rating: number;
  /** Its die, once that has been rolled. */
  faces: readonly number[];
}

interface Patch {
  formula?: string;
  /** How much this patient needs one. At 0 it would be wasted. */
  need(patient: Runner): number;
  means(dose: Dose): string;
  changes(patient: Runner, dose: Dose): Change[];
}

const overflowOf = ({ system }: Runner): number =>
  Math.max(0, system.physical.value - system.stats.monitors.physical);

const PATCHES: Record<"stimPatch" | "traumaPatch", Patch> = {
  stimPatch: {
    need: (patient) => patient.system.stun.value + levelOf(patient, "dazed"),
    means: ({ rating }) => t("Healing.stim", { rating, ...crashOf(rating) }),
    changes: (patient, { rating }) => [
      add("stun", -rating),
      ...(levelOf(patient, "dazed") ? [lift(patient, "dazed")] : []),
      add("crash", crashOf(rating).boxes),
    ],
  },
  traumaPatch: {
    formula: "1d6",
    need: overflowOf,
    means: ({ faces: [face] }) =>
      t("Healing.trauma", { boxes: face ? traumaBoxes(face) : `${traumaBoxes(1)}–${traumaBoxes(6)}` }),
    changes(patient, { faces: [face = 0] }) {
      const boxes = Math.min(overflowOf(patient), traumaBoxes(face));
      // Of two patches applied at once, the second must not reach past the overflow.
      return boxes
        ? [{ ...add("physical", -boxes), atLeast: patient.system.stats.monitors.physical + boxes }]
        : [];
    },
  },
};

export const PATCH_IDS = idsOf(PATCHES);

const patchFacts = () => ({
  patch: textField(),
  item: textField(),
  rating: integerField(),
  faces: facesField(),
  patient: groupField(someoneFields()),
});

declare module "../../../core/cards/card.ts" {
  interface CardFacts {
    patch: FactsOf<typeof patchFacts>;
  }
}

export const PATCH_CARD: CardKind<"patch"> = {
  game: "pools",
  schema: patchFacts,
  parties: ({ patient }) => [patient],
  rolled: ({ item, faces }) => ({ what: item, faces }),
  view: ({ root: { facts } }) => ({
    what: facts.patient.actor === facts.actor ? facts.item : `${facts.item} → ${facts.patient.name}`,
    outcome: facts.faces[0]
      ? { word: t("Healing.overflow", { boxes: traumaBoxes(facts.faces[0]) }), tone: "good" }
      : undefined,
    meaning: withoutBlanks([isIn(PATCHES, facts.patch) && PATCHES[facts.patch].means(facts)]),
    rows: facts.faces.length ? [{ dice: plainDice(facts.faces) }] : [],
    page: "rest",
  }),
  consequences: ({ root: { id, facts } }) =>
    forRunner(facts.patient, slotOf(id, "apply"), { key: "named", name: facts.item }, (patient) => ({
      hasSideEffects: true,
      changes: isIn(PATCHES, facts.patch)
        ? withWaking(patient, PATCHES[facts.patch].changes(patient, facts))
        : [],
    })),
};

export interface PatchOptions extends Asking {
  patient?: ActorLike;
  overspend?: boolean;
}

/** Puts one of a runner's patches on a patient, whose owner then applies it. */
export async function usePatch(who: ActorLike, wanted: ItemLike, options: PatchOptions = {}): Posted {
  const actor = ownedRunner(who);
  const item = requireGear(actor, wanted, ...PATCH_IDS);
  const patch = oneOf("treatment", item.system.treatment, PATCH_IDS);
  const rule = PATCHES[patch];
  const { rating } = item.system;
  const mode = modeOf(options);
  const values = {
    ...withDefaults({ overspend: false }, options),
    patient: uuidOf(options.patient) || likeliestPatient(actor, (other) => rule.need(other)).uuid,
  };
  const costOf = ({ overspend }: typeof values): Cost => {
    const now = ownedRunner(actor);
    requireAction(now, ACTION, overspend);
    return { changes: actionChanges(now, ACTION), plan: useOne(now, item) };
  };
  useOne(actor, item);
  const question: Question<typeof values> = {
    title: `${nameOf(actor)}: ${item.name}`,
    game: "pools",
    page: "rest",
    confirm: () => t("Healing.putOn"),
    fields: ({ patient }) => [patientField(actor, patient), overspendField(actor, ACTION)],
    preview: ({ patient }) => ({
      lines: [rule.means({ rating, faces: [] })],
      warnings: [...deathWarning(patientAt(patient)), ...absentees([patient])],
    }),
    check(form) {
      const patient = patientAt(form.patient);
      if (!rule.need(patient)) throw new Refusal("unhurt", { name: nameOf(patient) });
      costOf(form);
    },
  };
  const chosen = await askUnlessSkipped(question, values, options);
  if (!chosen) return null;
  const patient = someone(patientAt(chosen.patient));
  return startThread({ actor: actor.uuid, mode, others: [patient.actor] }, async (address) => {
    const { rolls, faces } = rule.formula
      ? await throwDice(rule.formula, address.blind)
      : { rolls: [], faces: [] };
    const facts = { patch, item: item.name, rating, faces, patient };
    const label = { key: "named", name: item.name };
    return post(
      { type: "patch", by: someone(actor), label, facts, rolls, cost: () => costOf(chosen) },
      address,
    );
  });
}
