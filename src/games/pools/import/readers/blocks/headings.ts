// The headings of a stat block, such as "Skills:", in both languages.
import { idsOf, isIn } from "../../../../../core/rules/common.ts";
import { bareKey } from "../json-node.ts";
import { CUT, splitOutsideBrackets, withoutBullet } from "./text.ts";

/** These hold one figure, on their own line. */
const FIGURES = {
  initiative: "Initiative|Init|I/ID",
  astral: "Astral Initiative|Astrale Initiative",
  actions: "Actions|Handlungen|AC",
  monitor: "Condition Monitors?|Zustandsmonitore?|CM",
  defense: "Defen[sc]e Rating|Verteidigungswert|DR",
  move: "Move|Movement|Bewegung",
  edge: "Edge",
  essence: "Essence|Essenz",
  rating: "Professional Rating|Professionalit(?:ä|ae)tsstufe",
};

/** These run on to the next heading. */
const LISTS = {
  skills: "Skills|Active Skills|Fertigkeiten|Aktionsfertigkeiten",
  languages: "Languages|Language Skills|Sprachen|Sprachfertigkeiten",
  knowledge: "Knowledge|Knowledge Skills|Wissensfertigkeiten",
  gear: "Gear|Equipment|Armou?r|Ausr(?:ü|ue)stung|Panzerung",
  ware: "Augmentations?|Cyberware|Bioware|Bodytech",
  spells: "Spells|Zauber",
  qualities: "Qualities|Vorteile|Nachteile|Vor- und Nachteile",
  powers: "Powers|Adept Powers|Kr(?:ä|ae)fte|Adeptenkr(?:ä|ae)fte",
  techniques: "Metamagics?|Rituals|Metamagien?|Rituale",
  forms: "Complex Forms|Komplexe Formen",
  programs: "Programs|Programme",
  vehicles: "Vehicles and Drones|Vehicles & Drones|Vehicles|Drones|Fahrzeuge und Drohnen|Fahrzeuge|Drohnen",
  persona: "Living Persona|Lebende Persona",
  weapons: "Weapons?|Attacks?|Waffen?|Angriffe?",
};

export type Figure = keyof typeof FIGURES;
export type List = keyof typeof LISTS;

export const isList = (id: string): id is List => isIn(LISTS, id);

const ALL = { ...FIGURES, ...LISTS };
const PATTERNS = idsOf(ALL).map((id) => [id, new RegExp(`^(?:${ALL[id]})$`, "i")] as const);

export interface Heading {
  /** Missing for a heading that we do not know, such as "Tactics:". */
  id?: Figure | List;
  /** As written, without what it has in brackets. */
  label: string;
  /** Its skills are given as dice pools, not as ranks. */
  isPools: boolean;
  rest: string;
}

/** The heading that a line starts with. A list's needs no colon if it has the line to itself. */
export function headingOf(line: string): Heading | undefined {
  const text = withoutBullet(line);
  const [start, name = "", aside = "", colon] =
    /^(\p{L}[\p{L} /&-]{0,30})(\(.{0,30}?\) ?)?(:|$)/u.exec(text) ?? [];
  if (!start) return undefined;
  const label = name.trim();
  const id = PATTERNS.find(([, pattern]) => pattern.test(label))?.[0];
  if (!colon && !(id && isList(id))) return undefined;
  return {
    id: id === "initiative" && /astral/i.test(aside) ? "astral" : id,
    label,
    isPools: bareKey(aside).includes("pool"),
    rest: text.slice(start.length).trim(),
  };
}

/** A heading of any name that starts a line, one of ours anywhere, or a row of attributes. */
const ANY_HEADING = new RegExp(
  String.raw`^[\p{L}• &-]{1,30}:|(?<=^| )(?:(?:(?:Optionale?|Matrix) )?(?:${Object.values(ALL).join("|")})(?: \(.{1,30}?\))?:|(?:Attributes?: )?(?:B A|K G) R S W L I C\b)`,
  "gu",
);

/** The lines, with each heading at the start of one and whole, whether it was wrapped or the break before it was lost. */
export function byHeadings(lines: readonly string[]): string[] {
  const whole: string[] = [];
  for (const line of lines) {
    const before = whole.at(-1) ?? "";
    const joined =
      before && before.length < 30 && !before.includes(":") && line.includes(":") && `${before} ${line}`;
    if (joined && headingOf(joined)?.id) whole.splice(-1, 1, joined);
    else whole.push(line);
  }
  const cut = new RegExp(CUT, "g");
  return whole
    .flatMap((line) => (line ? splitOutsideBrackets(line.replace(ANY_HEADING, `${CUT}$&`), cut) : ""))
    .filter((line) => line !== "•");
}
