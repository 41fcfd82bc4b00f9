// `legend-and-edge/rules`. Every name here is public, and keeps working in later releases.
export { InputError } from "./input.ts";
export { resolvePool, type PoolInput, type PoolResult } from "./pools/dice.ts";
export { hitOdds, poolOdds, type HitOddsInput, type PoolOdds, type PoolOddsInput } from "./pools/odds.ts";
export { resolveContest, type ContestResult } from "./skills/contest.ts";
export { skillOdds, type SkillOdds, type SkillOddsInput } from "./skills/odds.ts";
export { resolveSkill, type SkillInput, type SkillResult } from "./skills/roll.ts";
