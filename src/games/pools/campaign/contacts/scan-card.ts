// The card of a scanner's test: a row for each who is checked, and Apply for what it burns (K4).
import { facesField, someoneFields, type Facts } from "../../../../core/cards/card.ts";
import type { CardKind } from "../../../../core/cards/kinds.ts";
import type { CardView, Row, Tone } from "../../../../core/cards/view.ts";
import {
  booleanField,
  groupField,
  integerField,
  listField,
  textField,
} from "../../../../core/foundry/fields.ts";
import { counted, t } from "../../../../core/foundry/language.ts";
import { findItem } from "../../../../core/items/model.ts";
import { toEdit } from "../../../../core/ledger/plans.ts";
import { slotOf, type PlannedEdit } from "../../../../core/ledger/rules/receipt.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { asSentence } from "../../../../core/story/told.ts";
import { mayInspect } from "../../../../core/threads/audience.ts";
import { poolDice } from "../../dice/faces.ts";
import { resolvePool } from "../../rules/dice.ts";
import { forRunner, type Runner } from "../../runner/model.ts";
import {
  findingOf,
  FINDINGS,
  licenceFor,
  MOST_FAKE_RATING,
  VERDICTS,
  type Finding,
  type Verdict,
} from "../rules/identities.ts";
import { burning } from "./losses.ts";
import { licenceText, sinText } from "./words.ts";

/** What an identity stores, and a card keeps of it. */
export const sinFields = () => ({
  rating: integerField(1, 1, MOST_FAKE_RATING),
  /** A real one passes every scanner. */
  isReal: booleanField(),
  isBurned: booleanField(),
  licences: listField(groupField({ name: textField(), rating: integerField(1, 1, MOST_FAKE_RATING) })),
});

const scanFacts = () => ({
  rating: integerField(),
  place: textField(),
  /** The licence that is asked for, or "". */
  licence: textField(),
  checks: listField(
    groupField({
      ...someoneFields(),
      /** The SIN as it was shown. With no `id`, none was. */
      sin: groupField({ id: textField(), name: textField(), ...sinFields() }),
      faces: facesField(),
    }),
  ),
});

declare module "../../../../core/cards/card.ts" {
  interface CardFacts {
    scan: FactsOf<typeof scanFacts>;
  }
}

export type Check = Facts<"scan">["checks"][number];

const TONES: Record<Verdict, Tone> = { passes: "good", questions: "mixed", burns: "bad" };

const findingIn = ({ sin, faces }: Check, licence: string): Finding =>
  findingOf(sin.id ? sin : undefined, licence, resolvePool({ dice: faces }).hits);

const findingText = (check: Check, licence: string): string =>
  t(`Sin.finding.${findingIn(check, licence)}`, { name: check.name, licence });

function rowOf(check: Check, licence: string): Row {
  const { actor, name, sin, faces } = check;
  const { scored, hits } = resolvePool({ dice: faces });
  const verdict = FINDINGS[findingIn(check, licence)];
  const held = licenceFor(sin, licence);
  const figures = [sinText(sin), held && licenceText(sin, held), faces.length && counted("Card.hits", hits)];
  return {
    about: actor,
    name,
    detail: sin.id ? t("Sin.as", { name: sin.name }) : "",
    result: t(`Sin.verdict.${verdict}`),
    tone: TONES[verdict],
    task: verdict === "passes" ? "" : findingText(check, licence),
    dice: poolDice(scored),
    // An NPC's ratings are the GM's to know.
    workings: sin.id && mayInspect(actor) ? [withoutBlanks(figures).join(" · ")] : [],
  };
}

/** What is still there to lose. */
function lossOf(actor: Runner, check: Check, licence: string): PlannedEdit | undefined {
  const identity = findItem(actor, "identity", check.sin.id);
  const finding = findingIn(check, licence);
  if (!identity || identity.system.isBurned) return undefined;
  if (finding === "false") return burning(identity);
  const shown = finding === "falseLicence" && licenceFor(check.sin, licence);
  const { licences } = identity.system;
  const left = licences.filter(
    ({ name, rating }) => !shown || name !== shown.name || rating !== shown.rating,
  );
  if (!shown || left.length === licences.length) return undefined;
  return { ...toEdit(identity, { "system.licences": left }), says: { key: "licenceLost", name: shown.name } };
}

function view({ rating, place, licence, checks }: Facts<"scan">): CardView {
  const verdicts = checks.map((check) => FINDINGS[findingIn(check, licence)]);
  const worst = VERDICTS.findLast((verdict) => verdicts.includes(verdict)) ?? "passes";
  const outcome = { word: t(`Sin.verdict.${worst}`), tone: TONES[worst] };
  const terms = withoutBlanks([t("Sin.scanner", { rating }), licence && t("Sin.asksFor", { licence })]);
  const card = { task: place, page: "identities" };
  const [alone, second] = checks;
  if (alone && !second) {
    const { detail, dice, workings } = rowOf(alone, licence);
    return {
      ...card,
      what: [t("Label.scan"), ...terms].join(" · "),
      outcome: { ...outcome, sub: detail },
      meaning: [findingText(alone, licence)],
      rows: alone.faces.length ? [{ dice, workings }] : [],
    };
  }
  const count = verdicts.filter((verdict) => verdict === worst).length;
  return {
    ...card,
    heading: t("Label.scan"),
    what: terms.join(" · "),
    outcome: { ...outcome, sub: t("Sin.soMany", { count, all: checks.length }) },
    rows: checks.map((check) => rowOf(check, licence)),
  };
}

export const SCAN_CARD: CardKind<"scan"> = {
  game: "pools",
  schema: scanFacts,
  parties: ({ checks }) => checks,
  rolled: ({ checks }) => ({ what: t("Label.scan"), faces: checks.flatMap(({ faces }) => faces) }),
  view: ({ root }) => view(root.facts),
  consequences: ({ root: { id, facts } }) =>
    facts.checks.flatMap((check) =>
      forRunner(check, slotOf(id, "apply"), { key: "scan" }, (actor) => {
        const loss = lossOf(actor, check, facts.licence);
        return { changes: [], plan: loss && { edit: [loss] } };
      }),
    ),
  tell: ({ root: { facts } }) => ({
    lead: asSentence(withoutBlanks([t("Label.scan"), facts.place]).join(": ")),
    sentences: facts.checks.map((check) => findingText(check, facts.licence)),
    isNotable: facts.checks.some((check) => FINDINGS[findingIn(check, facts.licence)] === "burns"),
  }),
};
