// The commands by which a player takes a Twist: for a Flaw, or so as not to betray the Goal.
import { inReach } from "../../../core/actors/at-hand.ts";
import { nameOf } from "../../../core/actors/model.ts";
import type { ActorLike } from "../../../core/actors/rights.ts";
import { wantedItem, type ItemLike } from "../../../core/forms/arguments.ts";
import {
  askUnlessSkipped,
  modeOf,
  someoneAt,
  uuidOf,
  withDefaults,
  type Asking,
  type Posted,
} from "../../../core/forms/choose.ts";
import { actorOptions, field, modeField, select } from "../../../core/forms/common-fields.ts";
import { optionsOf, type Option } from "../../../core/forms/fields.ts";
import { t } from "../../../core/foundry/language.ts";
import { itemsOf } from "../../../core/items/model.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { requireUnfollowed, type Origin } from "../../../core/threads/follow-up.ts";
import { ownedCharacter, type Character } from "../character/model.ts";
import type { TaskAndIntent } from "../rolls/fun-once.ts";
import { fixedTask, intentField, taskField } from "../rolls/story-fields.ts";
import { FLAW_USES, requireFlaw, takeTwist, type TwistUse } from "./post.ts";

export interface TwistOptions extends Asking {
  /** "instead" (of a roll), or "unasked" (where no roll was due). */
  use?: TwistUse;
  task?: string;
  intent?: string;
  setupFor?: ActorLike;
}

export const flawOptions = (actor: Character): Option[] =>
  itemsOf(actor, "flaw").map(({ name }) => ({ value: name, label: name }));

/** The request that a Twist answers, and the fields that it has settled. */
interface Asked {
  origin: Origin;
  fixed: readonly string[];
}

export async function chooseTwist(
  actor: Character,
  flaw: string,
  options: TwistOptions,
  asked?: Asked,
): Posted {
  const { origin, fixed = [] } = asked ?? {};
  const forGoal = options.use === "goal";
  const values = {
    ...withDefaults<TaskAndIntent & { use: TwistUse }>({ use: "instead", task: "", intent: "" }, options),
    flaw,
    mode: modeOf(options),
    setupFor: uuidOf(options.setupFor),
  };
  const chosen = await askUnlessSkipped(
    {
      title: `${nameOf(actor)}: ${forGoal ? t("Sheet.goal") : origin ? t("Field.flaw") : flaw}`,
      game: "skills",
      page: forGoal ? "goal" : "flaws",
      intro: () =>
        withoutBlanks([fixedTask(values, fixed), t(forGoal ? "Dialog.goalTwist" : "Dialog.flawTwist")]).join(
          " ",
        ),
      confirm: () => t("Dialog.takeTwist"),
      refresh(chosen) {
        const now = ownedCharacter(actor);
        if (origin) requireUnfollowed(origin, now.uuid);
        if (!forGoal) requireFlaw(now, chosen.flaw);
      },
      fields: () =>
        [
          taskField(),
          intentField(),
          origin && field("radios", "flaw", { options: flawOptions(actor) }),
          !forGoal && field("radios", "use", { options: optionsOf("FlawUse", FLAW_USES) }),
          select("setupFor", actorOptions(inReach("skills"), "–"), { more: true, half: true }),
          modeField(),
        ].filter((shown) => shown && !fixed.includes(shown.name)),
    },
    values,
    options,
  );
  return (
    chosen &&
    takeTwist(actor, chosen, {
      mode: chosen.mode,
      origin,
      setupFor: chosen.setupFor ? someoneAt(chosen.setupFor) : undefined,
    })
  );
}

/** Takes a Twist for a Flaw, in place of a roll or where none was due, and so earns a Legend Die (P14). */
export async function invokeFlaw(who: ActorLike, flaw: ItemLike, options: TwistOptions = {}): Posted {
  const actor = ownedCharacter(who);
  return chooseTwist(actor, requireFlaw(actor, wantedItem("flaw", actor, flaw)), options);
}

/** A Twist, in place of a Success that would betray the Goal (P15). */
export async function keepToGoal(who: ActorLike, options: TwistOptions = {}): Posted {
  return chooseTwist(ownedCharacter(who), "", { ...options, use: "goal" });
}
