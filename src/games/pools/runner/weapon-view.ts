// A weapon's row on a runner's sheet: its pool, damage and ratings, with the modifiers that always apply to them.
import { t } from "../../../core/foundry/language.ts";
import { unlessRefused } from "../../../core/foundry/refusal.ts";
import type { ItemOf } from "../../../core/items/model.ts";
import { countIn } from "../../../core/ledger/rules/tally.ts";
import { breakdown } from "../../../core/modifiers/words.ts";
import { idsOf, withoutBlanks } from "../../../core/rules/common.ts";
import { loadedIn } from "../ammunition/loaded.ts";
import { damageText } from "../combat/facts.ts";
import { weaponContext, weaponPool, whyUnusable } from "../combat/weapon-pool.ts";
import { firedCounter } from "../rules/ammunition.ts";
import { ATTACK_TARGETS } from "../rules/modifiers.ts";
import type { Roller } from "../rules/runner.ts";
import { totalOf, type RollLine } from "../rules/score.ts";
import type { Attribute } from "../rules/tables.ts";
import { attackRating, attributesAdded, baseRating, RANGES, type Range } from "../rules/weapons.ts";
import { partText } from "../tests/lines.ts";
import { linesFor, poolChoiceOf, TEST_DEFAULTS } from "../tests/prepare.ts";
import { poolView } from "./breakdowns.ts";
import type { Runner } from "./model.ts";

export function weaponView(actor: Runner, roller: Roller, weapon: ItemOf<"weapon">): object {
  const { id, name, img, system } = weapon;
  const choices = weaponPool(actor, weapon);
  const choice = unlessRefused(() => poolChoiceOf({ ...TEST_DEFAULTS, ...choices }));
  const rounds = loadedIn(weapon);
  // Each range is gathered by itself, so the modifiers that cannot matter are put aside first.
  const armed = {
    ...roller,
    modifiers: [...roller.modifiers, ...rounds.modifiers].filter(({ target }) =>
      ATTACK_TARGETS.includes(target),
    ),
  };
  const linesAt = (range?: Range): RollLine[] =>
    choice ? linesFor(choice, armed, weaponContext(weapon, range)) : [];
  const bands = idsOf(RANGES).map((range) => {
    const base = baseRating(system, range, roller.stats.attributes);
    const lines = base > 0 ? linesAt(range).filter(({ target }) => target === "attackRating") : [];
    return { range, lines, rating: attackRating(base, "single", 0, totalOf(lines, "attackRating")) };
  });
  const damageLines = linesAt().filter(({ target }) => target === "damage");
  const damage = Math.max(0, system.damage + totalOf(damageLines, "damage"));
  const shares = (own: number, lines: RollLine[], added: readonly Attribute[] = []): string =>
    [
      `${name} ${own}`,
      ...added.map((attribute) =>
        partText({ kind: "attribute", name: attribute, dice: roller.stats.attributes[attribute] }),
      ),
      ...lines.map((line) => partText({ ...line, dice: line.value })),
    ].join(", ");
  const ratingText = ({ range, lines }: { range: Range; lines: RollLine[] }): string => {
    const what = t("Sheet.ratingAt", { range: t(`Range.${range}`) });
    return `${what}: ${shares(system.ratings[range], lines, attributesAdded(system, range))}`;
  };
  const unusable = whyUnusable(actor, weapon, roller, choices);
  const { pool, why } = unusable
    ? { pool: null, why: breakdown(name, [unusable]) }
    : poolView(name, roller, choices, weaponContext(weapon));
  const loaded = actor.system.loaded(weapon);
  return {
    id,
    name,
    img,
    capacity: system.capacity,
    pool: pool ?? "–",
    why,
    text: withoutBlanks([
      (damage || !system.blast.radius) && damageText(damage, rounds.card.stun),
      system.blast.radius && t("Blast.radius", { metres: system.blast.radius }),
      bands.map(({ rating }) => rating ?? "–").join("/"),
      system.modes.join("/"),
      rounds.named && t(rounds.named),
    ]).join(" · "),
    textWhy: breakdown(name, [
      `${t("Field.damage")}: ${shares(system.damage, damageLines)}`,
      ...bands.filter(({ rating }) => rating !== null).map(ratingText),
    ]),
    loaded: loaded !== null && `${loaded}/${system.capacity}`,
    fired: countIn(actor.system.folded.tally, firedCounter(id)),
  };
}
