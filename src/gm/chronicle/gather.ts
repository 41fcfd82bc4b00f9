// Gathers all that the chronicle of a game session holds: what its cards tell, what each game adds, and the gains.
import { nameOf, type OurActor } from "../../core/actors/model.ts";
import { t } from "../../core/foundry/language.ts";
import type { ChronicleSection } from "../../core/game-parts.ts";
import { games } from "../../core/games.ts";
import { gainText } from "../../core/ledger/describe.ts";
import { gainsIn } from "../../core/ledger/rules/gains.ts";
import { playedGames } from "../../core/settings.ts";
import { entriesOf } from "./entries.ts";
import type { Chronicle } from "./page.ts";

/** A member's gains, with a line for each audience, so that those from a private roll can be kept apart. */
function gainLines(actor: OurActor, session: number): ChronicleSection["lines"] {
  const { base, movements } = actor.system.folded;
  const gains = gainsIn(session, base.gains, movements);
  const audiences = new Map(gains.map(({ audience }) => [String(audience), audience]));
  return [...audiences].map(([key, audience]) => {
    const theirs = gains.filter((gain) => String(gain.audience) === key);
    return { lead: `${nameOf(actor)}:`, text: `${theirs.map(gainText).join(", ")}.`, audience };
  });
}

/** Call it once the ending has been given to the party, so that their gains include what it brings. */
export const chronicleOf = (session: number, members: readonly OurActor[]): Chronicle => ({
  party: members.map(nameOf),
  entries: entriesOf(session),
  sections: [
    ...playedGames().flatMap((id) => games.get(id).session.chronicle?.(session) ?? []),
    { title: t("Chronicle.gains"), lines: members.flatMap((actor) => gainLines(actor, session)) },
  ],
});
