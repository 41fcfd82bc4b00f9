// The command and the dialog that end a run (K5 to K7), for the desk, journals and macros. payday.ts makes the writes.
import { party } from "../../../../core/actors/at-hand.ts";
import { nameOf } from "../../../../core/actors/model.ts";
import { requireActor, requireGm } from "../../../../core/actors/rights.ts";
import {
  askUnlessSkipped,
  uuidsOf,
  withDefaults,
  type Asking,
  type Posted,
  type Several,
} from "../../../../core/forms/choose.ts";
import { actorOptions, field, numberField } from "../../../../core/forms/common-fields.ts";
import { optionsOf, type Fields, type FormField } from "../../../../core/forms/fields.ts";
import type { Preview, Question } from "../../../../core/forms/question.ts";
import { signed, t } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { describeChanges } from "../../../../core/ledger/describe.ts";
import { foresee } from "../../../../core/ledger/receipts.ts";
import { idsOf, isIn, withoutBlanks } from "../../../../core/rules/common.ts";
import { oneOf, wholeNumber } from "../../../../core/rules/input.ts";
import { ownedRunner } from "../../runner/model.ts";
import { weakestIdentity } from "../contacts/losses.ts";
import { nuyenField, sumIn } from "../nuyen.ts";
import { burnsSin, HEAT, isUnnoticed, NOTICE, resolveHeat } from "../rules/heat.ts";
import { REPUTATION } from "../rules/reputation.ts";
import { MOST_NUYEN } from "../rules/standing.ts";
import { teamFor } from "../team.ts";
import { awardText, splitLines } from "./payday-card.ts";
import { changesFor, closeRun, heatsOf, modifierOf, nextRun, teamOf, type Run } from "./payday.ts";

const MOST_KARMA = 999;
const MOST_NOTICE = 20;

export interface EndRunOptions extends Asking, Partial<Omit<Run, "actors">> {
  actors?: Several;
  /** A second run is ended in one game session only with this. */
  force?: boolean;
}

type Form = Run & { force: boolean; id: string };

/** The two lists of ticks, which together are the run's `notice`. */
const SIDES = { drew: 1, hid: -1 };

function noticeField({ notice }: Form, side: keyof typeof SIDES): FormField {
  const ids = idsOf(NOTICE).filter((id) => NOTICE[id] === SIDES[side]);
  const value = notice.filter((id) => ids.includes(id));
  return field("checks", side, { label: t(`Payday.${side}`), options: optionsOf("Notice", ids), value });
}

function fieldsOf(form: Form): Fields {
  return [
    nextRun().hasEnded &&
      field("checkbox", "force", { label: t("Payday.another"), hint: t("Payday.anotherHint") }),
    field("text", "title"),
    field("checks", "actors", { label: t("Payday.team"), options: actorOptions(party("pools")) }),
    nuyenField("pay", { label: t("Field.runPay"), half: true }),
    field("radios", "payFor", {
      half: true,
      segmented: true,
      value: form.isPayEach ? "each" : "team",
      options: [
        { value: "team", label: t("Payday.forTeam") },
        { value: "each", label: t("Payday.forEach") },
      ],
    }),
    numberField("karma", 0, MOST_KARMA, { label: t("Field.karmaEach"), half: true }),
    numberField("reputation", -REPUTATION.deed, REPUTATION.deed, {
      label: t("Field.reputationEach"),
      half: true,
    }),
    field("checkbox", "rollsHeat"),
    ...(form.rollsHeat ? idsOf(SIDES) : []).map((side) => noticeField(form, side)),
    form.rollsHeat && numberField("otherNotice", -MOST_NOTICE, MOST_NOTICE, { half: true }),
  ];
}

function previewOf(form: Form): Preview {
  const team = teamOf(form);
  const modifier = modifierOf(form);
  const most = form.rollsHeat ? resolveHeat([6, 6], modifier).heat : 0;
  const sin = burnsSin(heatsOf(form), most) && weakestIdentity(form.actors.map(ownedRunner));
  const roll = t("Payday.willRoll", { ...HEAT, modifier: modifier ? ` ${signed(modifier)}` : "" });
  return {
    headline: awardText({ team, karma: form.karma }),
    lines: withoutBlanks([
      ...splitLines({ team, isSplit: !form.isPayEach }),
      form.rollsHeat && (isUnnoticed(modifier) ? t("Payday.unnoticed") : roll),
    ]),
    lists: team.map(({ actor, name, pay, heat }) => {
      const runner = ownedRunner(actor);
      const gains = describeChanges(foresee(runner, changesFor(runner, form, pay)).movements);
      return { title: name, items: [...gains, t("Heat.now", { heat })] };
    }),
    warnings: withoutBlanks([
      sin &&
        sin.actor && {
          text: t("Payday.mayBurn", { heat: HEAT.burns, sin: sin.name, name: nameOf(sin.actor) }),
        },
    ]),
  };
}

function check(form: Form): void {
  wholeNumber("runPay", form.pay, 0, MOST_NUYEN);
  wholeNumber("karmaEach", form.karma, 0, MOST_KARMA);
  wholeNumber("reputationEach", form.reputation, -REPUTATION.deed, REPUTATION.deed);
  wholeNumber("otherNotice", form.otherNotice, -MOST_NOTICE, MOST_NOTICE);
  if (!form.actors.length) throw new Refusal("nobody");
  requireOfParty(form.actors);
  if (nextRun().hasEnded && !form.force) throw new Refusal("runEnded");
}

/** The GM's own opponents get none. */
function requireOfParty(actors: readonly string[]): void {
  const members = uuidsOf(party("pools"));
  const stranger = actors.find((uuid) => !members.includes(uuid));
  if (stranger) throw new Refusal("notOfParty", { name: nameOf(requireActor(stranger)) });
}

export async function endRun(options: EndRunOptions = {}): Posted {
  requireGm();
  const usual: Omit<Form, "actors" | "id"> = {
    title: "",
    pay: 0,
    isPayEach: false,
    karma: 0,
    reputation: 0,
    rollsHeat: true,
    notice: [],
    otherNotice: 0,
    force: false,
  };
  const given = withDefaults(usual, options);
  const values: Form = {
    ...given,
    pay: sumIn(given.pay),
    notice: [...new Set(given.notice)].map((id) => oneOf("notice", id, idsOf(NOTICE))),
    actors: teamFor(options.actors).ticked,
    id: nextRun().id,
  };
  requireOfParty(values.actors);
  const question: Question<Form> = {
    title: t("Payday.end"),
    game: "pools",
    page: "heat",
    width: 520,
    guardsEntries: true,
    confirm: () => t("Payday.end"),
    refresh(form) {
      // Another GM has ended one meanwhile, and a tick for that one does not count for the next.
      const { id } = nextRun();
      if (id !== form.id) Object.assign(form, { id, force: false });
    },
    fields: fieldsOf,
    adjust(form, changed) {
      const typed: unknown = Reflect.get(form, changed);
      if (changed === "payFor") form.isPayEach = typed === "each";
      if (isIn(SIDES, changed) && Array.isArray(typed))
        form.notice = idsOf(NOTICE).filter((id) =>
          (NOTICE[id] === SIDES[changed] ? typed : form.notice).includes(id),
        );
    },
    preview: previewOf,
    check,
  };
  const chosen = await askUnlessSkipped(question, values, options);
  return chosen && closeRun(chosen.id, chosen);
}
