// Recognises implants, qualities and medical gear by their English or German names, or their ids.
import { idsOf } from "../../../../../core/rules/common.ts";
import { plainName } from "../../../magic/rules/known-spells.ts";
import type { ImplantId } from "../../rules/implants.ts";

const LACING =
  "(plastic|alumini?um|titanium)?(bonelacing|kompositknochen)(plasti[ck]|kunststoff|alu.*|titan.*)?";

/** Each one's other names, as `plainName` leaves them. Its id is its English one. */
const NAMES: Record<ImplantId, string> = {
  wiredReflexes: "reflexbooster",
  synapticBooster: "synapsen(beschleuniger|booster)",
  reactionEnhancers: "reactionenhancer|reaktionsverstark(er|ung)",
  muscleReplacement: "kunstmuskeln|muskelersatz",
  muscleAugmentation: "muskelverstarkung",
  muscleToner: "muskelstraff(er|ung)",
  enhancedArticulation: "gelenkoptimierung|verbessertegelenke",
  suprathyroidGland: "suprathyroid|hyperschilddruse",
  cerebralBooster: "[cz]erebral(booster|verstarker)",
  cerebellumBooster: "kleinhirn(booster|verstarker)",
  synthacardium: "syntha[ck]ard(ium)?",
  tailoredPheromones: "massgeschneidertepheromone",
  damageCompensator: "damagecompensators|schadenskompensator",
  plasticLacing: LACING,
  aluminumLacing: LACING,
  titaniumLacing: LACING,
  boneDensity: "bonedensityaugmentation|knochenverstarkung|(erhohte)?knochendichte",
  dermalPlating: "dermalpanzerung",
  orthoskin: "orthohaut",
  dermalDeposits: "dermal(e)?ablagerungen",
  builtTough: "robust(gebaut)?",
  glassJaw: "glaskinn",
  willToLive: "uberlebenswille",
};

/** A grade changes what it costs, and nothing of what it gives. */
const GRADE = "(used|gebraucht|standard|(alpha|beta|delta)(ware|grade)?|rating|stufe|level|r|armor)*";

const PATTERNS = idsOf(NAMES).map(
  (id) => [id, new RegExp(`^${GRADE}(${plainName(id)}|${NAMES[id]})${GRADE}$`)] as const,
);

/** The three kinds of bone lacing are one implant, which a generator's list of armour names without its material. */
export const familyOf = (id: ImplantId): string => (id.endsWith("Lacing") ? "lacing" : id);

export function implantNamed(...names: string[]): ImplantId | undefined {
  const plain = names.map(plainName);
  const [id] = PATTERNS.find(([, pattern]) => plain.some((name) => pattern.test(name))) ?? [];
  if (id !== "plasticLacing") return id;
  const words = names.join();
  return /titan/i.test(words) ? "titaniumLacing" : /alu/i.test(words) ? "aluminumLacing" : id;
}

/** These come in one strength only. */
export const isUnrated = (id: ImplantId): boolean => /Lacing|Gland|Articulation|Deposits/.test(id);

const TREATMENT_NAMES = {
  firstAid: /^(firstaidkit|erstehilfe(set|kasten|kit))$/,
  medkit: /^medkit(rating|stufe)?$/,
  stimPatch: /^stim(patch|pflaster)(rating|stufe)?$/,
  traumaPatch: /^trauma(patch|pflaster)$/,
};

export const treatmentNamed = (...names: string[]): string | undefined =>
  idsOf(TREATMENT_NAMES).find((id) => names.some((name) => TREATMENT_NAMES[id].test(plainName(name))));
