// One roll of a procedure as a row of its card, with the boosts that its roller can buy.
import { button, nameOn, type Button, type CardDraft, type Row } from "../../../core/cards/view.ts";
import { counted, t, term, worded } from "../../../core/foundry/language.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { mayInspect } from "../../../core/threads/audience.ts";
import { poolDice, wildNotes } from "../dice/faces.ts";
import { needsPickedDie, priceOf, usableBoosts } from "../edge/boosts.ts";
import { pricedBoost } from "../edge/spends.ts";
import { resultOf, stepFor, testOf } from "../rules/board.ts";
import type { PoolResult } from "../rules/dice.ts";
import { SMACKDOWN_NET_HITS } from "../rules/edge.ts";
import type { Rolled } from "../rules/procedure.ts";
import { changeableDice, scoreRoll } from "../rules/score.ts";
import { runnerOf } from "../runner/model.ts";
import { autosoftIn, partText, rollLineText } from "../tests/lines.ts";
import { testLabel } from "../tests/prepare.ts";
import type { PoolThread } from "./facts.ts";

declare module "../../../core/cards/view.ts" {
  interface CardDraft {
    /** A boost that is waiting for its die. */
    picking?: { boost: string; actor: string };
  }
}

export const glitchText = ({ glitch }: PoolResult): string =>
  glitch === "none" ? "" : t(`Outcome.${glitch}`);

/** A GM is not offered the Edge of a runner whose player is here to spend it. */
const isSomeoneElses = (actor: Actor): boolean =>
  game.user.isGM &&
  game.users.some((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"));

/** The boosts that this roll's roller can use now, on it or (a reroll) on an opponent's (S10). */
function boostButtons(thread: PoolThread, rolled: Rolled, draft: CardDraft): Button[] {
  if (thread.isSettled) return [];
  const actor = runnerOf(rolled);
  const newest = thread.state.rolls.findLast(
    (other) =>
      other.actor === rolled.actor && testOf(thread.state, other.role) === testOf(thread.state, rolled.role),
  );
  const isShare = thread.state.isSplit && rolled.role === "lead";
  if (!actor?.isOwner || (newest !== rolled && !isShare) || isSomeoneElses(actor)) return [];
  if (draft.picking?.actor === rolled.actor) return [button("stopPicking")];
  const theirs = stepFor(thread.state, rolled.role).isOwnTest
    ? []
    : thread.state.rolls.filter((other) => other.actor !== rolled.actor);
  const boosts = new Set([rolled, ...theirs].flatMap((target) => usableBoosts(thread, target, actor)));
  return [...boosts].map((boost) =>
    button(
      needsPickedDie(boost) ? "pick" : "boost",
      { boost, actor: rolled.actor, target: rolled.id },
      {
        label: pricedBoost(boost),
        short: term("BoostShort", boost),
        price: t("Card.price", { cost: priceOf(thread, rolled, rolled.actor, boost) }),
      },
    ),
  );
}

/** While a boost waits for its die, the dice that it can change are buttons. */
function diceOf(
  thread: PoolThread,
  rolled: Rolled,
  result: PoolResult,
  changed: number[],
  { picking }: CardDraft,
): Row["dice"] {
  const actor = picking && runnerOf(picking);
  const boost = actor && usableBoosts(thread, rolled, actor).find((id) => id === picking.boost);
  const open = boost ? changeableDice(boost, result) : [];
  return poolDice(result.scored, changed).map((die, index) => {
    const label = t("Button.pickDie", { number: index + 1, die: die.label, name: nameOn(rolled) });
    return open.includes(index)
      ? { ...die, pick: button("boost", { ...picking, target: rolled.id, die: index }, { label }) }
      : die;
  });
}

export function poolRow(thread: PoolThread, rolled: Rolled, draft: CardDraft): Row {
  const { roll, role, interval } = rolled;
  const { who, repeats } = stepFor(thread.state, role);
  const result = resultOf(thread.state, rolled);
  const boosts = thread.state.boosts.filter(({ target }) => target === rolled.id);
  const changed = boosts.flatMap(({ picked }) => picked);
  const smackdown = roll.method === "smackdown";
  const buttons = boostButtons(thread, rolled, draft);
  const test = autosoftIn(roll) || worded(testLabel(roll.choice));
  return {
    name: role === "lead" && thread.state.rolls.length === 1 ? "" : nameOn(rolled),
    detail: repeats
      ? t("Card.interval", { number: interval + 1 })
      : who === "ally"
        ? `${term("Role", role)} · ${test}`
        : test,
    // The leader's glitch is in the outcome. Anyone else's must show while the chips are folded away.
    result: withoutBlanks([
      !smackdown && counted("Card.hits", result.hits),
      who !== "leader" && glitchText(result),
    ]).join(" · "),
    dice: diceOf(thread, rolled, result, changed, draft),
    first: changed.length ? poolDice(scoreRoll(roll).scored) : undefined,
    chips: withoutBlanks([
      glitchText(result) && { text: glitchText(result), tone: "bad" },
      // An NPC's ranks and attributes are the GM's to know.
      ...(mayInspect(rolled.actor) && !smackdown
        ? [...roll.parts.map(partText), ...roll.lines.map(rollLineText)].map((text) => ({ text }))
        : []),
    ]),
    notes: withoutBlanks([
      smackdown && t("Card.smackdown", { count: SMACKDOWN_NET_HITS }),
      roll.method === "buy" && counted("Card.bought", result.hits),
      ...wildNotes(result),
      ...[{ ...rolled, ...roll }, ...boosts].map(
        ({ boost, name }) => boost && t("Card.boosted", { name, boost: term("Boost", boost) }),
      ),
      buttons.some(({ act }) => act === "stopPicking") && t("Card.pickDie"),
    ]),
    buttons,
  };
}
