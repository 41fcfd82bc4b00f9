// A host from its rating: from the desk and the Actors directory, and after Create Actor (X11).
import { requireGm } from "../../../../core/actors/rights.ts";
import { askUnlessSkipped, withDefaults, type Asking } from "../../../../core/forms/choose.ts";
import { field, numberField, select } from "../../../../core/forms/common-fields.ts";
import { runOrRaise } from "../../../../core/forms/errands.ts";
import { optionsOf } from "../../../../core/forms/fields.ts";
import { ask } from "../../../../core/forms/form.ts";
import type { Question } from "../../../../core/forms/question.ts";
import { showSheet } from "../../../../core/foundry/applications.ts";
import {
  actorAt,
  create,
  updateUnchecked,
  type Changes,
  type StoredData,
} from "../../../../core/foundry/documents.ts";
import { listed, signed, t } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { byId, idsOf, isIn } from "../../../../core/rules/common.ts";
import { oneOf, wholeNumber } from "../../../../core/rules/input.ts";
import { sidebarButton } from "../../../../core/sheets/sidebar.ts";
import { MATRIX_ATTRIBUTES } from "../../rules/tables.ts";
import {
  hostAttributes,
  MOST_HOST_RATING,
  respread,
  SPREAD_STEPS,
  USUAL_SPREAD,
  type HostFigures,
} from "../rules/hosts.ts";
import { IC_TYPES, statsOfIc, usualIc } from "../rules/ic.ts";
import type { MatrixAttributes } from "../rules/persona.ts";
import { isHost, USUAL_RATING, type Host } from "./model.ts";
import { icName } from "./words.ts";

/** Each attribute is given as what it has over the rating. */
interface HostChoices extends MatrixAttributes {
  name: string;
  rating: number;
  ic: string[];
  /** Players know of it, and so can pick it as a target. */
  known: boolean;
}

const figuresIn = (chosen: HostChoices): HostFigures => ({
  rating: wholeNumber("rating", chosen.rating, 1, MOST_HOST_RATING),
  spread: byId(MATRIX_ATTRIBUTES, (id) => wholeNumber(id, chosen[id], 0, SPREAD_STEPS.length - 1)),
});

/** In the table's order, which is the one in which they are launched. */
function icIn({ ic }: HostChoices): string[] {
  const wanted = ic.map((type) => oneOf("ic", type, idsOf(IC_TYPES)));
  return idsOf(IC_TYPES).filter((type) => wanted.includes(type));
}

function choicesFrom(options: Partial<HostChoices>): HostChoices {
  const { rating } = withDefaults({ rating: USUAL_RATING }, options);
  const ic: string[] = usualIc(wholeNumber("rating", rating, 1, MOST_HOST_RATING));
  let spread = USUAL_SPREAD;
  // An attribute that a macro gives takes its step from another, as in the dialog.
  for (const id of MATRIX_ATTRIBUTES)
    spread = respread({ ...spread, ...withDefaults({ [id]: spread[id] }, options) }, id);
  return { ...withDefaults({ name: "", ic, known: false }, options), rating, ...spread };
}

const questionFor = (title: string, confirm: string, isNamed = false): Question<HostChoices> => ({
  title,
  game: "pools",
  page: "hosts",
  focus: "rating",
  confirm: () => t(confirm),
  fields: () => [
    !isNamed && field("text", "name", { half: true, placeholder: t("Host.name") }),
    numberField("rating", 1, MOST_HOST_RATING, { half: true }),
    field("checkbox", "known", { label: t("Host.known"), hint: t("Host.knownHint") }),
    ...MATRIX_ATTRIBUTES.map((id) =>
      select(
        id,
        SPREAD_STEPS.map((step) => ({ value: String(step), label: `${t("Field.rating")} ${signed(step)}` })),
        { label: t(`Attribute.${id}`), half: true, more: true },
      ),
    ),
    field("checks", "ic", {
      label: t("Ic.title"),
      options: optionsOf("IcType", idsOf(IC_TYPES)),
      more: true,
    }),
  ],
  adjust(values, changed, isByHand) {
    if (changed === "rating" && !isByHand("ic")) values.ic = usualIc(values.rating);
    if (isIn(USUAL_SPREAD, changed))
      Object.assign(
        values,
        respread(
          byId(MATRIX_ATTRIBUTES, (id) => values[id]),
          changed,
        ),
      );
  },
  preview(values) {
    const figures = figuresIn(values);
    const attributes = hostAttributes(figures);
    const names = listed(icIn(values).map(icName));
    return {
      chips: MATRIX_ATTRIBUTES.map((id) => ({ text: `${t(`Attribute.${id}`)} ${attributes[id]}` })),
      lines: names ? [names, t("Ic.figures", statsOfIc(figures))] : [t("Ic.none")],
    };
  },
  check: (values) => void dataOf(values),
});

/** With Limited permission, players see a host's name, its picture and its concept, and nothing else. */
export const knownToPlayers = (isKnown: boolean): Changes => ({
  ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS[isKnown ? "LIMITED" : "NONE"] },
});

export const isKnown = (host: Actor): boolean => Number(host.ownership.default) > 0;

const dataOf = (chosen: HostChoices): Changes => ({
  system: { ...figuresIn(chosen), ic: icIn(chosen) },
  ...knownToPlayers(chosen.known),
});

/** Resolves to the host, or to null if the dialog is closed. After the dialog, its sheet opens. */
export async function addHost(options: Asking & Partial<HostChoices> = {}): Promise<Host | null> {
  requireGm();
  const chosen = await askUnlessSkipped(
    questionFor(t("Host.add"), "Host.add"),
    choicesFrom(options),
    options,
  );
  if (!chosen) return null;
  const host = await create("Actor", {
    type: "host",
    name: chosen.name.trim() || t("Host.name"),
    ...dataOf(chosen),
  });
  if (!isHost(host)) throw new Refusal("notSaved");
  if (options.dialog !== false) await showSheet(host);
  return host;
}

export const hostButtons = (): HTMLElement[] =>
  game.user.isGM ? [sidebarButton(t("Host.add"), () => runOrRaise("host", () => addHost()))] : [];

/** Its tokens are all the one host, on which hackers keep one set of books. A rating alone makes it ready. */
export const hostArrival = ({ system }: StoredData, isChosen: (path: string) => boolean): Changes => ({
  "prototypeToken.actorLink": true,
  ...(!isChosen("system.ic") && { "system.ic": usualIc(Number(system.rating)) }),
});

/** Closing the dialog leaves the usual host, which is ready too. */
export async function shapeNewHost(host: Host): Promise<void> {
  if (!game.user.isGM) return;
  const chosen = await ask(questionFor(host.name, "Modifier.save", true), choicesFrom({}));
  if (chosen && actorAt(host.uuid)) await updateUnchecked(host, dataOf(chosen));
}
