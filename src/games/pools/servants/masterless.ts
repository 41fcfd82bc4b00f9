// A GM's own spirit or sprite, in two choices: from the desk and the Actors directory, and after Create Actor.
import { nameOf } from "../../../core/actors/model.ts";
import { requireGm } from "../../../core/actors/rights.ts";
import { askUnlessSkipped, withDefaults, type Asking } from "../../../core/forms/choose.ts";
import { runOrRaise } from "../../../core/forms/errands.ts";
import type { Fields } from "../../../core/forms/fields.ts";
import { ask } from "../../../core/forms/form.ts";
import type { Question } from "../../../core/forms/question.ts";
import { actorAt, create, updateUnchecked } from "../../../core/foundry/documents.ts";
import { t } from "../../../core/foundry/language.ts";
import { inQueue } from "../../../core/foundry/queue.ts";
import { inform, Refusal } from "../../../core/foundry/refusal.ts";
import { sidebarButton } from "../../../core/sheets/sidebar.ts";
import { arrivalFields, asTokens, enterFight } from "../opponents/arrival.ts";
import { isRunner } from "../runner/model.ts";

interface Masterless<C extends object> extends Pick<Question<C>, "page" | "adjust" | "preview" | "check"> {
  /** Its Actor type, which also names the dialog's first field. */
  type: string;
  /** The key under `LE` of its button. */
  label: string;
  choicesIn(options: Partial<C>): C;
  fields(values: C): Fields;
  nameOf(chosen: C): string;
  systemOf(chosen: C): object;
}

export function masterless<C extends object>(own: Masterless<C>) {
  const { type, label } = own;
  const questionFor = <V extends C>(title: string, confirm: string, more: Fields): Question<V> => ({
    ...own,
    title,
    game: "pools",
    focus: type,
    confirm: () => t(confirm),
    fields: (values) => [...own.fields(values), ...more],
  });

  /** Resolves to the new actor, which on a scene is its token's, or to null if the dialog is closed. */
  async function add(
    options?: Asking & Partial<C> & { fight?: boolean; hidden?: boolean },
  ): Promise<Actor | null> {
    requireGm();
    const given = options ?? {};
    const usual = { fight: game.combat?.started === true, hidden: false };
    const values = { ...own.choicesIn(given), ...withDefaults(usual, given) };
    const chosen = await askUnlessSkipped(
      questionFor<typeof values>(t(label), label, arrivalFields()),
      values,
      given,
    );
    if (!chosen) return null;
    return inQueue("opposition", async () => {
      const actor = await create("Actor", { type, name: own.nameOf(chosen), system: own.systemOf(chosen) });
      if (!isRunner(actor)) throw new Refusal("notSaved");
      const scene = game.scenes.current;
      const [added] = scene ? await asTokens(scene, [{ actor, name: "" }], chosen.hidden) : [actor];
      if (!added) throw new Refusal("notSaved");
      if (chosen.fight) await enterFight([added]);
      inform(
        t(scene ? "Opponents.placed" : "Opponents.made", { names: nameOf(added), scene: scene?.name ?? "" }),
      );
      return added;
    });
  }

  return {
    add,
    buttons: (): HTMLElement[] =>
      game.user.isGM ? [sidebarButton(t(label), () => runOrRaise(type, () => add()))] : [],
    /** Closing the dialog leaves the usual one, which is ready too. */
    shapeNew: async (actor: Actor): Promise<void> => {
      const chosen = await ask(questionFor<C>(actor.name, "Modifier.save", []), own.choicesIn({}));
      if (chosen && actorAt(actor.uuid)) await updateUnchecked(actor, { system: own.systemOf(chosen) });
    },
  };
}
