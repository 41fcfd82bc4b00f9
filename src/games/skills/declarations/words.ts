// A declaration in words, for its card, its dialog, the list and the chronicle.
import { t } from "../../../core/foundry/language.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import type { Declaration } from "./model.ts";

export const declarationText = ({ person, text }: Declaration): string =>
  withoutBlanks([person, text]).join(": ");

/** Who established it, how, and when. */
export const declarationSource = ({ by, skill, session }: Declaration): string =>
  withoutBlanks([by, skill, t("Card.session", { number: session })]).join(" · ");
