// Statuses on a token, and in its HUD.
import type { Mark } from "../../../core/actors/marks.ts";
import { listen } from "../../../core/foundry/hooks.ts";
import { attempt } from "../../../core/foundry/refusal.ts";
import { idsOf, isIn } from "../../../core/rules/common.ts";
import { ruleOf, STATUSES } from "../rules/statuses.ts";
import { isRunner, type Runner } from "../runner/model.ts";
import { levelOf } from "./changes.ts";
import { setStatus } from "./commands.ts";
import { statusIcon, statusName } from "./words.ts";

export const marksOf = (actor: Runner): Mark[] =>
  actor.system.statuses.map((held) => ({
    id: held.id,
    name: statusName(held),
    img: statusIcon(held.id),
    isOverlay: held.id === actor.system.stats.state,
  }));

/** Foundry's own way to switch a status, which the HUD, the tracker's skull and macros take. */
export function toggleStatus(
  actor: Runner,
  id: string,
  active = !levelOf(actor, id),
): Promise<boolean> | undefined {
  if (!isIn(STATUSES, id)) return undefined;
  return active && levelOf(actor, id)
    ? Promise.resolve(false)
    : setStatus(actor, id, { level: Number(active) });
}

/** Foundry's own statuses that look like ours, and would do nothing for a runner. */
const LOOKALIKES = [
  "blind",
  "deaf",
  "silence",
  "fear",
  "frozen",
  "shock",
  "corrode",
  "poison",
  "restrain",
  "stun",
];

/** Foundry lights an icon only for a stored effect, and knows nothing of levels. */
function onRenderHud(hud: { object?: { actor: Actor | null } }, element: HTMLElement): void {
  const actor = hud.object?.actor;
  if (!isRunner(actor)) return;
  const iconOf = (id: string): HTMLElement | null =>
    element.querySelector(`.effect-control[data-status-id="${id}"]`);
  for (const id of LOOKALIKES) if (!actor.statuses.has(id)) iconOf(id)?.remove();
  for (const id of idsOf(STATUSES)) {
    const icon = iconOf(id);
    const held = actor.system.statuses.find((status) => status.id === id);
    if (!icon) continue;
    icon.classList.toggle("active", held !== undefined);
    if (held) icon.dataset.tooltipText = statusName(held);
    if (!ruleOf(id).levels) continue;
    icon.addEventListener("click", (event) => {
      if (event.shiftKey) return;
      event.stopPropagation();
      void attempt(() => setStatus(actor, id, { dialog: true }));
    });
  }
}

/** Foundry has some of these already, such as Prone. They stay its own entries, which every actor's HUD lists. */
export function registerStatuses(actorTypes: string[]): void {
  for (const id of idsOf(STATUSES)) {
    const look = { name: `LE.Status.${id}`, img: statusIcon(id) };
    const known = CONFIG.statusEffects.find((status) => status.id === id);
    if (known) Object.assign(known, look);
    else CONFIG.statusEffects.push({ id, ...look, hud: !ruleOf(id).isGiven && { actorTypes } });
  }
  listen("renderTokenHUD", onRenderHud);
}
