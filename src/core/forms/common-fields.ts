// Shorthands for describing a dialog's fields, and the fields that many dialogs share: who rolls, and who sees it.
import { nameOf } from "../actors/model.ts";
import { requireOwned } from "../actors/rights.ts";
import { actorAt } from "../foundry/documents.ts";
import { t } from "../foundry/language.ts";
import { MODES } from "../foundry/modes.ts";
import { optionsOf, type FormField, type Option } from "./fields.ts";

/** A field whose label is `LE.Field.<name>`. */
export const field = (kind: FormField["kind"], name: string, rest: Partial<FormField> = {}): FormField => ({
  kind,
  name,
  label: rest.label ?? t(`Field.${name}`),
  ...rest,
});

/** A whole number from `least` to `most`. */
export const numberField = (
  name: string,
  least: number,
  most: number,
  rest: Partial<FormField> = {},
): FormField => field("number", name, { range: [least, most], ...rest });

export const select = (name: string, options: readonly Option[], rest: Partial<FormField> = {}): FormField =>
  field("select", name, { options, ...rest });

/** Actors of one name are numbered, whatever their order here, so that they can be told apart. One deleted since the list was made is left out. */
export function actorOptions(listed: readonly Actor[], none?: string): Option[] {
  const actors = listed.filter(({ uuid }) => actorAt(uuid));
  const names = actors.map(nameOf);
  const options = actors.map((actor) => {
    const name = nameOf(actor);
    const namesakes = actors.filter((_, index) => names[index] === name).map(({ uuid }) => uuid);
    const number = namesakes.length > 1 ? ` (${namesakes.sort().indexOf(actor.uuid) + 1})` : "";
    return { value: actor.uuid, label: name + number };
  });
  return none === undefined ? options : [{ value: "", label: none }, ...options];
}

/**
 * The choice of who rolls, where several could. It refuses once the roller is deleted or is no longer this user's,
 * unless another can be chosen. `roller` is "" for someone made up.
 */
export function rollerField(roller: string, rollers: readonly Actor[] = []): FormField | false {
  const able = rollers.filter(({ uuid }) => actorAt(uuid)?.isOwner);
  if (rollers.length > 1 && able.length) return select("actor", actorOptions(able));
  if (roller) requireOwned(roller);
  return false;
}

export const modeField = (): FormField =>
  select("mode", optionsOf("Mode", MODES), { more: true, half: true });

/** In a list of opponents: someone whom the GM makes up. */
export const MADE_UP = "madeUp";

/** A warning for each opponent whom nobody online can roll for. The card will wait, so the roll is still allowed. */
export function absentees(uuids: readonly string[]): { text: string }[] {
  return uuids.filter(Boolean).flatMap((uuid) => {
    const actor = actorAt(uuid);
    const present = game.users.some(
      (user) => user.active && (user.isGM || Boolean(actor?.testUserPermission(user, "OWNER"))),
    );
    return present
      ? []
      : [{ text: t("Dialog.absent", { name: actor ? nameOf(actor) : t("Card.opponent") }) }];
  });
}
