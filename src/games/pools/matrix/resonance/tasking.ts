// The commands that compile, register and decompile a sprite (X15).
import { targeted } from "../../../../core/actors/at-hand.ts";
import { nameOf } from "../../../../core/actors/model.ts";
import type { ActorLike } from "../../../../core/actors/rights.ts";
import type { Facts } from "../../../../core/cards/card.ts";
import { momentOf } from "../../../../core/encounters/confrontation.ts";
import { withDefaults, type Posted } from "../../../../core/forms/choose.ts";
import { absentees, actorOptions, select } from "../../../../core/forms/common-fields.ts";
import { counted, t } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { clamp, withoutBlanks } from "../../../../core/rules/common.ts";
import { FADING_CHOICES, postWithDrain, withAction, type DrainChoices } from "../../drain/post.ts";
import { specialtyFor } from "../../rules/pool.ts";
import { ownedRunner, type Runner } from "../../runner/model.ts";
import { holderOf } from "../../servants/card.ts";
import { callingDialog, foesFirst, lacksMaker, type CallingDialog } from "../../servants/dialog.ts";
import type { Servant } from "../../servants/servants.ts";
import { chooseTest, testForm, type TestOptions } from "../../tests/choose.ts";
import type { TestForm } from "../../tests/dialog.ts";
import { prepareTest, requireTestReady, TEST_DEFAULTS, type TestChoices } from "../../tests/prepare.ts";
import { requireResonance } from "../persona/require.ts";
import { diceOfSprite, hoursOfSprite, MOST_LEVEL, TASKING_TOLLS, type Tasking } from "../rules/sprites.ts";
import { kindIn, spriteChoices, spriteFields, spritePreview, type SpriteChoices } from "./sprite-fields.ts";
import { isSprite, kindText, type Sprite } from "./sprite-model.ts";
import { hoursOf, isRegisterFull, orders, sprites, unregisteredOf } from "./sprites.ts";

type Form = TestForm & DrainChoices<"fading">;
type Options = TestOptions & Partial<DrainChoices<"fading">>;

/** Registering takes hours, and so no action. */
const ACTIONS = { compiling: "compileSprite", registering: "", decompiling: "decompileSprite" };
const GERMAN = { compiling: "Kompilieren", registering: "Registrieren", decompiling: "Dekompilieren" };

export const taskingPool = ({ system }: Runner, kind: Tasking): Pick<TestChoices, "test" | "specialty"> => ({
  test: "tasking",
  specialty: specialtyFor(system.skills.tasking, [kind, GERMAN[kind]]),
});

/** It refuses before any dialog, since no choice there could help. */
function taskingForm(actor: Runner, kind: Tasking, options: Options): Form {
  const { test, specialty } = taskingPool(actor, kind);
  const pool = { test, attribute: "", second: "", dice: 0, tries: 0 };
  requireResonance(actor, t(`Tasking.${kind}`));
  requireTestReady(actor, prepareTest(actor, { ...TEST_DEFAULTS, ...pool }));
  return { ...testForm(actor, { specialty, ...options, ...pool }), ...withDefaults(FADING_CHOICES, options) };
}

interface Task<V extends Form> extends Pick<CallingDialog<V>, "aims" | "first" | "preview" | "check"> {
  /** The sprite that it is rolled against. */
  against(values: V): { name: string; dice: number; facts: Partial<Facts<"tasking">> };
}

async function roll<V extends Form>(
  actor: Runner,
  kind: Tasking,
  values: V,
  options: Options,
  own: Task<V>,
): Posted {
  const action = ACTIONS[kind];
  const context = () => withAction(ownedRunner(actor), action, { domains: [kind] });
  const dialog = callingDialog<V>(actor, {
    ...own,
    title: t(`Tasking.${kind}`),
    page: "compiling",
    strain: "fading",
    toll: TASKING_TOLLS[kind],
    action,
    context,
    diceOf: (form) => own.against(form).dice,
  });
  const chosen = await chooseTest(dialog, values, options, kind);
  if (!chosen) return null;
  const { name, dice, facts } = own.against(chosen);
  const posting = { label: { key: kind, name }, action, context: context(), opposition: { name, dice } };
  const others = withoutBlanks([facts.holder?.actor]);
  return postWithDrain(
    ownedRunner(actor),
    { ...posting, type: "tasking", facts: { ...facts, kind }, others },
    chosen,
  );
}

