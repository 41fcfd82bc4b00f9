// What the GM's desk shows: the party, who has which skill, and the cards that are still open.
import { party } from "../../core/actors/at-hand.ts";
import { nameOf, type OurActor } from "../../core/actors/model.ts";
import type { Card } from "../../core/cards/card.ts";
import { viewOf } from "../../core/cards/drawing.ts";
import { kindOf } from "../../core/cards/kinds.ts";
import { nameOn } from "../../core/cards/view.ts";
import { combatantOf } from "../../core/encounters/confrontation.ts";
import { listed, t } from "../../core/foundry/language.ts";
import { unlessRefused } from "../../core/foundry/refusal.ts";
import { gameIdOf, gameOf, games } from "../../core/games.ts";
import { pendingConsequences } from "../../core/ledger/outcomes.ts";
import { withoutBlanks } from "../../core/rules/common.ts";
import { playedGames, settings } from "../../core/settings.ts";
import { maySee } from "../../core/threads/audience.ts";
import { newestRoots } from "../../core/threads/card-index.ts";
import { partiesTo, threadOf } from "../../core/threads/thread.ts";
import { lastSummaryId } from "../session/ending.ts";

/** How far back the desk looks for cards that are still open. */
const RECENT_CARDS = 40;

function memberView(actor: OurActor): object {
  const { facts, pips } = gameOf(actor).desk.member(actor);
  const { uuid, id, img } = actor;
  return {
    uuid,
    id,
    img,
    name: nameOf(actor),
    game: gameIdOf(actor),
    facts: facts.filter(({ text }) => text),
    pips,
  };
}

/** Who has which skill. */
function skillsView(members: readonly OurActor[]): object[] {
  const holders = new Map<string, string[]>();
  for (const [skill, holder] of members.flatMap((actor) => gameOf(actor).desk.skills(actor)))
    holders.set(skill, [...(holders.get(skill) ?? []), holder]);
  return [...holders]
    .sort(([a], [b]) => a.localeCompare(b, game.i18n.lang))
    .map(([skill, who]) => ({ skill, who: who.join(", ") }));
}

function waitingView(card: Card): object | null {
  const thread = maySee(card) && threadOf(card);
  if (!thread || thread.voided) return null;
  const { facts } = card;
  // The replies name an opponent whom the GM made up, who is no party.
  const sides = [...partiesTo(card, thread.replies), ...thread.replies.map((reply) => reply.facts)];
  const awaited = thread.awaits.map((uuid) =>
    nameOn(sides.find(({ actor }) => actor === uuid) ?? { name: "" }),
  );
  const asked = kindOf(card).waitsFor?.(card) ?? [];
  const rolling = [...new Set([...awaited, ...asked.map(nameOn)])];
  const applying = [...new Set(pendingConsequences(thread).map(({ to }) => nameOn(to)))];
  if (!rolling.length && !applying.length) return null;
  const { what, outcome } = viewOf(thread);
  return {
    id: card.id,
    what: withoutBlanks(facts.name ? [facts.name, what] : [what, outcome?.word]).join(": "),
    who: rolling.length
      ? t("Card.waitingFor", { names: listed(rolling) })
      : t("Desk.toApply", { names: listed(applying) }),
  };
}

/** The started encounter that the party is in, if any. */
export const partyConfrontation = (): Combat | undefined =>
  party()
    .map((actor) => combatantOf(actor)?.parent)
    .find((combat) => combat?.started) ?? undefined;

export function deskView(): object {
  const members = party();
  const summary = lastSummaryId();
  return {
    // While the summary is in the log, its own Undo serves.
    reopen:
      summary &&
      !game.messages.has(summary) &&
      t("Button.reopenSession", { number: settings.session.get() - 1 }),
    // A world that plays one game has that game's desk.
    look: playedGames().length === 1 && playedGames()[0],
    session: t("Card.session", { number: settings.session.get() }),
    gameButtons: playedGames().flatMap((played) =>
      Object.entries(games.get(played).desk.buttons).map(([id, { label }]) => ({
        played,
        id,
        label: t(label),
      })),
    ),
    round: partyConfrontation()?.round,
    members: members.map(memberView),
    holders: skillsView(members),
    waiting: withoutBlanks(
      newestRoots(RECENT_CARDS)
        .toReversed()
        .map((card) => unlessRefused(() => waitingView(card))),
    ),
  };
}
