// What a persona's state does to figures and rolls: lowered attributes, a damaged device, noise and a filter.
import { momentOf } from "../../../../core/encounters/confrontation.ts";
import { inEncounter } from "../../../../core/ledger/rules/counter-kinds.ts";
import { countIn } from "../../../../core/ledger/rules/tally.ts";
import { termLine, type Modifier } from "../../../../core/modifiers/rules/gather.ts";
import type { ModifierSource } from "../../../../core/modifiers/sources.ts";
import { attributeWord, DATA_BOMB, IGNORES_NOISE } from "../../rules/modifiers.ts";
import { isRunner, type Runner } from "../../runner/model.ts";
import { tarLeft } from "../rules/harm.ts";
import { devicePenalty } from "../rules/persona.ts";
import type { Persona } from "./base.ts";
import { heldIn } from "./counters.ts";

/** The Tarpits that have hit in this confrontation, by round. */
export function tarHits(actor: Runner): { round: number; by: number }[] {
  const at = momentOf(actor);
  const held = at ? heldIn(actor.system.folded.tally, inEncounter(at, "tarred")) : [];
  return held.map(([round, by]) => ({ round: Number(round), by }));
}

function lowerings(actor: Runner): Modifier[] {
  const { tally } = actor.system.folded;
  const tar = countIn(tally, "mired") + tarLeft(tarHits(actor), momentOf(actor)?.round ?? 0);
  return [
    termLine(attributeWord("dataProcessing"), "Persona.tarpit", -tar),
    ...heldIn(tally, "lowered").map(([id, by]) => termLine(attributeWord(id), "Persona.byIc", -by)),
  ];
}

function onRolls(
  { system }: Runner,
  { attributes, deviceRating, monitor, noise, running }: Persona,
): Modifier[] {
  const dice = (key: string, value: number, domains: string[], more?: Partial<Modifier>): Modifier => ({
    ...termLine("dice", key, value),
    domains,
    ...more,
  });
  // Nobody would soak with the lower figure, so a filter adds what the best one has over Firewall (X9).
  const spare = Math.max(0, Math.max(deviceRating, system.stats.attributes.body) - attributes.firewall);
  const filter = ["biofeedbackFilter", "defuse"].find((id) => running.includes(id));
  const when = filter === "defuse" ? [DATA_BOMB] : [];
  return [
    dice("Persona.damaged", -devicePenalty(system.persona?.kind === "device" ? (monitor?.damage ?? 0) : 0), [
      "matrix",
      "matrixDefense",
    ]),
    dice("Noise.title", -noise.total, ["matrix", "threading"], { unless: [IGNORES_NOISE] }),
    dice(`Program.${filter}`, filter ? spare : 0, ["matrixSoak"], { when }),
  ];
}

export const PERSONA_SOURCE: ModifierSource = {
  isOurOwn: true,
  modifiersOf(actor) {
    // It is asked once before the attributes are known, and once more as the persona is made.
    if (!isRunner(actor) || !("stats" in actor.system) || actor.system.persona === null) return [];
    const persona: Persona | undefined = actor.system.persona;
    return [...lowerings(actor), ...(persona ? onRolls(actor, persona) : [])].filter(({ value }) => value);
  },
  isShownElsewhere: true,
};
