// Reads a spell's entry. Exports for Foundry have ids, and generic files display text in either language.
import { withoutBlanks } from "../../../../../core/rules/common.ts";
import type { RunnerBuilder } from "../../../import/readers/builder.ts";
import type { JsonNode } from "../../../import/readers/json-node.ts";
import { gameTerm } from "../../../import/readers/remarks.ts";
import type { ImportedItem } from "../../../import/readers/types.ts";
import { spellFrom, type StatedSpell } from "../../rules/guessed-spells.ts";
import { isAttack } from "../../rules/spells.ts";
import type { MagicItem } from "./types.ts";

/** Each field's values, by how its bare text reads. The first that fits counts. */
const WORDS = {
  category: {
    combat: /^(combat|kampf)/,
    detection: /^(detect|wahrnehm)/,
    health: /^(health|heil)/,
    illusion: /^illusion/,
    manipulation: /^manipul/,
  },
  range: {
    area: /area|flache|^(los|bf|t|b)[af]$/,
    sight: /^(los|bf)|sight|sicht|blickfeld/,
    touch: /^[tb]$|touch|beruhr|self|selbst/,
  },
  type: { mana: /^m/, physical: /^[pk]/ },
  // A bare S is "sofort" in German, but an attack is instant whatever it says.
  duration: { instant: /^(i|sofort|augenblick)/, sustained: /^(s$|sus|a|l|begrenzt)/, permanent: /^p/ },
  damage: { stun: /^(stun|geistig|betaub|[sgb](spe|$))/, physical: /^[pk]/ },
  combatSpellType: { indirect: /indire/, direct: /dire/ },
};

const TERMS = {
  category: "SpellCategory",
  range: "SpellRange",
  type: "SpellType",
  duration: "SpellDuration",
};
const FIELDS = ["category", "range", "type", "duration"] as const;

const wordFor = (field: keyof typeof WORDS, id: string): string | undefined =>
  Object.entries(WORDS[field]).find(([, pattern]) => pattern.test(id))?.[0];

const wordAt = (data: JsonNode, field: keyof typeof WORDS): string | undefined =>
  wordFor(field, data.at(field).id);

export const categoryNamed = (id: string): string | undefined => wordFor("category", id);

const flagAt = (data: JsonNode, field: string): boolean | undefined =>
  data.at(field).exists ? data.at(field).flag : undefined;

/** It takes the key and the name of the gear that the entry has been read as so far. */
export function readSpell(builder: RunnerBuilder, { key, name }: ImportedItem, data: JsonNode): MagicItem {
  const stated: StatedSpell = {};
  for (const field of FIELDS) {
    const word = wordAt(data, field);
    if (word) stated[field] = word;
  }
  const damage = wordAt(data, "damage");
  if (damage) stated.stun = damage === "stun";
  // Generators write 0 for what they have not worked out.
  const drain = data.at("drain");
  if (Number(drain.number) > 0) stated.drain = builder.integer(name, drain, 1);

  const { known, system } = spellFrom([name, data.at("genesisID", "id").text, data.at("name").text], stated, {
    attack: wordAt(data, "combatSpellType"),
    isOpposed: flagAt(data, "isOpposed"),
    goesByEssence: flagAt(data, "withEssence"),
    threshold: builder.integer(name, data.at("threshold")),
  });
  if (drain.text !== "0" && drain.exists && !stated.drain)
    builder.reportChange(name, drain.text, system.drain);

  const test = withoutBlanks([
    gameTerm(`SpellTest.${system.test}`),
    system.element && gameTerm(`Element.${system.element}`),
  ]);
  const guessed = FIELDS.filter((field) => !stated[field]).map((field) =>
    gameTerm(`${TERMS[field]}.${system[field]}`),
  );
  if (!stated.drain) guessed.push({ ...gameTerm("Role.drain"), figure: system.drain });
  if (!known) builder.report("unknownSpells", name, [...test, ...guessed]);
  else if (isAttack(system)) builder.report("inferred", name, test);
  return { key, type: "spell", name, known, system };
}
