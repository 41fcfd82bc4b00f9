// The dialog in which a GM awards something to some of the party. Each game says what.
import {
  actorsOrParty,
  askUnlessSkipped,
  uuidsOf,
  withDefaults,
  type Asking,
  type Several,
} from "../forms/choose.ts";
import { actorOptions, field, numberField } from "../forms/common-fields.ts";
import type { Option } from "../forms/fields.ts";
import type { Question } from "../forms/question.ts";
import { Refusal } from "../foundry/refusal.ts";
import { party } from "./at-hand.ts";
import { requireGm } from "./rights.ts";

export interface AwardOptions extends Asking {
  amount?: number;
  /** One of the award's `reasons`. */
  reason?: string;
  note?: string;
}

interface Award {
  game: string;
  title: string;
  page: string;
  /** The largest amount. */
  most: number;
  reasons?: Option[];
}

export async function chooseAward(
  { game: played, title, page, most, reasons }: Award,
  who: Several,
  options: AwardOptions,
): Promise<{ actors: string[]; amount: number; reason: string; note: string } | null> {
  requireGm();
  const given = actorsOrParty(who, played);
  const values = {
    ...withDefaults({ amount: 1, reason: reasons?.[0]?.value ?? "", note: "" }, options),
    actors: uuidsOf(given),
  };
  const question: Question<typeof values> = {
    title,
    game: played,
    page,
    confirm: () => title,
    fields: () => [
      field("checks", "actors", { options: actorOptions([...new Set([...given, ...party(played)])]) }),
      reasons && field("radios", "reason", { options: reasons, segmented: true }),
      numberField("amount", 1, most, { half: true }),
      field("text", "note", { half: true }),
    ],
    check({ actors }) {
      if (!actors.length) throw new Refusal("nobody");
    },
  };
  return askUnlessSkipped(question, values, options);
}
