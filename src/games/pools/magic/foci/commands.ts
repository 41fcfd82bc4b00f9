// The commands that bond a focus, and that switch it on and off (M15). Each posts a notice, which carries its Undo.
import { nameOf } from "../../../../core/actors/model.ts";
import type { ActorLike } from "../../../../core/actors/rights.ts";
import { postNotice } from "../../../../core/cards/notices.ts";
import { initiativeAddress } from "../../../../core/encounters/initiative.ts";
import { wantedItem, type ItemLike } from "../../../../core/forms/arguments.ts";
import { askUnlessSkipped, withDefaults, type Asking, type Posted } from "../../../../core/forms/choose.ts";
import type { Question } from "../../../../core/forms/question.ts";
import type { Changes } from "../../../../core/foundry/documents.ts";
import { t } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { toEdit } from "../../../../core/ledger/plans.ts";
import type { Plan } from "../../../../core/ledger/rules/receipt.ts";
import { normalisedName, withoutBlanks } from "../../../../core/rules/common.ts";
import { spendKarma } from "../../campaign/rules/standing.ts";
import { mayOverspend, type ActionOptions } from "../../combat/action-commands.ts";
import { actionCost, requireAction } from "../../combat/actions.ts";
import { asRunner, ownedRunner, type Runner } from "../../runner/model.ts";
import { bondingKarma, isWorking } from "../rules/foci.ts";
import { fociOf, type FocusItem } from "./held.ts";
import { focusEffect, focusText, lacksPurpose, limitWarnings } from "./view.ts";

export function requireFocus(actor: Runner, given: ItemLike): FocusItem {
  const wanted = wantedItem("focus", actor, given);
  const foci = fociOf(actor);
  const found =
    foci.find(({ id }) => id === wanted) ??
    foci.find(({ name }) => normalisedName(name) === normalisedName(wanted));
  if (!found) throw new Refusal("noFocus", { name: nameOf(actor), item: wanted });
  return found;
}

const setting = (item: FocusItem, to: Changes, says: string): Plan => ({
  edit: [{ ...toEdit(item, to), says: { key: "term", term: says } }],
});

function requireMagic(actor: Runner, { name }: FocusItem): void {
  if (!actor.system.stats.attributes.magic) throw new Refusal("magic", { name: nameOf(actor), test: name });
}

/** The focus as it is now, if it can be bonded. */
function bondable(who: ActorLike, id: string): FocusItem {
  const actor = ownedRunner(who);
  if (!actor.items.has(id)) throw new Refusal("itemGone");
  const item = requireFocus(actor, id);
  const [karma, held] = [bondingKarma(item.system.focus), actor.system.karma];
  const words = { name: nameOf(actor), item: item.name, karma, held };
  requireMagic(actor, item);
  if (item.system.focus.isBonded) throw new Refusal("bonded", words);
  if (karma > held) throw new Refusal("bondKarma", words);
  return item;
}

/** Bonds a focus for Karma. The limits on number and Force only warn. */
export async function bondFocus(who: ActorLike, wanted: ItemLike, options: Asking = {}): Posted {
  const actor = ownedRunner(who);
  const { id, name } = bondable(actor, requireFocus(actor, wanted).id);
  const price = (): number => bondingKarma(bondable(actor, id).system.focus);
  const question: Question<object> = {
    title: `${nameOf(actor)}: ${name}`,
    game: "pools",
    page: "foci",
    confirm: () => t("Focus.bond"),
    refresh: price,
    fields: () => [],
    preview() {
      const item = bondable(actor, id);
      const warnings = withoutBlanks([
        lacksPurpose(item) && t("Power.choose"),
        ...limitWarnings(actor, item),
      ]);
      return {
        headline: t("Focus.price", { karma: price(), held: actor.system.karma }),
        lines: [`${focusText(item)} · ${focusEffect(item)}`],
        warnings: warnings.map((text) => ({ text })),
      };
    },
  };
  if (!(await askUnlessSkipped(question, {}, options))) return null;
  return postNotice([actor], {
    label: { key: "named", name },
    note: limitWarnings(actor, bondable(actor, id)).join(" "),
    address: initiativeAddress(actor),
    does: (now) => ({
      changes: spendKarma(asRunner(now).system, price()),
      plan: setting(
        bondable(now, id),
        { "system.focus.isBonded": true, "system.focus.isActive": false },
        "Focus.Field.isBonded",
      ),
    }),
  });
}

/** Activates a bonded focus for a Minor, or with `active: false` lets it rest for nothing. Null if it was so already. */
export async function activateFocus(
  who: ActorLike,
  wanted: ItemLike,
  options: Omit<ActionOptions, "level"> & { active?: boolean } = {},
): Posted {
  const actor = ownedRunner(who);
  const { active } = withDefaults({ active: true }, options);
  const item = requireFocus(actor, wanted);
  if (active === isWorking(item.system.focus)) return null;
  const requireBond = (now: Runner): FocusItem => {
    const held = requireFocus(now, item.id);
    if (active) requireMagic(now, held);
    if (active && !held.system.focus.isBonded)
      throw new Refusal("notBonded", { name: nameOf(now), item: held.name });
    return held;
  };
  requireBond(actor);
  const overspend = active && (await mayOverspend(actor, "activateFocus", options));
  if (overspend === null) return null;
  return postNotice([actor], {
    label: { key: "named", name: item.name },
    note: active ? `${focusEffect(item)}.` : "",
    address: initiativeAddress(actor),
    does(ours) {
      const now = asRunner(ours);
      const held = requireBond(now);
      if (held.system.focus.isActive === active) return null;
      if (active) requireAction(now, "activateFocus", overspend);
      return {
        changes: active ? actionCost(now, "activateFocus") : [],
        plan: setting(
          held,
          { "system.focus.isActive": active },
          active ? "Focus.activated" : "Focus.deactivated",
        ),
      };
    },
  });
}

/** What a click on a focus does: the next thing that it needs. */
export function useFocus(who: ActorLike, wanted: ItemLike, options: Asking): Posted {
  const item = requireFocus(ownedRunner(who), wanted);
  const { isBonded, isActive } = item.system.focus;
  return isBonded
    ? activateFocus(who, item, { ...options, active: !isActive })
    : bondFocus(who, item, options);
}
