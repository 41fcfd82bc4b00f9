// The command behind first aid and a medkit: it asks for the patient, and shows what the roll would heal (C14).
import { nameOf } from "../../../core/actors/model.ts";
import type { ActorLike } from "../../../core/actors/rights.ts";
import type { ItemLike } from "../../../core/forms/arguments.ts";
import { uuidOf, withDefaults, type Posted } from "../../../core/forms/choose.ts";
import { absentees, field, select } from "../../../core/forms/common-fields.ts";
import { optionsOf } from "../../../core/forms/fields.ts";
import type { Preview } from "../../../core/forms/question.ts";
import { listed, t, term } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { pendingConsequences } from "../../../core/ledger/outcomes.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { oneOf } from "../../../core/rules/input.ts";
import { maySee } from "../../../core/threads/audience.ts";
import { cardsFiledUnder } from "../../../core/threads/card-index.ts";
import { threadOf } from "../../../core/threads/thread.ts";
import { actionChanges, overspendField, requireAction } from "../combat/actions.ts";
import { useOne } from "../gear/stock.ts";
import { boxesIn, healingThreshold, MONITORS, openTo, treatmentOf, type Method } from "../rules/healing.ts";
import { diceLine, specialtyFor } from "../rules/pool.ts";
import { thresholdFor } from "../rules/test-procedure.ts";
import { ownedRunner, runnerOf, type Runner } from "../runner/model.ts";
import { chooseTest, POOL_FIELDS, testForm, type TestOptions } from "../tests/choose.ts";
import type { TestDialog, TestForm } from "../tests/dialog.ts";
import { prepareTest } from "../tests/prepare.ts";
import { treatmentFile } from "./card.ts";
import {
  asPatient,
  boxesText,
  deathWarning,
  gearFor,
  likeliestPatient,
  patientAt,
  patientField,
  requireGear,
  showsWounds,
} from "./patients.ts";
import { postTreatment, type Care } from "./post.ts";
import { isLimited, requireNeed } from "./wounds.ts";

const METHODS = ["firstAid", "medkit"] as const;
const ACTION = "useSkill";

interface Treating {
  treatment: Method;
  /** A uuid, and the id of the medkit. */
  patient: string;
  item: string;
  /** Treats wounds that this method has been tried on. */
  anyway: boolean;
  overspend: boolean;
}

export interface TreatOptions extends TestOptions, Partial<Omit<Treating, "patient" | "item">> {
  patient?: ActorLike;
  item?: ItemLike;
}

type Form = TestForm & Treating;

function careFor(who: Runner, form: Form): Care {
  const medic = ownedRunner(who);
  const method = oneOf("treatment", form.treatment, METHODS);
  const patient = patientAt(form.patient);
  if (method === "medkit" && !form.item) throw new Refusal("noMedkit", { name: nameOf(medic) });
  const medkit = method === "medkit" ? requireGear(medic, form.item, "medkit") : undefined;
  const kitDice = medkit
    ? diceLine("gear", medkit.system.rating, medkit.name)
    : diceLine("noKit", gearFor(medic, ...METHODS).length ? 0 : (treatmentOf(method).withoutKit ?? 0));
  return {
    method,
    patient,
    anyway: form.anyway && isLimited(method, patient),
    context: { targets: ["threshold"], modifiers: [kitDice], changes: actionChanges(medic, ACTION) },
    uses() {
      requireAction(ownedRunner(who), ACTION, form.overspend);
      return medkit && useOne(ownedRunner(who), medkit);
    },
  };
}

/** The ledger learns of a treatment only by its Apply, so one that still waits for that is pointed out. */
function waitingTreatment({ method, patient }: Care): { text: string; card: string }[] {
  const card = cardsFiledUnder(treatmentFile(patient.uuid, method)).at(-1);
  const thread = card && maySee(card) && threadOf(card);
  const text = t("Healing.waiting", { name: nameOf(patient) });
  return thread && pendingConsequences(thread).length ? [{ text, card: card.id }] : [];
}

