// The choice of a spirit's type, Force and optional powers, for the summoner's dialog and the GM's.
import { idNamed } from "../../../../core/forms/arguments.ts";
import { withDefaults } from "../../../../core/forms/choose.ts";
import { field, numberField, select } from "../../../../core/forms/common-fields.ts";
import { sortedOptions, type Fields, type Option } from "../../../../core/forms/fields.ts";
import type { Preview } from "../../../../core/forms/question.ts";
import { t, term } from "../../../../core/foundry/language.ts";
import { Refusal, unlessRefused } from "../../../../core/foundry/refusal.ts";
import { modifierText } from "../../../../core/modifiers/words.ts";
import { idsOf } from "../../../../core/rules/common.ts";
import { oneOf } from "../../../../core/rules/input.ts";
import { damageText } from "../../combat/facts.ts";
import { POOL_MODIFIERS } from "../../runner/modifiers.ts";
import {
  optionalPowerCount,
  optionalPowersOf,
  SPIRIT_POWERS,
  type SpiritPower,
} from "../rules/spirit-powers.ts";
import {
  attackOfSpirit,
  checkedKind,
  MOST_FORCE,
  spiritRow,
  SPIRITS,
  statsOfSpirit,
  type SpiritKind,
} from "../rules/spirits.ts";
import { attackName, kindText, USUAL_SPIRIT } from "./model.ts";

export interface SpiritChoices {
  spirit: string;
  force: number;
  /** Its optional powers. Any that are left out can be chosen on its sheet. */
  powers: string[];
}

export function spiritChoices(options: Partial<SpiritChoices>, force = USUAL_SPIRIT.force): SpiritChoices {
  const given = withDefaults<SpiritChoices>({ spirit: USUAL_SPIRIT.type, force, powers: [] }, options);
  return { ...given, spirit: idNamed("spirit", "SpiritType", idsOf(SPIRITS), given.spirit) };
}

export const kindIn = ({ spirit, force }: SpiritChoices): SpiritKind =>
  checkedKind({ type: spirit, force }, "spirit");

/** What a power does, in a few words. */
export function powerText({ modifiers = [], status, against }: SpiritPower): string {
  if (!status) return modifiers.map((rule) => modifierText(rule, POOL_MODIFIERS)).join(" · ");
  const pool = against
    ?.filter(Boolean)
    .map((id) => term("Attribute", id))
    .join(" + ");
  return t(pool ? "Spirit.inflicts" : "Spirit.gives", { status: term("Status", status), pool: pool ?? "" });
}

export const typeOptions = (): Option[] => sortedOptions("SpiritType", idsOf(SPIRITS));

export const powerOptions = (type: string): Option[] =>
  spiritRow(type).optional.map((value) => ({
    value,
    label: term("SpiritPower", value),
    hint: powerText(SPIRIT_POWERS[value] ?? {}),
  }));

export function spiritFields(values: SpiritChoices, hint = ""): Fields {
  const count = unlessRefused(() => optionalPowerCount(kindIn(values)));
  const label = t("Spirit.optional", { count: count ?? 0 });
  return [
    select("spirit", typeOptions(), { half: true }),
    numberField("force", 1, MOST_FORCE, { half: true, hint }),
    count && field("checks", "powers", { label, options: powerOptions(values.spirit), more: true }),
  ];
}

/** A tick that the new type or Force does not allow must not linger. */
export function adjustPowers(values: SpiritChoices, changed: string): void {
  if (changed === "spirit" || changed === "force")
    values.powers = unlessRefused(() => optionalPowersOf(kindIn(values), values.powers)) ?? values.powers;
}

export function requireSpiritChoices(values: SpiritChoices): void {
  const kind = kindIn(values);
  const most = optionalPowerCount(kind);
  for (const power of values.powers) oneOf("powers", power, spiritRow(kind.type).optional);
  if (values.powers.length > most) throw new Refusal("tooManyPowers", { spirit: kindText(kind), most });
}

/** What would come. */
export function spiritPreview(values: SpiritChoices): NonNullable<Preview["lists"]> {
  const kind = kindIn(values);
  const { initiative, initiativeDice, body } = statsOfSpirit(kind);
  const { damage, stun } = attackOfSpirit(kind);
  const items = [
    t("Opponents.figures", { initiative, initiativeDice, defenseRating: body }),
    `${attackName(kind.type)} ${damageText(damage, stun)}`,
    [...spiritRow(kind.type).powers, ...values.powers].map((id) => term("SpiritPower", id)).join(", "),
  ];
  return [{ title: `${kindText(kind)}:`, items }];
}
