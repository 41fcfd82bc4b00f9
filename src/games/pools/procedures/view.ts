// What every procedure's card shows: its rolls, the buttons for those to come, and whom it waits for.
import { button, nameOn, type Button, type CardDraft, type Row } from "../../../core/cards/view.ts";
import { listed, t, type Words } from "../../../core/foundry/language.ts";
import { leadersRolls, resultOf } from "../rules/board.ts";
import type { Step } from "../rules/procedure.ts";
import type { PoolThread } from "./facts.ts";
import { responders } from "./reply-commands.ts";
import { glitchText, poolRow } from "./rows.ts";

export const nameInThread = ({ root, state }: PoolThread, uuid: string): string =>
  nameOn(
    [root.facts, ...state.rolls, ...root.facts.opponents].find(({ actor }) => actor === uuid) ?? { name: "" },
  );

function stepButtons(thread: PoolThread, { role, who, button: key = role, isQuick }: Step): Button[] {
  const label = t(`Button.${key}`);
  const able = responders(thread, role);
  const awaited = who === "ally" ? [] : able.filter((uuid) => thread.awaits.includes(uuid));
  if (!awaited.length) return able.length ? [button("reply", { role }, { label })] : [];
  return awaited.flatMap((actor) => {
    const named = thread.root.facts.opponents.length > 1 ? `${label}: ${nameInThread(thread, actor)}` : label;
    // Among several opponents, each has a row that names them.
    const short = (text: string): string | undefined => (named === label ? undefined : text);
    const awaitedButton = { label: named, main: true, short: short(label) };
    if (!isQuick) return [button("reply", { role, actor }, awaitedButton)];
    const withOptions = {
      label: t("Button.withOptions", { what: named }),
      short: short(t("Button.options")),
    };
    return [
      button("reply", { role, actor, quick: 1 }, awaitedButton),
      button("reply", { role, actor }, withOptions),
    ];
  });
}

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
