// The counters of treatment, and how a card words their movements.
import { t } from "../../../core/foundry/language.ts";
import type { CounterKind } from "../../../core/ledger/rules/counter-kinds.ts";
import { byId, idsOf } from "../../../core/rules/common.ts";
import { TREATED_COUNTERS } from "../rules/healing.ts";

export const HEALING_COUNTERS: Record<string, CounterKind> = {
  ...byId(idsOf(TREATED_COUNTERS), (id) => ({ ...TREATED_COUNTERS[id], words: () => "" })),
  /** The treatments that healed nothing. It lets their cards say what Apply does. */
  inVain: { words: () => t("Healing.inVain") },
  crash: { words: ({ by }) => (by > 0 ? t("Healing.crashLater", { boxes: by }) : t("Healing.wearsOff")) },
};
