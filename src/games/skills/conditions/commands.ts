// The commands for Conditions: recovering, choosing a Major, and switching one from the token HUD (P16 to P18).
import { nameOf } from "../../../core/actors/model.ts";
import type { ActorLike } from "../../../core/actors/rights.ts";
import { requireHeld, wantedItem, type ItemLike } from "../../../core/forms/arguments.ts";
import { askUnlessSkipped, type Asking, type Posted } from "../../../core/forms/choose.ts";
import { field } from "../../../core/forms/common-fields.ts";
import { runOrRaise } from "../../../core/forms/errands.ts";
import { ask } from "../../../core/forms/form.ts";
import type { Question } from "../../../core/forms/question.ts";
import { t } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { itemsOf } from "../../../core/items/model.ts";
import { ownedCharacter, type Character } from "../character/model.ts";
import {
  CONDITIONS,
  majorFor,
  MAJORS,
  MINORS_PER_MAJOR,
  type ConditionId,
  type MajorId,
} from "../rules/conditions.ts";
import { addCondition, clearCondition, majorIfThirdMinor, mergeMinors } from "./changes.ts";

/** Clears one instance of a Condition, after saying what recovery takes (P16, P18). */
export async function recover(who: ActorLike, given: ItemLike, options: Asking = {}): Posted {
  const actor = ownedCharacter(who);
  const held = requireHeld(actor, "condition", wantedItem("condition", actor, given));
  const question = {
    title: `${nameOf(actor)}: ${held.name}`,
    game: "skills",
    page: "conditions",
    intro: () => t("Dialog.recover", { takes: held.system.howToRecover }),
    confirm: () => t("Button.recover"),
    refresh() {
      if (!ownedCharacter(actor).items.has(held.id)) throw new Refusal("itemGone");
    },
    fields: () => [],
  };
  return (await askUnlessSkipped(question, {}, options)) && clearCondition(actor, held.id);
}

const majorQuestion = (actor: Actor): Question<{ major: MajorId }> => ({
  title: `${nameOf(actor)}: ${t("Label.merged")}`,
  game: "skills",
  page: "conditions",
  confirm: () => t("Button.apply"),
  refresh() {
    if (!actor.pack) ownedCharacter(actor);
  },
  fields: () => [
    field("radios", "major", {
      options: MAJORS.map((value) => ({
        value,
        label: t(`Condition.${value}`),
        hint: t(`Recovery.${value}`),
      })),
    }),
  ],
});

/**
 * Asks which Major three Minors become (P17). Closing the dialog takes the preselected one: the third Minor has arrived
 * either way.
 */
export const chooseMajor = async (actor: Actor, preselected: MajorId): Promise<MajorId> =>
  (await ask(majorQuestion(actor), { major: preselected }))?.major ?? preselected;

/** Switches one of the four Conditions, as the token HUD does. Switching off clears one instance. */
export async function toggleCondition(
  who: Character,
  status: ConditionId,
  active?: boolean,
): Promise<boolean> {
  const actor = ownedCharacter(who);
  const held = itemsOf(actor, "condition").findLast((item) => item.system.status === status);
  if (held && active !== true) await clearCondition(actor, held.id);
  if (!held && active !== false) {
    const preselected = majorIfThirdMinor(actor, CONDITIONS[status]);
    await addCondition(actor, status, preselected ? await chooseMajor(actor, preselected) : undefined);
  }
  return actor.statuses.has(status);
}

/** For three Minors that stand side by side, as after an Undo. Closing the dialog leaves them so. */
export function chooseMerge(actor: Character): Promise<void> {
  const question = {
    ...majorQuestion(actor),
    skip: t("Welcome.skip"),
    refresh() {
      if (ownedCharacter(actor).system.minors.length < MINORS_PER_MAJOR) throw new Refusal("notThreeMinors");
    },
  };
  return runOrRaise(`merge ${actor.uuid}`, async () => {
    const chosen = await ask(question, { major: majorFor(actor.system.minors.map(({ system }) => system)) });
    if (chosen) await mergeMinors(ownedCharacter(actor), chosen.major);
  });
}
