// The chronicle of one game session, as the HTML of a journal page. Whatever a user typed stays text in it.
import { inertHtml, listed, t } from "../../core/foundry/language.ts";
import type { ChronicleSection } from "../../core/game-parts.ts";
import type { Audience } from "../../core/ledger/rules/receipt.ts";
import { withoutBlanks } from "../../core/rules/common.ts";
import type { ChronicleEntry } from "./entries.ts";

export interface Chronicle {
  /** The names of the party. */
  party: string[];
  entries: ChronicleEntry[];
  sections: ChronicleSection[];
}

const tag = (name: string, html: string): string => html && `<${name}>${html}</${name}>`;
const line = (lead: string, text: string): string =>
  withoutBlanks([tag("strong", inertHtml(lead)), inertHtml(text)]).join(" ");

const entryHtml = ({ lead, sentences, narration }: ChronicleEntry): string =>
  tag("p", line(lead, sentences.join(" "))) +
  tag("blockquote", narration.map((text) => tag("p", inertHtml(text))).join(""));

/** All that has such an audience, under headings of this level. A heading with nothing under it is left out. */
function partFor(
  { entries, sections }: Chronicle,
  isFor: (audience: Audience) => boolean,
  level: string,
): string {
  const headed = (title: string, html: string): string => html && tag(level, inertHtml(title)) + html;
  const listOf = ({ lines }: ChronicleSection): string =>
    tag(
      "ul",
      lines
        .filter(({ audience }) => isFor(audience))
        .map(({ lead, text }) => tag("li", tag("p", line(lead, text))))
        .join(""),
    );
  return [
    headed(
      t("Chronicle.happened"),
      entries
        .filter(({ audience }) => isFor(audience))
        .map(entryHtml)
        .join(""),
    ),
    ...sections.map((section) => headed(section.title, listOf(section))),
  ].join("");
}

/** Every GM can read the page's secret, so it holds only what each of them may know. */
const isForGms = (audience: Audience): boolean =>
  audience !== null && game.users.contents.every((user) => !user.isGM || audience.includes(user.id));

/** What was private comes last, in one of Foundry's secret blocks, so that the rest can be read aloud. */
export function chronicleHtml(chronicle: Chronicle, pageId: string): string {
  const date = new Date().toLocaleDateString(game.i18n.lang, { dateStyle: "long" });
  const opening = chronicle.party.length
    ? t("Chronicle.with", { date, names: listed(chronicle.party) })
    : date;
  const secret = partFor(chronicle, isForGms, "h3");
  return [
    tag("p", tag("em", inertHtml(opening))),
    partFor(chronicle, (audience) => audience === null, "h2"),
    secret &&
      `<section class="secret" id="secret-${pageId}">${tag("p", line(t("Chronicle.private"), ""))}${secret}</section>`,
  ].join("");
}
