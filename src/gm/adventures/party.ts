// The sample party, and who plays whom.
import { bringIn, worldCopy } from "../../core/actors/copies.ts";
import { nameOf } from "../../core/actors/model.ts";
import { requireGm } from "../../core/actors/rights.ts";
import { select } from "../../core/forms/common-fields.ts";
import { ask } from "../../core/forms/form.ts";
import { savedId, typeOf, update, updateUnchecked } from "../../core/foundry/documents.ts";
import { t } from "../../core/foundry/language.ts";
import { Refusal } from "../../core/foundry/refusal.ts";
import { gameOfType, games, isPlayerType } from "../../core/games.ts";
import { packContents } from "../../core/items/library.ts";
import { oneOf } from "../../core/rules/input.ts";
import { playedGames } from "../../core/settings.ts";

const players = (): User[] => game.users.contents.filter((user) => !user.isGM);

/** All of a game's player characters, whether or not a player has them yet. */
export const charactersOf = (played: string): Actor[] =>
  game.actors.filter((actor) => isPlayerType(typeOf(actor)) && gameOfType(typeOf(actor)) === played);

/** Brings in those of a game's ready characters and opponents that are missing, and hands one to each player. */
export async function importSamples(played: string): Promise<Actor[]> {
  const waiting = players();
  const made: Actor[] = [];
  for (const sample of await packContents(games.get(played).samplePack)) {
    const player = isPlayerType(typeOf(sample)) ? waiting.shift() : undefined;
    if (!(sample instanceof Actor) || worldCopy(sample)) continue;
    const actor = await bringIn(sample, player);
    if (player && !player.character) await update(player, { character: actor.id });
    made.push(actor);
  }
  return made;
}

/** The same for all of this world's games. */
export async function importSampleParty(): Promise<Actor[]> {
  requireGm();
  const made: Actor[] = [];
  for (const played of playedGames()) made.push(...(await importSamples(played)));
  return made;
}

const playerOf = (actor: Actor): string =>
  players().find((user) => actor.testUserPermission(user, "OWNER"))?.id ?? "";

/** Asks who plays each of a game's characters. Only the rows that the GM changes are written. False if it is closed. */
export async function handOutCharacters(named: string): Promise<boolean> {
  requireGm();
  const played = oneOf("game", named, games.ids);
  const characters = charactersOf(played);
  if (!characters.length) throw new Refusal("noCharacters");
  const before = Object.fromEntries(characters.map((actor) => [savedId(actor), playerOf(actor)]));
  const options = () => [
    { value: "", label: t("Adventure.nobody") },
    ...players().map((user) => ({ value: savedId(user), label: user.name })),
  ];
  const chosen = await ask(
    {
      title: t("Adventure.handOut"),
      game: played,
      intro: () => t(players().length ? "Adventure.handOutIntro" : "Adventure.noPlayers"),
      confirm: () => t("Modifier.save"),
      fields: () =>
        charactersOf(played).map((actor) =>
          select(savedId(actor), options(), {
            label: nameOf(actor),
            hint: Reflect.get(actor.system, "concept"),
            half: true,
          }),
        ),
    },
    { ...before },
  );
  if (!chosen) return false;

  const { NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  for (const actor of charactersOf(played)) {
    const [was = "", now = ""] = [before[savedId(actor)], chosen[savedId(actor)]];
    const ownership = { ...(was && { [was]: NONE }), ...(now && { [now]: OWNER }) };
    if (was !== now) await updateUnchecked(actor, { ownership });
  }
  // Buttons that name nobody roll for a user's own character, so that must be one whom they still play.
  for (const user of players().filter((one) => !one.character?.testUserPermission(one, "OWNER"))) {
    const character = Object.keys(chosen).find((id) => chosen[id] === user.id) ?? null;
    if (character || (user.character && savedId(user.character) in chosen)) await update(user, { character });
  }
  return true;
}
