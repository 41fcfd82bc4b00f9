// The commands that summon a spirit and banish one, with their dialog (M10, M11).
import { inSight, targeted } from "../../../../core/actors/at-hand.ts";
import { nameOf } from "../../../../core/actors/model.ts";
import type { ActorLike } from "../../../../core/actors/rights.ts";
import { sidesWith } from "../../../../core/actors/sides.ts";
import { withDefaults, type Posted } from "../../../../core/forms/choose.ts";
import { absentees, actorOptions, select } from "../../../../core/forms/common-fields.ts";
import { percent } from "../../../../core/forms/odds.ts";
import type { Preview } from "../../../../core/forms/question.ts";
import { t, term } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { clamp } from "../../../../core/rules/common.ts";
import { settings } from "../../../../core/settings.ts";
import { requireAction } from "../../combat/actions.ts";
import { boughtHits } from "../../rules/dice.ts";
import { spiritDomain } from "../../rules/modifiers.ts";
import { ownedRunner, type Runner } from "../../runner/model.ts";
import { chooseTest, POOL_FIELDS, testForm, type TestOptions } from "../../tests/choose.ts";
import type { TestDialog, TestForm } from "../../tests/dialog.ts";
import { prepareTest, requireTestReady, TEST_DEFAULTS, type TestContext } from "../../tests/prepare.ts";
import {
  DRAIN_CHOICES,
  drainChoiceFields,
  postWithDrain,
  withAction,
  type DrainChoices,
} from "../drain/post.ts";
import { drainPrice } from "../drain/price.ts";
import { chanceOfServices, diceOfSpirit, drainChances, type Conjuring } from "../rules/conjuring.ts";
import { optionalPowersOf } from "../rules/spirit-powers.ts";
import { MOST_FORCE, type SpiritKind } from "../rules/spirits.ts";
import { forceOpenTo, spirits } from "./bonds.ts";
import { conjuringLabel } from "./cards.ts";
import {
  adjustPowers,
  kindIn,
  requireSpiritChoices,
  spiritChoices,
  spiritFields,
  spiritPreview,
  type SpiritChoices,
} from "./fields.ts";
import { isSpirit, kindText, type Spirit } from "./model.ts";
import { requireSpirit } from "./services.ts";

type Form = TestForm & DrainChoices;
type Options = TestOptions & Partial<DrainChoices>;

const ACTIONS = { summoning: "summonSpirit", banishing: "banishSpirit" };
const CONJURING = { test: "conjuring", attribute: "", second: "", dice: 0, tries: 0 };

const contextOf = (actor: Runner, kind: Conjuring, { type }: SpiritKind): TestContext =>
  withAction(ownedRunner(actor), ACTIONS[kind], { domains: [kind, spiritDomain(type)] });

/** It refuses before any dialog, since no choice there could help. */
function conjuringForm(actor: Runner, options: Options): Form {
  requireTestReady(actor, prepareTest(actor, { ...TEST_DEFAULTS, ...CONJURING }));
  return { ...testForm(actor, { ...options, ...CONJURING }), ...withDefaults(DRAIN_CHOICES, options) };
}

interface Conjuration<V extends Form> extends Pick<TestDialog<V>, "first" | "adjust" | "check" | "preview"> {
  kindOf(values: V): SpiritKind;
  /** The chances that it shows: a key under `LE.SpiritOdds`, and the net hits that it takes. */
  aims(values: V): Record<string, number>;
}

function conjuringDialog<V extends Form>(actor: Runner, kind: Conjuring, own: Conjuration<V>): TestDialog<V> {
  const context = (values: V): TestContext => contextOf(actor, kind, own.kindOf(values));
  const oddsOf = (values: V): NonNullable<Preview["lists"]> => {
    if (!settings.odds.get() || values.method === "smackdown") return [];
    const { force } = own.kindOf(values);
    const { thrown, pool } = prepareTest(ownedRunner(actor), values, context(values));
    const rolled = values.method === "buy" ? { dice: 0, autoHits: boughtHits(pool.size) } : thrown;
    const items = Object.entries(own.aims(values)).map(([aim, count]) =>
      t(`SpiritOdds.${aim}`, { count, chance: percent(chanceOfServices(rolled, force, count)) }),
    );
    return [{ title: t("Spirit.against", { dice: diceOfSpirit(force) }), items }];
  };
  return {
    ...own,
    title: `${nameOf(actor)}: ${term("Action", ACTIONS[kind])}`,
    page: "summoning",
    fixed: [...POOL_FIELDS, "tries"],
    context,
    needs: () => null,
    // The chance of so many hits would only be mistaken for that of a spirit.
    hidesOdds: () => true,
    last: () => drainChoiceFields(ownedRunner(actor), ACTIONS[kind]),
    preview(values) {
      const { lists = [], warnings = [] } = own.preview?.(values) ?? {};
      const price = drainPrice(ownedRunner(actor), drainChances(kind, own.kindOf(values).force));
      return {
        lists: [...lists, ...oddsOf(values), ...price.lists],
        warnings: [...warnings, ...price.warnings],
      };
    },
    check(values) {
      own.check?.(values);
      requireAction(ownedRunner(actor), ACTIONS[kind], values.overspend);
    },
  };
}

