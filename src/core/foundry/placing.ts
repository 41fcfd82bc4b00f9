// Puts new tokens on the viewed scene. Foundry's types do not know v14's levels.
import type { Changes } from "./documents.ts";
import { isV14 } from "./system.ts";

interface View {
  stage?: { pivot: { x: number; y: number } };
  level?: { id: string; elevation: { base: number } };
}

/** Empty for a user who has switched the canvas off. */
const view = (): View => (canvas?.ready ? (canvas as unknown as View) : {});

/** The middle of what this user sees, in the scene's pixels. */
export const viewCentre = (): { x: number; y: number } | undefined => view().stage?.pivot;

/** Makes a token for each actor of the world, from its prototype and this `data`, in one write. An `_id` there is kept. */
export async function placeTokens(
  scene: Scene,
  wanted: readonly { actor: Actor; data: Changes & { _id?: string | null } }[],
): Promise<TokenDocument[]> {
  const level = isV14() ? view().level : undefined;
  const floor = level && { level: level.id, elevation: level.elevation.base };
  const tokens = await Promise.all(
    wanted.map(({ actor, data }) => actor.getTokenDocument({ ...floor, ...data }, { parent: scene })),
  );
  return (
    (await scene.createEmbeddedDocuments(
      "Token",
      tokens.map((token, index) => ({ ...token.toObject(), _id: wanted[index]?.data._id ?? null })),
      { keepId: wanted.some(({ data }) => "_id" in data) },
    )) ?? []
  );
}
