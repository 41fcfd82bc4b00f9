// Works out what a pool's choices come to, for the dialog's preview and for the roll alike.
import { nameOf } from "../../../core/actors/model.ts";
import { requireActor, someone } from "../../../core/actors/rights.ts";
import { NOBODY, type Facts } from "../../../core/cards/card.ts";
import { idNamed, userText } from "../../../core/forms/arguments.ts";
import { t, worded } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { requireAffordable } from "../../../core/ledger/receipts.ts";
import { spend, type Change, type Label } from "../../../core/ledger/rules/receipt.ts";
import { gather } from "../../../core/modifiers/rules/gather.ts";
import { sourceName } from "../../../core/modifiers/words.ts";
import { idsOf, isIn } from "../../../core/rules/common.ts";
import { flag, list, oneOf } from "../../../core/rules/input.ts";
import type { Cost } from "../../../core/threads/post.ts";
import { reputationTicks, type Facing } from "../campaign/standing/sway.ts";
import { requireEdgeToLose } from "../edge/spends.ts";
import { BOOSTS, boostsFor, canBuy, type BoostId } from "../rules/edge.ts";
import { throwOf } from "../rules/odds.ts";
import {
  barredBy,
  buildPool,
  diceLine,
  situationOf,
  type Pool,
  type PoolChoice,
  type Surroundings,
} from "../rules/pool.ts";
import type { Roller } from "../rules/runner.ts";
import { freeHits, ROLL_METHODS, type RollLine, type RollMethod } from "../rules/score.ts";
import { POOL_ATTRIBUTES, SPECIALTY_DICE, TEST_IDS, type Specialty } from "../rules/tables.ts";
import { asRunner, runnerOf, type Runner } from "../runner/model.ts";
import { requireControl } from "../vehicles/control.ts";
import { doerOf, isVehicle } from "../vehicles/ties.ts";

/**
 * Everything that a test dialog asks about the pool itself. A macro can pass anything, so `prepareTest` checks them.
 */
export interface TestChoices extends Omit<PoolChoice, "wounds"> {
  /** Null leaves it to the rule: wounds count against any pool but bare dice. */
  wounds: boolean | null;
  specialty: Specialty | "";
  method: RollMethod;
  /** A boost bought before the roll, or "". */
  boost: BoostId | "";
  /** The uuid of the foe who loses Edge. */
  foe: string;
}

export const TEST_DEFAULTS: TestChoices = {
  test: "",
  attribute: "",
  second: "",
  dice: 0,
  specialty: "",
  wounds: null,
  without: [],
  ticked: [],
  tries: 0,
  modifiers: [],
  requested: 0,
  wild: 0,
  method: "roll",
  boost: "",
  foe: "",
};

/** What the thread around a roll brings to it. */
export interface TestContext extends Surroundings {
  /** What it has besides dice that modifiers can change, such as a threshold. */
  targets?: readonly string[];
  /** Paid with the roll, and first: Edge earned from the ratings can be spent on it. */
  changes?: readonly Change[];
  opposed?: boolean;
  facing?: Facing;
  /** Edge that only this roll's boost can spend, and that is lost otherwise (X9). */
  freeEdge?: number;
  /** This actor has had their boost in this test. */
  boosted?: boolean;
  /** The other side has paid for this roll's 2s to count towards a glitch. */
  twosGlitch?: boolean;
}

export interface PreparedTest {
  roll: Omit<Facts<"response">["roll"], "faces">;
  pool: Pool;
  /** The odds and the dice both go by this. */
  thrown: ReturnType<typeof throwOf>;
  cost: Cost;
}

export const testNamed = (field: string, name: string): string => idNamed(field, "Test", TEST_IDS, name);

/** The same choices, in which a name such as "Stealth" has become its id. A dialog's lists know only ids. */
export const withIds = <C extends Pick<PoolChoice, "test" | "attribute" | "second">>(choices: C): C => ({
  ...choices,
  test: testNamed("test", choices.test),
  attribute: idNamed("attribute", "Attribute", POOL_ATTRIBUTES, choices.attribute),
  second: idNamed("second", "Attribute", POOL_ATTRIBUTES, choices.second),
});

/**
 * Checks a macro's or a dialog's choices, and returns them as a card stores them. A name such as "Stealth" becomes its
 * id.
 */
export function poolChoiceOf(choices: TestChoices): Facts<"response">["roll"]["choice"] {
  const { test, attribute, second } = withIds(choices);
  return {
    test,
    attribute,
    second,
    dice: choices.dice,
    specialty: oneOf("specialty", choices.specialty, ["", ...idsOf(SPECIALTY_DICE)]),
    wounds: flag("wounds", choices.wounds ?? Boolean(test || attribute)),
    without: list("without", choices.without, 999).map(String),
    ticked: list("ticked", choices.ticked ?? [], 999).map((question) => userText("ticked", question)),
    tries: choices.tries,
    // `buildPool` checks the numbers.
    modifiers: list("modifiers", choices.modifiers, 50),
    requested: choices.requested ?? 0,
    wild: choices.wild,
  };
}

