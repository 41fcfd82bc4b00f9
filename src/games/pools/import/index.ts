// All that the rest of the system may know of the import. The readers and the merge are fetched when first used.
import { runOrRaise } from "../../../core/forms/errands.ts";
import { t } from "../../../core/foundry/language.ts";
import { onDemand } from "../../../core/on-demand.ts";
import { sidebarButton } from "../../../core/sheets/sidebar.ts";

export const importRunner = onDemand(async () => (await import("./importers.ts")).importRunner);
export const importStatBlock = onDemand(async () => (await import("./importers.ts")).importStatBlock);

export const importButton = (): HTMLElement =>
  sidebarButton(t("Button.import"), () => runOrRaise("importRunner", () => importRunner()));

export const statBlockButtons = (): HTMLElement[] =>
  game.user.can("ACTOR_CREATE")
    ? [sidebarButton(t("StatBlock.title"), () => runOrRaise("statBlock", () => importStatBlock()))]
    : [];
