// Keeps the unlinked tokens of a scene apart by name. A number is stored in the token's own name, so it shows on the map
// and in the tracker too, and stays when another token is deleted.
import { updateEmbeddedUnchecked, type Changes } from "../foundry/documents.ts";
import { listen } from "../foundry/hooks.ts";
import { inQueue } from "../foundry/queue.ts";
import { attempt } from "../foundry/refusal.ts";
import { distinctNames, type Named } from "../rules/numbering.ts";

interface TokenData {
  name?: string;
  actorId?: string | null;
  actorLink?: boolean;
}

const baseOf = ({ actorId, actorLink }: TokenData): Actor | undefined =>
  actorLink ? undefined : game.actors.get(actorId ?? "");

function named(token: TokenData): Named {
  const base = baseOf(token);
  const name = token.name || (base?.name ?? "");
  return { name, isPlain: name === base?.name || name === base?.prototypeToken.name };
}

/** The new name of each of these that needs one, beside the scene's other tokens. */
function renamed<T extends TokenData>(tokens: readonly T[], scene: Scene, isNew = false): Map<T, string> {
  const unlinked = new Set<TokenData>(tokens.filter(baseOf));
  const others = [...scene.tokens.contents, ...tokens].filter((token) => !unlinked.has(token));
  const wanted = tokens.filter(baseOf);
  const names = distinctNames(
    wanted.map(named),
    others.map(({ name }) => name ?? ""),
    isNew,
  );
  return new Map(
    wanted.flatMap((token, index) => (names[index] === token.name ? [] : [[token, names[index] ?? ""]])),
  );
}

/** The data of tokens that are about to be placed. One that `isBack`, by Undo, keeps its name if that is still free. */
export function withDistinctNames(tokens: readonly object[], scene: Scene, isBack: boolean): object[] {
  // A macro may give the same object several times.
  const copies = tokens.map((token) => ({ ...token }));
  const names = renamed(copies, scene, !isBack);
  return copies.map((token) => (names.has(token) ? { ...token, name: names.get(token) } : token));
}

/** A token's name. Namesakes that no GM has been here to number go by the names that they will then get. */
export function tokenName(token: TokenDocument): string {
  const { parent: scene, name } = token;
  const hasNamesake = scene?.tokens.some((other) => other.id !== token.id && other.name === name);
  return (scene && hasNamesake && renamed(scene.tokens.contents, scene).get(token)) || name;
}

/** Numbers those of these tokens that have a namesake. */
export const numberNamesakes = (scene: Scene, tokens = scene.tokens.contents): Promise<void> =>
  inQueue(`names of ${scene.id}`, async () => {
    const present = tokens.filter(({ id }) => scene.tokens.has(id ?? ""));
    const changes = [...renamed(present, scene)].map(([{ id }, name]) => ({ _id: id, name }));
    if (changes.length) await updateEmbeddedUnchecked(scene, "Token", changes);
  });

/** A combatant takes its token's name as it is prepared, which renaming the token does not bring about. */
function renameInTracker(token: TokenDocument): void {
  const combatants = game.combats.contents
    .flatMap((combat) => combat.combatants.contents)
    .filter((combatant) => combatant.token === token);
  for (const combatant of combatants) combatant.reset();
  if (combatants.length) void ui.combat?.render();
}

/** Of two namesakes, the later gives way. Its writer sees to that, because they alone know that it was the later. */
export function watchTokenNames(): void {
  const check = (scene: Scene | null, userId: string, tokens?: TokenDocument[]): void => {
    if (scene && !scene.pack && userId === game.user.id) void attempt(() => numberNamesakes(scene, tokens));
  };
  listen("createScene", (scene: Scene, _options: object, userId: string) => check(scene, userId));
  // A linked token goes by its actor's name, so its namesake must give way.
  listen("createToken", (token: TokenDocument, _options: object, userId: string) =>
    check(token.parent, userId, token.actorLink && game.user.isGM ? undefined : [token]),
  );
  listen("updateToken", (token: TokenDocument, changes: Changes, _options: object, userId: string) => {
    if ("name" in changes) renameInTracker(token);
    if ("name" in changes || "actorLink" in changes) check(token.parent, userId, [token]);
  });
}
