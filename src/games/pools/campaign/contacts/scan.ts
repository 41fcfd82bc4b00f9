// The command behind a scanner's test, for one runner from the sheet or for several from the desk (K4).
import { tokensOf } from "../../../../core/actors/at-hand.ts";
import { nameOf } from "../../../../core/actors/model.ts";
import { someone } from "../../../../core/actors/rights.ts";
import { NOBODY } from "../../../../core/cards/card.ts";
import { userText, wantedItem, type ItemLike } from "../../../../core/forms/arguments.ts";
import {
  askUnlessSkipped,
  modeOf,
  uuidsOf,
  withDefaults,
  type Asking,
  type Posted,
  type Several,
} from "../../../../core/forms/choose.ts";
import { field, modeField, numberField, select } from "../../../../core/forms/common-fields.ts";
import type { FormField } from "../../../../core/forms/fields.ts";
import { percent } from "../../../../core/forms/odds.ts";
import type { Question } from "../../../../core/forms/question.ts";
import { counted, t } from "../../../../core/foundry/language.ts";
import type { Mode } from "../../../../core/foundry/modes.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { findItem, itemsOf, type ItemOf } from "../../../../core/items/model.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { wholeNumber } from "../../../../core/rules/input.ts";
import { settings } from "../../../../core/settings.ts";
import { addressFor } from "../../../../core/threads/audience.ts";
import { post } from "../../../../core/threads/post.ts";
import { throwPool } from "../../dice/throws.ts";
import { ownedRunner, runnerOf, type Runner } from "../../runner/model.ts";
import {
  bestOf,
  findingOf,
  isWorkingFake,
  licenceFor,
  MOST_SCANNER_RATING,
  scanChance,
  scannerDice,
  VERDICTS,
} from "../rules/identities.ts";
import { teamField, teamFor } from "../team.ts";
import type { Check } from "./scan-card.ts";
import { sinText } from "./words.ts";

type Identity = ItemOf<"identity">;

const USUAL_SCANNER = 3;
const NO_SIN = { rating: 1, isReal: false, isBurned: false };

interface Terms {
  rating: number;
  licence: string;
  place: string;
}

/** Besides these, each runner has a field of their own for the id of the SIN that they show. */
type Form = Terms & { scanned: string[]; mode: Mode } & Record<`shows ${string}`, string>;

export interface CheckSinOptions extends Asking, Partial<Terms> {
  /** For one runner. By default each shows their best. */
  sin?: ItemLike;
}

export function requireIdentity(actor: Runner, wanted: string): Identity {
  const identity = findItem(actor, "identity", wanted);
  if (!identity) throw new Refusal("noSuchSin", { name: nameOf(actor), sin: wanted });
  return identity;
}

const showsKey = ({ uuid }: Runner): `shows ${string}` => `shows ${uuid}`;

const scannedIn = ({ scanned }: Form): Runner[] => withoutBlanks(scanned.map((actor) => runnerOf({ actor })));

function shownBy(actor: Runner, form: Form): Identity | undefined {
  const id = form[showsKey(actor)];
  return id ? requireIdentity(actor, id) : undefined;
}

function sinField(actor: Runner): FormField | 0 {
  const held = itemsOf(actor, "identity").map(({ id, name, system }) => ({
    value: id,
    label: `${name} (${sinText(system)})`,
  }));
  const label = t("Sin.shows", { name: nameOf(actor) });
  return held.length && select(showsKey(actor), [...held, { value: "", label: t("Sin.none") }], { label });
}

/** What will come of it, or with what odds. */
function prospect(actor: Runner, form: Form): string[] {
  const [name, licence] = [nameOf(actor), form.licence.trim()];
  const sin = shownBy(actor, form)?.system;
  const atBest = t(`Sin.finding.${findingOf(sin, licence, 0)}`, { name, licence });
  if (!sin || !isWorkingFake(sin)) return [atBest];
  const chances = VERDICTS.map(
    (verdict) => `${t(`Sin.verdict.${verdict}`)} ${percent(scanChance(sin, licence, form.rating, verdict))}`,
  );
  return withoutBlanks([
    licence && !licenceFor(sin, licence) && atBest,
    settings.odds.get() && `${name}: ${chances.join(" · ")}`,
  ]);
}

