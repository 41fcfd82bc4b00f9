// Using a spirit's or a critter's power on someone: its command, and its card. What it wins is a status.
import { inSight, targeted } from "../../../../core/actors/at-hand.ts";
import { nameOf } from "../../../../core/actors/model.ts";
import { requireActor, someone, type ActorLike } from "../../../../core/actors/rights.ts";
import { someoneFields } from "../../../../core/cards/card.ts";
import { wantedItem, type ItemLike } from "../../../../core/forms/arguments.ts";
import { uuidOf, withDefaults, type Posted } from "../../../../core/forms/choose.ts";
import { absentees, actorOptions, select } from "../../../../core/forms/common-fields.ts";
import { booleanField, groupField, textField } from "../../../../core/foundry/fields.ts";
import { counted, t, term } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { findItem } from "../../../../core/items/model.ts";
import { slotOf } from "../../../../core/ledger/rules/receipt.ts";
import { normalisedName, withoutBlanks } from "../../../../core/rules/common.ts";
import { requireAction } from "../../combat/actions.ts";
import type { ProcedureCard } from "../../procedures/card.ts";
import type { PoolThread } from "../../procedures/facts.ts";
import { leadersGlitch, rollsView, settleButtons, waitingLines } from "../../procedures/view.ts";
import { asRunner, forRunner, ownedRunner, type Runner } from "../../runner/model.ts";
import { inflict } from "../../statuses/changes.ts";
import { statusName } from "../../statuses/words.ts";
import { chooseTest, POOL_FIELDS, testForm, type TestOptions } from "../../tests/choose.ts";
import type { TestDialog } from "../../tests/dialog.ts";
import { requirePlane } from "../astral/planes.ts";
import { drainFields } from "../../drain/facts.ts";
import { DRAIN_CHOICES, drainChoiceFields, postWithDrain, withAction } from "../../drain/post.ts";
import { POWER_POOL, powerProcedure, SPIRIT_POWERS, type SpiritPower } from "../rules/spirit-powers.ts";
import { powerText } from "./fields.ts";
import { isSpirit } from "./model.ts";

const ACTION = "useSkill";

const powerFacts = () => ({
  ...drainFields(),
  power: textField(),
  target: groupField(someoneFields()),
  status: textField(),
  against: groupField({ attribute: textField(), second: textField() }),
  fades: booleanField(),
});

type PowerThread = PoolThread<"powerUse", number | null>;

declare module "../../../../core/cards/card.ts" {
  interface CardFacts {
    powerUse: FactsOf<typeof powerFacts>;
  }
}

declare module "../../../../core/threads/thread.ts" {
  interface Threads {
    powerUse: PowerThread;
  }
}

export const POWER_CARD: ProcedureCard<"powerUse", number | null> = {
  schema: powerFacts,
  procedure: powerProcedure,
  parties: ({ target }) => [target],
  view(thread, draft) {
    const { power, target, status } = thread.root.facts;
    const { outcome: level, hits } = thread.state;
    const { rows, buttons } = rollsView(thread, draft);
    const glitch = leadersGlitch(thread);
    const word = level ? statusName({ id: status, level }) : t("Healing.noEffect");
    return {
      rows,
      buttons: [...buttons, ...settleButtons(thread, false)],
      what: `${power} → ${target.name}`,
      outcome:
        level === null
          ? { word: counted("Card.hits", hits), sub: glitch.word, tone: "open" }
          : { word, sub: glitch.word, tone: level ? "good" : "bad" },
      meaning: withoutBlanks([level && term("StatusMeans", status), glitch.means, ...waitingLines(thread)]),
      page: "spiritPowers",
    };
  },
  consequences({ root: { id, facts }, state: { outcome: level }, counted: closes }) {
    const rounds = facts.fades ? facts.magic : undefined;
    return forRunner(facts.target, slotOf(id, "apply"), { key: "named", name: facts.power }, (actor) => ({
      changes: level ? inflict(actor, facts.status, { level, rounds }) : [],
      closes,
    }));
  },
};

/** One of a spirit's own, by its id or its name, or else an Item. */
function requirePower(actor: Runner, given: ItemLike): SpiritPower & { name: string; status: string } {
  const wanted = wantedItem("power", actor, given);
  const own = (isSpirit(actor) ? actor.system.powers : []).find((id) =>
    [id, term("SpiritPower", id)].some((name) => normalisedName(name) === normalisedName(wanted)),
  );
  const item = findItem(actor, "power", wanted);
  const power = own ? SPIRIT_POWERS[own] : item?.system.use;
  if (!power) throw new Refusal("noItem", { name: nameOf(actor), item: wanted });
  const name = own ? term("SpiritPower", own) : (item?.name ?? "");
  if (!power.status) throw new Refusal("alwaysOn", { power: name });
  return { ...power, name, status: power.status };
}

/** Uses a power on one target, with a Major action. There is no Drain. */
export async function usePower(
  who: ActorLike,
  wanted: ItemLike,
  options: TestOptions & { target?: ActorLike; overspend?: boolean } = {},
): Posted {
  const actor = ownedRunner(who);
  const power = requirePower(actor, wanted);
  const { name, status, against, fades = false } = power;
  const mayTarget = ({ uuid }: Actor): boolean => !against || uuid !== actor.uuid;
  const named = options.target ? [requireActor(options.target)] : targeted("pools").filter(mayTarget);
  const values = {
    ...testForm(actor, { ...options, ...POWER_POOL, test: "", dice: 0, tries: 0 }),
    ...withDefaults(DRAIN_CHOICES, options),
    target: uuidOf(named[0]),
  };
  const context = () => withAction(ownedRunner(actor), ACTION, { opposed: against !== undefined });
  const targetOf = ({ target }: typeof values): Runner => {
    if (!target) throw new Refusal("powerTarget", { power: name });
    return asRunner(requireActor(target));
  };
  const dialog: TestDialog<typeof values> = {
    title: `${nameOf(actor)}: ${name}`,
    page: "spiritPowers",
    fixed: [...POOL_FIELDS, "tries"],
    context,
    needs: () => null,
    first: () => [
      select("target", actorOptions([...new Set([...named, ...inSight("pools")])].filter(mayTarget), "–")),
    ],
    last: () => drainChoiceFields(ownedRunner(actor), ACTION, null),
    against: ({ target }) => target,
    preview: ({ target }) => ({ lines: [powerText(power)], warnings: absentees([target]) }),
    check(form) {
      const [user, target] = [ownedRunner(actor), targetOf(form)];
      if (!mayTarget(target)) throw new Refusal("self");
      const isAstral = [user, target].some(({ system }) => system.astralForm);
      requirePlane(isAstral ? "astral" : "physical", name, user, [target]);
      requireAction(user, ACTION, form.overspend);
    },
  };
  const chosen = await chooseTest(dialog, values, options, "power");
  if (!chosen) return null;
  const target = someone(targetOf(chosen));
  const [attribute = "", second = ""] = against ?? [];
  const opponents = against ? [{ ...target, defenseRating: 0 }] : [];
  const facts = { power: name, target, status, fades, against: { attribute, second }, opponents };
  const label = { key: "named", name };
  const roll = { label, action: ACTION, context: context(), others: [target.actor] };
  return postWithDrain(ownedRunner(actor), { ...roll, type: "powerUse", facts }, chosen);
}
