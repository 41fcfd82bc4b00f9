// What the reader has to say about a file: each thing that it left out, changed or could not find.
import { compareText } from "../../../../core/rules/common.ts";
import { readableId } from "./names.ts";
import { SECTIONS, type ImportedRunner, type Section } from "./types.ts";

/** One of the game's own words, by its language key. Its last step is its English name too. */
export interface GameTerm {
  key: string;
  /** Goes after it, as in "Drain 4". */
  figure?: number | string;
}

/** What a remark is about: one of our terms, a name from the file, or the dice pool of either. */
export type RemarkSubject = GameTerm | string | { poolOf: GameTerm | string };

export interface Remark {
  section: Section;
  subject: RemarkSubject;
  /** Figures or names that need no translation, such as "9 → 7"; or our own terms. */
  detail: string | GameTerm[];
}

export const gameTerm = (key: string): GameTerm => ({ key });

const inEnglish = (key: string): string => readableId(key.slice(key.lastIndexOf(".") + 1));

function subjectName(subject: RemarkSubject, translate: (key: string) => string): string {
  if (typeof subject === "string") return subject || "?";
  if ("key" in subject) return `${translate(subject.key)} ${subject.figure ?? ""}`.trim();
  return `${subjectName(subject.poolOf, translate)} (${translate("Import.Term.dicePool")})`;
}

/** A remark as one line. `translate` words a language key; callers with no language file get English. */
export function remarkText({ subject, detail }: Remark, translate = inEnglish): string {
  const name = subjectName(subject, translate);
  if (typeof detail === "string") return detail ? `${name}: ${detail}` : name;
  return `${name}: ${detail.map((term) => subjectName(term, translate)).join(" / ")}`;
}

/** The remarks' lines under each section that has any. */
export function remarksBySection(
  remarks: readonly Remark[],
  translate = inEnglish,
): ImportedRunner["skipped"] {
  return SECTIONS.map((section) => ({
    section,
    names: remarks
      .filter((remark) => remark.section === section)
      .map((remark) => remarkText(remark, translate))
      .sort(compareText),
  })).filter(({ names }) => names.length);
}
