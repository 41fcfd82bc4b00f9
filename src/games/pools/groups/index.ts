// Registers what grunt groups add to the ledger, and keeps what each member shows of the others up to date.
import { ownActorsOf } from "../../../core/actors/tokens.ts";
import { redrawCardsAbout } from "../../../core/cards/draw.ts";
import { listen } from "../../../core/foundry/hooks.ts";
import { attempt } from "../../../core/foundry/refusal.ts";
import { changeKinds } from "../../../core/ledger/rules/changes.ts";
import { counterKinds } from "../../../core/ledger/rules/counter-kinds.ts";
import type { Tally } from "../../../core/ledger/rules/tally.ts";
import { GROUP_CHANGES, GROUP_COUNTERS } from "../rules/groups.ts";
import { groupKeyOf, gruntsAround, isGrunt } from "./members.ts";
import { MORALE_COUNTER } from "./morale.ts";
import { bequeath } from "./shares.ts";

/** All the grouped grunts around, because the group that this one has just left is no longer known. */
function refreshAround(actor: Actor | null | undefined): void {
  if (!isGrunt(actor) || actor.pack) return;
  for (const other of gruntsAround(actor).filter((grunt) => grunt !== actor && groupKeyOf(grunt))) {
    other.render(false);
    redrawCardsAbout(other.uuid);
  }
}

function onDeleted(actor: Actor | undefined, userId: string, tally?: Tally): void {
  refreshAround(actor);
  // Later, so that all who are deleted in one request have gone.
  if (actor && userId === game.user.id) queueMicrotask(() => void attempt(() => bequeath(actor, tally)));
}

/** Linking a token is the end of its own actor, who can no longer be read once that has happened. */
const beingLinked = new WeakMap<TokenDocument, [Actor, Tally]>();

export function registerGroups(): void {
  counterKinds.registerAll({ ...GROUP_COUNTERS, morale: MORALE_COUNTER });
  changeKinds.registerAll(GROUP_CHANGES);
  listen("updateActor", refreshAround);
  listen("createToken", (token: TokenDocument) => refreshAround(token.actor));
  listen("preUpdateToken", (token: TokenDocument, changes: { actorLink?: boolean }) => {
    const [actor] = changes.actorLink ? ownActorsOf([token]) : [];
    if (isGrunt(actor)) beingLinked.set(token, [actor, actor.system.folded.tally]);
  });
  listen("updateToken", (token: TokenDocument, changes: object, _options: object, userId: string) => {
    const [actor, tally] = (token.actorLink && beingLinked.get(token)) || [];
    if (actor && beingLinked.delete(token)) onDeleted(actor, userId, tally);
    if ("delta" in changes) refreshAround(token.actor);
  });
  listen("deleteActor", (actor: Actor, _options: object, userId: string) => onDeleted(actor, userId));
  listen("deleteToken", (token: TokenDocument, _options: object, userId: string) =>
    onDeleted(ownActorsOf([token])[0], userId),
  );
}