const bestShown = (actors: readonly Runner[], licence: string): Record<`shows ${string}`, string> =>
  Object.fromEntries(
    actors.map((actor) => [showsKey(actor), bestOf(itemsOf(actor, "identity"), licence)?.id ?? ""]),
  );

function question(actors: readonly Runner[], isSinNamed: boolean): Question<Form> {
  const licencesIn = (form: Form): string[] =>
    scannedIn(form)
      .flatMap((actor) => itemsOf(actor, "identity"))
      .flatMap(({ system }) => system.licences.map(({ name }) => name));
  return {
    title: t("Label.scan"),
    game: "pools",
    page: "identities",
    confirm: () => t("Method.roll"),
    fields: (form) => [
      numberField("rating", 1, MOST_SCANNER_RATING, {
        half: true,
        label: t("Sin.scannerRating"),
        hint: t("Sin.scannerHint"),
      }),
      field("text", "licence", {
        half: true,
        label: t("Sin.askedFor"),
        suggestions: [...new Set(licencesIn(form))],
      }),
      actors.length > 1 && teamField("scanned", actors),
      ...scannedIn(form).map(sinField),
      field("text", "place", { more: true }),
      modeField(),
    ],
    guess: ({ licence }) => (isSinNamed ? {} : bestShown(actors, licence)),
    preview: (form) => ({
      headline: counted("Card.dice", scannerDice(form.rating)),
      lines: scannedIn(form).flatMap((actor) => prospect(actor, form)),
    }),
    check(form) {
      wholeNumber("rating", form.rating, 1, MOST_SCANNER_RATING);
      userText("licence", form.licence);
      userText("place", form.place);
      if (!scannedIn(form).map(ownedRunner).length) throw new Refusal("nobody");
    },
  };
}

async function postScan(form: Form): Promise<ChatMessage> {
  const scanned = scannedIn(form);
  const [licence, place] = [form.licence.trim(), form.place.trim()];
  // A player's card counts only if it is one of their own actors'.
  const by = scanned[0] && (scanned.length === 1 || !game.user.isGM) ? someone(scanned[0]) : NOBODY;
  const address = addressFor(form.mode, by.actor, uuidsOf(scanned.filter((actor) => actor.hasPlayerOwner)));
  const rolls: Roll[] = [];
  const checks: Check[] = [];
  for (const actor of scanned) {
    const shown = shownBy(actor, form);
    const dice = shown && isWorkingFake(shown.system) ? scannerDice(form.rating) : 0;
    const thrown = await throwPool({ dice, wild: 0 }, address.blind);
    const { rating, isReal, isBurned } = shown?.system ?? NO_SIN;
    const licences = withoutBlanks([shown && licenceFor(shown.system, licence)]);
    const sin = { id: shown?.id ?? "", name: shown?.name ?? "", rating, isReal, isBurned, licences };
    checks.push({ ...someone(actor), sin, faces: thrown.faces.dice });
    rolls.push(...thrown.rolls);
  }
  const facts = { rating: form.rating, licence, place, checks };
  return post({ type: "scan", by, label: { key: "scan" }, facts, rolls }, address);
}

/** The players do not know of an opponent whose tokens are all hidden. */
const isUnseen = (actor: Runner): boolean =>
  !actor.hasPlayerOwner && tokensOf(actor).length > 0 && tokensOf(actor).every(({ hidden }) => hidden);

/** Checks one runner, a list of them, or (left out) those of the party whom this user owns. */
export async function checkSin(who?: Several, options: CheckSinOptions = {}): Posted {
  const { offered: actors, ticked } = teamFor(who);
  const [first] = actors;
  if (!first) throw new Refusal("nobody");
  const terms = withDefaults({ rating: USUAL_SCANNER, licence: "", place: "" }, options);
  const values: Form = {
    ...terms,
    ...bestShown(actors, terms.licence),
    scanned: actors.length > 1 ? ticked : uuidsOf(actors),
    mode: !options.mode && actors.some(isUnseen) ? "gm" : modeOf(options),
  };
  if (options.sin) values[showsKey(first)] = requireIdentity(first, wantedItem("sin", first, options.sin)).id;
  const chosen = await askUnlessSkipped(question(actors, Boolean(options.sin)), values, options);
  return chosen && postScan(chosen);
}
