// What the GM's desk shows: the party, who has which skill, and the cards that are still open.
import { party } from "../../core/actors/at-hand.ts";
import { nameOf, type OurActor } from "../../core/actors/model.ts";
import { combatantOf } from "../../core/encounters/confrontation.ts";
import { groupOf } from "../../core/encounters/turns.ts";
import { byAlphabet, t } from "../../core/foundry/language.ts";
import { gameIdOf, gameOf, games } from "../../core/games.ts";
import { playedGames, settings } from "../../core/settings.ts";
import { newestRoots } from "../../core/threads/card-index.ts";
import { hasChronicle } from "../chronicle/journal.ts";
import { openAmong } from "../open-cards.ts";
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
    .sort(([a], [b]) => byAlphabet(a, b))
    .map(([skill, who]) => ({ skill, who: who.join(", ") }));
}

function secretsView(played: string): object[] {
  const { secrets } = games.get(played).desk;
  const rows = secrets
    ?.rows()
    .map(({ actor, ...row }) => ({ ...row, uuid: actor.uuid, name: nameOf(actor) }));
  return secrets && rows?.length ? [{ key: `LE.${secrets.title}`, rows }] : [];
}

/** The started encounter that the party is in, if any. */
export const partyConfrontation = (): Combat | undefined =>
  party()
    .map((actor) => combatantOf(actor)?.parent)
    .find((combat) => combat?.started) ?? undefined;

export function deskView(): object {
  const members = party();
  const summary = lastSummaryId();
  const acting = partyConfrontation()?.combatant;
  const buttons = playedGames().flatMap((played) =>
    Object.entries(games.get(played).desk.buttons).map(([id, { label, isUnderParty }]) => ({
      played,
      id,
      label: t(label),
      isUnderParty,
    })),
  );
  return {
    // While the summary is in the log, its own Undo serves.
    reopen:
      summary &&
      !game.messages.has(summary) &&
      t("Button.reopenSession", { number: settings.session.get() - 1 }),
    // A world that plays one game has that game's desk.
    look: playedGames().length === 1 && playedGames()[0],
    session: t("Card.session", { number: settings.session.get() }),
    gameButtons: buttons.filter(({ isUnderParty }) => !isUnderParty),
    partyButtons: buttons.filter(({ isUnderParty }) => isUnderParty),
    round: partyConfrontation()?.round,
    acting: acting && (groupOf(acting)?.name || acting.name),
    members: members.map(memberView),
    secrets: playedGames().flatMap(secretsView),
    holders: skillsView(members),
    waiting: openAmong(newestRoots(RECENT_CARDS).toReversed()),
    hasChronicle: hasChronicle(),
  };
}
