// What the implants and qualities that an import knows add to a runner's figures.

/**
 * Recalled: what each gives for a point of its rating. `soak` is dice, and a skill's id stands for its dice. Where a file
 * has a total, an import gives no more than that holds.
 */
export const IMPLANTS = {
  wiredReflexes: { reaction: 1, initiativeDice: 1 },
  synapticBooster: { reaction: 1, initiativeDice: 1 },
  reactionEnhancers: { reaction: 1 },
  muscleReplacement: { agility: 1, strength: 1 },
  muscleAugmentation: { strength: 1 },
  muscleToner: { agility: 1 },
  enhancedArticulation: { agility: 1 },
  suprathyroidGland: { body: 1, agility: 1, reaction: 1, strength: 1 },
  cerebralBooster: { logic: 1 },
  cerebellumBooster: { intuition: 1 },
  synthacardium: { athletics: 1 },
  tailoredPheromones: { con: 1, influence: 1 },
  damageCompensator: { woundsLater: 1 },
  plasticLacing: { defenseRating: 1, soak: 1 },
  aluminumLacing: { defenseRating: 1, soak: 2 },
  titaniumLacing: { defenseRating: 2, soak: 2 },
  boneDensity: { soak: 1 },
  dermalPlating: { defenseRating: 1 },
  orthoskin: { defenseRating: 1 },
  dermalDeposits: { defenseRating: 1 },
  builtTough: { physicalBoxes: 1 },
  glassJaw: { stunBoxes: -1 },
  willToLive: { overflowBoxes: 2 },
} satisfies Record<string, Record<string, number>>;

export type ImplantId = keyof typeof IMPLANTS;

/** How the key of a modifier that an import gave begins. That tells it from one that somebody wrote. */
export const IMPORTED = "imported_";
