// Where a runner shows money, total Karma, Reputation and Heat, and how they are worded. The limits are in ../rules.
import { signed, t } from "../../../../core/foundry/language.ts";
import { counterKinds } from "../../../../core/ledger/rules/counter-kinds.ts";
import { shownAt } from "../../runner/counters.ts";
import { nuyenText } from "../nuyen.ts";
import { heatLevel } from "../rules/heat.ts";
import { PAYMENT_COUNTERS } from "../rules/payments.ts";
import { STANDING_COUNTERS } from "../rules/standing.ts";

export const heatMeans = (heat: number): string => t(`Heat.${heatLevel(heat)}`);
export const heatText = (heat: number): string => t("Heat.at", { heat, means: heatMeans(heat) });

/** Bookkeeping, of which the rest of its receipt says enough. */
const UNSAID = { words: () => "" };

export function registerStandingCounters(): void {
  const { nuyen, totalKarma, reputation, heat, monthsLived, rentsPaid, heatIdled } = STANDING_COUNTERS;
  // Modules had these names to themselves in the first release.
  counterKinds.registerYielding({
    nuyen: {
      ...nuyen,
      ...shownAt("nuyen"),
      words: ({ by }) => (by < 0 ? "−" : "+") + nuyenText(Math.abs(by)),
    },
    totalKarma: {
      ...totalKarma,
      ...shownAt("totalKarma"),
      totalOf: "karma",
      words: ({ by }, _plan, all) =>
        all?.some(({ counter }) => counter === "karma") ? "" : `${signed(by)} ${t("Counter.totalKarma")}`,
    },
    reputation: { ...reputation, ...shownAt("reputation") },
    heat: { ...heat, ...shownAt("heat") },
    // Each lifestyle says how its months went, so this speaks only for someone who has none.
    monthsLived: { ...monthsLived, words: (_moved, plan) => (plan ? "" : t("Rent.homeless")) },
    rentsPaid: { ...rentsPaid, ...UNSAID },
    heatIdled: { ...heatIdled, ...UNSAID },
    nuyenSent: { ...PAYMENT_COUNTERS.nuyenSent, ...UNSAID },
    nuyenAccepted: { ...PAYMENT_COUNTERS.nuyenAccepted, ...UNSAID },
  });
}
