// A technomancer's bonus points (X13). An Eden actor has them as such, and a stat block prints the totals.
import { byId } from "../../../../../core/rules/common.ts";
import type { RunnerBuilder } from "../../../import/readers/builder.ts";
import { gameTerm } from "../../../import/readers/remarks.ts";
import type { RunnerSystem } from "../../../import/readers/types.ts";
import { MATRIX_ATTRIBUTES } from "../../../rules/tables.ts";
import { livingPersona } from "../../rules/devices.ts";
import { figuresIn } from "./figures.ts";

const MOST_BONUS = 4;

export function readLivingPersona(builder: RunnerBuilder): Pick<RunnerSystem, "matrix"> {
  const { living, stats } = builder;
  const stated = figuresIn(living ? [living] : [], living?.text ?? "");
  const missing = MATRIX_ATTRIBUTES.filter((id) => !stats.attributes.resonance || stated[id] === undefined);
  for (const id of missing) builder.unstated.add(`matrix.bonus.${id}`);
  if (!living || missing.length === MATRIX_ATTRIBUTES.length) return {};
  const own = livingPersona(stats.attributes).attributes;
  const bonus = byId(MATRIX_ATTRIBUTES, (id) => {
    const base = living.isGroup ? 0 : own[id];
    return builder.integer(gameTerm(`Attribute.${id}`), stated[id] ?? base, base, base + MOST_BONUS) - base;
  });
  builder.retractAll("other", [living.isGroup ? "persona" : living.key]);
  return { matrix: { bonus } };
}
