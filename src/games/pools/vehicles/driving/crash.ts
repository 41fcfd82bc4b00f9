// A crash with no test before it: its card, and the GM's call for one (V8). wrecks.ts posts those of wrecks.
import { nameOf } from "../../../../core/actors/model.ts";
import { requireGm, type ActorLike } from "../../../../core/actors/rights.ts";
import { NOBODY } from "../../../../core/cards/card.ts";
import { nameOn, type CardDraft, type CardView } from "../../../../core/cards/view.ts";
import {
  askUnlessSkipped,
  modeOf,
  uuidsOf,
  type Asking,
  type Posted,
} from "../../../../core/forms/choose.ts";
import { modeField, numberField } from "../../../../core/forms/common-fields.ts";
import { actorAt } from "../../../../core/foundry/documents.ts";
import { integerField, textField } from "../../../../core/foundry/fields.ts";
import { listed, t } from "../../../../core/foundry/language.ts";
import type { Mode } from "../../../../core/foundry/modes.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { appliedReceipts } from "../../../../core/ledger/outcomes.ts";
import { MOST_COUNT } from "../../../../core/ledger/rules/counter-kinds.ts";
import type { Entry } from "../../../../core/ledger/rules/receipt.ts";
import type { Movement } from "../../../../core/ledger/rules/tally.ts";
import { wholeNumber } from "../../../../core/rules/input.ts";
import { addressFor } from "../../../../core/threads/audience.ts";
import { post } from "../../../../core/threads/post.ts";
import { SURVIVAL_BUTTONS } from "../../combat/harm.ts";
import type { ProcedureCard } from "../../procedures/card.ts";
import { procedureFields, type PoolThread } from "../../procedures/facts.ts";
import { opponentsView } from "../../procedures/opponents.ts";
import { ownedVehicle } from "../crew.ts";
import type { Vehicle } from "../model.ts";
import { crashProcedure, type Jolt } from "../rules/crashes.ts";
import { isVehicle } from "../ties.ts";
import { CRASH_LABEL, crashConsequences, crashText, joltRow } from "./crash-view.ts";
import { asVictim, withRiders } from "./post.ts";

const crashFacts = () => ({
  ...procedureFields(),
  speed: integerField(),
  /** The slot of the damage that wrecked the vehicle; "" for a crash that the GM called. */
  cause: textField(),
});

type CrashThread = PoolThread<"crash", Jolt[]>;

declare module "../../../../core/cards/card.ts" {
  interface CardFacts {
    crash: FactsOf<typeof crashFacts>;
  }
}

declare module "../../../../core/threads/thread.ts" {
  interface Threads {
    crash: CrashThread;
  }
}

/** The receipts that have added boxes to its monitor, in their order. */
export function blowsTo({ system }: Vehicle): Entry[] {
  const isBlow = ({ counter, by }: Movement): boolean => counter === "physical" && by > 0;
  return [...system.folded.movements].flatMap(([entry, moved]) => (moved.some(isBlow) ? entry : []));
}

/** The one that filled a wreck's monitor is the last, since no later one can have added to it. */
export const wreckerOf = (vehicle: Vehicle): Entry | undefined =>
  vehicle.system.stats.state === "fine" ? undefined : blowsTo(vehicle).at(-1);

/** The damage that wrecked the vehicle is gone. The card stands all the same while anyone's part of it is applied. */
function isAverted(thread: CrashThread): boolean {
  const { opponents, cause } = thread.root.facts;
  const vehicle = actorAt(opponents[0]?.actor ?? "");
  return (
    !!cause && isVehicle(vehicle) && wreckerOf(vehicle)?.slot !== cause && !appliedReceipts(thread).length
  );
}

const joltsOf = (thread: CrashThread): Jolt[] => (isAverted(thread) ? [] : thread.state.outcome);

function view(thread: CrashThread, draft: CardDraft): CardView {
  const { opponents, speed, cause } = thread.root.facts;
  const head = { heading: opponents[0] && nameOn(opponents[0]), page: "crashes" };
  if (isAverted(thread)) return { ...head, what: t("Driving.crash"), meaning: [t("Driving.averted")] };
  return {
    ...opponentsView(thread, draft, (_victim, index) => joltRow(thread, thread.state.outcome[index])),
    ...head,
    what: t(cause ? "Driving.wreckedMoving" : "Driving.outOfControl"),
    outcome: { word: t("Handling.crashed"), tone: "bad" },
    meaning: [crashText(speed)],
  };
}

export const CRASH_CARD: ProcedureCard<"crash", Jolt[]> = {
  schema: crashFacts,
  procedure: crashProcedure,
  view,
  consequences: (thread, choices) => crashConsequences(thread, joltsOf(thread), choices),
  buttons: SURVIVAL_BUTTONS,
  // Whoever wrecks the vehicle posts it for everyone.
  isAnyones: true,
};

export function postCrash(
  vehicle: Vehicle,
  speed: number,
  mode: Mode,
  { id, cause = "" }: { id?: string; cause?: string } = {},
): Promise<ChatMessage> {
  const victims = withRiders(vehicle);
  const facts = { opponents: victims.map(asVictim), speed, cause };
  return post(
    { type: "crash", by: NOBODY, label: CRASH_LABEL, facts, id },
    addressFor(mode, vehicle.uuid, uuidsOf(victims)),
  );
}

export interface CrashOptions extends Asking {
  /** In place of the vehicle's own. */
  speed?: number;
}

/** The GM crashes a vehicle. */
export async function crash(who: ActorLike, options: CrashOptions = {}): Posted {
  requireGm();
  const vehicle = ownedVehicle(who);
  const name = nameOf(vehicle);
  const chosen = await askUnlessSkipped(
    {
      title: `${name}: ${t("Driving.crash")}`,
      game: "pools",
      page: "crashes",
      confirm: () => t("Driving.crashIt"),
      fields: () => [numberField("speed", 0, MOST_COUNT), modeField()],
      preview: ({ speed }) => ({
        lines: [
          crashText(wholeNumber("speed", speed)),
          t("Driving.victims", { names: listed(withRiders(ownedVehicle(vehicle)).map(nameOf)) }),
        ],
      }),
      check({ speed }) {
        if (!wholeNumber("speed", speed)) throw new Refusal("notMoving", { name });
      },
    },
    { speed: options.speed ?? vehicle.system.speed, mode: modeOf(options) },
    options,
  );
  return chosen && postCrash(ownedVehicle(vehicle), chosen.speed, chosen.mode);
}
