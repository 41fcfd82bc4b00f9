// A servant's token and its place in the encounter. Both have the actor's id, so two screens make one of each.
import { allTokens } from "../../../core/actors/tokens.ts";
import { combatantOf } from "../../../core/encounters/confrontation.ts";
import { storedScore } from "../../../core/encounters/scores.ts";
import { savedId } from "../../../core/foundry/documents.ts";
import { placeTokens } from "../../../core/foundry/placing.ts";
import { withRacers } from "../../../core/foundry/racers.ts";
import { squareBeside } from "../rules/formation.ts";
import type { Runner } from "../runner/model.ts";
import type { Departed, Serving, ServantSort } from "./servants.ts";

const tokensAt = (id: string): TokenDocument[] => allTokens().filter(({ actorId }) => actorId === id);
const combatantsAt = (id: string): Combatant[] =>
  game.combats.contents.flatMap(({ combatants }) => combatants.filter(({ actorId }) => actorId === id));

export function whereIs(id: string): Pick<Departed, "tokens" | "score"> {
  const [combatant] = combatantsAt(id);
  return {
    tokens: tokensAt(id).map((token) => ({ scene: token.parent?.id ?? "", data: token.toObject() })),
    ...(combatant?.parent && {
      score: { combat: savedId(combatant.parent), initiative: storedScore(combatant) },
    }),
  };
}

export async function leaveScene(id: string): Promise<void> {
  const all = (): (Combatant | TokenDocument)[] => [...combatantsAt(id), ...tokensAt(id)];
  for (const one of all())
    await withRacers(
      () => !all().includes(one),
      () => one.delete(),
    );
}

/** The one that fights, or else one that the players see, or the GM does. */
function tokenOfMaster(master: Runner): TokenDocument | undefined {
  const linked = tokensAt(savedId(master)).filter(({ actorLink }) => actorLink);
  const on = (scene?: Scene | null): TokenDocument | undefined =>
    linked.find(({ parent }) => parent === scene);
  return master.token ?? combatantOf(master)?.token ?? on(game.scenes.active) ?? on(game.scenes.current);
}

function placeBeside({ _source: stored }: TokenDocument, scene: Scene): object {
  const { size } = scene.grid;
  const inSquares = ({ x, y, width, height }: typeof stored) => ({
    column: x / size,
    row: y / size,
    width,
    height,
  });
  const taken = scene.tokens.map(({ _source }) => inSquares(_source));
  const { column, row } = squareBeside(inSquares(stored), taken);
  const { hidden, elevation } = stored;
  return {
    x: column * size,
    y: row * size,
    hidden,
    elevation,
    ...("level" in stored && { level: stored.level }),
  };
}

/** A GM may have given it tokens on several scenes, or unlinked ones with data of their own. */
async function restoreTokens(servant: Runner, kept: Departed["tokens"]): Promise<void> {
  for (const { scene: id, data } of kept) {
    const scene = game.scenes.get(id);
    if (scene)
      await withRacers(
        () => scene.tokens.has(data._id ?? ""),
        () => placeTokens(scene, [{ actor: servant, data }]),
      );
  }
}

/** Resolves to its token on its master's scene, or else to any. */
async function placeToken(servant: Runner, master: Runner): Promise<TokenDocument | undefined> {
  const beside = tokenOfMaster(master);
  const scene = beside?.parent;
  const own = (): TokenDocument | undefined =>
    tokensAt(savedId(servant)).find(({ actorLink, parent }) => actorLink && (!scene || parent === scene));
  if (scene)
    await withRacers(
      () => own() !== undefined || scene.tokens.has(savedId(servant)),
      () =>
        placeTokens(scene, [{ actor: servant, data: { ...placeBeside(beside, scene), _id: servant.id } }]),
    );
  return own();
}

/** It goes back to wherever it was, stands on its master's scene, and joins their encounter or else its last. */
export async function enterScene<A extends Serving>(
  sort: ServantSort<A>,
  servant: A,
  master: Runner,
  before?: Departed,
): Promise<void> {
  const id = savedId(servant);
  await restoreTokens(servant, before?.tokens ?? []);
  const token = sort.hasToken ? await placeToken(servant, master) : undefined;
  const theirs = combatantOf(master);
  const combat =
    theirs?.parent ?? sort.encounterOf?.(master) ?? game.combats.get(before?.score?.combat ?? "");
  if (!combat) return;
  const initiative = before?.score?.combat === combat.id ? before.score.initiative : null;
  const data = {
    _id: id,
    actorId: id,
    ...(token && { tokenId: token.id, sceneId: token.parent?.id }),
    hidden: theirs?.hidden ?? false,
    initiative,
  };
  await withRacers(
    () => combatantsAt(id).length > 0,
    async () => {
      await combat.createEmbeddedDocuments("Combatant", [data], { keepId: true });
      // Only the screen that made it gets here, so it rolls once.
      if (combat.started && initiative === null) await combat.rollInitiative([id]);
    },
  );
}
