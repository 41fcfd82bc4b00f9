// What a collision does to each who is in it, in words and as consequences. Handling tests, crashes and rams share it.
import { nameOn, type Row } from "../../../../core/cards/view.ts";
import { t } from "../../../../core/foundry/language.ts";
import type { ApplyChoices, Consequence } from "../../../../core/ledger/consequence.ts";
import { MOST_COUNT } from "../../../../core/ledger/rules/counter-kinds.ts";
import { add, slotOf, type Label } from "../../../../core/ledger/rules/receipt.ts";
import { damageText } from "../../combat/facts.ts";
import { harmTo } from "../../combat/harm.ts";
import { withMorale } from "../../groups/morale.ts";
import type { PoolThread } from "../../procedures/facts.ts";
import { repliesBehind } from "../../rules/thread.ts";
import { forRunner } from "../../runner/model.ts";
import type { Jolt } from "../rules/crashes.ts";
import { crashDamage } from "../rules/driving.ts";

export const CRASH_LABEL: Label = { key: "term", term: "Driving.crash" };

export function joltRow({ gone }: PoolThread, jolt?: Jolt): Row | undefined {
  if (!jolt) return undefined;
  const { opponent, damage, boxes } = jolt;
  const name = nameOn(opponent);
  if (boxes === null) {
    const due = t("Card.soaking", { damage: damageText(damage, false) });
    return { name, result: gone.includes(opponent.actor) ? t("Card.deleted") : due, tone: "open" };
  }
  const left = damageText(boxes, false);
  return {
    name,
    result: boxes ? left : t("Card.allSoaked"),
    tone: boxes ? "bad" : "good",
    workings: [t("Blast.soaked", { damage, soaked: damage - boxes, left })],
  };
}

const atSpeed =
  (key: string) =>
  (speed: number): string =>
    speed ? t(key, { speed, damage: damageText(crashDamage(speed), false) }) : t("Driving.standing");

/** What a crash does, and what one would do. */
export const crashText = atSpeed("Driving.crashes");
export const riskText = atSpeed("Driving.risk");

/** Each one's part is due once they have soaked. The first of a crash is the vehicle, which stops (V8). */
export function crashConsequences(
  { root, state }: PoolThread,
  jolts: readonly Jolt[],
  choices: ApplyChoices,
): Consequence[] {
  const second = state.rolls.filter(({ role }) => role === "regain");
  return withMorale(
    jolts.flatMap(({ opponent, boxes }, index) =>
      boxes === null
        ? []
        : forRunner(opponent, slotOf(root.id, "apply"), CRASH_LABEL, (actor) => {
            const harm = harmTo(actor, [{ boxes, stun: false }], choices);
            return {
              ...harm,
              changes: [...harm.changes, ...(index ? [] : [add("vehicleSpeed", -MOST_COUNT)])],
              closes: [...new Set([...second, ...repliesBehind(state, opponent.actor)])],
              leadersHits: state.hits,
            };
          }),
    ),
  );
}
