// The commands that let months pass and pay for them: the party's from the desk, and one runner's from the sheet (K3).
// An idle month lowers Heat (K7).
import { nameOf, type OurActor } from "../../../../core/actors/model.ts";
import type { ActorLike } from "../../../../core/actors/rights.ts";
import { postNotice } from "../../../../core/cards/notices.ts";
import { wantedItem, type ItemLike } from "../../../../core/forms/arguments.ts";
import {
  askUnlessSkipped,
  uuidsOf,
  withDefaults,
  type Asking,
  type Posted,
  type Several,
} from "../../../../core/forms/choose.ts";
import { field, numberField } from "../../../../core/forms/common-fields.ts";
import type { Preview, Question } from "../../../../core/forms/question.ts";
import { t } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { findItem, type ItemOf } from "../../../../core/items/model.ts";
import { toEdit } from "../../../../core/ledger/plans.ts";
import { countOf } from "../../../../core/ledger/receipts.ts";
import { add, spend, type PlannedEdit } from "../../../../core/ledger/rules/receipt.ts";
import { byId, sum, withoutBlanks } from "../../../../core/rules/common.ts";
import { wholeNumber } from "../../../../core/rules/input.ts";
import type { Cost } from "../../../../core/threads/post.ts";
import { ownedRunner, runnerOf } from "../../runner/model.ts";
import { paymentLines, paying } from "../nuyen.ts";
import { HEAT, lyingLow, yearOf } from "../rules/heat.ts";
import { MOST_MONTHS, passMonths, rentOf, type Months } from "../rules/rent.ts";
import { teamField, teamFor } from "../team.ts";
import { homesOf, monthlyText } from "./lifestyle.ts";

interface Terms {
  months: number;
  /** They go on no run in these months. */
  isIdle: boolean;
  /** They pay nothing, though they could. */
  skipsRent: boolean;
}

const monthsField = () => numberField("months", 1, MOST_MONTHS, { half: true });
const times = (name: string, count: number, months: number): string =>
  months > 1 ? `${name} × ${count}` : name;

function rentEdits(
  homes: readonly (Months & { home: ItemOf<"lifestyle"> })[],
  months: number,
): PlannedEdit[] {
  const hasRoof = homes.some(({ unpaid }) => !unpaid);
  return homes.flatMap(({ home, prepaid, bought, unpaid }) => {
    const edit = toEdit(home, { "system.paid": home.system.paid - prepaid, "system.isUnpaid": unpaid > 0 });
    const kinds = {
      monthPrepaid: prepaid,
      monthPaid: bought,
      [hasRoof ? "monthLapsed" : "monthUnpaid"]: unpaid,
    };
    // Each kind of month has a line, and the first of them makes the edit.
    return Object.entries(kinds)
      .filter(([, count]) => count)
      .map(([key, count], index) => ({
        ...edit,
        ...(index > 0 && { from: {}, to: {} }),
        says: { key, name: times(home.name, count, months) },
      }));
  });
}

function idleYears(actor: OurActor, months: number): number[] {
  const monthsLived = countOf(actor, "monthsLived");
  const idled = countOf(actor, `heatIdled:${yearOf(monthsLived)}`);
  return lyingLow({ heat: countOf(actor, "heat"), monthsLived, idled }, months);
}

function monthsFor(actor: OurActor, { months, isIdle, skipsRent }: Terms): Cost {
  const passed = passMonths(homesOf(actor), skipsRent ? 0 : countOf(actor, "nuyen"), months);
  const [edit, lived] = [rentEdits(passed.homes, months), countOf(actor, "monthsLived")];
  const years = isIdle ? idleYears(actor, months) : [];
  return {
    changes: withoutBlanks([
      // These very months: if someone else has just paid them, this falls short.
      { ...add("monthsLived", months), atLeast: lived, below: lived + 1 },
      add("rentsPaid", 1),
      passed.spent && spend("nuyen", passed.spent),
      years.length && add("heat", -years.length),
      ...years.map((year) => add(`heatIdled:${year}`, 1)),
    ]),
    plan: edit.length ? { edit } : undefined,
  };
}

const hasPaidToday = (actor: OurActor): boolean => countOf(actor, "rentsPaid") > 0;

