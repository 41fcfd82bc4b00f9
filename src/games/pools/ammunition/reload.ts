// The command behind a weapon's round count and `api.reload`. It asks which ammunition only where there is a choice (C7).
import { nameOf } from "../../../core/actors/model.ts";
import type { ActorLike } from "../../../core/actors/rights.ts";
import { idNamed, wantedItem, type ItemLike } from "../../../core/forms/arguments.ts";
import { askUnlessSkipped } from "../../../core/forms/choose.ts";
import { field } from "../../../core/forms/common-fields.ts";
import type { Question } from "../../../core/forms/question.ts";
import { t, term } from "../../../core/foundry/language.ts";
import { warn } from "../../../core/foundry/refusal.ts";
import { findItem, type ItemOf } from "../../../core/items/model.ts";
import { describeChanges } from "../../../core/ledger/describe.ts";
import { freshSlot } from "../../../core/ledger/hand-edits.ts";
import { recordChange } from "../../../core/ledger/receipts.ts";
import { idsOf, withoutBlanks } from "../../../core/rules/common.ts";
import { mayOverspend, type ActionOptions } from "../combat/action-commands.ts";
import { actionChanges, requireAction } from "../combat/actions.ts";
import { requireWeapon } from "../combat/attack-commands.ts";
import { AMMUNITION } from "../rules/ammunition.ts";
import { ownedRunner, type Runner } from "../runner/model.ts";
import { boxesFor, loadingOf, roundsFor, type Loading } from "./loading.ts";
import { effectText } from "./words.ts";

const ACTION = "reloadWeapon";

export interface ReloadOptions extends ActionOptions {
  /** A type, by its id or name, or one of the runner's ammunition Items. By default it is what the weapon holds. */
  ammunition?: ItemLike;
}

/** The types of which the runner has rounds for this weapon. */
const typesFor = (actor: Runner, weapon: ItemOf<"weapon">): string[] => [
  ...new Set(boxesFor(actor, weapon).flatMap(({ system }) => (system.count ? system.type : []))),
];

function typeNamed(actor: Runner, given: ItemLike): string {
  const wanted = wantedItem("ammunition", actor, given);
  return (
    findItem(actor, "ammunition", wanted)?.system.type ??
    idNamed("ammunition", "Ammunition", idsOf(AMMUNITION), wanted)
  );
}

const shortText = ({ name, system: { capacity } }: ItemOf<"weapon">, loading: Loading | null): string =>
  loading && loading.loaded < capacity
    ? t("Ammo.short", { weapon: name, loaded: loading.loaded, capacity })
    : "";

/** An open dialog and a receipt's draft both read the runner and the weapon afresh. */
type Current = () => [Runner, ItemOf<"weapon">];

function typeQuestion(
  now: Current,
  loading: (type: string) => Loading | null,
): Question<{ ammunition: string }> {
  const [actor, { name }] = now();
  return {
    title: `${nameOf(actor)}: ${name}`,
    game: "pools",
    page: "ammunition",
    confirm: () => t("Button.reload"),
    fields: () => [
      field("radios", "ammunition", {
        options: typesFor(...now()).map((value) => ({
          value,
          label: `${term("Ammunition", value)} (${t("Sheet.left", { count: roundsFor(...now(), value) })})`,
          hint: effectText(value),
        })),
      }),
    ],
    preview({ ammunition }) {
      const made = loading(ammunition);
      const short = shortText(now()[1], made);
      return {
        lines: [made ? describeChanges([], made.plan).join(" · ") : t("Ammo.full", { weapon: name })],
        warnings: withoutBlanks([short && { text: short }]),
      };
    },
    check: ({ ammunition }) => void loading(ammunition),
  };
}

/** Fills a weapon again, from the runner's ammunition if they carry any. In a confrontation that takes a Major action (S7). */
export async function reload(
  who: ActorLike,
  wanted: ItemLike,
  options: ReloadOptions = {},
): Promise<boolean> {
  const actor = ownedRunner(who);
  const { id, name, system } = requireWeapon(actor, wanted);
  const slot = freshSlot("reload");
  const now: Current = () => [ownedRunner(actor), requireWeapon(ownedRunner(actor), id)];
  const loading = (type: string): Loading | null => loadingOf(...now(), type, slot);

  const stocked = system.capacity ? typesFor(...now()) : [];
  const named = options.ammunition && typeNamed(actor, options.ammunition);
  const usual = stocked.includes(system.ammunition) ? system.ammunition : (stocked[0] ?? system.ammunition);
  const isAsked = options.dialog !== false && !named && stocked.some((type) => type !== system.ammunition);
  const chosen = await askUnlessSkipped(
    typeQuestion(now, loading),
    { ammunition: named || usual },
    { dialog: isAsked },
  );
  if (!chosen || !loading(chosen.ammunition)) return false;
  const overspend = await mayOverspend(actor, ACTION, options);
  if (overspend === null) return false;

  let short = "";
  const isDone = await recordChange(actor, slot, () => {
    const [runner, weapon] = now();
    const made = loading(chosen.ammunition);
    if (!made) return null;
    requireAction(runner, ACTION, overspend);
    short = shortText(weapon, made);
    return {
      label: { key: "reloaded", name },
      changes: [...made.changes, ...actionChanges(runner, ACTION)],
      plan: made.plan,
    };
  });
  if (isDone && short && !isAsked) warn(short);
  return isDone;
}
