// The command that sets a status by hand: from the sheet, the token HUD or a macro (C1).
import { nameOf } from "../../../core/actors/model.ts";
import type { ActorLike } from "../../../core/actors/rights.ts";
import { idNamed } from "../../../core/forms/arguments.ts";
import { askUnlessSkipped, withDefaults } from "../../../core/forms/choose.ts";
import { field, numberField, select } from "../../../core/forms/common-fields.ts";
import { sortedOptions, type FormField } from "../../../core/forms/fields.ts";
import type { Question } from "../../../core/forms/question.ts";
import { t, term } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { freshSlot } from "../../../core/ledger/hand-edits.ts";
import { toEdit } from "../../../core/ledger/plans.ts";
import { foresee, recordChange } from "../../../core/ledger/receipts.ts";
import { idsOf } from "../../../core/rules/common.ts";
import { oneOf, wholeNumber } from "../../../core/rules/input.ts";
import { spellsOn } from "../sustaining/held.ts";
import { stateOf } from "../rules/runner.ts";
import { ruleOf, STATUSES } from "../rules/statuses.ts";
import { ownedRunner, type Runner } from "../runner/model.ts";
import { canHave, inflict, levelOf, lift, statusMoment } from "./changes.ts";
import { endEffects } from "./held.ts";
import { levelOptions } from "./words.ts";

const MOST_ROUNDS = 999;

interface Setting {
  status: string;
  /** 0 ends it. */
  level: number;
  /** How long it lasts, counting this round. 0 is until it is ended, and null as long as it usually does. */
  rounds: number | null;
  /** Its other form: a toxin that does Stun, or an Improved spell. */
  variant: boolean;
}

export type StatusOptions = Partial<Omit<Setting, "status">> & { dialog?: boolean };

function levelField({ status }: Setting, actor: Runner): FormField | false {
  const { levels, isRated } = ruleOf(status);
  if (!levels) return false;
  if (isRated) return numberField("level", 0, levels, { half: true });
  const off = levelOf(actor, status) ? [{ value: "0", label: t("Statuses.off") }] : [];
  return field("radios", "level", { options: [...off, ...levelOptions(status)], segmented: true });
}

/** What the dialog starts from: the status as it is held, or else its first level. */
function startOf(actor: Runner, status: string): Setting {
  const held = actor.system.statuses.find(({ id }) => id === status);
  const left = held?.lastRound ? held.lastRound + 1 - (statusMoment(actor)?.round ?? 1) : null;
  return {
    status,
    level: held?.level ?? 1,
    rounds: left ?? ruleOf(status).rounds ?? 0,
    variant: held?.isVariant ?? false,
  };
}

function questionFor(actor: Runner, named: string): Question<Setting> {
  const offered = idsOf(STATUSES).filter((id) => !ruleOf(id).isGiven && canHave(actor, id));
  return {
    title: `${nameOf(actor)}: ${named ? term("Status", named) : t("Statuses.add")}`,
    game: "pools",
    page: "statuses",
    focus: named ? undefined : "status",
    confirm: () => t("Statuses.set"),
    refresh: () => void ownedRunner(actor),
    fields(values) {
      const { variant } = ruleOf(values.status);
      return [
        !named && select("status", sortedOptions("Status", offered)),
        levelField(values, ownedRunner(actor)),
        numberField("rounds", 0, MOST_ROUNDS, { half: true, hint: t("Statuses.roundsHint") }),
        variant && field("checkbox", "variant", { label: term("StatusVariant", variant) }),
      ];
    },
    adjust(values, changed) {
      if (changed === "status") Object.assign(values, startOf(ownedRunner(actor), values.status));
    },
    preview: ({ status }) => ({ lines: [term("StatusMeans", status)] }),
  };
}

async function record(actor: Runner, { status, level, rounds, variant }: Setting): Promise<boolean> {
  oneOf("status", status, idsOf(STATUSES));
  wholeNumber("level", level, 0, ruleOf(status).levels ?? 1);
  if (level && !canHave(actor, status))
    throw new Refusal("notForMachines", { name: nameOf(actor), status: term("Status", status) });
  const given = {
    level,
    rounds: rounds === null ? undefined : wholeNumber("rounds", rounds, 0, MOST_ROUNDS),
  };
  if (!level && status === stateOf(actor.system, actor.system.stats.monitors))
    throw new Refusal("byMonitors", { name: nameOf(actor), status: term("Status", status) });

  const recorded = await recordChange(actor, freshSlot("status"), () => {
    const now = ownedRunner(actor);
    const { field: path } = ruleOf(status);
    if (path)
      return level === levelOf(now, status)
        ? null
        : {
            label: { key: "term", term: `Status.${status}` },
            plan: { edit: [toEdit(now, { [path]: level > 0 })] },
          };
    const changes = level
      ? inflict(now, status, { ...given, how: "set", isVariant: variant })
      : [lift(now, status)];
    return foresee(now, changes).movements.length ? { label: { key: "hand" }, changes } : null;
  });
  const hadEffects = !level && (await endEffects(ownedRunner(actor), status));
  const spell = !level && !recorded && !hadEffects && spellsOn(actor).find((one) => one.status === status);
  if (spell) throw new Refusal("bySpell", { spell: spell.name, status: term("Status", status) });
  return recorded || hadEffects;
}

/** Sets a status to just this level. With no status named, a dialog asks. True if anything changed. */
export async function setStatus(who: ActorLike, id?: string, options: StatusOptions = {}): Promise<boolean> {
  const actor = ownedRunner(who);
  const ids = idsOf(STATUSES);
  const named = id === undefined ? "" : oneOf("status", idNamed("status", "Status", ids, id), ids);
  const { dialog = !named } = options;
  const usual = dialog
    ? startOf(actor, named || (canHave(actor, "prone") ? "prone" : "burning"))
    : { status: named, level: 1, rounds: null, variant: false };
  const chosen = await askUnlessSkipped(
    questionFor(actor, named),
    { ...withDefaults<Setting>(usual, options), status: usual.status },
    { dialog },
  );
  return chosen !== null && record(ownedRunner(actor), chosen);
}
