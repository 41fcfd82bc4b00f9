// A summoned spirit's token and its place in the encounter. Both have the actor's id, so two screens make one of each.
import { allTokens } from "../../../../core/actors/tokens.ts";
import { combatantOf } from "../../../../core/encounters/confrontation.ts";
import { storedScore } from "../../../../core/encounters/scores.ts";
import { savedId } from "../../../../core/foundry/documents.ts";
import { placeTokens } from "../../../../core/foundry/placing.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { squareBeside } from "../../rules/formation.ts";
import type { Runner } from "../../runner/model.ts";
import type { Departed } from "./bonds.ts";
import type { Spirit } from "./model.ts";

/** Makes a write unless it is done. Another tab that got there first makes Foundry reject ours, which is as good. */
export async function withRacers(isDone: () => boolean, write: () => Promise<unknown>): Promise<void> {
  if (isDone()) return;
  await write().catch((error: unknown) => {
    if (!isDone()) throw error;
  });
  if (!isDone()) throw new Refusal("notSaved");
}

const tokensAt = (id: string): TokenDocument[] => allTokens().filter(({ actorId }) => actorId === id);
const combatantsAt = (id: string): Combatant[] =>
  game.combats.contents.flatMap(({ combatants }) => combatants.filter(({ actorId }) => actorId === id));

export function whereIs(id: string): Pick<Departed, "token" | "score"> {
  const [[token], [combatant]] = [tokensAt(id), combatantsAt(id)];
  return {
    ...(token?.parent && { token: { scene: savedId(token.parent), data: token.toObject() } }),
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
function tokenOfSummoner(summoner: Runner): TokenDocument | undefined {
  const linked = tokensAt(savedId(summoner)).filter(({ actorLink }) => actorLink);
  const on = (scene?: Scene | null): TokenDocument | undefined =>
    linked.find(({ parent }) => parent === scene);
  return summoner.token ?? combatantOf(summoner)?.token ?? on(game.scenes.active) ?? on(game.scenes.current);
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

async function placeToken(spirit: Spirit, summoner: Runner, kept?: Departed["token"]): Promise<void> {
  const beside = tokenOfSummoner(summoner);
  const scene = beside?.parent ?? game.scenes.get(kept?.scene ?? "");
  if (!scene) return;
  const place = kept?.scene === scene.id ? kept.data : beside && placeBeside(beside, scene);
  await withRacers(
    () => tokensAt(savedId(spirit)).length > 0,
    () => placeTokens(scene, [{ actor: spirit, data: { ...place, _id: spirit.id } }]),
  );
}

/** It stands beside its summoner and joins their encounter, or else goes back to where it was. */
export async function enterScene(spirit: Spirit, summoner: Runner, before?: Departed): Promise<void> {
  const id = savedId(spirit);
  await placeToken(spirit, summoner, before?.token);
  const theirs = combatantOf(summoner);
  const combat = theirs?.parent ?? game.combats.get(before?.score?.combat ?? "");
  if (!combat) return;
  const [token] = tokensAt(id);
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
