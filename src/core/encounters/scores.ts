// A combatant's score as it is stored, and as the tracker shows it. Statuses shift the shown one while they last. Nothing
// stores the shift: each screen works it out, so it needs no GM, and no repair when a round is rewound.
import { isOurs } from "../actors/model.ts";
import { gameOf } from "../games.ts";

/** By uuid, as `refreshShifts` last found them, so that the order never changes unnoticed while Foundry prepares data. */
const shifts = new Map<string, number>();

export const shiftOf = ({ uuid }: Combatant): number => shifts.get(uuid ?? "") ?? 0;

export const shiftDueTo = (actor: Actor | null): number =>
  (isOurs(actor) && gameOf(actor).initiative.shiftOf?.(actor)) || 0;

export const storedScore = (combatant: Combatant): number | null => combatant._source.initiative ?? null;

/** The update that stores this score. An update's `initiative` always means the shown one, as a typed figure does. */
export const storing = (combatant: Combatant, score: number): { _id: string | null; initiative: number } => ({
  _id: combatant.id,
  initiative: score + shiftOf(combatant),
});

/** Works out each shift again, and sorts the encounter anew. False if none had changed. */
export function refreshShifts(combat: Combat): boolean {
  const changed = combat.combatants.filter((combatant) => {
    const [before, now] = [shiftOf(combatant), shiftDueTo(combatant.actor)];
    if (now === before) return false;
    shifts.set(combatant.uuid ?? "", now);
    combatant.reset();
    return true;
  });
  if (changed.length) combat.setupTurns();
  return changed.length > 0;
}
