// Where a character shows each counter, and how a card words its movements. The limits are in ../rules/ledger.ts.
import { counted, signed, t, term } from "../../../core/foundry/language.ts";
import { findItem } from "../../../core/items/model.ts";
import { detailOf, type CounterKind } from "../../../core/ledger/rules/counter-kinds.ts";
import { CATEGORIES } from "../rules/categories.ts";
import { SKILL_COUNTERS } from "../rules/ledger.ts";

const BOTH = ["character", "npc"];

export const CHARACTER_COUNTERS: Record<keyof typeof SKILL_COUNTERS, CounterKind> = {
  legendDice: {
    ...SKILL_COUNTERS.legendDice,
    path: "legendDice.value",
    actorTypes: ["character"],
    words: ({ by }) => counted("Effect.legendDice", by, { by: signed(by) }),
    whenFull: "Cut.legendDice",
  },
  advantages: {
    ...SKILL_COUNTERS.advantages,
    path: "advantages",
    actorTypes: BOTH,
    words: ({ by }) => counted("Effect.advantages", by, { by: signed(by) }),
  },
  progress: {
    ...SKILL_COUNTERS.progress,
    path: "progress",
    details: CATEGORIES,
    actorTypes: BOTH,
    words({ counter, by }, plan) {
      // The mark that brings a skill with it is the one that unlocks the Category.
      const unlocks = plan?.create?.some(({ type }) => type === "skill");
      const words = { by: signed(by), category: term("Category", detailOf(counter)) };
      return unlocks ? t("Effect.unlock", words) : counted("Effect.progress", by, words);
    },
  },
  story: {
    ...SKILL_COUNTERS.story,
    isUsedUp: true,
    // Its words are asked for only once Apply is pressed.
    words({ counter, by }) {
      const detail = detailOf(counter);
      return t(!detail ? "Effect.someStory" : by > 0 ? "Effect.story" : "Effect.storyUsed", { detail });
    },
  },
  // It counts the uses spent, and is worded as the uses left.
  used: {
    ...SKILL_COUNTERS.used,
    words: ({ by }) => counted("Effect.used", by, { by: signed(-by) }),
    // The last use removes a Trick, however it is spent (P13).
    usesUpByHand(actor, counter, figure) {
      const trick = findItem(actor, "trick", detailOf(counter));
      return trick?.system.uses && figure >= trick.system.uses ? trick : undefined;
    },
  },
};
