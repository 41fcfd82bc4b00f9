// Who stands in an area, for a spell or a counterspell's shield (M4, M9). It only suggests: the dialog's ticks decide.
import { inReach, tokensOf } from "../../../../core/actors/at-hand.ts";
import { distanceBetween } from "../../../../core/actors/places.ts";
import { actorOptions, field } from "../../../../core/forms/common-fields.ts";
import type { FormField } from "../../../../core/forms/fields.ts";
import { actorAt } from "../../../../core/foundry/documents.ts";
import { t } from "../../../../core/foundry/language.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { membersOf } from "../../groups/members.ts";
import { isRunner, runnerOf, type Runner } from "../../runner/model.ts";

/** `target` is the middle of the area, and `targets` are all who are in it. */
export interface Aimed {
  target: string;
  targets: string[];
}

/** Whom the caster can choose from. */
export const choosable = (caster: Runner, { target, targets }: Aimed): Runner[] =>
  [...new Set([caster, ...[target, ...targets].map(actorAt), ...inReach("pools")])].filter(isRunner);

/** A card that named them would give them away. */
const isHidden = (actor: Runner): boolean =>
  tokensOf(actor).length > 0 && tokensOf(actor).every(({ hidden }) => hidden);

/**
 * Those whom the map puts within the radius. With no map, a grunt group stands together. Of the `chosen`, those who
 * cannot be measured stay.
 */
export function standingIn(
  caster: Runner,
  target: string,
  radius: number,
  chosen?: readonly string[],
): string[] {
  const middle = runnerOf({ actor: target });
  if (!middle) return [...(chosen ?? [])];
  const usual = chosen ?? membersOf(middle).map(({ uuid }) => uuid);
  const near = choosable(caster, { target, targets: [...(chosen ?? [])] }).filter((other) => {
    const metres = distanceBetween(middle, other);
    const isThere = other.system.stats.state !== "dead" && (other === caster || !isHidden(other));
    return isThere && (metres === null ? usual.includes(other.uuid) : metres <= radius);
  });
  return [...new Set(withoutBlanks([target, ...near.map(({ uuid }) => uuid)]))];
}

export const areaField = (caster: Runner, aimed: Aimed, radius: number): FormField =>
  field("checks", "targets", {
    label: t("Spells.inArea", { metres: radius }),
    options: actorOptions(choosable(caster, aimed)),
  });
