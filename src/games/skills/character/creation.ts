// The ways to make a character or an NPC. Their dialogs are fetched when first used.
import { runOrRaise } from "../../../core/forms/errands.ts";
import { showSheet } from "../../../core/foundry/applications.ts";
import { listed, t } from "../../../core/foundry/language.ts";
import { inform } from "../../../core/foundry/refusal.ts";
import { onDemand } from "../../../core/on-demand.ts";
import { sidebarButton } from "../../../core/sheets/sidebar.ts";

export const guideCharacter = onDemand(async () => (await import("./guide.ts")).guideCharacter);
export const createNpc = onDemand(async () => (await import("./npc.ts")).createNpc);

/** What the directory's and the desk's buttons do. One NPC's sheet opens; several are only named. */
export const askForNpcs = (): Promise<void> =>
  runOrRaise("createNpc", async () => {
    const made = (await createNpc()) ?? [];
    if (made.length > 1) inform(t("Npc.made", { names: listed(made.map(({ name }) => name)) }));
    else await showSheet(made[0]);
  });

export const npcControls = (): HTMLElement[] =>
  game.user.can("ACTOR_CREATE") ? [sidebarButton(t("Npc.button"), askForNpcs)] : [];
