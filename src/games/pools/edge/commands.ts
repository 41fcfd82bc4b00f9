// The commands that spend, burn and buy back Edge: each asks in a dialog, and then posts.
import { inReach, inSight } from "../../../core/actors/at-hand.ts";
import { nameOf } from "../../../core/actors/model.ts";
import type { ActorLike } from "../../../core/actors/rights.ts";
import { targetedBy } from "../../../core/actors/sides.ts";
import {
  askUnlessSkipped,
  modeOf,
  uuidOf,
  withDefaults,
  type Asking,
  type Posted,
} from "../../../core/forms/choose.ts";
import { actorOptions, field, select } from "../../../core/forms/common-fields.ts";
import { confirmed } from "../../../core/forms/form.ts";
import type { Question } from "../../../core/forms/question.ts";
import { actorAt } from "../../../core/foundry/documents.ts";
import { t } from "../../../core/foundry/language.ts";
import { Refusal, warn } from "../../../core/foundry/refusal.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { patientAt } from "../healing/patients.ts";
import { BOOSTS, type BoostId } from "../rules/edge.ts";
import { ownedRunner, runnerOf } from "../runner/model.ts";
import { doerOf } from "../vehicles/ties.ts";
import { burnToSurvive, buyBackRank, rankPrice, requireSurvival } from "./burning.ts";
import { confirmBurn } from "./confirm-burn.ts";
import {
  aimedChange,
  edgeSpendCost,
  postEdgeSpend,
  pricedBoost,
  STANDALONE_BOOSTS,
  type EdgeSpend,
} from "./spends.ts";

export interface SpendOptions extends Asking {
  boost?: BoostId;
  /** The ally, foe or patient. */
  recipient?: ActorLike;
  /** For the `special` boost, what the player has agreed with the GM. */
  note?: string;
}

/** Buys a boost that belongs to no test, such as healing a box or giving an ally Edge (S10). */
export async function spendEdge(who: ActorLike, options: SpendOptions = {}): Posted {
  const actor = ownedRunner(doerOf(ownedRunner(who)));
  const affordable = (): [BoostId, ...BoostId[]] => {
    const [cheapest, ...others] = STANDALONE_BOOSTS.filter(
      (id) => BOOSTS[id].cost <= ownedRunner(actor).system.edge.value,
    );
    if (!cheapest) throw new Refusal("short", { name: nameOf(actor), what: t("Counter.edge") });
    return [cheapest, ...others];
  };
  const given = withDefaults({ boost: affordable()[0], note: "" }, options);
  const named = uuidOf(options.recipient);
  const likeliest = (id: string): string =>
    named || uuidOf(targetedBy(actor, id === "foeLoses" ? "foe" : "ally")[0]);
  const values = { ...given, recipient: likeliest(given.boost) };
  const spend = (chosen: typeof values): EdgeSpend => {
    const recipient = aimedChange(chosen.boost) ? runnerOf({ actor: chosen.recipient }) : null;
    if (chosen.boost.startsWith("heal")) patientAt((recipient ?? actor).uuid);
    // A driven vehicle's Edge is its driver's.
    return { ...chosen, recipient: recipient && doerOf(recipient) };
  };
  const others = (id: string): Actor[] =>
    withoutBlanks([...new Set([actorAt(named), ...(id === "foeLoses" ? inSight : inReach)("pools")])]).filter(
      ({ uuid }) => uuid !== actor.uuid,
    );
  const question: Question<typeof values> = {
    title: `${nameOf(actor)}: ${t("Button.spendEdge")}`,
    game: "pools",
    page: "boosts",
    confirm: () => t("Button.spendEdge"),
    fields: ({ boost: id }) => [
      field("radios", "boost", {
        options: affordable().map((value) => ({ value, label: pricedBoost(value) })),
      }),
      aimedChange(id) &&
        select("recipient", actorOptions(others(id), id.startsWith("heal") ? nameOf(actor) : "–")),
      id === "special" && field("text", "note"),
    ],
    adjust(chosen, changed, isByHand) {
      if (changed === "boost" && !isByHand("recipient")) chosen.recipient = likeliest(chosen.boost);
    },
    check: (chosen) => void edgeSpendCost(actor, spend(chosen)),
  };
  const chosen = await askUnlessSkipped(question, values, options);
  return chosen && postEdgeSpend(actor, spend(chosen), modeOf(options));
}

/**
 * Burns Edge against a death that no attack card brought (S11). The GM may rule a death that no damage shows, so an
 * unhurt runner is only warned.
 */
export async function notDeadYet(who: ActorLike, { dialog = true }: Asking = {}): Posted {
  const actor = patientAt(ownedRunner(who).uuid);
  const { rank } = actor.system.edge;
  const check = (): void => requireSurvival(ownedRunner(actor), rank);
  const warnings = (): string[] => {
    const { stats, physical } = actor.system;
    return stats.state === "dead"
      ? []
      : [t(physical.value ? "Card.notDying" : "Card.unhurt", { name: nameOf(actor) })];
  };
  check();
  if (!dialog) warnings().forEach(warn);
  else if (!(await confirmBurn(actor, "notDeadYet", { check, warnings }))) return null;
  return burnToSurvive(actor, rank);
}

/** Buys back a burned rank with Karma (S11). */
export async function restoreEdge(who: ActorLike, { dialog = true }: Asking = {}): Posted {
  const actor = ownedRunner(who);
  let price = rankPrice(actor);
  const intro = (): string => {
    const { karma, edge: held } = ownedRunner(actor).system;
    price = rankPrice(actor);
    if (price === null) throw new Refusal("notBurned", { name: nameOf(actor) });
    return t("Burn.restore", { price, karma, rank: held.rank + 1 });
  };
  const agreed =
    !dialog || price === null || (await confirmed(t("Label.restored"), intro, t("Burn.buy"), "pools"));
  return agreed ? buyBackRank(actor, dialog ? (price ?? undefined) : undefined) : null;
}