function preview(medic: Runner, form: Form): Preview {
  const care = careFor(medic, form);
  const { method, patient, anyway, context } = care;
  const name = nameOf(patient);
  const open = boxesText(openTo(method, asPatient(patient), anyway));
  const threshold =
    thresholdFor(healingThreshold(patient.system.essence), prepareTest(medic, form, context).roll) ?? 0;
  const rates = MONITORS.map((id) =>
    t("Healing.rate", { hits: treatmentOf(method).hitsPer[id] ?? "–", monitor: t(`Counter.${id}`) }),
  );
  const limit = t(open.length ? "Healing.onlyNew" : "Refusal.treated", {
    name,
    method: term("Treatment", method),
  });
  return {
    lines: withoutBlanks([
      t("Healing.threshold", { threshold, rates: rates.join(", ") }),
      showsWounds(patient) && open.length && t("Healing.open", { name, boxes: listed(open) }),
    ]),
    warnings: withoutBlanks([
      !anyway && isLimited(method, patient) && { text: limit },
      ...waitingTreatment(care),
      ...deathWarning(patient),
      ...absentees([patient.uuid]),
    ]),
  };
}

/** The hits that heal a first box. */
function hitsNeeded({ method, patient, anyway }: Care): number {
  const open = openTo(method, asPatient(patient), anyway);
  const helped = MONITORS.filter((id) => open[id] || !boxesIn(open) || !showsWounds(patient));
  return (
    healingThreshold(patient.system.essence) +
    Math.min(...helped.map((id) => treatmentOf(method).hitsPer[id] ?? 1))
  );
}

function treatDialog(medic: Runner): TestDialog<Form> {
  return {
    title: `${nameOf(medic)}: ${t("Button.treat")}`,
    page: "healing",
    fixed: [...POOL_FIELDS, "tries"],
    context: (form) => careFor(medic, form).context,
    needs: (form) => hitsNeeded(careFor(medic, form)),
    first({ treatment, patient }) {
      const kits = gearFor(medic, "medkit").map(({ id, name, system }) => ({
        value: id,
        label: `${name} (${system.count})`,
      }));
      const options = optionsOf("Treatment", METHODS).map((one) => ({
        ...one,
        hint: t(`TreatmentTime.${one.value}`),
      }));
      return [
        patientField(medic, patient),
        (kits.length || treatment === "medkit") && field("radios", "treatment", { options, segmented: true }),
        treatment === "medkit" && kits.length && select("item", kits, { label: t("Healing.supplies") }),
      ];
    },
    last({ treatment, patient }) {
      const hurt = runnerOf({ actor: patient });
      return [
        hurt && isLimited(treatment, hurt) && field("checkbox", "anyway"),
        overspendField(medic, ACTION),
      ];
    },
    adjust(form, changed) {
      if (changed === "patient" || changed === "treatment") form.anyway = false;
    },
    preview: (form) => preview(medic, form),
    check(form) {
      const care = careFor(medic, form);
      requireNeed(care);
      care.uses?.();
    },
  };
}

/** Gives first aid, or uses a medkit. With neither named, it is the first that the patient's wounds have not had. */
export async function treat(who: ActorLike, options: TreatOptions = {}): Posted {
  const medic = ownedRunner(who);
  const kit = options.item ? requireGear(medic, options.item, ...METHODS) : undefined;
  const [medkit] = kit?.system.treatment === "medkit" ? [kit] : gearFor(medic, "medkit");
  const named = options.treatment ?? kit?.system.treatment;
  const methods = named
    ? [oneOf("treatment", named, METHODS)]
    : METHODS.slice(0, medkit?.system.count ? 2 : 1);
  const helping = (patient: Runner): Method | undefined =>
    methods.find((id) => boxesIn(openTo(id, asPatient(patient))));
  const need = (other: Runner): number =>
    helping(other) ? boxesIn(openTo("firstAid", asPatient(other), true)) : 0;
  const patient = options.patient ? patientAt(uuidOf(options.patient)) : likeliestPatient(medic, need);
  const treatment = helping(patient) ?? methods[0] ?? "firstAid";

  const specialty = specialtyFor(medic.system.skills.biotech, ["First Aid", "Erste Hilfe"]);
  const values: Form = {
    ...testForm(medic, { specialty, ...options, ...treatmentOf(treatment).pool, dice: 0, tries: 0 }),
    ...withDefaults({ anyway: false, overspend: false }, options),
    treatment,
    patient: patient.uuid,
    item: medkit?.id ?? "",
  };
  const chosen = await chooseTest(treatDialog(medic), values, options, "treatment");
  return chosen && postTreatment(ownedRunner(medic), careFor(medic, chosen), chosen);
}
