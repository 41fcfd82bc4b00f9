// Reads a stat block's skills, which it gives as ranks or as finished dice pools.
import { POOL_SKILLS, SPECIALTY_DICE, type PoolSkill } from "../../../rules/tables.ts";
import type { RunnerBuilder } from "../builder.ts";
import { bareKey, JsonNode } from "../json-node.ts";
import { commaList, skillNamed } from "../names.ts";
import { gameTerm } from "../remarks.ts";
import { checkPool } from "../totals.ts";
import { rated, RATED } from "./figures.ts";

/** A name and a figure, with specialisations in brackets before or after that. */
const SKILL = new RegExp(
  String.raw`^([^\d()[\]]{1,60})(?:[([]([^()[\]]*)[)\]] ?)?${RATED}(?: ?[([]([^()[\]]*)[)\]])?`,
);

/** `figure` is the skill's own, which a specialisation's may include. */
function specialtiesIn(text: string, figure: number): { specialisation: string; expertise: string } {
  const named = text.split(/[,;]/).map((entry) => {
    const [written = "", plus, digits = "0"] = /(\+ ?)?(\d{1,2})/.exec(entry) ?? [];
    const dice = Number(digits) - (plus ? 0 : figure);
    return { name: entry.replace(written, "").trim(), isExpertise: dice === SPECIALTY_DICE.expertise };
  });
  const listed = (wanted: boolean): string =>
    commaList(named.filter(({ isExpertise }) => isExpertise === wanted).map(({ name }) => name));
  return { specialisation: listed(false), expertise: listed(true) };
}

/** The rank and the bonus that roll this pool. The augmented attribute is in it already. */
function fromPool(builder: RunnerBuilder, id: PoolSkill, pool: number): { rank: number; bonus: number } {
  const subject = gameTerm(`Test.${id}`);
  const { attribute, untrained } = POOL_SKILLS[id];
  const { base, bonus } = builder.system.attributes[attribute];
  const rest = pool - base - bonus;
  if (untrained && rest === -1) return { rank: 0, bonus: 0 };
  const rank = builder.integer(subject, Math.max(1, rest));
  return { rank, bonus: builder.bonusToReach(subject, rest, rank) };
}

function setSkill(
  builder: RunnerBuilder,
  id: PoolSkill,
  figure: string,
  aside: string,
  isPool: boolean,
): void {
  const subject = gameTerm(`Test.${id}`);
  const { natural, total } = rated(figure);
  const dice = isPool
    ? fromPool(builder, id, total)
    : { rank: builder.integer(subject, natural), bonus: builder.bonus(subject, total - natural) };
  builder.system.skills[id] = { ...dice, ...specialtiesIn(aside, total) };
  if (isPool) checkPool(builder, subject, new JsonNode(total), id);
}

/** One entry of the list. It may hold several skills, where a comma is missing. */
export function readSkillEntry(builder: RunnerBuilder, entry: string, isPool: boolean): void {
  for (let rest = entry; rest;) {
    const [found, name = "", before = "", figure = "", after = ""] = SKILL.exec(rest) ?? [];
    // A stray line may have been joined to the front of a name.
    const words = name.trim().split(" ");
    const own = words.findIndex((_, index) => skillNamed(words.slice(index).join("")));
    const id = own < 0 ? undefined : skillNamed(words.slice(own).join(""));
    if (!found && rest !== entry) return builder.report("unread", rest);
    if (found && id && !builder.system.skills[id].rank) {
      if (own) builder.report("unread", words.slice(0, own).join(" "));
      setSkill(builder, id, figure, `${before},${after}`, isPool);
    } else if (id) builder.report("unread", found ?? rest);
    else builder.addSkillName(bareKey(rest), found ?? rest);
    rest = found ? rest.slice(found.length).trim() : "";
  }
}
