// The tokens of every scene. Foundry builds an unlinked token's actor only when asked, so these ask sparingly.
import { deltaOf } from "../compat/documents.ts";
import { isOurs, type OurActor } from "./actors.ts";

export const allTokens = (): TokenDocument[] =>
  game.scenes.contents.flatMap((scene) => scene.tokens.contents);

/** The actors that these tokens have of their own. */
export const ownActorsOf = (tokens: readonly TokenDocument[]): OurActor[] =>
  tokens.flatMap((token) => (!token.actorLink && isOurs(token.actor) ? [token.actor] : []));

/** Whether anything was ever written in this token's own ledger. */
export const hasReceipts = (token: TokenDocument): boolean =>
  Object.keys(foundry.utils.getProperty(deltaOf(token), "ledger.receipts") ?? {}).length > 0;
