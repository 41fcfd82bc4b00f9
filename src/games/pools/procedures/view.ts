// What every procedure's card shows: its rolls, the buttons for those to come, and whom it waits for.
import { button, nameOn, type Button, type CardDraft, type Row } from "../../../core/cards/view.ts";
import { listed, t, type Words } from "../../../core/foundry/language.ts";
import type { Claim } from "../../../core/threads/rules/fold.ts";
import { leadersRolls, resultOf, stepFor } from "../rules/board.ts";
import type { Step } from "../rules/procedure.ts";
import { rollsDue } from "../rules/thread.ts";
import { runnerOf } from "../runner/model.ts";
import type { PoolThread } from "./facts.ts";
import { guardButtons } from "./guard-view.ts";
import { responders } from "./reply-commands.ts";
import { glitchText, poolRow } from "./rows.ts";

export const nameInThread = ({ root, state }: PoolThread, uuid: string): string =>
  nameOn(
    [root.facts, ...state.rolls, ...root.facts.opponents].find(({ actor }) => actor === uuid) ?? { name: "" },
  );

function stepButtons(thread: PoolThread, step: Step): Button[] {
  const { role, who, button: key = role, isQuick } = step;
  const label = t(`${game.i18n.has(`LE.Button.${key}`) ? "Button" : "Role"}.${key}`);
  const able = responders(thread, role);
  const awaited = who === "ally" ? [] : able.filter((uuid) => thread.awaits.includes(uuid));
  if (!awaited.length) return able.length ? [button("reply", { role }, { label })] : [];
  return awaited.flatMap((actor) => {
    const named = thread.root.facts.opponents.length > 1 ? `${label}: ${nameInThread(thread, actor)}` : label;
    // Among several opponents, each has a row that names them.
    const short = (text: string): string | undefined => (named === label ? undefined : text);
    const awaitedButton = { label: named, main: !step.isOffered, short: short(label) };
    if (!isQuick) return [button("reply", { role, actor }, awaitedButton)];
    const withOptions = {
      label: t("Button.withOptions", { what: named }),
      short: short(t("Button.options")),
    };
    // With several to roll for, these would crowd the card. They are in each one's dialog.
    const defender = awaited.length === 1 && runnerOf({ actor });
    return [
      button("reply", { role, actor, quick: 1 }, awaitedButton),
      ...(defender ? guardButtons(thread, step, defender) : []),
      button("reply", { role, actor }, withOptions),
    ];
  });
}

/** The first roll that the thread awaits from one of this user's actors. */
export const ownRollDue = (thread: PoolThread): Claim | undefined =>
  rollsDue(thread.state).find(({ role, actor }) =>
    responders(thread, stepFor(thread.state, role).role).includes(actor),
  );

/** Where there is a crowd to roll for, it is the card's main button. */
export const settleButtons = (thread: PoolThread, isCrowd: boolean): Button[] =>
  ownRollDue(thread)
    ? [button("settle", {}, isCrowd ? { main: true } : { short: t("Button.settleShort") })]
    : [];

export const rollsView = (thread: PoolThread, draft: CardDraft): { rows: Row[]; buttons: Button[] } => ({
  rows: thread.state.rolls.map((rolled) => poolRow(thread, rolled, draft)),
  buttons: thread.state.steps.flatMap((step) => stepButtons(thread, step)),
});

export function waitingLines(thread: PoolThread): (string | 0)[] {
  const names = (uuids: string[]): Words => ({
    names: listed(uuids.map((uuid) => nameInThread(thread, uuid))),
  });
  const { awaits, gone } = thread;
  return [gone.length && t("Card.gone", names(gone)), awaits.length && t("Card.waitingFor", names(awaits))];
}

/** The leader's latest glitch, in a word and in what it means. */
export function leadersGlitch({ state }: PoolThread): { word: string; means: string } {
  const latest = leadersRolls(state).at(-1);
  const result = latest && resultOf(state, latest);
  return result && glitchText(result)
    ? { word: glitchText(result), means: t(`Means.${result.glitch}`) }
    : { word: "", means: "" };
}
