// Registers both games' counters and changes, as the system does when it starts. The ledger's tests are played with them.

import { changeKinds } from "../../../../src/core/ledger/rules/changes.ts";
import { counterKinds } from "../../../../src/core/ledger/rules/counter-kinds.ts";
import { earnedItemTypes } from "../../../../src/core/ledger/rules/gains.ts";
import { DRAIN_CHANGES, DRAINED_COUNTERS } from "../../../../src/games/pools/rules/drained.ts";
import { GROUP_CHANGES, GROUP_COUNTERS } from "../../../../src/games/pools/rules/groups.ts";
import { POOL_CHANGES, POOL_COUNTERS, POOL_GAINS } from "../../../../src/games/pools/rules/ledger.ts";
import { STATUS_CHANGES } from "../../../../src/games/pools/rules/status-ledger.ts";
import { SKILL_CHANGES, SKILL_COUNTERS, SKILL_GAINS } from "../../../../src/games/skills/rules/ledger.ts";

counterKinds.registerAll({ ...SKILL_COUNTERS, ...POOL_COUNTERS, ...GROUP_COUNTERS, ...DRAINED_COUNTERS });
changeKinds.registerAll({
  ...SKILL_CHANGES,
  ...POOL_CHANGES,
  ...GROUP_CHANGES,
  ...STATUS_CHANGES,
  ...DRAIN_CHANGES,
});
for (const type of [...SKILL_GAINS, ...POOL_GAINS]) earnedItemTypes.add(type);
