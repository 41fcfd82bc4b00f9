// Keeps each encounter's order up to date as its actors change. Every screen sorts for itself; but Foundry stores the
// turn as an index, so one of them must also write where its holder has got to.
import { isActiveGmOr } from "../actors/rights.ts";
import { onDocuments } from "../foundry/document-hooks.ts";
import { savedId, updateEmbeddedUnchecked } from "../foundry/documents.ts";
import { listen, userIdIn } from "../foundry/hooks.ts";
import { inQueue, onceForAll } from "../foundry/queue.ts";
import { attempt } from "../foundry/refusal.ts";
import { refreshShifts, storedScore, storing } from "./scores.ts";
import { forgetTurnsIfReset, noteTurnsHad, passesTurn, type Passing } from "./turns-had.ts";
import { groupOf, oneOfEachGroup, sharingWith, turnsTaken } from "./turns.ts";

export const redrawTracker = (): void => onceForAll("tracker", () => ui.combat?.render());

/** By encounter: the id of whoever has the turn, while the stored index has yet to follow them. */
const displaced = new Map<string, string | null | undefined>();

/** Whoever has the turn, even while the stored index has yet to follow them. */
export const holderOf = (combat: Combat): string | null | undefined =>
  displaced.get(savedId(combat)) ?? combat.combatant?.id;

/** The GM if there is one, or else whoever made the change. */
const isWriter = (userId?: string): boolean => userId !== undefined && isActiveGmOr(userId === game.user.id);

/** The index that the turn belongs at, if it is somewhere else. */
function turnDue(combat: Combat): number | undefined {
  const holder = displaced.get(savedId(combat));
  const turn = combat.turns.findIndex(({ id }) => id === holder);
  if (turn >= 0 && turn !== combat.turn) return turn;
  displaced.delete(savedId(combat));
  return undefined;
}

/** Whoever joins a group takes its score: that of the actor whose uuid is its id, or the most usual, or the highest. */
function scoresDue(combat: Combat): ReturnType<typeof storing>[] {
  return oneOfEachGroup(combat.combatants.filter((one) => groupOf(one) !== undefined)).flatMap((member) => {
    const members = sharingWith(member);
    const scores = members.flatMap((one) => storedScore(one) ?? []);
    const count = (score: number): number => scores.filter((other) => other === score).length;
    const leader = members.find(({ actor }) => actor?.uuid === groupOf(member)?.id);
    const shared =
      (leader && storedScore(leader)) ?? scores.toSorted((a, b) => count(b) - count(a) || b - a)[0];
    const odd = members.find((one) => one.isOwner && storedScore(one) !== shared);
    return shared !== undefined && odd ? storing(odd, shared) : [];
  });
}

export async function shareScores(combat: Combat): Promise<void> {
  const scores = scoresDue(combat);
  if (scores.length) await updateEmbeddedUnchecked(combat, "Combatant", scores);
}

async function writeWhatIsDue(combat: Combat): Promise<void> {
  if (!game.combats.has(savedId(combat))) return;
  const turn = turnDue(combat);
  if (turn !== undefined) await combat.update({ turn }, { turnEvents: false });
  await shareScores(combat);
}

/** How the encounter itself was changed, if it was. */
interface Move {
  isTurnPassed?: boolean;
  isNewRound?: boolean;
}

/** `userId` is whoever made the change. With none, as when a world opens, the stored index is right as it is. */
function reorder(combat: Combat, userId?: string, { isTurnPassed, isNewRound }: Move = {}): void {
  if (isTurnPassed) displaced.delete(savedId(combat));
  let holder = holderOf(combat);
  // A round begins with the fastest and is rewound to the slowest, as they stand once its statuses have come or gone.
  const taken = isNewRound ? turnsTaken(combat) : [];
  const end = [0, -1].find((place) => taken.at(place) === combat.turn);
  if (refreshShifts(combat) && userId) {
    if (end !== undefined) holder = combat.turns[turnsTaken(combat).at(end) ?? 0]?.id;
    displaced.set(savedId(combat), holder);
    redrawTracker();
  }
  if ((turnDue(combat) !== undefined || scoresDue(combat).length) && isWriter(userId))
    void attempt(() => inQueue(`order ${combat.id}`, () => writeWhatIsDue(combat)));
}

export const reorderAll = (userId?: string): void =>
  game.combats.forEach((combat) => reorder(combat, userId));

function onCombatUpdated(combat: Combat, changes: object, options: Passing, userId: string): void {
  const isTurnPassed = passesTurn(changes, options);
  if (isTurnPassed) noteTurnsHad(combat, options);
  forgetTurnsIfReset(combat);
  reorder(combat, userId, { isTurnPassed, isNewRound: isTurnPassed && "round" in changes });
}

/** Any of these changes can shift a score. */
export function reorderOnChanges(): void {
  onDocuments(["Actor", "Token", "Item", "ActiveEffect"], ({ userId }) =>
    onceForAll(`order ${userId}`, () => reorderAll(userId)),
  );
  for (const hook of ["setup", "createCombat", "createCombatant"])
    listen(hook, (...given: unknown[]) => reorderAll(userIdIn(given)));
  listen("updateCombat", onCombatUpdated);
}
