// What `[[/pool …]]` in a journal does. index.ts registers it.
import { idWritten } from "../../../core/forms/arguments.ts";
import { counted, term } from "../../../core/foundry/language.ts";
import type { RollTextRules } from "../../../core/game-parts.ts";
import { wholeNumber } from "../../../core/rules/input.ts";
import { MOST_DICE } from "../rules/dice.ts";
import { readPoolText, type PoolText } from "../rules/roll-text.ts";
import { TEST_IDS } from "../rules/tables.ts";
import { rollPool } from "./commands.ts";

export const POOL_TEXT: RollTextRules<PoolText> = {
  command: "pool",
  read(text) {
    const pool = readPoolText(text);
    if (pool && !pool.test) wholeNumber("dice", pool.dice, 1, MOST_DICE);
    return pool && { ...pool, test: idWritten("unknownTest", "Test", TEST_IDS, pool.test) };
  },
  label({ test, dice, threshold }) {
    const pool = test ? term("Test", test) : counted("Card.dice", dice);
    return threshold === null ? pool : `${pool} (${threshold})`;
  },
  roll: rollPool,
};
