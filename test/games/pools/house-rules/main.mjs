// Changes something in every table, as docs/modules.md says that a module can.
const CHANGES = {
  "ranges.close": 10,
  "blasts.scatterDice": 3,
  "statuses.dazed.barsGainingEdge": false,
  "statuses.cover.levels": 5,
  "pace.move": 7,
  "hazards.surprise.threshold": 1,
  "actions.dropProne.gives": "hobbled",
  "feats.douse.threshold": 1,
  "guards.hitTheDirt.dice": 3,
  "calledShots.callShot.damage": 3,
  "tactics.aim.upTo": "strength",
  "tactics.fromCover": { minors: 0, earnsEdge: true },
  "tactics.intercept.within": "near",
  "tactics.knockoutBlow.above": "logic",
  "afterSoak.knockdownAbove": "magic",
  "afterSoak.armourWear": 2,
  "elements.cold.status": "wet",
  "boosts.knockoutBlow.cost": 1,
  "groupEdge.perRating": 2,
  "singleMonitor.boxes": 12,
  "ammunition.regular": { element: "cold" },
  "treatments.firstAid.withoutKit": -1,
  "healing.threshold": 7,
  "traditions.hermetic": "body",
  "objects.made": 1,
  "sustaining.dice": -1,
  "focusLimits.force": 0,
  "projection.paths": ["adept"],
  "spells.Levitate.amount": 80,
  "hacking.adminDice": 5,
  "programs.overclock.dice": 3,
  "programs.overclock.wild": 0,
  "hostLimits.perRound": 2,
  "icFigures.dice": 1,
  "icTypes.patrol.does": "linkLock",
  "vehicles.initiativeDice": 4,
  "collisions.crashSpeed": 5,
  "advances.loseQuality": 1,
  "metatypes.most.pixie": { agility: 4 },
};

Hooks.once("init", () => {
  for (const [path, value] of Object.entries(CHANGES))
    foundry.utils.setProperty(CONFIG.legendAndEdge.tables, path, value);
  game.modules.get("house-rules").api = { changed: Object.keys(CHANGES) };
});
