// Foundry's Active Effects on a sheet: the list, and its buttons. Modules and the token HUD put them there.
import { runOnClick } from "../forms/errands.ts";
import { confirmed } from "../forms/form.ts";
import { showSheet } from "../foundry/applications.ts";
import { typeOf, update } from "../foundry/documents.ts";
import { plainText, t } from "../foundry/language.ts";
import { gameOfType, itemTypeOf } from "../games.ts";

type Bearer = Actor | Item;

/** Such an effect comes and goes with its Item. */
const isItemsIcon = (effect: ActiveEffect): boolean =>
  effect.parent instanceof Item && itemTypeOf(typeOf(effect.parent))?.isOwnIcon?.(effect) === true;

/** An item's own effects, or an actor's with those that its items bring. */
const effectsOf = (bearer: Bearer): ActiveEffect[] =>
  [...(bearer instanceof Actor ? bearer.allApplicableEffects() : bearer.effects)].filter(
    (effect) => !isItemsIcon(effect),
  );

/** The context of templates/core/sheets/effects.hbs. */
export const effectsView = (bearer: Bearer): object[] =>
  effectsOf(bearer).map(({ uuid, name, img, disabled, active, parent, description }) => ({
    uuid,
    name,
    img,
    on: !disabled,
    active,
    text: plainText(description),
    from: parent && parent.uuid !== bearer.uuid && t("Sheet.effectFrom", { name: parent.name }),
  }));

async function remove(effect: ActiveEffect, bearer: Bearer): Promise<void> {
  const { name } = effect;
  const words = [t("Sheet.deleteEffect", { name }), t("Button.delete"), gameOfType(typeOf(bearer))] as const;
  // Someone else may have removed it while the question was open.
  if ((await confirmed(name, ...words)) && (await fromUuid(effect.uuid))) await effect.delete();
}

const action = (work: (effect: ActiveEffect, bearer: Bearer) => unknown) =>
  function (this: { document: Bearer }, event: MouseEvent, button: HTMLElement): unknown {
    const { uuid } = button.closest<HTMLElement>("[data-uuid]")?.dataset ?? {};
    const effect = effectsOf(this.document).find((one) => one.uuid === uuid);
    return effect && runOnClick(event, button.id, () => work(effect, this.document));
  };

export const EFFECT_ACTIONS = {
  openEffect: action((effect) => showSheet(effect)),
  switchEffect: action((effect) => update(effect, { disabled: !effect.disabled })),
  deleteEffect: action(remove),
};
