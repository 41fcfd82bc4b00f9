// The card of compiling, registering or decompiling a sprite. The sprite's part waits for the Fading roll (X15).
import type { Facts } from "../../../../core/cards/card.ts";
import { showSheet } from "../../../../core/foundry/applications.ts";
import { integerField, textField } from "../../../../core/foundry/fields.ts";
import { counted, t } from "../../../../core/foundry/language.ts";
import type { Consequence } from "../../../../core/ledger/consequence.ts";
import { add } from "../../../../core/ledger/rules/receipt.ts";
import { isIn, withoutBlanks } from "../../../../core/rules/common.ts";
import { SURVIVAL_BUTTONS } from "../../combat/harm.ts";
import { fadingFields } from "../../drain/facts.ts";
import type { ProcedureCard } from "../../procedures/card.ts";
import type { PoolThread } from "../../procedures/facts.ts";
import { afterLosing, bindChanges, servicesCounter } from "../../rules/bonds.ts";
import { callingProcedure, type Called } from "../../rules/calling.ts";
import type { Runner } from "../../runner/model.ts";
import {
  arrivalOf,
  callingConsequences,
  callingView,
  holderFields,
  loosenChanges,
} from "../../servants/card.ts";
import { reconcile } from "../../servants/presence.ts";
import {
  registerChange,
  SPRITE_BONDS,
  spriteTimeChanges,
  TASKING_TOLLS,
  type Tasking,
} from "../rules/sprites.ts";
import { hoursOf, isRegisterFull, orders, sprites, unregisteredOf } from "./sprites.ts";

const taskingFacts = () => ({
  ...fadingFields(),
  ...holderFields(),
  kind: textField("compiling"),
  type: textField(),
  level: integerField(),
});

type TaskingThread = PoolThread<"tasking", Called>;

declare module "../../../../core/cards/card.ts" {
  interface CardFacts {
    tasking: FactsOf<typeof taskingFacts>;
  }
}

declare module "../../../../core/threads/thread.ts" {
  interface Threads {
    tasking: TaskingThread;
  }
}

type Part = Pick<Consequence, "changes" | "warnings">;

const kindOf = ({ kind }: Facts<"tasking">): Tasking => (isIn(TASKING_TOLLS, kind) ? kind : "compiling");
const holderIn = (facts: TaskingThread["root"]["facts"]): Consequence["to"] =>
  facts.holder.actor ? facts.holder : facts;

/** Its hours pass whatever the dice say, for any sprite that still has a time limit afterwards. */
function registering(compiler: Runner, { card, level }: Facts<"tasking">, tasks: number): Part {
  const servant = sprites.at({ by: compiler.uuid, card });
  if (!servant) return { changes: [] };
  const time = spriteTimeChanges(
    compiler.system.folded.tally,
    compiler.uuid,
    level,
    tasks ? servant.key : undefined,
  );
  const isNew = tasks > 0 && hoursOf(servant) !== null;
  return {
    changes: withoutBlanks([
      isNew && registerChange(servant),
      tasks && add(servicesCounter(servant), tasks),
      ...time,
    ]),
    // Another may have been registered since the roll.
    warnings: isNew && isRegisterFull(compiler) ? [t("Sprite.overLimit")] : [],
  };
}

function partOf({ id, facts }: TaskingThread["root"], actor: Runner, tasks: number): Part {
  const { kind, type, level, card } = facts;
  if (kind === "registering") return registering(actor, facts, tasks);
  if (kind === "decompiling")
    return { changes: loosenChanges(sprites, actor, card, tasks, { kind: "falls", state: "dissolved" }) };
  return {
    changes: bindChanges(SPRITE_BONDS, { by: actor.uuid, card: id, type, force: level, powers: [] }, tasks),
    warnings: unregisteredOf(actor) ? [t("Sprite.second")] : [],
  };
}

function verdictOf({ root, state }: TaskingThread): { word: string; meaning: (string | false)[] } {
  const tasks = state.outcome.services;
  const { kind, services, level } = root.facts;
  if (kind === "registering")
    return {
      word: t(tasks ? "Sprite.registered" : "Sprite.refuses"),
      meaning: [
        t(tasks ? "Sprite.registeredMeans" : "Sprite.tookHours", { hours: counted("Sprite.hours", level) }),
      ],
    };
  if (kind !== "decompiling")
    return { word: tasks ? counted("Sprite.services", tasks) : t("Sprite.noneComes"), meaning: [] };
  const { left, departs } = afterLosing(services, tasks);
  return {
    word: t(departs ? "Sprite.dissolved" : tasks ? "Spirit.loosened" : "Sprite.stays"),
    meaning: [tasks > 0 && !departs && counted("Sprite.remain", left)],
  };
}

export const TASKING_CARD: ProcedureCard<"tasking", Called> = {
  schema: taskingFacts,
  apart: ["fading"],
  procedure: (facts) => callingProcedure(TASKING_TOLLS[kindOf(facts)], facts),
  parties: ({ holder }) => (holder.actor ? [holder] : []),
  view(thread, draft) {
    const { root } = thread;
    const kind = kindOf(root.facts);
    const verdict = verdictOf(thread);
    // It may be dismissed or crashed between the roll and Apply, which then has nothing to do.
    const isGone = kind === "registering" && !sprites.at({ by: root.facts.actor, card: root.facts.card });
    return callingView(thread, draft, {
      ...verdict,
      meaning: [...verdict.meaning, isGone && t("Sprite.hasLeft")],
      ...(kind === "compiling" && arrivalOf(orders, root)),
      what: t(`Label.${kind}`, { name: root.facts.opponents[0]?.name ?? "" }),
      resists: t("Sprite.resists"),
      showsNetHits: kind !== "compiling",
      page: "compiling",
    });
  },
  consequences(thread, choices) {
    const { root } = thread;
    const key = kindOf(root.facts);
    const own = { to: holderIn(root.facts), key, evenLost: key === "registering" };
    return callingConsequences(thread, choices, own, (actor, tasks) => partOf(root, actor, tasks));
  },
  buttons: { ...SURVIVAL_BUTTONS, openSpirit: ({ data }) => showSheet(orders.requireAt(data).actor) },
  // Whoever can make the sprite has it by the time that `settle` resolves.
  sequel: ({ root }) => reconcile(sprites, holderIn(root.facts).actor).then(() => null),
};
