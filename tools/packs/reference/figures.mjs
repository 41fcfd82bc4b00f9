import { rules } from "../rules.mjs";

// Figures that the rules hold inside a function. Each is found by asking that function.

/**
 * @param {number} first
 * @param {number} last
 */
export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

export const FACES = range(1, 6);

/** @param {number} number */
export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);

/** @param {number[]} numbers in a row, rising */
export const span = (numbers) => (numbers.length > 1 ? `${numbers[0]}–${numbers.at(-1)}` : `${numbers[0]}`);

/**
 * An untrained runner with no gear.
 * @param {number} base of every attribute
 * @param {number} [damage] Physical
 */
export function plainRunner(base, damage = 0) {
  const untrained = { rank: 0, bonus: 0, specialisation: "", expertise: "" };
  const facts = {
    attributes: rules.byId(rules.ATTRIBUTES, () => ({ base, bonus: 0 })),
    skills: rules.byId(rules.idsOf(rules.POOL_SKILLS), () => untrained),
    initiative: { bonus: 0, dice: 1, astral: false },
    defenseBonus: 0,
    physical: { value: damage, bonus: 0 },
    stun: { value: 0, bonus: 0 },
  };
  return rules.plainRoller(facts);
}

/**
 * A Contest between plain results.
 * @param {number} a
 * @param {number} b
 * @param {boolean} [skilled] side a
 */
export const contest = (a, b, skilled = true) =>
  rules.resolveContest({ a: { skilled, dice: skilled ? [a] : [a, a] }, b: { skilled: true, dice: [b] } });

/**
 * The ordinary faces that a wild die cancels.
 * @param {number} wild its face
 */
export const cancelledBy = (wild) =>
  rules
    .resolvePool({ dice: FACES, wild: [wild] })
    .scored.filter((die) => die.cancelled)
    .map((die) => die.face);

export function figures() {
  /** @param {{ majors?: number, help?: number[] }} changes */
  const change = (changes) => rules.scoreSkill({ skilled: true, dice: [3], ...changes }).total - 3;
  return {
    majorPenalty: change({ majors: 1 }),
    helpBonus: change({ help: [6] }),
    lowestResult: rules.scoreSkill({ skilled: true, dice: [1], majors: 6 }).total,
    contestProgress: FACES.find((face) => contest(face, 1, false).a.progress),
    sides: FACES.length,
    hitFaces: FACES.filter((face) => !rules.isMiss(face)),
    glitchFaces: FACES.filter((face) => rules.resolvePool({ dice: [face] }).glitch !== "none"),
    cancelledFaces: FACES.flatMap(cancelledBy),
    hardestHealing: rules.healingThreshold(0),
    crashMinutes: rules.crashOf(1).minutes,
    karmaPerRank: rules.karmaForRank(1),
    boxesPerWound: range(1, 8).find((damage) => plainRunner(1, damage).stats.wounds > 0),
    overflowPerBody: plainRunner(1).stats.monitors.overflow,
  };
}