/** What both post alike. */
const rollAgainst = (actor: Runner, kind: Conjuring, spirit: SpiritKind, name: string) => ({
  label: conjuringLabel(kind, name),
  action: ACTIONS[kind],
  context: contextOf(actor, kind, spirit),
  opposition: { name, dice: diceOfSpirit(spirit.force) },
});

/** Rolls to summon a spirit. Its card's Apply brings it, with a service for each net hit. */
export async function summon(who: ActorLike, options: Options & Partial<SpiritChoices> = {}): Posted {
  const actor = ownedRunner(who);
  const open = (): number => forceOpenTo(ownedRunner(actor));
  // Half the pool's worth of Force is an even match, so a little less is what usually comes.
  const usual = clamp(Math.min(Math.ceil(actor.system.stats.attributes.magic / 2), open()), 1, MOST_FORCE);
  const values = { ...conjuringForm(actor, options), ...spiritChoices(options, usual) };
  const dialog = conjuringDialog<typeof values>(actor, "summoning", {
    kindOf: kindIn,
    aims: () => ({ comes: 1, several: 3 }),
    first: (form) => spiritFields(form, t("Spirit.open", { force: open() })),
    adjust: adjustPowers,
    preview: (form) => ({
      lists: spiritPreview(form),
      warnings: game.users.activeGM || game.user.can("ACTOR_CREATE") ? [] : [{ text: t("Spirit.noGm") }],
    }),
    check(form) {
      requireSpiritChoices(form);
      if (form.force > open()) throw new Refusal("forceLimit", { name: nameOf(actor), force: open() });
    },
  });
  const chosen = await chooseTest(dialog, values, options, "summoning");
  if (!chosen) return null;
  const kind = kindIn(chosen);
  const facts = { ...kind, powers: optionalPowersOf(kind, chosen.powers) };
  const roll = rollAgainst(actor, "summoning", kind, kindText(kind));
  return postWithDrain(ownedRunner(actor), { ...roll, type: "summoning", facts }, chosen);
}

function holderOf(spirit: Spirit): { actor: string; card: string; services: number } {
  const servant = spirits.servantFor(spirit);
  return servant
    ? { actor: servant.master.uuid, card: servant.card, services: servant.services }
    : { actor: spirit.uuid, card: "", services: spirit.system.services };
}

/** Rolls to banish a spirit: the `target`, or else the one that is targeted, or the first foe in sight. */
export async function banish(who: ActorLike, options: Options & { target?: ActorLike } = {}): Posted {
  const actor = ownedRunner(who);
  const form = conjuringForm(actor, options);
  const named = options.target ? [requireSpirit(options.target)] : targeted("pools").filter(isSpirit);
  const isAlly = sidesWith(actor.uuid);
  const seen = inSight("pools").filter(isSpirit);
  const all = [...new Set([...named, ...seen.toSorted((a, b) => Number(isAlly(a)) - Number(isAlly(b)))])];
  const first = all.find((spirit) => !spirits.hasLeft(spirit));
  if (!first) throw new Refusal("noSpirit");

  const values = { ...form, target: first.uuid };
  const dialog = conjuringDialog<typeof values>(actor, "banishing", {
    kindOf: ({ target }) => requireSpirit(target).system,
    aims({ target }) {
      const spirit = requireSpirit(target);
      return { loosened: 1, ...(spirit.isOwner && { banished: Math.max(1, holderOf(spirit).services) }) };
    },
    first: () => [
      select("target", actorOptions(all.filter((one) => !spirits.hasLeft(one))), {
        label: t("Field.spirit"),
      }),
    ],
    // The warning names the spirit, since its summoner may be a secret.
    preview: ({ target }) => ({
      warnings: absentees([holderOf(requireSpirit(target)).actor]).length ? absentees([target]) : [],
    }),
  });
  const chosen = await chooseTest(dialog, values, options, "banishing");
  if (!chosen) return null;
  const spirit = requireSpirit(chosen.target);
  const { actor: holder, ...owed } = holderOf(spirit);
  const facts = { ...owed, holder: { actor: holder, name: nameOf(spirit) } };
  const roll = rollAgainst(actor, "banishing", spirit.system, nameOf(spirit));
  return postWithDrain(ownedRunner(actor), { ...roll, type: "banishing", facts, others: [holder] }, chosen);
}
