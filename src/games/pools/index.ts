// The dice-pool game: everything that it registers with core. main.ts imports it, and nothing else does.
import { stockPortraits } from "../../core/actors/portraits.ts";
import { registerCard } from "../../core/cards/kinds.ts";
import { listen, ownHook } from "../../core/foundry/hooks.ts";
import { loadPartials } from "../../core/foundry/system.ts";
import { games, type ActorType, type GameModule } from "../../core/games.ts";
import { changeKinds } from "../../core/ledger/rules/changes.ts";
import { counterKinds } from "../../core/ledger/rules/counter-kinds.ts";
import { modifierSources } from "../../core/modifiers/sources.ts";
import { onCombatChanged } from "../../core/refresh.ts";
import { AMMUNITION_ITEM } from "./ammunition/item.ts";
import { firedSince } from "./ammunition/loading.ts";
import { reload } from "./ammunition/reload.ts";
import { BLAST_CARD } from "./blasts/card.ts";
import { setBlastDistance } from "./blasts/corrections.ts";
import { CAMPAIGN_CALLS, CAMPAIGN_ITEMS, registerCampaign } from "./campaign/index.ts";
import { spendAction } from "./combat/action-commands.ts";
import { attack } from "./combat/attack-commands.ts";
import { ATTACK_CARD } from "./combat/card.ts";
import { FEAT_CARD } from "./combat/feats.ts";
import { POOL_INITIATIVE } from "./combat/initiative.ts";
import { WEAPON_ITEM } from "./combat/weapon-item.ts";
import { TYPED_POOL_ROLLS } from "./dice/throws.ts";
import { addWildDiePreset, WildDie } from "./dice/wild-die.ts";
import { awardEdge } from "./edge/awards.ts";
import { boost } from "./edge/boosts.ts";
import { BOOST_CARD } from "./edge/card.ts";
import { notDeadYet, restoreEdge, spendEdge } from "./edge/commands.ts";
import { GEAR_ITEM } from "./gear/item.ts";
import { groupGrunts, leaveGroup } from "./groups/commands.ts";
import { sharedEdge, spentByGroup } from "./groups/edge.ts";
import { registerGroups } from "./groups/index.ts";
import { HAZARD_CARD } from "./hazards/card.ts";
import { listenForRoundEnds, suffer } from "./hazards/round-end.ts";
import { rollSurprise } from "./hazards/surprise.ts";
import { HEALING_CALLS, registerHealing } from "./healing/index.ts";
import { importButton, importRunner, importStatBlock, statBlockButtons } from "./import/index.ts";
import { MAGIC_CALLS, MAGIC_ITEMS, registerMagic } from "./magic/index.ts";
import { spiritButtons } from "./magic/spirits/hostile.ts";
import { SPIRIT_ACTOR } from "./magic/spirits/index.ts";
import { letTimePass } from "./runner/time.ts";
import { watchServants } from "./servants/watch.ts";
import { spellMarks } from "./sustaining/words.ts";
import { hostButtons } from "./matrix/hosts/create.ts";
import { MATRIX_ACTORS, MATRIX_CALLS, MATRIX_ITEMS, registerMatrix } from "./matrix/index.ts";
import { spriteButtons } from "./matrix/resonance/sprite-fields.ts";
import { addOpposition, oppositionButtons } from "./opponents/index.ts";
import { registerProcedure, RESPONSE_CARD } from "./procedures/card.ts";
import { respondAs } from "./procedures/reply-commands.ts";
import { POOL_CHANGES, POOL_GAINS } from "./rules/ledger.ts";
import { STATUS_CHANGES } from "./rules/status-ledger.ts";
import { RUNNER_COUNTERS } from "./runner/counters.ts";
import { POOL_DESK } from "./runner/desk.ts";
import { RunnerData, type Runner } from "./runner/model.ts";
import { POOL_MODIFIERS, WOUNDS_SOURCE } from "./runner/modifiers.ts";
import { RunnerSheet } from "./runner/sheet.ts";
import { poolSettings } from "./settings.ts";
import { setStatus } from "./statuses/commands.ts";
import { marksOf, registerStatuses, toggleStatus } from "./statuses/token.ts";
import { STATUS_COUNTER, STATUS_SOURCE } from "./statuses/words.ts";
import { registerSustaining } from "./sustaining/watch.ts";
import { POOL_TABLES } from "./tables.ts";
import { TEST_CARD } from "./tests/card.ts";
import { rollPool, tryAgain } from "./tests/commands.ts";
import { POOL_REQUEST } from "./tests/request.ts";
import { POOL_TEXT } from "./tests/roll-text.ts";
import { DRIVING_CALLS, registerDriving } from "./vehicles/driving/index.ts";
import { registerVehicles, VEHICLE_ACTORS, VEHICLE_CALLS } from "./vehicles/index.ts";

