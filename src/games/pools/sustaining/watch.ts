// Follows the casters' ledgers, and prepares a subject again when what is sustained on them has changed.
import { isWriterFor } from "../../../core/actors/rights.ts";
import { allTokens } from "../../../core/actors/tokens.ts";
import { BEARS_ON_ACTORS, onDocuments } from "../../../core/foundry/document-hooks.ts";
import { actorAt, deltaOf } from "../../../core/foundry/documents.ts";
import { listen } from "../../../core/foundry/hooks.ts";
import { attempt } from "../../../core/foundry/refusal.ts";
import { loadPartials } from "../../../core/foundry/system.ts";
import { counterKinds } from "../../../core/ledger/rules/counter-kinds.ts";
import { modifierSources } from "../../../core/modifiers/sources.ts";
import { refreshDependants } from "../../../core/refresh.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { isRunner, runnerOf } from "../runner/model.ts";
import { levelOf } from "../statuses/changes.ts";
import { SUSTAINED } from "../rules/sustaining.ts";
import { dropIfFallen } from "./commands.ts";
import { casters, heldBy } from "./held.ts";
import { SUSTAINING_COUNTERS, SUSTAINING_SOURCE } from "./words.ts";

/** The actor of a document who may have begun to sustain something. A token's is built only if it ever has. */
function casterIn(document: unknown): Actor | null {
  if (document instanceof Actor) return document;
  if (!(document instanceof TokenDocument) || document.actorLink) return null;
  return JSON.stringify(deltaOf(document)).includes(`${SUSTAINED}:`) ? document.actor : null;
}

/** Looks again at these documents, and at every known caster. `userId` is whoever made the change. */
function recheck(documents: readonly unknown[], userId?: string): void {
  const named = documents.map(casterIn).filter(isRunner);
  const subjects = new Set<string>();
  for (const uuid of new Set([...casters.keys(), ...named.map((actor) => actor.uuid)])) {
    const caster = runnerOf({ actor: uuid });
    const held = caster ? heldBy(caster) : [];
    const before = casters.get(uuid) ?? [];
    const now = held.filter(({ isShield }) => !isShield || (caster && levelOf(caster, "shielding")));
    // One whose shield has run out stays known, since play may go back a round.
    if (held.length) casters.set(uuid, now);
    else casters.delete(uuid);
    if (JSON.stringify(now) === JSON.stringify(before)) continue;
    for (const spell of [...before, ...now]) for (const { actor } of spell.subjects) subjects.add(actor);
  }
  if (subjects.size) refreshDependants(withoutBlanks([...subjects].map(actorAt)), userId);
  if (userId) dropOfTheFallen(userId);
}

/**
 * A card's damage drops its victim's spells by itself. This is for a monitor or a status that was set by hand, and for
 * the end of someone else's spell that had kept them on their feet.
 */
function dropOfTheFallen(userId: string): void {
  for (const actor of casters.keys()) {
    const caster = runnerOf({ actor });
    if (caster && caster.system.stats.state !== "fine" && isWriterFor(caster, userId))
      void attempt(() => dropIfFallen(caster));
  }
}

export function registerSustaining(): void {
  counterKinds.registerAll(SUSTAINING_COUNTERS);
  modifierSources.register("spells", SUSTAINING_SOURCE);
  loadPartials({ sustained: "games/pools/statuses/sustained" });
  listen("setup", () => recheck([...game.actors.contents, ...allTokens()]));
  listen("ready", () => dropOfTheFallen(game.user.id));
  onDocuments(BEARS_ON_ACTORS, ({ document, userId }) => recheck([document], userId));
}
