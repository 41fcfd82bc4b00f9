// Keeps a Condition's icon on its bearer's token, and in the token HUD.
import { onDocuments } from "../../../core/foundry/document-hooks.ts";
import {
  alwaysShown,
  updateEmbeddedUnchecked,
  type Changes,
  type StoredData,
} from "../../../core/foundry/documents.ts";
import { listen } from "../../../core/foundry/hooks.ts";
import { attempt } from "../../../core/foundry/refusal.ts";
import { iconPath } from "../../../core/foundry/system.ts";
import { isItem } from "../../../core/items/model.ts";
import { idsOf } from "../../../core/rules/common.ts";
import { isCharacter } from "../character/model.ts";
import { CONDITIONS } from "../rules/conditions.ts";

/** The effect that shows a Condition on its token. A GM's own Condition gets a status of its own. */
const conditionEffect = (name: string, img: string | null, status: unknown): Changes => ({
  name,
  img,
  transfer: true,
  statuses: [status || "legend-condition"],
  ...alwaysShown(),
});

/** A new Condition gets its icon, unless its data brings one. */
export function withIcon({ name, img, system, effects }: StoredData): Changes {
  if (effects?.length) return {};
  return { effects: [{ _id: foundry.utils.randomID(), ...conditionEffect(name, img, system.status) }] };
}

/** After this user has made or edited a Condition: its token icon follows it. */
function keepIconInStep(item: Item): void {
  if (!isItem(item, "condition")) return;
  const { name, img } = item;
  const stale = item.effects.filter(
    (effect) => effect.statuses.size > 0 && (effect.name !== name || effect.img !== img),
  );
  const changes = stale.map(({ id }) => ({ _id: id, name, img }));
  if (changes.length) void attempt(() => updateEmbeddedUnchecked(item, "ActiveEffect", changes));
}

/** Foundry lights an icon only for an effect on the actor itself, and ours are inside Condition items. */
function onRenderHud(hud: { object?: { actor: Actor | null } }, element: HTMLElement): void {
  const actor = hud.object?.actor;
  for (const status of isCharacter(actor) ? idsOf(CONDITIONS) : []) {
    element
      .querySelector(`.effect-control[data-status-id="${status}"]`)
      ?.classList.toggle("active", actor?.statuses.has(status));
  }
}

export function registerConditionIcons(): void {
  for (const id of idsOf(CONDITIONS)) {
    const status = {
      id,
      name: `LE.Condition.${id}`,
      img: iconPath(id),
      hud: { actorTypes: ["character", "npc"] },
    };
    CONFIG.statusEffects.push(status);
  }
  listen("renderTokenHUD", onRenderHud);
  onDocuments<Item>(["Item"], ({ verb, document: item, userId }) => {
    if (verb !== "delete" && userId === game.user.id) keepIconInStep(item);
  });
}
