// The command by which IC attacks, and whom it picks (X12).
import { inSight, targeted } from "../../../../core/actors/at-hand.ts";
import { nameOf } from "../../../../core/actors/model.ts";
import { requireActor, someone, type ActorLike } from "../../../../core/actors/rights.ts";
import { uuidOf, withDefaults, type Posted } from "../../../../core/forms/choose.ts";
import { absentees, actorOptions, select } from "../../../../core/forms/common-fields.ts";
import { t } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { lacksAction, requireAction } from "../../combat/actions.ts";
import {
  DRAIN_CHOICES,
  drainChoiceFields,
  postWithDrain,
  withAction,
  type DrainChoices,
} from "../../drain/post.ts";
import { diceLine } from "../../rules/pool.ts";
import { edgeEarnedBy } from "../../rules/weapons.ts";
import { asRunner, isRunner, runnerOf, type Runner } from "../../runner/model.ts";
import { chooseTest, POOL_FIELDS, testForm, type TestOptions } from "../../tests/choose.ts";
import type { TestDialog, TestForm } from "../../tests/dialog.ts";
import type { TestContext } from "../../tests/prepare.ts";
import { hasMark } from "../overwatch/books.ts";
import { exposureOf } from "../persona/harm.ts";
import { anyPersona, requirePersona, workingPersona } from "../persona/require.ts";
import { icRow, statsOfIc } from "../rules/ic.ts";
import { intrudersOf, isInside } from "./alert.ts";
import { ownedIc } from "./launch.ts";
import { isHost, isIc, type Ic } from "./model.ts";
import { hitText, resistedText } from "./words.ts";

const ACTION = "attack";

/** Its damage costs it dice, as a device's does (ruling). */
export const IC_POOL = { test: "", attribute: "", second: "", dice: 0, tries: 0, wounds: true };

export const icContext = ({ system }: Ic): TestContext => ({
  domains: ["matrix"],
  modifiers: [diceLine("rating", statsOfIc(system).dice)],
  opposed: true,
});

const isOnline = (actor: Actor): actor is Runner =>
  isRunner(actor) && !isHost(actor) && !isIc(actor) && actor.system.persona?.down === "";

/** Why the rules would not let it at them, as a key under `LE.IcWarning`, or "". Patrol looks for those who hide. */
function whyUnseen(ic: Ic, target: Runner): string {
  const { host, type } = ic.system;
  if (host && !isInside(target, host)) return "outside";
  const isHidden = withoutBlanks([ic, host]).some(({ uuid }) => hasMark(target, "hidden", uuid));
  return isHidden && icRow(type).does !== "spot" ? "hidden" : "";
}

const intrudersFor = ({ system: { host } }: Ic): Runner[] => (host ? intrudersOf(host).filter(isOnline) : []);

/** An intruder whom the GM has targeted, or else the first who still stands. IC with no host goes by the target alone. */
function likelyTarget(ic: Ic): Runner | undefined {
  return [...targeted("pools", true).filter(isOnline), ...intrudersFor(ic)].find(
    (one) => !whyUnseen(ic, one) && one.system.stats.state === "fine",
  );
}

export function attackLabel(ic: Ic): string {
  const target = likelyTarget(ic);
  return target ? t("Ic.attackOn", { name: nameOf(target) }) : t("Ic.attack");
}

function requireTarget(ic: Ic, uuid: string): Runner {
  if (!uuid) throw new Refusal("noIntruder", { name: nameOf(ic) });
  const target = asRunner(requireActor(uuid));
  if (isHost(target) || isIc(target)) throw new Refusal("notIntruder", { name: nameOf(target) });
  workingPersona(target);
  return target;
}

function contextOf(ic: Ic, target: string): TestContext {
  const rating = anyPersona(ic).attackRating;
  const by = edgeEarnedBy(
    "attacker",
    { rating },
    runnerOf({ actor: target })?.system.persona?.defenseRating ?? null,
  );
  return withAction(ic, ACTION, { ...icContext(ic), changes: by ? [{ kind: "gainEdge", by }] : [] });
}

type Form = TestForm & DrainChoices & { target: string };

/** `named` is offered even if it is in no list. */
function dialogFor(ic: Ic, named?: Actor): TestDialog<Form> {
  const { type, rating: hostRating } = ic.system;
  return {
    title: `${nameOf(ic)}: ${t("Action.attack")}`,
    page: "ic",
    fixed: [...POOL_FIELDS, "tries"],
    context: ({ target }) => contextOf(ownedIc(ic), target),
    needs: () => null,
    refresh: () => void requirePersona(ownedIc(ic)),
    first() {
      const others = withoutBlanks([named, ...intrudersFor(ic), ...inSight("pools", true).filter(isOnline)]);
      return [select("target", actorOptions([...new Set(others)], "–"))];
    },
    last: () => drainChoiceFields(ic, ACTION, null),
    against: ({ target }) => target,
    preview({ target }) {
      const actor = runnerOf({ actor: target });
      const unseen = actor && whyUnseen(ic, actor);
      return {
        lines: [
          t("Ic.against", { pool: resistedText(type) }),
          `${t("Ic.onHit")} ${hitText(type, hostRating)}`,
        ],
        warnings: withoutBlanks([
          unseen && { text: t(`IcWarning.${unseen}`, { name: nameOf(actor) }) },
          ...absentees([target]),
        ]),
      };
    },
    check({ target, overspend }) {
      requireTarget(ic, target);
      requireAction(ownedIc(ic), ACTION, overspend);
    },
  };
}

/** It takes a Major action. With no `target`, it is the likeliest intruder. */
export async function icAttack(
  who: ActorLike,
  options: TestOptions & { target?: ActorLike; overspend?: boolean } = {},
): Posted {
  const ic = ownedIc(who);
  requirePersona(ic);
  const named = options.target ? requireActor(options.target) : likelyTarget(ic);
  const values = {
    ...testForm(ic, { ...options, ...IC_POOL }),
    ...withDefaults(DRAIN_CHOICES, options),
    target: uuidOf(named),
  };
  const { type, rating: hostRating } = ic.system;
  const chosen = await chooseTest(dialogFor(ic, named), values, options, "icAttack");
  if (!chosen) return null;
  const target = requireTarget(ic, chosen.target);
  const facts = {
    type,
    hostRating,
    host: ic.system.host?.uuid ?? "",
    rating: anyPersona(ic).attackRating,
    exposure: exposureOf(target),
    opponents: [{ ...someone(target), defenseRating: anyPersona(target).defenseRating }],
  };
  const roll = { label: { key: "attack", name: nameOf(ic) }, action: ACTION, others: [target.uuid] };
  return postWithDrain(
    ownedIc(ic),
    { ...roll, type: "icAttack", context: contextOf(ic, target.uuid), facts },
    chosen,
  );
}

/** What its buttons do. The dialog opens only where the GM has something to decide. */
export function attackAtOnce(who: ActorLike): Posted {
  const ic = ownedIc(who);
  return icAttack(ic, { dialog: !likelyTarget(ic) || lacksAction(ic, ACTION) });
}
