// Finds the foci among a file's gear and weapons, by their ids or their names. Each arrives bonded and active.
import type { Modifier } from "../../../../../core/modifiers/rules/gather.ts";
import type { RunnerBuilder } from "../../../import/readers/builder.ts";
import { bareKey, JsonNode } from "../../../import/readers/json-node.ts";
import { gameTerm } from "../../../import/readers/remarks.ts";
import type { ImportedItem } from "../../../import/readers/types.ts";
import { focusRules, type Focus } from "../../rules/foci.ts";
import { powerNamed } from "./powers.ts";
import { categoryNamed } from "./spells.ts";
import type { MagicItem } from "./types.ts";

/** How each kind's name begins. "Sustaining" and "counterspelling" foci are none of these. */
const KINDS = {
  power: "power|kraft",
  spell: "spell(casting)?|(spruch)?zauber(spruch)?",
  spirit: "spirit|summoning|geister|herbeirufungs",
  qi: "qi|ki",
  weapon: "weapon|waffen",
  enchanting: "enchanting|verzauberungs",
  metamagic: "metamagic|metamagie",
};

const SPIRIT_WORDS = {
  air: /air|luft/,
  beasts: /beast|tier/,
  earth: /earth|erd/,
  fire: /fire|feuer/,
  kin: /kin|mensch/,
  water: /water|wasser/,
};

const kindNamed = (text: string): string | undefined =>
  Object.entries(KINDS).find(([, words]) =>
    new RegExp(`(?<![a-z])(${words})[ _-]?fo[ck]us`, "i").test(text),
  )?.[0];

/** A qi focus has the key of its power, until both have ids. */
function purposeOf(kind: string, choice: string, powers: readonly MagicItem[]): string | undefined {
  const words = choice.split(/[^\p{L}]+/u).map(bareKey);
  if (kind === "spell") return words.map(categoryNamed).find(Boolean);
  if (kind === "spirit")
    return Object.entries(SPIRIT_WORDS).find(([, pattern]) => pattern.test(bareKey(choice)))?.[0];
  const id = kind === "qi" && powerNamed(choice);
  return id ? powers.find(({ name, known }) => powerNamed(known || name) === id)?.key : undefined;
}

function readFocus(builder: RunnerBuilder, item: ImportedItem, powers: readonly MagicItem[]): void {
  const { key, name, type, system } = item;
  const data = builder.sources.get(key)?.[0] ?? new JsonNode(null);
  const kind = kindNamed(`${data.at("genesisID", "id").text} ${name}`);
  if (!kind || (type === "gear" ? system.kind !== "gear" : kind !== "weapon")) return;
  const stated = data.at("rating", "force").number || Number(/(?<![×\d])\d{1,2}(?!\d)/.exec(name)?.[0]);
  if (!stated) builder.report("absent", name, [gameTerm("Focus.Field.force")]);
  const choice = data.at("choice").text || (/\((.*)\)/.exec(name)?.[1] ?? "");
  const of = purposeOf(kind, choice, powers) ?? "";
  const focus: Focus = {
    kind,
    force: builder.integer(name, stated || 1, 1),
    of,
    isBonded: true,
    isActive: true,
  };
  // A generator lists a weapon focus apart from its weapon.
  const bearer =
    kind === "weapon" && type === "gear"
      ? builder.items.find((one) => one.type === "weapon" && choice && bareKey(one.name) === bareKey(choice))
      : item;
  if (bearer) bearer.system.focus = focus;
  if (!bearer || (!of && ["spell", "spirit"].includes(kind)))
    builder.report("absent", name, [gameTerm("Focus.Field.of")]);
  if (!of || kind === "qi") builder.unstated.add(`${key} focus.of`);
}

/** Returns the dice that the foci add. */
export function readFoci(builder: RunnerBuilder, powers: readonly MagicItem[]): Modifier[] {
  if (!builder.stats.attributes.magic) return [];
  for (const item of builder.items) readFocus(builder, item, powers);
  return builder.items.flatMap(({ key, system: { focus } }) =>
    focus
      ? focusRules(focus, key, "?").map((rule) => ({ ...rule, source: { kind: "focus", name: "" } }))
      : [],
  );
}