/** Rolls to compile a sprite. Its card's Apply brings it, with a task for each net hit. */
export async function compileSprite(who: ActorLike, options: Options & Partial<SpriteChoices> = {}): Posted {
  const actor = ownedRunner(who);
  const form = taskingForm(actor, "compiling", options);
  function requireRoom(): void {
    const kept = unregisteredOf(ownedRunner(actor));
    if (kept) throw new Refusal("oneSprite", { name: nameOf(actor), sprite: sprites.nameOf(kept) });
  }
  requireRoom();
  const usual = clamp(Math.ceil(actor.system.stats.attributes.resonance / 2), 1, MOST_LEVEL);
  return roll(actor, "compiling", { ...form, ...spriteChoices(options, usual) }, options, {
    against(values) {
      const facts = kindIn(values);
      return { name: kindText(facts), dice: diceOfSprite("compiling", facts.level), facts };
    },
    aims: () => ({ "SpriteOdds.comes": 1, "SpriteOdds.several": 3 }),
    first: spriteFields,
    preview: (values) => ({
      lines: [t("Sprite.staysFor", { count: hoursOfSprite(kindIn(values).level) })],
      lists: spritePreview(values),
      warnings: lacksMaker() ? [{ text: t("Sprite.noGm") }] : [],
    }),
    check(values) {
      kindIn(values);
      requireRoom();
    },
  });
}

/** One that is registered already can be registered again, for more tasks. */
export function register(servant: Servant<Sprite>, options: Options = {}): Posted {
  const actor = ownedRunner(servant.master);
  const form = taskingForm(actor, "registering", options);
  const now = (): Servant<Sprite> => orders.requireAt({ master: actor.uuid, card: servant.card });
  function check(): void {
    const sprite = now();
    const hours = hoursOf(sprite);
    if (hours === null) return;
    if (hours < sprite.force)
      throw new Refusal("spriteFades", {
        name: sprites.nameOf(sprite),
        hours: counted("Sprite.hours", sprite.force),
      });
    if (isRegisterFull(sprite.master)) throw new Refusal("registerFull", { name: nameOf(actor) });
  }
  check();
  return roll(actor, "registering", form, options, {
    against() {
      const { type, force: level, card } = now();
      return {
        name: sprites.nameOf(now()),
        dice: diceOfSprite("registering", level),
        facts: { type, level, card },
      };
    },
    aims: () => ({
      [hoursOf(now()) === null ? "SpriteOdds.more" : "SpriteOdds.registers"]: 1,
      "SpriteOdds.several": 3,
    }),
    preview() {
      const takes = t("Sprite.takes", {
        name: sprites.nameOf(now()),
        hours: counted("Sprite.hours", now().force),
      });
      return { lines: [takes], warnings: momentOf(actor) ? [{ text: t("Sprite.inFight") }] : [] };
    },
    check,
  });
}

/** Rolls to register a sprite for its compiler. A net hit lifts its time limit, and each adds a task. */
export const registerSprite = async (sprite: ActorLike, options?: Options): Posted =>
  register(orders.requireServant(sprite), options);

function diceAgainstDecompiling(sprite: Sprite): number {
  const servant = sprites.servantFor(sprite);
  const backing = servant && hoursOf(servant) === null ? servant.master.system.stats.attributes.resonance : 0;
  return diceOfSprite("decompiling", sprite.system.level, backing);
}

/** Rolls to decompile a sprite: the `target`, or else the one that is targeted, or the first foe in sight. */
export async function decompileSprite(
  who: ActorLike,
  options: Options & { target?: ActorLike } = {},
): Posted {
  const actor = ownedRunner(who);
  const form = taskingForm(actor, "decompiling", options);
  const named = options.target
    ? [orders.requirePresent(options.target)]
    : targeted("pools", true).filter(isSprite);
  const all = foesFirst(sprites, actor, named);
  if (!all[0]) throw new Refusal("noSprite");
  const held = (target: string) => holderOf(sprites, orders.requirePresent(target));
  return roll(actor, "decompiling", { ...form, target: all[0].uuid }, options, {
    against({ target }) {
      const sprite = orders.requirePresent(target);
      const { actor: holder, ...owed } = held(target);
      const name = nameOf(sprite);
      return {
        name,
        dice: diceAgainstDecompiling(sprite),
        facts: { ...owed, holder: { actor: holder, name } },
      };
    },
    aims: ({ target }) => ({
      "SpriteOdds.loosened": 1,
      ...(orders.requirePresent(target).isOwner && {
        "SpriteOdds.dissolved": Math.max(1, held(target).services),
      }),
    }),
    first: () => [
      select("target", actorOptions(all.filter((one) => !sprites.hasLeft(one))), {
        label: t("Field.sprite"),
      }),
    ],
    // The warning names the sprite, since its compiler may be a secret.
    preview: ({ target }) => ({
      warnings: absentees([held(target).actor]).length ? absentees([target]) : [],
    }),
  });
}
