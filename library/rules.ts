// `legend-and-edge/rules`. Every name here is public, and keeps working in later releases.
export { InputError } from "../src/core/rules/input.ts";
export { resolveSpell, type SpellInput, type SpellResult } from "../src/games/pools/magic/rules/spells.ts";
export { spiritStats, type SpiritKind, type SpiritStats } from "../src/games/pools/magic/rules/spirits.ts";
export {
  resolveMatrixAction,
  type MatrixActionInput,
  type MatrixActionResult,
} from "../src/games/pools/matrix/rules/overwatch.ts";
export { resolvePool, type PoolInput, type PoolResult } from "../src/games/pools/rules/dice.ts";
export {
  hitOdds,
  poolOdds,
  type HitOddsInput,
  type PoolOdds,
  type PoolOddsInput,
} from "../src/games/pools/rules/odds.ts";
export {
  handlingTest,
  type HandlingInput,
  type HandlingResult,
} from "../src/games/pools/vehicles/rules/driving.ts";
export { resolveContest, type ContestResult } from "../src/games/skills/rules/contest.ts";
export { skillOdds, type SkillOdds, type SkillOddsInput } from "../src/games/skills/rules/odds.ts";
export { resolveSkill, type SkillInput, type SkillResult } from "../src/games/skills/rules/roll.ts";
