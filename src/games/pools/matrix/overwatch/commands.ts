// Sets the books by hand: access that is given, what no longer holds, and the GM's word on the Overwatch Score.
import { nameOf } from "../../../../core/actors/model.ts";
import { actsFor, requireGm, type ActorLike } from "../../../../core/actors/rights.ts";
import { askUnlessSkipped, type Asking } from "../../../../core/forms/choose.ts";
import { field } from "../../../../core/forms/common-fields.ts";
import { optionsOf } from "../../../../core/forms/fields.ts";
import type { Question } from "../../../../core/forms/question.ts";
import { t } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { figureIn, freshSlot } from "../../../../core/ledger/hand-edits.ts";
import { recordChange } from "../../../../core/ledger/receipts.ts";
import type { Change } from "../../../../core/ledger/rules/receipt.ts";
import { oneOf } from "../../../../core/rules/input.ts";
import { addressFor, audienceAt } from "../../../../core/threads/audience.ts";
import { ownedRunner, type Runner } from "../../runner/model.ts";
import { requireTarget, targetKey, type TargetLike } from "../actions/targets.ts";
import { ACCESS_LEVELS, erase, grant } from "../rules/books.ts";
import { accessOf, losingChanges, marksOf } from "./books.ts";
import { overwatchChanges, overwatchOf } from "./score.ts";

/** One with a `secret` name, as a key under `LE`, is for the GMs alone: a player's history does not list it. */
export const recordInBooks = (
  actor: Runner,
  changes: (now: Runner) => Change[],
  secret = "",
): Promise<boolean> =>
  recordChange(actor, freshSlot("hand"), () => {
    const made = changes(ownedRunner(actor));
    const audience = secret ? audienceAt(addressFor("blind", "")) : null;
    const label = secret ? { key: "term", term: secret } : { key: "hand" };
    return made.length ? { label, changes: made, audience } : null;
  });

/** Access is the GM's to give, or the target's own player's. */
export const mayGrant = (network: string): boolean => game.user.isGM || actsFor(network);

/** Access that is given is legal, and adds no Overwatch. With no `level`, the user picks one. */
export async function setAccess(
  who: ActorLike,
  target: TargetLike,
  options: Asking & { level?: string } = {},
): Promise<boolean> {
  const actor = ownedRunner(who);
  const { network, name } = requireTarget(targetKey(target));
  if (!mayGrant(network)) throw new Refusal("notOwner", { name });
  const question: Question<{ level: string }> = {
    title: `${nameOf(actor)}: ${name}`,
    game: "pools",
    intro: () => t("Hacking.grantIntro"),
    confirm: () => t("Hacking.grant"),
    fields: () => [
      field("radios", "level", {
        label: t("Counter.hack"),
        options: optionsOf("Access", ACCESS_LEVELS),
        segmented: true,
      }),
    ],
  };
  const values = { level: options.level ?? accessOf(actor, network) };
  const chosen = await askUnlessSkipped(question, values, { dialog: options.dialog ?? !options.level });
  if (!chosen) return false;
  const level = oneOf("level", chosen.level, ACCESS_LEVELS);
  return recordInBooks(actor, (now) => [
    ...losingChanges(now, marksOf(now, "access", network)),
    ...(level === "outsider" ? erase(marksOf(now, "inside", network)) : [grant(network, level, "granted")]),
  ]);
}

/** Strikes one line from the books, such as a backdoor whose hours are over. */
export const strikeMark = (actor: Runner, counter: string): Promise<boolean> =>
  recordInBooks(actor, (now) => erase(marksOf(now).filter((mark) => mark.counter === counter)));

/** For a GM only. At 40 or more, it converges. */
export async function setOverwatch(who: ActorLike, score: unknown): Promise<boolean> {
  requireGm();
  const figure = figureIn("overwatch", score);
  return recordInBooks(
    ownedRunner(who),
    (now) => overwatchChanges(now, figure - overwatchOf(now)),
    "Label.hand",
  );
}