export function testLabel({
  test,
  attribute,
  second,
}: Pick<PoolChoice, "test" | "attribute" | "second">): Label {
  if (test) return { key: "term", term: `Test.${test}` };
  const attributes = [attribute, second].filter(Boolean).map((id) => `Attribute.${id}`);
  return attribute ? { key: "term", term: attributes.join("+") } : { key: "dice" };
}

/** The modifiers of what a roll has besides its dice. */
export function linesFor(choice: PoolChoice, roller: Roller | null, context: TestContext): RollLine[] {
  const { lines } = gather(
    [...(roller?.modifiers ?? []), ...(context.modifiers ?? [])],
    ["autoHits", ...(context.targets ?? [])],
    situationOf(choice, roller, context),
  );
  return lines
    .filter(({ value }) => value)
    .map(({ target, source: { kind, name }, value }) => ({ target, kind, name, value }));
}

/** What is paid and earned with a roll, before any boost. */
export const changesWith = (
  actor: Runner | null,
  { test, ticked = [] }: Pick<PoolChoice, "test" | "ticked">,
  context: TestContext,
): Change[] => [
  ...(isVehicle(actor) ? actor.system.rigEdgeOn(test) : []),
  ...reputationTicks(actor, test, context.facing)
    .filter(({ value }) => ticked.includes(value))
    .map((): Change => ({ kind: "gainEdge", by: 1 })),
  ...(context.changes ?? []),
];

/** What these choices come to. The dialog's preview and the roll both ask here, so they cannot differ. */
export function prepareTest(
  actor: Runner | null,
  choices: TestChoices,
  context: TestContext = {},
): PreparedTest {
  const choice = poolChoiceOf(choices);
  const method = oneOf("method", choices.method, ROLL_METHODS);
  const boost = oneOf("boost", choices.boost ?? "", ["", ...boostsFor("before")]);
  const roller = actor?.system.roller ?? null;
  const edgeDice = diceLine("edge", boost === "addEdge" ? (actor?.system.edge.rank ?? 0) : 0);
  const pool = buildPool(choice, roller, { ...context, modifiers: [...(context.modifiers ?? []), edgeDice] });
  // These parts add no ordinary dice. They say where each wild die comes from (S3).
  const wildParts = pool.wildLines.map(({ source }) => ({ kind: "wild", name: sourceName(source), dice: 0 }));
  const foe =
    boost === "foeLoses" && choices.foe ? someone(doerOf(asRunner(requireActor(choices.foe)))) : NOBODY;
  const changes = changesWith(actor, choice, context);
  if (boost) changes.push(spend("edge", Math.max(0, BOOSTS[boost].cost - (context.freeEdge ?? 0))));
  if (method === "smackdown") changes.push({ kind: "burnEdge" });
  const thrown = throwOf(pool, boost, context.twosGlitch);
  const lines = linesFor(choice, roller, context);
  return {
    pool,
    thrown: { ...thrown, autoHits: thrown.autoHits + freeHits({ lines }) },
    cost: { changes },
    roll: {
      choice,
      parts: [...pool.parts, ...(method === "roll" ? wildParts : [])],
      lines,
      size: pool.size,
      method,
      boost,
      foe,
    },
  };
}

/** Refuses a test that is forbidden, half made or unaffordable. */
export function requireTestReady(
  actor: Runner | null,
  { roll, cost }: PreparedTest,
  context: TestContext = {},
): void {
  const { boost, method, foe } = roll;
  if (!actor) {
    if (boost || method === "smackdown") throw new Refusal("noActor");
    return;
  }
  const { roller } = actor.system;
  const barred = barredBy(roll.choice, roller);
  if (barred) throw new Refusal(barred, { name: nameOf(actor), test: worded(testLabel(roll.choice)) });
  const situation = situationOf(roll.choice, roller, context);
  if (situation.domains?.includes("action") && !context.opposed) requireControl(actor);
  const [failing] = gather(roller.modifiers, "fails", situation).lines;
  if (failing) throw new Refusal("fails", { name: nameOf(actor), why: sourceName(failing.source) });
  if (isIn(BOOSTS, boost) && !canBuy(boost, situation))
    throw new Refusal("noHelp", { name: nameOf(actor), action: t(`Boost.${boost}`) });
  if (boost && method !== "roll") throw new Refusal("noEdgeWithoutRoll");
  if (boost && context.boosted) throw new Refusal("oneBoost");
  if (boost === "twosGlitch" && !context.opposed) throw new Refusal("noOpponent");
  if (boost === "foeLoses" && (!foe.actor || foe.actor === actor.uuid)) throw new Refusal("noFoe");
  requireEdgeToLose(runnerOf(foe));
  requireAffordable(actor, cost.changes);
}
