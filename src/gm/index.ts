// The GM's tools: the desk, requests, the end of a game session and the welcome. They know a game only by asking it.
import { requireActor, type ActorLike } from "../core/actors/rights.ts";
import { addCalls } from "../core/calls.ts";
import { beforeDeletingMessages } from "../core/cards/document.ts";
import { redrawAll } from "../core/cards/draw.ts";
import { registerCard } from "../core/cards/kinds.ts";
import { startConfrontation } from "../core/encounters/start.ts";
import { showSheet } from "../core/foundry/applications.ts";
import { listen } from "../core/foundry/hooks.ts";
import { t } from "../core/foundry/language.ts";
import { attempt } from "../core/foundry/refusal.ts";
import { loadPartials } from "../core/foundry/system.ts";
import { games } from "../core/games.ts";
import { onDemand } from "../core/on-demand.ts";
import { playedGames } from "../core/settings.ts";
import { placeInDirectory, sidebarButton } from "../core/sheets/sidebar.ts";
import { worldOpened } from "../core/storage/open-world.ts";
import { appointChronicler } from "../core/story/chronicler.ts";
import { handOutCharacters, importAdventure, importSampleParty } from "./adventures/index.ts";
import { beforeMessagesGo, keptEntries } from "./chronicle/entries.ts";
import { openChronicle } from "./chronicle/journal.ts";
import { OWN_PAGES } from "./chronicle/own-pages.ts";
import { REQUEST_CARD } from "./requests/card.ts";
import { answerRequest, closeRequest, requestRoll } from "./requests/commands.ts";
import { registerRollButtons } from "./roll-buttons.ts";
import { SESSION_CARD } from "./session/card.ts";
import { endSession } from "./session/commands.ts";
import { reopenSession } from "./session/ending.ts";
import { welcome } from "./welcome.ts";

const openDesk = onDemand(async () => (await import("./desk/window.ts")).openDesk);

function onRenderActors(_app: unknown, element: HTMLElement): void {
  placeInDirectory(element, [
    ...(game.user.isGM ? [sidebarButton(t("Desk.title"), openDesk)] : []),
    ...playedGames().flatMap((id) => games.get(id).directoryControls?.() ?? []),
  ]);
}

const openSheet = (who: ActorLike): Promise<void> => showSheet(requireActor(who));

listen("init", () => {
  registerCard("request", REQUEST_CARD);
  registerCard("session", SESSION_CARD);
  keptEntries.register();
  appointChronicler(OWN_PAGES);
  loadPartials({ opposition: "gm/opposition", presses: "gm/presses" });
  beforeDeletingMessages.push(beforeMessagesGo);
  addCalls({
    requestRoll,
    answerRequest,
    closeRequest,
    startConfrontation,
    endSession,
    reopenSession: () => reopenSession(),
    importSampleParty,
    importAdventure,
    handOutCharacters,
    openSheet,
    openDesk,
    openChronicle: () => openChronicle(),
  });
});

// By now a module has registered its game too.
listen("i18nInit", registerRollButtons);

// Core reports a world that could not be opened, and nobody is greeted in it.
listen("ready", () => attempt(() => worldOpened().then(welcome, () => null)));
listen("renderActorDirectory", onRenderActors);
// A summary offers its page of the chronicle only while that is there.
for (const name of ["JournalEntry", "JournalEntryPage"]) listen(`delete${name}`, redrawAll);
