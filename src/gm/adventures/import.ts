// Brings a game's starter adventure out of its compendium: the GM's journal, the players' handout and the cast.
import { inWorldAt } from "../../core/actors/copies.ts";
import { requireGm } from "../../core/actors/rights.ts";
import { askUnlessSkipped, firstToAct, withDefaults, type Asking } from "../../core/forms/choose.ts";
import { field } from "../../core/forms/common-fields.ts";
import { showSheet } from "../../core/foundry/applications.ts";
import { create, createPages, savedId, storedDataOf } from "../../core/foundry/documents.ts";
import { t } from "../../core/foundry/language.ts";
import { withRacers } from "../../core/foundry/racers.ts";
import { Refusal } from "../../core/foundry/refusal.ts";
import { SYSTEM_ID } from "../../core/foundry/system.ts";
import { games } from "../../core/games.ts";
import { certain } from "../../core/rules/common.ts";
import { oneOf } from "../../core/rules/input.ts";
import { playedGames } from "../../core/settings.ts";
import { charactersOf, importSamples } from "./party.ts";

/** What the build writes on each journal. */
interface Marks {
  game?: string;
  language?: string;
  /** Its id in a world, which is the same in every language. */
  part?: string;
  isHandout?: boolean;
  /** The uuids of the compendiums' actors that its buttons name. */
  cast?: string[];
}

const marksOf = (journal: JournalEntry): Marks =>
  Object(foundry.utils.getProperty(journal, `flags.${SYSTEM_ID}`));

/** A game's journals, with the GM's first: in the user's language, or else in English. */
function journalsOf(all: readonly JournalEntry[], played: string): JournalEntry[] {
  const written = (language: string): JournalEntry[] =>
    all.filter((one) => marksOf(one).game === played && marksOf(one).language === language);
  return [game.i18n.lang, "en"].map(written).find((found) => found.length) ?? [];
}

/** A copy that the GM has renamed, imported by hand or got in another language counts too. It gets the pages that it lacks. */
async function bringJournal(ready: JournalEntry): Promise<JournalEntry> {
  const { part, isHandout, cast = [] } = marksOf(ready);
  const copy = (): JournalEntry | undefined => game.journal.find((one) => marksOf(one).part === part);
  const ownership = { default: isHandout ? CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER : 0 };
  await withRacers(
    () => Boolean(copy()),
    () => create("JournalEntry", { ...storedDataOf(ready), _id: part, folder: null, ownership }),
  );
  const journal = certain(copy(), "the journal that was just made");
  for (const page of ready.pages)
    await withRacers(
      () => journal.pages.has(savedId(page)),
      () => createPages(journal, [storedDataOf(page)]),
    );
  for (const uuid of cast) await inWorldAt(uuid);
  return journal;
}

export interface AdventureOptions extends Asking {
  game?: string;
  /** The sample party comes too. By default it does in a world that has no characters of that game. */
  party?: boolean;
}

/** Adds whatever is missing, and opens the GM's journal. Resolves to that, or to null if the dialog is closed. */
export async function importAdventure(options: AdventureOptions = {}): Promise<JournalEntry | null> {
  requireGm();
  const all = ((await game.packs.get(`${SYSTEM_ID}.adventures`)?.getDocuments()) ?? [])
    .filter((found) => found instanceof JournalEntry)
    .sort((a, b) => a.sort - b.sort);
  const wanted = options.game == null ? playedGames() : [oneOf("game", options.game, games.ids)];
  const offered = wanted.flatMap((value) =>
    journalsOf(all, value)
      .slice(0, 1)
      .map(({ name }) => ({ value, label: name, hint: t(`Game.${value}`) })),
  );
  if (!offered.length) throw new Refusal("noAdventure");

  const lacksParty = (played: string): boolean => !charactersOf(played).length;
  const first = firstToAct(offered).value;
  const chosen = await askUnlessSkipped<{ game: string; party: boolean }>(
    {
      title: t("Adventure.title"),
      intro: () => t("Adventure.intro"),
      confirm: () => t("Adventure.import"),
      fields: () => [field("radios", "game", { options: offered }), field("checkbox", "party")],
      adjust(values, changed, isByHand) {
        if (changed === "game" && !isByHand("party")) values.party = lacksParty(values.game);
      },
    },
    { ...withDefaults({ party: lacksParty(first) }, options), game: first },
    options,
  );
  if (!chosen) return null;
  if (chosen.party) await importSamples(chosen.game);
  const journals: JournalEntry[] = [];
  for (const ready of journalsOf(all, chosen.game)) journals.push(await bringJournal(ready));
  await showSheet(journals[0]);
  return journals[0] ?? null;
}
