// Follows everyone who has books. It posts convergence, keeps what an encounter's rounds have added, and spreads jamming.
import { actorsWithReceipts, hasReceipts } from "../../../../core/actors/tokens.ts";
import { onActorChanged } from "../../../../core/cards/redraws.ts";
import { savedId } from "../../../../core/foundry/documents.ts";
import { listen } from "../../../../core/foundry/hooks.ts";
import { inQueue } from "../../../../core/foundry/queue.ts";
import { attempt } from "../../../../core/foundry/refusal.ts";
import { idOf, isCostSlot } from "../../../../core/ledger/rules/receipt.ts";
import { isRunner, runnerOf, type Runner } from "../../runner/model.ts";
import { bookings, partsIn, roundsOverwatch, roundsPart } from "../rules/overwatch.ts";
import { marksOf } from "./books.ts";
import { recordInBooks } from "./commands.ts";
import { convergeIfDue } from "./convergence.ts";
import { recheckJamming } from "./jamming.ts";
import { overwatchOf } from "./score.ts";

/** Each one's score as this screen last saw it, by their uuid. */
const scores = new Map<string, number>();

export const hackers = (): Runner[] => [...scores.keys()].flatMap((actor) => runnerOf({ actor }) ?? []);

const hasBooks = (actor: Runner): boolean =>
  marksOf(actor).length > 0 || partsIn(actor.system.folded.tally).length > 0;

/** One seat writes for a hacker: the active GM's, or with none online, that of the first of their players who is. */
const writesFor = (actor: Actor): boolean =>
  (game.users.activeGM ?? game.users.find((user) => user.active && actor.testUserPermission(user, "OWNER")))
    ?.id === game.user.id;

/** A token's actor is built only if it has ever had a receipt. One that is deleted is found no more. */
function actorIn(document: unknown): Runner | null {
  const isOwn = document instanceof TokenDocument && !document.actorLink && hasReceipts(document);
  const actor = isOwn ? document.actor : document;
  return actor instanceof Actor && !actor.pack ? runnerOf({ actor: actor.uuid }) : null;
}

/** An action's cost lands before its card, and convergence must come after that. */
function isPosting({ system }: Runner): boolean {
  const slot = system.folded.entries.at(-1)?.slot ?? "";
  return isCostSlot(slot) && !game.messages.has(idOf(slot));
}

function recheck(named: readonly Runner[], mayConverge = true): void {
  const all = [...new Set([...hackers(), ...named])];
  const before = new Map(scores);
  scores.clear();
  for (const actor of all.filter(hasBooks)) {
    const { uuid } = actor;
    scores.set(uuid, overwatchOf(actor));
    // A card can change a score without any write to its hacker.
    if (before.has(uuid) && before.get(uuid) !== scores.get(uuid)) {
      actor.render(false);
      onActorChanged(actor);
    }
    if (game.ready && mayConverge && writesFor(actor))
      void attempt(() =>
        inQueue(`convergence ${uuid}`, async () => convergeIfDue(runnerOf({ actor: uuid }) ?? actor)),
      );
  }
  recheckJamming(hackers());
}

/** Rounds are counted from the tracker, so they are written down as a hacker leaves it. */
function keepRounds(combat: Combat | null, leaving: readonly Combatant[]): void {
  if (!combat?.started) return;
  const at = { encounter: savedId(combat), round: combat.round };
  for (const actor of hackers().filter(({ uuid }) => leaving.some((one) => one.actor?.uuid === uuid))) {
    const added = new Map([[roundsPart(at.encounter), roundsOverwatch(actor.system.folded.tally, at)]]);
    if (writesFor(actor))
      void attempt(() => recordInBooks(actor, ({ system }) => bookings(system.folded.tally, added), true));
  }
}

export function watchHackers(): void {
  for (const name of ["setup", "ready", "userConnected"])
    listen(name, () => recheck(actorsWithReceipts().filter(isRunner)));
  listen("deleteCombat", (combat: Combat) => keepRounds(combat, combat.combatants.contents));
  listen("deleteCombatant", (combatant: Combatant) => keepRounds(combatant.parent, [combatant]));
  // Core's own listeners must first have indexed a new card, and prepared the actors for a new round.
  const soon = (document: unknown): void =>
    queueMicrotask(() => {
      const actor = actorIn(document);
      recheck(actor ? [actor] : [], !actor || !isPosting(actor));
    });
  for (const name of ["Actor", "Token", "ChatMessage", "Combat"])
    for (const verb of ["create", "update", "delete"]) listen(verb + name, soon);
}
