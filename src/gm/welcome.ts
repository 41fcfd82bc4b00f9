// Greets the GM of a new world, and offers the sample party and the starter adventures.
import { field } from "../core/forms/common-fields.ts";
import { ask } from "../core/forms/form.ts";
import { showSheet } from "../core/foundry/applications.ts";
import { t } from "../core/foundry/language.ts";
import { openReference } from "../core/reference.ts";
import { GAME_CHOICES, playedGames, settings } from "../core/settings.ts";
import { importAdventure, importSampleParty } from "./adventures/index.ts";

/** Greets the GM of a new world, once. */
export async function welcome(): Promise<void> {
  if (!game.user.isActiveGM || settings.greeted.get() || game.actors.size) return;
  const options = Object.keys(GAME_CHOICES).map((value) => ({
    value,
    label: t(`Game.${value}`),
    hint: t(`Welcome.${value}`),
  }));
  const question = {
    title: t("Welcome.title"),
    skip: t("Welcome.skip"),
    intro: () => t("Welcome.intro"),
    confirm: () => t("Welcome.start"),
    fields: () => [
      field("radios", "game", { options }),
      field("checkbox", "party"),
      field("checkbox", "adventure", { label: t("Adventure.import"), hint: t("Adventure.greeting") }),
      field("checkbox", "reference"),
    ],
  };
  const chosen = await ask(question, {
    game: settings.game.get(),
    party: true,
    adventure: true,
    reference: false,
  });
  await settings.greeted.set(true);
  if (!chosen) return;
  await settings.game.set(chosen.game);
  if (chosen.reference) await openReference();
  const [first] = chosen.party ? await importSampleParty() : [];
  if (!chosen.adventure) return showSheet(first);
  // A world of both games is asked which.
  await importAdventure({ party: false, dialog: playedGames().length > 1 });
}
