// Reads the figures that a runner has between runs: money, Karma earned, Reputation, Heat, metatype and grade.
import { isIn } from "../../../../../core/rules/common.ts";
import { readFigure } from "../../../../../core/rules/figures.ts";
import type { RunnerBuilder } from "../../../import/readers/builder.ts";
import { bareKey, type JsonNode } from "../../../import/readers/json-node.ts";
import { gameTerm, type RemarkSubject } from "../../../import/readers/remarks.ts";
import { metatypeNamed } from "../../rules/metatypes.ts";
import { MOST_NUYEN } from "../../rules/standing.ts";

const MOST_FIGURE = 999;
const MOST_KARMA = 9999;
const PRINTED_GRADE =
  /^((?:Initiat(?:e|ion)|Submersion) Grade|(?:Initiaten|Initiations|Wandlungs)grad): ?(\d{1,2})\b/im;

/** A whole number in range, however it is grouped. Undefined if the file has none, or has what is no number. */
export function wholeFigure(
  builder: RunnerBuilder,
  subject: RemarkSubject,
  node: JsonNode,
  least: number,
  most: number,
): number | undefined {
  const figure = readFigure(node.text);
  if (!node.text) return undefined;
  if (Number.isFinite(figure)) return builder.integer(subject, figure, least, most);
  builder.reportChange(subject, node.text, "–");
  return undefined;
}

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'", nbsp: " " };

/** What a player has written, as plain text. Eden keeps it as HTML, of which a GM's secrets are left out. */
export function proseIn({ shape }: RunnerBuilder, { longText }: JsonNode): string {
  if (shape !== "eden") return longText.trim();
  return longText
    .replace(/<section[^<>]{0,200}secret.*?(<\/section>|$)|<[^<>]*>/g, " ")
    .replace(/&(#?\w+);/g, (entity, name: string) => (isIn(ENTITIES, name) && ENTITIES[name]) || entity)
    .replace(/\s+/g, " ")
    .trim();
}

/** The earlier steps only name a long text, and list a legal name among the SINs. */
export function reportOwnWords(builder: RunnerBuilder, root: JsonNode): void {
  for (const key of ["notes", "description"]) {
    const node = root.at(key);
    const text = proseIn(builder, node);
    if ((builder.retract("other", key) || builder.retract("other", `${key}: ${node.text}`)) && text)
      builder.report("other", key, text);
  }
  const legal = root.at("name").text;
  if (builder.retract("identities", legal)) builder.report("other", gameTerm("Import.Term.legalName"), legal);
}

/** `root` is where the file has the runner's own fields. */
export function readStanding(builder: RunnerBuilder, root: JsonNode): void {
  const { system, unstated, shape } = builder;
  /** A field that has a place on the sheet is no longer among the other details. */
  const take = (...paths: string[]): JsonNode => {
    const node = root.at(...paths);
    builder.retract("other", `${bareKey(node.key)}: ${node.text}`);
    return node;
  };
  const counter = (
    id: "nuyen" | "totalKarma" | "reputation" | "heat",
    node: JsonNode,
    most: number,
  ): void => {
    const figure = wholeFigure(
      builder,
      gameTerm(`Counter.${id}`),
      node,
      id === "reputation" ? -most : 0,
      most,
    );
    system[id] = figure ?? 0;
    if (figure === undefined) unstated.add(id);
  };
  counter("nuyen", take("nuyen"), MOST_NUYEN);
  if (unstated.has("nuyen")) builder.report("absent", gameTerm("Counter.nuyen"));
  counter("reputation", take("reputation"), MOST_FIGURE);
  counter("heat", take("heat"), MOST_FIGURE);
  // Beside `freeKarma`, `karma` is the total.
  const total = root.at("freeKarma").exists ? ["karma"] : [];
  counter("totalKarma", take("karmaTotal", "totalKarma", ...total), MOST_KARMA);

  system.metatype = metatypeNamed(system.concept) || system.concept;
  if (!system.metatype) unstated.add("metatype");

  const overflow = gameTerm("Import.Term.overflow");
  const boxes =
    builder.bonus(overflow, root.at("overflow.mod")) + (builder.effects?.take("overflow.mod") ?? 0);
  system.overflowBonus = builder.bonus(overflow, boxes);
  // A generator writes 0 whatever its runner has.
  if (boxes || shape === "eden") builder.totals.add(overflow.key);
  else unstated.add("overflowBonus");

  // Submersion has the field that initiation has. Nobody has both.
  const grade = take("attributes.res.submersion", "special-traits.submersion", "submersion");
  if (system.awakened && system.attributes.resonance.base && !system.attributes.magic.base) {
    system.awakened.grade = builder.integer(gameTerm("Awakened.grade"), grade);
    if (!grade.exists) unstated.add("awakened.grade");
  }
  const isGrade = ({ key }: JsonNode): boolean => /^(initiation|submersion)$/i.test(key);
  if (root.at("special-traits").children.every(isGrade)) builder.retract("other", "specialtraits");
}

/** A stat block's line such as "Initiate Grade: 2", which the earlier steps do not understand. */
export function readPrintedGrade(builder: RunnerBuilder, source: string): void {
  const [line = "", label = "", grade] = PRINTED_GRADE.exec(source) ?? [];
  if (!grade || !builder.system.awakened) return;
  builder.system.awakened.grade = builder.integer(gameTerm("Awakened.grade"), Number(grade));
  builder.retractOne({ section: "unread", subject: line, detail: "" });
  builder.retractOne({ section: "unread", subject: label, detail: grade });
}
