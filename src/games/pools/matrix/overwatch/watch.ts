// Follows everyone who has books. It posts convergence, spreads jamming, and settles what a deletion leaves in the books.
import { isActiveGmOr, isWriterFor } from "../../../../core/actors/rights.ts";
import { actorsWithReceipts, hasReceipts } from "../../../../core/actors/tokens.ts";
import { rootIdOf } from "../../../../core/cards/card.ts";
import { onActorChanged } from "../../../../core/cards/redraws.ts";
import { momentOf } from "../../../../core/encounters/confrontation.ts";
import { onDocuments, type DocumentEvent } from "../../../../core/foundry/document-hooks.ts";
import { typeOf } from "../../../../core/foundry/documents.ts";
import { listen } from "../../../../core/foundry/hooks.ts";
import { inQueue } from "../../../../core/foundry/queue.ts";
import { attempt } from "../../../../core/foundry/refusal.ts";
import { idOf, isCostSlot, type Change, type Moment } from "../../../../core/ledger/rules/receipt.ts";
import { isRunner, runnerOf, type Runner } from "../../runner/model.ts";
import {
  balanceOf,
  bookings,
  cardsIn,
  converges,
  partsIn,
  roundsOverwatch,
  roundsPart,
  type LiveParts,
} from "../rules/overwatch.ts";
import { recordInBooks } from "./commands.ts";
import { convergeIfDue } from "./convergence.ts";
import { expelChanges, isDeleted } from "./expel.ts";
import { recheckJamming } from "./jamming.ts";
import { enrol, hackers } from "./roster.ts";
import { liveParts } from "./score.ts";

interface Seen {
  score: number;
  parts: LiveParts;
  at?: Moment;
}

/** Each hacker as this screen last saw them, by their uuid. */
const seen = new Map<string, Seen>();

/** One seat writes for a hacker: the active GM's, or with none online, that of the first of their players who is. */
const writesFor = (actor: Actor): boolean => isActiveGmOr(isWriterFor(actor));

/** A token's actor is built only if it has ever had a receipt. One that is deleted is found no more. */
function actorIn(document: unknown): Runner | null {
  const isOwn = document instanceof TokenDocument && !document.actorLink && hasReceipts(document);
  const actor = isOwn ? document.actor : document;
  return actor instanceof Actor && !actor.pack ? runnerOf({ actor: actor.uuid }) : null;
}

/** An action's cost lands before its card, and convergence must come after that. No other card's arrival is followed. */
function isPosting({ system }: Runner): boolean {
  const slot = system.folded.entries.at(-1)?.slot ?? "";
  const id = idOf(slot);
  return isCostSlot(slot) && cardsIn(system.folded.tally).includes(id) && !game.messages.has(id);
}

/** Writes down the last figure of each card that has left the log, and of an encounter that the hacker has left. */
function keepingChanges(actor: Runner, { parts, at }: Seen): Change[] {
  const { tally } = actor.system.folded;
  // A reboot since has taken a card's part, and the access that the rounds went by.
  const last = new Map([...parts].filter(([part]) => partsIn(tally).includes(part)));
  if (at) last.set(roundsPart(at.encounter), roundsOverwatch(tally, at));
  for (const part of liveParts(actor).keys()) last.delete(part);
  return bookings(tally, last);
}

/** Foundry and core have redrawn one who `isWritten` already. */
function recheck(actor: Runner, isWritten: boolean): void {
  const { uuid } = actor;
  const parts = liveParts(actor);
  const now = { parts, score: balanceOf(actor.system.folded.tally, parts), at: momentOf(actor) };
  const before = seen.get(uuid) ?? now;
  seen.set(uuid, now);
  // A card can change a score without any write to its hacker.
  if (!isWritten && before.score !== now.score) {
    actor.render(false);
    onActorChanged(actor);
  }
  if (!game.ready || !writesFor(actor)) return;
  const hasLost = [...before.parts.keys()].some((part) => !parts.has(part));
  const settling = (one: Runner): Change[] => [
    ...(hasLost ? keepingChanges(one, before) : []),
    ...expelChanges(one, isDeleted),
  ];
  if (settling(actor).length) void attempt(() => recordInBooks(actor, settling, "Hacking.books"));
  if (converges(now.score) && !(isWritten && isPosting(actor)))
    void attempt(() => inQueue(`convergence ${uuid}`, async () => convergeIfDue(runnerOf({ actor: uuid }))));
}

/** Core's own listeners must first have indexed a new card, and prepared the actors for a new round. */
function recheckSoon(isConcerned: (hacker: Runner) => boolean, written?: Runner | null): void {
  queueMicrotask(() => {
    for (const hacker of hackers().filter(isConcerned)) recheck(hacker, hacker.uuid === written?.uuid);
    recheckJamming(hackers());
  });
}

const isNamedIn = (text: string, { system }: Runner): boolean =>
  cardsIn(system.folded.tally).some((id) => text.includes(id));

/** A receipt on anyone else bears on a hacker only if it names one of their cards, as a target's Undo does. */
function onWritten({ document, changes }: DocumentEvent): void {
  const actor = actorIn(document);
  if (actor) enrol(actor);
  const text = JSON.stringify(changes);
  recheckSoon((hacker) => hacker.uuid === actor?.uuid || isNamedIn(text, hacker), actor);
}

export function watchHackers(): void {
  const recheckAll = (): void => recheckSoon(() => true);
  listen("setup", () => {
    actorsWithReceipts().filter(isRunner).forEach(enrol);
    recheckJamming(hackers());
  });
  for (const name of ["ready", "userConnected", "deleteScene"]) listen(name, recheckAll);
  onDocuments(["Actor", "Token"], (event) => (event.verb === "delete" ? recheckAll() : onWritten(event)));
  onDocuments(["Combat", "Combatant"], recheckAll);
  onDocuments<ChatMessage>(["ChatMessage"], ({ verb, document: message }) => {
    // A hacker can do nothing until a convergence is applied, so one that is still due comes back.
    const mayComeBack = verb === "delete" && typeOf(message) === "convergence";
    recheckSoon((hacker) => mayComeBack || isNamedIn(rootIdOf(message), hacker));
  });
}
