// Keeps the reader's remarks in a runner's notes, each of them once. Both a new runner and an update use it.
import { inertHtml, t } from "../../../core/foundry/language.ts";
import { derivedId } from "../../../core/ledger/plans.ts";
import type { Runner } from "../runner/model.ts";
import { readSnapshot } from "./merge/snapshot.ts";
import { remarksBySection, remarkText, type Remark } from "./readers/remarks.ts";
import type { Shape } from "./readers/types.ts";
import { sectionTitle } from "./words.ts";

/** A short mark for a snapshot to remember a remark by. It is the same in every language. */
export const remarkMark = (remark: Remark): string =>
  derivedId(`${remark.section} ${remarkText(remark)}`).slice(-8);

const bodyOf = (html: string): HTMLElement => new DOMParser().parseFromString(html, "text/html").body;

/** The remarks that the last import did not make, and that the runner's notes lack. */
export function newRemarks({ system }: Runner, remarks: readonly Remark[]): Remark[] {
  const marks = new Set(readSnapshot(system.imported.snapshot)?.noted);
  const written = bodyOf(system.notes).textContent?.replaceAll("\u200b", "") ?? "";
  const isWritten = (remark: Remark): boolean =>
    [remarkText(remark), remarkText(remark, t)].some((line) => written.includes(line));
  return remarks.filter((remark) => !marks.has(remarkMark(remark)) && !isWritten(remark));
}

/** The notes, followed by these remarks. */
export function withRemarks(notes: string, remarks: readonly Remark[], shape?: Shape): string {
  const lines = remarksBySection(remarks, t).map(
    ({ section, names }) => `<li>${inertHtml(`${sectionTitle(section, shape)}: ${names.join(", ")}`)}</li>`,
  );
  if (!lines.length) return notes;
  // In the form that the server stores HTML in, or Undo would take its respelling for somebody's edit.
  return notes + bodyOf(`<h3>${inertHtml(t("Dialog.notImported"))}</h3><ul>${lines.join("")}</ul>`).innerHTML;
}
