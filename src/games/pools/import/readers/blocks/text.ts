// Undoes what copying from a PDF or a web page does to text: odd characters, double spacing and wrapped lines.
// A paste may be 200 kB on one line, so no pattern here or in its neighbours scans a long stretch twice.

/** Marks a place to cut at. No line holds one, once it is clean. */
export const CUT = "\u2063";

const cleanLine = (line: string): string =>
  line
    .trim()
    .replace(/^(?:#{1,6}|>) /, "")
    .replace(/^[*·▪●◦■–-] (?=\p{L})/u, "• ");

/** The text's lines, with single plain spaces and no word split over two. A blank one is "". */
export function linesOf(text: string): string[] {
  const lines = text
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    // Some readers of PDFs copy a hyphen at a line's end as one of these.
    .replace(/[\u00ad\ufffe]\n?|\*\*|(?!\u200d\p{So})[\p{Cf}\p{Cs}]/gu, "")
    .replace(/(?:[^\S\n]|[^\P{Cc}\n])+/gu, " ")
    .replace(/[\u2010\u2011\u2212]/g, "-")
    // Ligatures and full-width forms.
    .replace(/[\ufb00-\ufb06\uff01-\uff5e\u2044\u2215]/g, (form) =>
      form.normalize("NFKC").replace(/[⁄∕]/, "/"),
    )
    // Composing takes time by the square of a run of accents.
    .replace(/(\p{M}{8})\p{M}+/gu, "$1")
    .normalize()
    .split("\n")
    .map(cleanLine);
  const isDoubleSpaced = lines.every((line, index) => !line || !lines[index + 1]);
  return lines
    .filter((line, index) => line || !isDoubleSpaced || !lines[index - 1])
    .join("\n")
    .replace(/(?<=\p{L})-\n(?=\p{Ll})/gu, "")
    .split("\n");
}

export const withoutBullet = (line: string): string => line.replace(/^• ?/, "");

/** Lines as one text. `between` stands for each break but one after a hyphen, as in "Low-Light". */
export const unwrapped = (lines: readonly string[], between = " "): string =>
  lines
    .filter(Boolean)
    .join("\n")
    .replace(/(?<=\p{L})-\n/gu, "-")
    .replaceAll("\n", between);

/** How many more brackets a line opens than it closes. */
export const opened = (line: string): number => line.split(/[[(]/).length - line.split(/[\])]/).length;

/** Cuts a text at each match of `separator`, which has the flag `g`, outside brackets. One that never closes hides nothing. */
export function splitOutsideBrackets(text: string, separator: RegExp): string[] {
  const steps = new Int8Array(text.length + 1);
  const open: Record<string, number[]> = { "(": [], "[": [] };
  for (const { 0: mark, index } of text.matchAll(/[[\]()]/g)) {
    open[mark]?.push(index);
    const start = open[{ ")": "(", "]": "[" }[mark] ?? ""]?.pop();
    if (start !== undefined) [steps[start], steps[index]] = [1, -1];
  }
  const parts: string[] = [];
  let [from, at, depth] = [0, 0, 0];
  for (const { 0: cut, index } of text.matchAll(separator)) {
    while (at < index) depth += steps[at++] ?? 0;
    if (depth) continue;
    parts.push(text.slice(from, index));
    from = index + cut.length;
  }
  return [...parts, text.slice(from)]
    .map((part) => part.replaceAll(CUT, "").replaceAll("\n", " ").trim())
    .filter(Boolean);
}
