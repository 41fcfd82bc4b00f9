// The commands that roll a test, and try it again.
import { inSight } from "../../../core/actors/at-hand.ts";
import { nameOf } from "../../../core/actors/model.ts";
import { requireActor, type ActorLike } from "../../../core/actors/rights.ts";
import { targetedBy } from "../../../core/actors/sides.ts";
import { someoneAt, uuidOf, withDefaults, type Posted } from "../../../core/forms/choose.ts";
import {
  absentees,
  actorOptions,
  field,
  MADE_UP,
  numberField,
  select,
} from "../../../core/forms/common-fields.ts";
import { counted, signed, t, worded } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { isUnfollowed, requireUnfollowed, type Origin } from "../../../core/threads/follow-up.ts";
import { requirePoolThread } from "../procedures/facts.ts";
import { RETRY_DICE } from "../rules/pool.ts";
import { COUNTER_TESTS } from "../rules/counter-tests.ts";
import { asRunner, ownedRunner, type Runner } from "../runner/model.ts";
import { requireControl } from "../vehicles/control.ts";
import { chooseTest, POOL_FIELDS, testForm, type TestOptions } from "./choose.ts";
import { testOptions } from "./dialog-fields.ts";
import type { TestDialog, TestForm } from "./dialog.ts";
import { failedTry } from "./earlier-try.ts";
import { MOST_THRESHOLD, postTest, requireTerms, testContext, triesBefore, type TestTerms } from "./post.ts";
import { testLabel, testNamed } from "./prepare.ts";

export interface PoolOptions extends TestOptions, Partial<Omit<TestTerms, "opponent">> {
  /** "madeUp" is one whom the GM makes up. */
  opponent?: ActorLike;
}

type Form = TestForm & Omit<TestTerms, "opponent"> & { opponent: string; sameTask?: boolean };

const termsOf = ({ threshold, hidden, opponent, against, extended, teamwork }: Form): TestTerms => ({
  threshold,
  hidden,
  against,
  extended,
  teamwork,
  opponent: opponent ? someoneAt(opponent) : null,
});

/**
 * Asks for a test and posts it. `fixed` names the fields that the dialog leaves out, and `origin` the card that led
 * here.
 */
export async function startTest(
  actor: Runner,
  options: PoolOptions,
  fixed: string[],
  origin?: Origin,
): Posted {
  if (origin) requireUnfollowed(origin, actor.uuid);
  const terms = withDefaults(
    { threshold: null, hidden: false, against: "", extended: false, teamwork: false },
    options,
  );
  terms.against = testNamed("against", terms.against);
  const values: Form = { ...testForm(actor, options), ...terms, opponent: uuidOf(options.opponent) };
  if (!["defense", "soak"].includes(values.test)) requireControl(actor);
  const named =
    values.opponent && values.opponent !== MADE_UP ? [asRunner(requireActor(values.opponent))] : [];
  const others = (): Actor[] =>
    [...new Set([...named, ...inSight("pools")])].filter(({ uuid }) => uuid !== actor.uuid);
  values.foe ||= (named[0] ?? targetedBy(actor, "foe")[0])?.uuid ?? "";
  const earlier = (form: Form): ReturnType<typeof failedTry> =>
    origin?.as === "retry" ? null : failedTry(actor.uuid, form);

  const dialog: TestDialog<Form> = {
    title: `${nameOf(actor)}: ${worded(testLabel(values))}`,
    page: "tests",
    fixed,
    refresh(form) {
      if (origin) requireUnfollowed(origin, actor.uuid);
      // Time may pass while the dialog is open.
      if (origin?.as === "retry" && origin.card.type === "test") form.tries = triesBefore(origin.card) ?? 0;
    },
    context: testContext,
    needs: ({ threshold, hidden, extended }) => (hidden || extended ? null : threshold),
    preview(form) {
      const tried = !form.tries && earlier(form);
      const reminder = tried && {
        text: counted("Dialog.triedBefore", tried.tries, { name: nameOf(actor) }),
        card: tried.card.id,
      };
      return {
        lines: form.teamwork && form.mode === "blind" ? [t("Dialog.blindTeam")] : [],
        warnings: withoutBlanks([reminder, ...absentees([form.opponent])]),
      };
    },
    first(form) {
      const tries = earlier(form)?.tries ?? 0;
      const label = t("Dialog.sameTask", { dice: signed(RETRY_DICE * tries) });
      return [tries && field("checkbox", "sameTask", { label, value: form.tries > 0 })];
    },
    later: ({ teamwork }) => teamwork,
    last: ({ opponent }) => [
      !opponent && numberField("threshold", 0, MOST_THRESHOLD, { half: true, optional: true }),
      select("opponent", [...actorOptions(others(), "–"), { value: MADE_UP, label: t("Dialog.madeUp") }], {
        more: true,
        half: true,
      }),
      opponent && select("against", testOptions(t("Dialog.sameTest")), { more: true, half: true }),
      field("checkbox", "teamwork", { more: true, half: true }),
      !opponent && field("checkbox", "extended", { more: true, half: true }),
    ],
    against: ({ opponent }) => (opponent === MADE_UP ? "" : opponent),
    adjust(form, changed) {
      if (changed === "sameTask" || (form.sameTask && POOL_FIELDS.includes(changed)))
        form.tries = (form.sameTask && earlier(form)?.tries) || 0;
      if (changed !== "opponent") return;
      form.against ||= (form.opponent && COUNTER_TESTS[form.test]) || "";
      if (form.opponent) Object.assign(form, { threshold: null, extended: false });
      else if (form.boost === "twosGlitch") form.boost = "";
    },
    check: (form) => requireTerms(actor, termsOf(form), form),
  };
  const chosen = await chooseTest(dialog, values, options, "test");
  if (!chosen) return null;
  // The earlier card must not go on offering the try that this one is.
  const repeated = chosen.sameTask && chosen.tries && earlier(chosen)?.card;
  const retry = repeated ? { card: repeated, as: "retry" } : undefined;
  const follows = origin ?? (retry && isUnfollowed(retry, actor.uuid) ? retry : undefined);
  return postTest(ownedRunner(actor), chosen, termsOf(chosen), chosen.mode, follows);
}

/** Rolls a test: a pool of d6 whose hits must reach a threshold, or an opponent's hits (S1). */
export const rollPool = async (who: ActorLike, options: PoolOptions = {}): Posted =>
  startTest(ownedRunner(who), { ...options, requested: 0 }, []);

/** The dialog's fields that say what a test is rolled against. */
export const TERM_FIELDS = ["threshold", "opponent", "extended"];

/** Repeats a test, with 2 dice fewer for each earlier try, until time has passed (S6). */
export async function tryAgain(message: ChatMessage, options: PoolOptions = {}): Posted {
  const { root, awaits } = requirePoolThread(message);
  const tries = root.type === "test" ? triesBefore(root) : null;
  if (tries === null || root.type !== "test") throw new Refusal("noRetry");
  if (awaits.length) throw new Refusal("outOfTurn");
  const { roll, threshold, hidden, extended, teamwork, against, opponents } = root.facts;
  const opponent = opponents[0] && (opponents[0].actor || MADE_UP);
  const again = {
    ...roll.choice,
    teamwork,
    against,
    opponent,
    ...options,
    requested: roll.choice.requested,
    threshold,
    hidden,
    extended,
    tries,
  };
  return startTest(ownedRunner(root.facts.actor), again, [...POOL_FIELDS, ...TERM_FIELDS, "tries"], {
    card: root,
    as: "retry",
  });
}
