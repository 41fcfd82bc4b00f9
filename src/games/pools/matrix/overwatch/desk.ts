// The Overwatch Scores on the GM's desk, each with what keeps it rising (X6).
import { party } from "../../../../core/actors/at-hand.ts";
import { t, term } from "../../../../core/foundry/language.ts";
import type { DeskRules } from "../../../../core/game-parts.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { isRunner, type Runner } from "../../runner/model.ts";
import { targetAt } from "../actions/targets.ts";
import { bestGrant, grantsIn } from "../rules/books.ts";
import { converges, OVERWATCH, overwatchPerRound } from "../rules/overwatch.ts";
import { setOverwatch } from "./commands.ts";
import { hackers } from "./roster.ts";
import { overwatchOf } from "./score.ts";

/** What a score means, and how it will go on. */
export function overwatchText(actor: Runner, score: number): string {
  const rate = overwatchPerRound(actor.system.folded.tally);
  return withoutBlanks([
    converges(score) ? t("Overwatch.converged") : t("Overwatch.until", { most: OVERWATCH.convergence }),
    rate && t("Overwatch.perRound", { rate }),
  ]).join(" · ");
}

function rowOf(actor: Runner) {
  const figure = overwatchOf(actor);
  const { tally } = actor.system.folded;
  const held = [...new Set(grantsIn(tally).map(({ target }) => target))].map((key) => {
    const name = targetAt(key)?.name;
    return name && `${name}: ${term("Access", bestGrant(grantsIn(tally, key))?.level ?? "")}`;
  });
  const text = withoutBlanks([overwatchText(actor, figure), ...held]).join(" · ");
  return { actor, figure, text, isUrgent: converges(figure) };
}

/** The party's hackers are always listed, and anyone else while they have a score. */
export const OVERWATCH_DESK: DeskRules<Runner>["secrets"] = {
  title: "Counter.overwatch",
  rows() {
    const ours = party("pools")
      .filter(isRunner)
      .filter(({ system }) => system.persona && system.skills.cracking.rank);
    return [...new Set([...ours, ...hackers()])]
      .map(rowOf)
      .filter(({ actor, figure }) => figure || ours.includes(actor));
  },
  set: (actor, figure) => setOverwatch(actor, figure),
};
