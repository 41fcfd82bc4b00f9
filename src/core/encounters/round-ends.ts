// Tells every screen which round has ended, and which tab ended it. An update says only which round begins.
import { listen } from "../foundry/hooks.ts";

/** An option of the update that begins a later round. */
interface Ending {
  legendEndedRound?: { round: number; tab: string };
}

/** One user may have two tabs open, and only one of them must act. */
const tab = foundry.utils.randomID();

/** For `_preUpdate`, whose options reach every screen. */
export function markRoundEnd(combat: Combat, round: number, options: object): void {
  const ending: Ending = { legendEndedRound: { round: combat.round, tab } };
  if (combat.started && round > combat.round) Object.assign(options, ending);
}

export function onRoundEnded(listener: (combat: Combat, round: number, isEndedHere: boolean) => void): void {
  listen("updateCombat", (combat: Combat, _changes: object, { legendEndedRound: ended }: Ending) => {
    if (ended) listener(combat, ended.round, ended.tab === tab);
  });
}
