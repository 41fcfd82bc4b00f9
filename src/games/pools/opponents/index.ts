// The way to the ready opponents. Only a GM uses their dialog, which is fetched then.
import { runOrRaise } from "../../../core/forms/errands.ts";
import { t } from "../../../core/foundry/language.ts";
import { onDemand } from "../../../core/on-demand.ts";
import { sidebarButton } from "../../../core/sheets/sidebar.ts";

export const addOpposition = onDemand(async () => (await import("./commands.ts")).addOpposition);

export const oppositionButtons = (): HTMLElement[] =>
  game.user.isGM
    ? [sidebarButton(t("Opponents.add"), () => runOrRaise("opposition", () => addOpposition()))]
    : [];
