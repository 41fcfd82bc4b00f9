// A Contest in sentences, for the chronicle: who wanted what, who won, and the string.
import { nameOn } from "../../../core/cards/view.ts";
import { t, term } from "../../../core/foundry/language.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import type { Told } from "../../../core/story/told.ts";
import { toldAftermath, toldGoal, toldRoller, toldSkill, toldTask } from "../rolls/telling.ts";
import { otherSide, SIDES } from "../rules/contest.ts";
import { helpersOf } from "../rules/skill-thread.ts";
import type { ContestThread } from "./facts.ts";

export function tellContest(thread: ContestThread): Told {
  const { facts } = thread.root;
  const { roll, answer, result, concede, string, helpers } = thread.state;
  const names = { a: facts.name, b: nameOn(answer ?? facts.opponent) };
  const rolls = { a: roll, b: answer?.roll };
  const sides = SIDES.flatMap((side) => {
    const [name, made] = [names[side], rolls[side]];
    if (!made) return [];
    const { lead: task, sentences } = toldTask(made, [toldGoal(made)]);
    const words = { name: toldRoller(name, helpersOf(helpers, side)), skill: toldSkill(made), task };
    return [t(task ? "Told.triesTask" : "Told.tries", words), ...sentences];
  });
  const { winner, victory } = result ?? {};
  return {
    lead: t("Told.contest", names),
    sentences: withoutBlanks([
      ...sides,
      concede && t("Told.concedes", { name: concede.name, flaw: concede.choice }),
      !result && t("Told.unsettled"),
      result && !winner && t("Told.tie"),
      winner && t(victory === "total" ? "Told.total" : "Told.partial", { name: names[winner] }),
      winner &&
        string &&
        t("Told.string", {
          name: names[otherSide(winner)],
          string: term("String", string.choice),
          means: term("StringMeans", string.choice),
        }),
      ...toldAftermath(thread),
    ]),
    isNotable: true,
  };
}
