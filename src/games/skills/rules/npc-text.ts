// Reads NPCs as a GM types them, one to a line: "Harbour master: Bluffing, Law and Pistols".
import { normalisedName, withoutBlanks } from "../../../core/rules/common.ts";

/** The most that one text may hold. `name` is the letters in a name, of an NPC or of a skill. */
export const NPC_LIMITS = { text: 5000, npcs: 20, skills: 30, name: 80 };

export interface NpcText {
  /** "" if the line names nobody. */
  name: string;
  skills: string[];
}

/** None of these parts anything inside brackets, as in "Law (tax, customs)". */
const outsideBrackets = (mark: string): RegExp => new RegExp(`(?:${mark})(?![^(]*\\))`, "iu");
const COLON = outsideBrackets("[:：]+");
const IN_PLACE_OF_COLON = outsideBrackets("\\s-\\s|[–—=\\t]");
const COMMA = outsideBrackets("[,;，；、|/•·]");
const AND = outsideBrackets("(?<!\\S)(and|und|sowie|&|\\+)(?!\\S)");
/** A semicolon ends a line too, if a name and its colon follow. */
const END_OF_LINE = /[\r\n]+|[;；](?=[^,;:，；：\r\n]+[:：])/;
const BULLET = /^\s*(?:[-*•–]|\d+[.)])\s+/;

const tidied = (text: string): string => text.replace(/\s+/g, " ").trim();

/** A line that ends in a colon or a comma goes on in the next, unless that names someone. */
function linesOf(text: string): string[] {
  const lines: string[] = [];
  for (const line of withoutBlanks(text.split(END_OF_LINE).map((one) => one.replace(BULLET, "").trim())))
    lines.push(
      /[:：,;，；]$/.test(lines.at(-1) ?? "") && !COLON.test(line) ? `${lines.pop()} ${line}` : line,
    );
  return lines;
}

/** The known skill that some text names, in its own spelling. "Pistol" names Pistols. */
type Speller = (text: string) => string | undefined;

/** The skills between two commas. "And" parts them, except inside a known name such as "Search and Rescue". */
function skillsIn(text: string, spelt: Speller): string[] {
  // Names stand at the even places, and the words that join them at the odd ones.
  const pieces = text.split(AND);
  const skills: string[] = [];
  for (let from = 0, to = 0; from < pieces.length; from = to + 1) {
    const upTo = (end: number): string => tidied(pieces.slice(from, end).join(""));
    to = Math.min(pieces.length, from + 5);
    while (to > from + 1 && !spelt(upTo(to))) to -= 2;
    skills.push(spelt(upTo(to)) ?? upTo(to));
  }
  return skills;
}

/** A line's name and its list. With no mark between them, the name ends at the first comma or known skill. */
function partsOf(line: string, spelt: Speller): [name: string, list: string] {
  const mark = COLON.exec(line) ?? IN_PLACE_OF_COLON.exec(line);
  if (mark) return [line.slice(0, mark.index), line.slice(mark.index + mark[0].length)];
  const end = COMMA.exec(line)?.index ?? line.length;
  const opensList = ({ index }: { index: number }): boolean =>
    spelt(skillsIn(line.slice(index, end), spelt)[0] ?? "") !== undefined;
  const words = [...line.slice(0, Math.min(end, NPC_LIMITS.name + 2)).matchAll(/\S+/g)];
  const at = words.find(opensList)?.index ?? end;
  return [line.slice(0, at), line.slice(at)];
}

/** `known` are the skills whose spelling is preferred. A skill that is named twice counts once. */
export function readNpcs(text: string, known: readonly string[] = []): NpcText[] {
  const spellings = new Map(known.map((name) => [normalisedName(name), name]));
  const spelt: Speller = (typed) =>
    spellings.get(normalisedName(typed)) ?? spellings.get(`${normalisedName(typed)}s`);
  return linesOf(text).map((line) => {
    const [name, list] = partsOf(line, spelt);
    const skills = withoutBlanks(
      list
        .replace(/[.。]$/, "")
        .split(COMMA)
        .flatMap((between) => skillsIn(between, spelt)),
    );
    const keys = skills.map(normalisedName);
    return {
      name: tidied(name),
      skills: skills.filter((skill, at) => keys.indexOf(normalisedName(skill)) === at),
    };
  });
}
