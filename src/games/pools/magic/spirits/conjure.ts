// The commands that summon a spirit and banish one, with their dialog (M10, M11).
import { targeted } from "../../../../core/actors/at-hand.ts";
import { nameOf } from "../../../../core/actors/model.ts";
import type { ActorLike } from "../../../../core/actors/rights.ts";
import { withDefaults, type Posted } from "../../../../core/forms/choose.ts";
import { absentees, actorOptions, select } from "../../../../core/forms/common-fields.ts";
import { t, term } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { clamp } from "../../../../core/rules/common.ts";
import { spiritDomain } from "../../rules/modifiers.ts";
import { ownedRunner, type Runner } from "../../runner/model.ts";
import { holderOf } from "../../servants/card.ts";
import { callingDialog, foesFirst, lacksMaker } from "../../servants/dialog.ts";
import { chooseTest, testForm, type TestOptions } from "../../tests/choose.ts";
import type { TestForm } from "../../tests/dialog.ts";
import { prepareTest, requireTestReady, TEST_DEFAULTS, type TestContext } from "../../tests/prepare.ts";
import { DRAIN_CHOICES, postWithDrain, withAction, type DrainChoices } from "../../drain/post.ts";
import { CONJURING_TOLLS, diceOfSpirit, type Conjuring } from "../rules/conjuring.ts";
import { optionalPowersOf } from "../rules/spirit-powers.ts";
import { MOST_FORCE, type SpiritKind } from "../rules/spirits.ts";
import { forceOpenTo, spirits } from "./bonds.ts";
import {
  adjustPowers,
  kindIn,
  requireSpiritChoices,
  spiritChoices,
  spiritFields,
  spiritPreview,
  type SpiritChoices,
} from "./fields.ts";
import { isSpirit, kindText } from "./model.ts";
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

/** What both dialogs have alike. */
const conjuration = <V>(actor: Runner, kind: Conjuring, kindOf: (values: V) => SpiritKind) => ({
  title: term("Action", ACTIONS[kind]),
  page: "summoning",
  strain: "drain" as const,
  toll: CONJURING_TOLLS[kind],
  action: ACTIONS[kind],
  context: (values: V) => contextOf(actor, kind, kindOf(values)),
  diceOf: (values: V) => diceOfSpirit(kindOf(values).force),
});

/** What both post alike. */
const rollAgainst = (actor: Runner, kind: Conjuring, spirit: SpiritKind, name: string) => ({
  label: { key: kind, name },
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
  const dialog = callingDialog<typeof values>(actor, {
    ...conjuration(actor, "summoning", kindIn),
    aims: () => ({ "SpiritOdds.comes": 1, "SpiritOdds.several": 3 }),
    first: (form) => spiritFields(form, t("Spirit.open", { force: open() })),
    adjust: adjustPowers,
    preview: (form) => ({
      lists: spiritPreview(form),
      warnings: lacksMaker() ? [{ text: t("Spirit.noGm") }] : [],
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

/** Rolls to banish a spirit: the `target`, or else the one that is targeted, or the first foe in sight. */
export async function banish(who: ActorLike, options: Options & { target?: ActorLike } = {}): Posted {
  const actor = ownedRunner(who);
  const form = conjuringForm(actor, options);
  const named = options.target ? [requireSpirit(options.target)] : targeted("pools").filter(isSpirit);
  const all = foesFirst(spirits, actor, named);
  const [first] = all;
  if (!first) throw new Refusal("noSpirit");

  const values = { ...form, target: first.uuid };
  const dialog = callingDialog<typeof values>(actor, {
    ...conjuration<typeof values>(actor, "banishing", ({ target }) => requireSpirit(target).system),
    aims({ target }) {
      const spirit = requireSpirit(target);
      return {
        "SpiritOdds.loosened": 1,
        ...(spirit.isOwner && { "SpiritOdds.banished": Math.max(1, holderOf(spirits, spirit).services) }),
      };
    },
    first: () => [
      select("target", actorOptions(all.filter((one) => !spirits.hasLeft(one))), {
        label: t("Field.spirit"),
      }),
    ],
    // The warning names the spirit, since its summoner may be a secret.
    preview: ({ target }) => ({
      warnings: absentees([holderOf(spirits, requireSpirit(target)).actor]).length ? absentees([target]) : [],
    }),
  });
  const chosen = await chooseTest(dialog, values, options, "banishing");
  if (!chosen) return null;
  const spirit = requireSpirit(chosen.target);
  const { actor: holder, ...owed } = holderOf(spirits, spirit);
  const facts = { ...owed, holder: { actor: holder, name: nameOf(spirit) } };
  const roll = rollAgainst(actor, "banishing", spirit.system, nameOf(spirit));
  return postWithDrain(ownedRunner(actor), { ...roll, type: "banishing", facts, others: [holder] }, chosen);
}
