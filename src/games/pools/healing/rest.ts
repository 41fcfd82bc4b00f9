// The commands behind an hour's or a day's rest: one runner's from the sheet, and the party's from the desk (C14).
import { nameOf } from "../../../core/actors/model.ts";
import { momentOf } from "../../../core/encounters/confrontation.ts";
import {
  actorsOrParty,
  askUnlessSkipped,
  uuidsOf,
  withDefaults,
  type Posted,
  type Several,
} from "../../../core/forms/choose.ts";
import { actorOptions, field } from "../../../core/forms/common-fields.ts";
import type { FormField } from "../../../core/forms/fields.ts";
import type { Question } from "../../../core/forms/question.ts";
import { listed, t, term } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { apply } from "../../../core/ledger/apply.ts";
import { describeChanges } from "../../../core/ledger/describe.ts";
import { foresee } from "../../../core/ledger/receipts.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { oneOf } from "../../../core/rules/input.ts";
import { boxesIn, openTo, treatmentOf } from "../rules/healing.ts";
import { ownedRunner, runnerOf, type Runner } from "../runner/model.ts";
import { recordTimePassing } from "../runner/time.ts";
import { chooseTest, POOL_FIELDS, testForm, type TestOptions } from "../tests/choose.ts";
import type { TestDialog, TestForm } from "../tests/dialog.ts";
import { asPatient, boxesText, deathWarning, patientAt } from "./patients.ts";
import { postTreatment } from "./post.ts";
import { restChanges } from "./wounds.ts";

const LENGTHS = ["hour", "day"] as const;
type Length = (typeof LENGTHS)[number];

export interface RestOptions extends TestOptions {
  length?: Length;
  /** For several runners: each one's card is applied as it is rolled. */
  applyAtOnce?: boolean;
}

/** What this rest could heal, and what it does whatever the dice say. */
function prospects(actor: Runner, length: Length): string[] {
  const { after, movements } = foresee(actor, restChanges(actor, length));
  const open = boxesText(openTo(length, { tally: after }));
  return withoutBlanks([
    ...describeChanges(movements),
    open.length && t("Healing.upTo", { boxes: listed(open) }),
  ]);
}

/** An hour, unless there is only Physical damage to sleep off. */
function lengthFor(actors: readonly Runner[], { length }: RestOptions): Length {
  const helps = (id: Length): boolean => actors.some((actor) => boxesIn(openTo(id, asPatient(actor))));
  return oneOf("length", length ?? LENGTHS.find(helps) ?? "hour", LENGTHS);
}

const lengthField = (): FormField =>
  field("radios", "length", {
    segmented: true,
    options: LENGTHS.map((value) => ({
      value,
      label: term("Treatment", value),
      hint: t(`TreatmentTime.${value}`),
    })),
  });

const warningsFor = (actor: Runner): { text: string }[] =>
  withoutBlanks([
    ...deathWarning(actor),
    momentOf(actor) && { text: t("Healing.inFight", { name: nameOf(actor) }) },
  ]);

/** A rest's roll ignores wounds, and a card's Apply does the healing. */
async function restAlone(actor: Runner, length: Length, options: TestOptions): Posted {
  const dialog: TestDialog<TestForm & { length: Length }> = {
    title: `${nameOf(actor)}: ${t("Button.rest")}`,
    page: "rest",
    fixed: [...POOL_FIELDS, "tries", "wounds"],
    noSmackdown: true,
    context: () => ({}),
    needs: () => null,
    first: () => [lengthField()],
    adjust: (form) => void Object.assign(form, treatmentOf(form.length).pool),
    preview: (form) => ({
      lines: [prospects(ownedRunner(actor), form.length).join(" · ") || t("Healing.onlyTime")],
      warnings: warningsFor(ownedRunner(actor)),
    }),
    check({ method }) {
      if (method === "smackdown") throw new Refusal("notAllowed");
    },
  };
  const pool = { ...treatmentOf(length).pool, dice: 0, tries: 0, wounds: false };
  const chosen = await chooseTest(
    dialog,
    { ...testForm(actor, { ...options, ...pool }), length },
    options,
    "rest",
  );
  const patient = ownedRunner(actor);
  return chosen && postTreatment(patient, { method: chosen.length, patient, context: {} }, chosen);
}

async function restTogether(actors: readonly Runner[], options: RestOptions): Posted {
  const values = {
    ...withDefaults({ applyAtOnce: true }, options),
    length: lengthFor(actors, options),
    resting: uuidsOf(actors.filter(({ system }) => system.stats.state !== "dead")),
  };
  const restersIn = ({ resting }: typeof values): Runner[] =>
    withoutBlanks(resting.map((actor) => runnerOf({ actor })));
  const question: Question<typeof values> = {
    title: t("Button.restParty"),
    game: "pools",
    page: "rest",
    confirm: () => t("Button.rest"),
    fields: () => [
      lengthField(),
      field("checks", "resting", { options: actorOptions(actors) }),
      field("checkbox", "applyAtOnce", { hint: t("Healing.atOnceHint") }),
    ],
    preview: (form) => ({
      lines: restersIn(form).map(
        (actor) => `${nameOf(actor)}: ${prospects(actor, form.length).join(" · ") || t("Healing.onlyTime")}`,
      ),
      warnings: restersIn(form).flatMap(warningsFor),
    }),
    check(form) {
      if (!restersIn(form).map(ownedRunner).length) throw new Refusal("nobody");
    },
  };
  const chosen = await askUnlessSkipped(question, values, options);
  if (!chosen) return null;

  // Those with nothing to roll for share one card.
  const hale = restersIn(chosen).filter((actor) => !prospects(actor, chosen.length).length);
  const weary = restersIn(chosen).filter((actor) => !hale.includes(actor));
  let last = hale.length ? await recordTimePassing(hale) : null;
  for (const actor of weary) {
    const card = await restAlone(ownedRunner(actor), chosen.length, { mode: options.mode, dialog: false });
    // Apply would reveal a blind roll.
    if (card && chosen.applyAtOnce && !card.blind) await apply(card);
    last = card ?? last;
  }
  return last;
}

/** Rests one runner, a list of them, or (left out) the party. It resolves to the last card. */
export async function rest(who?: Several, options: RestOptions = {}): Posted {
  const actors = actorsOrParty(who, "pools").map(({ uuid }) => ownedRunner(patientAt(uuid)));
  const [first] = actors;
  if (!first) throw new Refusal("nobody");
  return who && !Array.isArray(who)
    ? restAlone(first, lengthFor(actors, options), options)
    : restTogether(actors, options);
}
