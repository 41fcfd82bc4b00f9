// Keeps the reader's remarks in a runner's notes, each of them once.
import { inertHtml, t } from "../../compat/language.ts";
import { bySection, lineOf, type Remark } from "../../import/remarks.ts";
import { derivedId } from "../plans.ts";

/** A short mark for a snapshot to remember a remark by. It is the same in every language. */
export const markOf = (remark: Remark): string => derivedId(`${remark.section} ${lineOf(remark)}`).slice(-8);

/** The remarks that the last import did not make. */
export function newRemarks(remarks: readonly Remark[], noted: readonly string[]): Remark[] {
  const marks = new Set(noted);
  return remarks.filter((remark) => !marks.has(markOf(remark)));
}

const bodyOf = (html: string): HTMLElement => new DOMParser().parseFromString(html, "text/html").body;

/** The notes, followed by those of the remarks that they lack. */
export function withRemarks(notes: string, remarks: readonly Remark[]): string {
  if (!remarks.length) return notes;
  const written = bodyOf(notes).textContent?.replaceAll("\u200b", "") ?? "";
  const missing = remarks.filter(
    (remark) => ![lineOf(remark), lineOf(remark, t)].some((line) => written.includes(line)),
  );
  const lines = bySection(missing, t).map(
    ({ section, names }) => `<li>${inertHtml(`${t(`Import.Section.${section}`)}: ${names.join(", ")}`)}</li>`,
  );
  if (!lines.length) return notes;
  // In the form that the server stores HTML in, or Undo would take its respelling for somebody's edit.
  return notes + bodyOf(`<h3>${inertHtml(t("Dialog.notImported"))}</h3><ul>${lines.join("")}</ul>`).innerHTML;
}