/** What these months would come to for each runner. */
function previewOf(actors: readonly OurActor[], terms: Terms): Preview {
  const isIdledOut = (actor: OurActor): boolean =>
    terms.isIdle && idleYears(actor, terms.months).length < Math.min(terms.months, countOf(actor, "heat"));
  return {
    lists: actors.map((actor) => {
      const cost = monthsFor(actor, terms);
      const rent = sum(homesOf(actor).map(({ system }) => rentOf(system)));
      return {
        title: rent ? `${nameOf(actor)}, ${monthlyText(rent)}` : nameOf(actor),
        items: paymentLines(actor, cost),
        isWarning: cost.plan?.edit?.some(({ to }) => to["system.isUnpaid"]),
      };
    }),
    warnings: [
      ...actors.filter(hasPaidToday).map((actor) => t("Rent.again", { name: nameOf(actor) })),
      ...actors.filter(isIdledOut).map((actor) => t("Rent.idledOut", { name: nameOf(actor) })),
    ].map((text) => ({ text })),
  };
}

/** Lets months pass for one runner, a list of them, or (left out) those of the party who have yet to pay today. */
export async function payRent(who?: Several, options: Asking & Partial<Terms> = {}): Posted {
  const { offered, ticked } = teamFor(who);
  const only = who && !offered[1] ? offered[0] : undefined;
  const livedBy = (actor: string): number => {
    const runner = runnerOf({ actor });
    return runner ? countOf(runner, "monthsLived") : 0;
  };
  let lived = byId(uuidsOf(offered), livedBy);
  const values = {
    ...withDefaults({ months: 1, isIdle: false, skipsRent: false }, options),
    actors: ticked.filter((uuid) => who || !hasPaidToday(ownedRunner(uuid))),
  };
  const question: Question<typeof values> = {
    title: only ? `${nameOf(only)}: ${t("Rent.pay")}` : t("Rent.pay"),
    game: "pools",
    page: "lifestyles",
    intro: () => t("Rent.intro"),
    confirm: () => t("Rent.pay"),
    refresh(form) {
      // Whoever has paid at another screen meanwhile is no longer ticked.
      if (!only) form.actors = form.actors.filter((uuid) => lived[uuid] === livedBy(uuid));
      lived = byId(uuidsOf(offered), livedBy);
    },
    fields: () => [
      !only && teamField("actors", offered, (actor) => (hasPaidToday(actor) ? t("Rent.already") : "")),
      monthsField(),
      field("checkbox", "isIdle", { hint: t("Rent.idleHint", { most: HEAT.idleAYear }) }),
      only && field("checkbox", "skipsRent", { more: true }),
    ],
    preview: (form) => previewOf(form.actors.map(ownedRunner), form),
    check({ actors, months }) {
      wholeNumber("months", months, 1, MOST_MONTHS);
      if (!actors.length) throw new Refusal(offered.some(hasPaidToday) ? "rentPaid" : "nobody");
    },
  };
  const chosen = await askUnlessSkipped(question, values, options);
  return (
    chosen &&
    postNotice(chosen.actors.map(ownedRunner), {
      label: chosen.months > 1 ? { key: "rentFor", name: String(chosen.months) } : { key: "rent" },
      does: (actor) => (lived[actor.uuid] === livedBy(actor.uuid) ? monthsFor(actor, chosen) : null),
    })
  );
}

/** Buys months of one lifestyle, which later rents use up. No time passes. */
export async function payAhead(
  who: ActorLike,
  lifestyle: ItemLike,
  options: Asking & { months?: number } = {},
): Posted {
  const actor = ownedRunner(who);
  const wanted = wantedItem("lifestyle", actor, lifestyle);
  const bought = ({ months }: { months: number }): Cost => {
    const now = ownedRunner(actor);
    const home = findItem(now, "lifestyle", wanted);
    if (!home) throw new Refusal("noLifestyle", { name: nameOf(now) });
    const price = rentOf(home.system) * wholeNumber("months", months, 1, MOST_MONTHS);
    const edit = toEdit(home, { "system.paid": home.system.paid + months });
    const says = { key: "monthsAhead", name: times(home.name, months, months) };
    return { changes: [paying(now, price)], plan: { edit: [{ ...edit, says }] } };
  };
  const question: Question<{ months: number }> = {
    title: `${nameOf(actor)}: ${t("Rent.ahead")}`,
    game: "pools",
    page: "lifestyles",
    confirm: () => t("Rent.ahead"),
    fields: () => [monthsField()],
    preview: (form) => ({ lines: [paymentLines(ownedRunner(actor), bought(form)).join(" · ")] }),
    check: (form) => void bought(form),
  };
  const chosen = await askUnlessSkipped(question, withDefaults({ months: 1 }, options), options);
  return chosen && postNotice([actor], { label: { key: "rentAhead" }, does: () => bought(chosen) });
}
