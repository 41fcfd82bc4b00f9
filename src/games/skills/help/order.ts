// Whether helpers step in before the dice or after them (P20), as the world's setting and the roller choose.
import { party } from "../../../core/actors/at-hand.ts";
import type { Mode } from "../../../core/foundry/modes.ts";
import type { Character } from "../character/model.ts";
import { skillSettings } from "../settings.ts";

/**
 * Whether a roll starts out as a call for Help. It does only where another of the party could see it and step in. An
 * NPC's challenge does too, or the character who answers could never be helped.
 */
export const callsForHelp = (actor: Character | null, mode: Mode, isContest: boolean): boolean =>
  skillSettings.helpFirst.get() &&
  skillSettings.helpPlaces.get() > 0 &&
  mode === "public" &&
  actor !== null &&
  (actor.system.isLegend || isContest) &&
  party("skills").some(({ uuid }) => uuid !== actor.uuid);

/** Where Help comes first, a roll that called for none has no place for it afterwards, unless the GM makes one. */
export function placesFor({ helpFirst }: { helpFirst: boolean }): number {
  const places = skillSettings.helpPlaces.get();
  if (helpFirst) return Math.max(1, places);
  return skillSettings.helpFirst.get() ? 0 : places;
}
