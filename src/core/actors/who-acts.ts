// Decides who makes a roll that names nobody, such as a journal's button or an Item in a compendium.
import { firstToAct, type Asking } from "../forms/choose.ts";
import { actorOptions, select } from "../forms/common-fields.ts";
import { ask } from "../forms/form.ts";
import { typeOf } from "../foundry/documents.ts";
import { t } from "../foundry/language.ts";
import { Refusal } from "../foundry/refusal.ts";
import { gameIdOf, isPlayerType } from "../games.ts";
import type { OurActor } from "./model.ts";
import { requireOwned } from "./rights.ts";

interface Acting extends Asking {
  isClick?: boolean;
}

/** The options of a button that names nobody. A Shift-click is easily made, so it gets less trust than a macro. */
export const byClick = (dialog: boolean): Acting => ({ dialog, isClick: true });

/** A GM owns everyone, so only a selected token, their own character or a lone actor who is no player's is surely meant. */
const isMeant = (actor: OurActor, candidates: readonly OurActor[]): boolean =>
  !game.user.isGM ||
  actor === game.user.character ||
  (canvas?.tokens?.controlled ?? []).some((token) => token.actor === actor) ||
  (candidates.length === 1 && !actor.hasPlayerOwner);

/** The first of these, the likeliest. If that would be a guess, the user is asked. Null if they close the dialog. */
export async function whoActs(
  candidates: readonly OurActor[],
  { dialog = true, isClick }: Acting,
): Promise<OurActor | null> {
  const likeliest = firstToAct(candidates);
  if (isMeant(likeliest, candidates)) return likeliest;
  if (!dialog) {
    // A macro gets the likeliest, as it always has. A click may guess at the GM's own cast, but at no player's character.
    if (isClick && (likeliest.hasPlayerOwner || isPlayerType(typeOf(likeliest))))
      throw new Refusal("whoActs");
    return likeliest;
  }
  const chosen = await ask(
    {
      title: t("Field.actor"),
      game: gameIdOf(likeliest),
      intro: () => t("Dialog.whoActs"),
      confirm: () => t("Dialog.next"),
      fields: () => [select("actor", actorOptions(candidates, "–"))],
      check({ actor }) {
        if (!actor) throw new Refusal("nobodyChosen");
        requireOwned(actor);
      },
    },
    { actor: "" },
  );
  return chosen && requireOwned(chosen.actor);
}

/**
 * The same for a reply, such as Help, whose own dialog offers the choice where there are several. That dialog may start
 * from any of the GM's own cast who `fits`, but from a player's character only if the GM has selected them.
 */
export async function whoStepsIn(
  candidates: readonly OurActor[],
  options: Acting,
  fits: (actor: OurActor) => boolean,
): Promise<OurActor | null> {
  const likeliest = firstToAct(candidates);
  if (isMeant(likeliest, candidates)) return likeliest;
  return candidates.find((actor) => !actor.hasPlayerOwner && fits(actor)) ?? whoActs(candidates, options);
}
