// What is done to a document's data as it is created, whoever creates it.
import { alwaysShown, type Changes, type Source } from "../compat/documents.ts";
import { t } from "../compat/language.ts";
import { warn } from "../compat/refusal.ts";
import { iconPath } from "../compat/system.ts";
import { upgrade } from "../data/format.ts";
import { gameOfType, plays } from "../data/settings.ts";

/** Our icon for the type, unless the creator chose a picture. */
export const defaultIcon = ({ img, type }: Source): Changes =>
  !img || img.startsWith("icons/svg/") ? { img: iconPath(type) } : {};

/** The effect that shows a Condition on its token. A GM's own Condition gets a status of its own. */
export const conditionEffect = (name: string, img: string | null, status: unknown): Changes => ({
  name,
  img,
  transfer: true,
  statuses: [status || "legend-condition"],
  ...alwaysShown(),
});

export function itemArrival(source: Source): Changes {
  const changes = { ...upgrade(source), ...defaultIcon(source) };
  if (source.type !== "condition" || source.effects?.length) return changes;
  const effect = conditionEffect(
    source.name,
    (changes.img as string | undefined) ?? source.img,
    source.system.status,
  );
  return { ...changes, effects: [{ _id: foundry.utils.randomID(), ...effect }] };
}

/** A Create dialog's options, offering only the types of the games that this world plays. */
export function withOfferedTypes<Options extends { types?: readonly string[] } | undefined>(
  options: Options,
  all: readonly string[],
): Options {
  const types = (options?.types ?? all).filter((type) => type !== "base" && plays(gameOfType(type)));
  return { ...options, types };
}

/** For `_preUpdate`, which cancels on false. */
export function refuseNewer(name: string): false {
  warn(t("Refusal.newer", { name }));
  return false;
}
