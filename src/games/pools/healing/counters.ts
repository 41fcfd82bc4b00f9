// The counters of treatment, and how a card words their movements.
import { signed, t } from "../../../core/foundry/language.ts";
import type { CounterKind } from "../../../core/ledger/rules/counter-kinds.ts";
import type { Movement } from "../../../core/ledger/rules/tally.ts";
import { byId, idsOf } from "../../../core/rules/common.ts";
import { DRAINED_COUNTERS, FADED } from "../rules/drained.ts";
import { TREATED_COUNTERS } from "../rules/healing.ts";

export const HEALING_COUNTERS: Record<string, CounterKind> = {
  ...byId(idsOf(DRAINED_COUNTERS), (id) => ({
    ...DRAINED_COUNTERS[id],
    words({ by }: Movement, _plan?: unknown, all: readonly Movement[] = []) {
      const key = all.some(({ counter }) => counter === FADED) ? "Fading.boxes" : "Drain.boxes";
      return by > 0 ? t(key, { by: signed(by), monitor: t(`Counter.${id.split("-")[1]}`) }) : "";
    },
  })),
  [FADED]: { words: () => "" },
  ...byId(idsOf(TREATED_COUNTERS), (id) => ({ ...TREATED_COUNTERS[id], words: () => "" })),
  /** The treatments that healed nothing. It lets their cards say what Apply does. */
  inVain: { words: () => t("Healing.inVain") },
  crash: { words: ({ by }) => (by > 0 ? t("Healing.crashLater", { boxes: by }) : t("Healing.wearsOff")) },
};
