// The command by which the GM has the unaware roll against surprise (C6).
import { hasBody } from "../../../core/actors/at-hand.ts";
import { nameOf } from "../../../core/actors/model.ts";
import { requireActor, requireGm } from "../../../core/actors/rights.ts";
import { combatantOf, isSecret } from "../../../core/encounters/confrontation.ts";
import {
  actorsOrParty,
  askUnlessSkipped,
  modeOf,
  uuidsOf,
  type Asking,
  type Posted,
  type Several,
} from "../../../core/forms/choose.ts";
import { actorOptions, field } from "../../../core/forms/common-fields.ts";
import { byLabel } from "../../../core/forms/fields.ts";
import { t } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { oneOf } from "../../../core/rules/input.ts";
import { addressFor } from "../../../core/threads/audience.ts";
import { asRunner, isRunner } from "../runner/model.ts";
import { statusMoment } from "../statuses/changes.ts";
import type { Moment } from "../../../core/ledger/rules/receipt.ts";
import { postHazards } from "./post.ts";

/** Surprise costs a round of an encounter, so all must be in the same one, started or not. */
function requireRound(uuids: readonly string[]): Moment {
  const actors = uuids.map((uuid) => asRunner(requireActor(uuid)));
  if (!actors[0]) throw new Refusal("nobody");
  const at = statusMoment(actors[0]);
  const outsider = actors.find((actor) => !at || statusMoment(actor)?.encounter !== at.encounter);
  if (outsider || !at) throw new Refusal("notInTracker", { name: nameOf(outsider ?? actors[0]) });
  return at;
}

const SIDES = ["party", "opposition"] as const;

export interface SurpriseOptions extends Asking {
  /** Everyone on this side of the encounter is ambushed, in place of those who are named. */
  side?: string;
}

/** With nobody named, the dialog lists the encounter's combatants. */
export async function rollSurprise(who?: Several, options: SurpriseOptions = {}): Posted {
  requireGm();
  const side = options.side == null ? "" : oneOf("side", options.side, SIDES);
  const named = who ? actorsOrParty(who) : [];
  const combatants =
    game.combat?.turns
      .map(({ actor }) => actor)
      .filter(isRunner)
      .filter(hasBody) ?? [];
  const listed = [...new Set([...named, ...combatants])];
  if (!listed.length) throw new Refusal("emptyTracker");
  const sides = (isPlayers: boolean): string[] =>
    uuidsOf(listed.filter(({ hasPlayerOwner }) => hasPlayerOwner === isPlayers));
  const chosen = await askUnlessSkipped(
    {
      title: t("Role.surprise"),
      game: "pools",
      page: "surprise",
      confirm: () => t("Hazard.ask"),
      fields: () => [
        field("radios", "side", {
          segmented: true,
          options: SIDES.map((value) => ({ value, label: t(`Hazard.${value}`) })),
        }),
        field("checks", "unaware", { options: byLabel(actorOptions(listed)) }),
      ],
      adjust(values, changed) {
        if (changed === "side") values.unaware = sides(values.side === "party");
        else values.side = "";
      },
      check: ({ unaware }) => void requireRound(unaware),
    },
    { side, unaware: side ? sides(side === "party") : uuidsOf(named) },
    options,
  );
  if (!chosen) return null;
  const at = requireRound(chosen.unaware);
  const isHidden = chosen.unaware.some((uuid) => isSecret(combatantOf(requireActor(uuid))));
  const hazards = chosen.unaware.map((actor) => ({ actor, id: "surprise", level: 0, stun: false }));
  const address = addressFor(isHidden ? "gm" : modeOf(options), "", chosen.unaware);
  return postHazards(hazards, { ...at, round: at.round - 1 }, address);
}