const GRUNT: ActorType<Runner> = {
  model: RunnerData,
  sheet: RunnerSheet,
  portraits: stockPortraits("pools"),
  trackable: { bar: ["physical", "stun", "edge"], value: ["karma"] },
  damageBars: ["physical", "stun"],
};

const POOLS: GameModule<Runner> = {
  actorTypes: {
    runner: { ...GRUNT, isPlayer: true },
    grunt: GRUNT,
    spirit: SPIRIT_ACTOR,
    ...MATRIX_ACTORS,
    ...VEHICLE_ACTORS,
  },
  itemTypes: {
    weapon: WEAPON_ITEM,
    gear: GEAR_ITEM,
    ammunition: AMMUNITION_ITEM,
    ...MAGIC_ITEMS,
    ...MATRIX_ITEMS,
    ...CAMPAIGN_ITEMS,
  },
  earnedItemTypes: POOL_GAINS,
  calls: {
    rollPool,
    attack,
    lead: respondAs("lead"),
    assist: respondAs("assist"),
    extend: respondAs("extend"),
    oppose: respondAs("oppose"),
    defend: respondAs("oppose"),
    soak: respondAs("soak"),
    avoidIncoming: respondAs("avoid"),
    setBlastDistance,
    boost,
    tryAgain,
    letTimePass,
    spendEdge,
    notDeadYet,
    restoreEdge,
    awardEdge,
    spendAction,
    reload,
    ...HEALING_CALLS,
    ...MAGIC_CALLS,
    ...MATRIX_CALLS,
    ...VEHICLE_CALLS,
    ...DRIVING_CALLS,
    ...CAMPAIGN_CALLS,
    setStatus,
    suffer,
    rollSurprise,
    importRunner,
    importStatBlock,
    addOpposition,
    groupGrunts,
    leaveGroup,
  },
  tables: POOL_TABLES,
  samplePack: "runners",
  referencePage: "tests",

  modifiers: POOL_MODIFIERS,
  initiative: POOL_INITIATIVE,
  request: POOL_REQUEST,
  desk: POOL_DESK,
  // Edge goes back to the attribute, for the GM's own runners and tokens too (S9). A group's fills by itself.
  session: {
    changes: () => [{ kind: "refreshEdge" }],
    reaches: (actor) =>
      !sharedEdge(actor) && !actor.system.bearer && actor.system.edge.value !== actor.system.edge.rank,
  },
  rollText: POOL_TEXT,
  typedRolls: TYPED_POOL_ROLLS,

  sharing: sharedEdge,
  restsOn: (actor, entry) => spentByGroup(actor, entry) ?? firedSince(actor, entry),
  toggleStatus,
  marksOf: (actor) => [...marksOf(actor), ...spellMarks(actor)],
  directoryControls: () => [
    importButton(),
    ...oppositionButtons(),
    ...spiritButtons(),
    ...spriteButtons(),
    ...hostButtons(),
    ...statBlockButtons(),
  ],
};

listen("init", () => {
  games.register("pools", POOLS);
  counterKinds.registerAll(RUNNER_COUNTERS);
  changeKinds.registerAll(POOL_CHANGES);
  registerGroups();
  registerHealing();
  registerMagic();
  registerSustaining();
  registerMatrix();
  watchServants();
  registerVehicles();
  registerDriving();
  registerCampaign();
  modifierSources.register("wounds", WOUNDS_SOURCE);
  counterKinds.register("status", STATUS_COUNTER);
  changeKinds.registerAll(STATUS_CHANGES);
  modifierSources.register("statuses", STATUS_SOURCE);
  registerProcedure("test", TEST_CARD);
  registerProcedure("attack", ATTACK_CARD);
  registerProcedure("blast", BLAST_CARD);
  registerProcedure("feat", FEAT_CARD);
  registerProcedure("hazard", HAZARD_CARD);
  registerCard("response", RESPONSE_CARD);
  registerCard("boost", BOOST_CARD);

  registerStatuses(Object.keys(POOLS.actorTypes));
  listenForRoundEnds();
  CONFIG.Dice.terms.w = WildDie;
  for (const setting of Object.values(poolSettings)) setting.register();
  loadPartials({
    statuses: "games/pools/statuses/statuses",
    "quick-actions": "games/pools/statuses/quick-actions",
    "runner-edit": "games/pools/runner/edit",
    "runner-tests": "games/pools/runner/tests",
    "runner-rolls": "games/pools/runner/rolls",
  });
});

listen("diceSoNiceReady", addWildDiePreset);

// The cap on Minor actions changes every runner's budget.
listen(ownHook("settingChanged"), (key: string) => {
  if (key === "capMinors") game.combats.forEach(onCombatChanged);
});
