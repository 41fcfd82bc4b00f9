// Works out what a Matrix action's choices come to, for the tab's list, the dialog's preview and the roll alike.
import type { Facts } from "../../../../core/cards/card.ts";
import { t } from "../../../../core/foundry/language.ts";
import { itemsOf } from "../../../../core/items/model.ts";
import type { Change } from "../../../../core/ledger/rules/receipt.ts";
import { termLine, type Modifier } from "../../../../core/modifiers/rules/gather.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { wholeNumber } from "../../../../core/rules/input.ts";
import { MOST_DEPTH } from "../../campaign/rules/legwork.ts";
import { actionCost } from "../../combat/actions.ts";
import { MATRIX_FACTS } from "../../rules/edge.ts";
import { IGNORES_NOISE } from "../../rules/modifiers.ts";
import { edgeEarnedBy } from "../../rules/weapons.ts";
import type { Runner } from "../../runner/model.ts";
import type { TestContext } from "../../tests/prepare.ts";
import { accessOf, isLicensed, marksOf } from "../overwatch/books.ts";
import { exposureOf } from "../persona/harm.ts";
import { anyPersona } from "../persona/require.ts";
import { comparesRatings, freeEdgeFrom, programRule, ratingMet } from "../rules/action-programs.ts";
import { HACKING, linkedPenalty } from "../rules/actions.ts";
import { backdoorIn } from "../rules/books.ts";
import { actionRule, fileOf, programOf, programsFor, targetsOf, type ActionForm } from "./choices.ts";
import { defenseOf } from "./defense.ts";
import { storedTarget } from "./facts.ts";
import { targetAt, type Target } from "./targets.ts";

/** Finding is a Minor with a deck, a cyberjack or Resonance (X8). */
export const findsQuickly = (actor: Runner): boolean =>
  actor.system.persona?.kind !== "device" ||
  itemsOf(actor, "device").some(
    ({ system }) => system.active && ["cyberdeck", "cyberjack"].includes(system.kind),
  );

/** Which of the round's actions it takes. */
export const actionTaken = (actor: Runner, { action, onlyFind }: ActionForm): string =>
  action === "matrixPerception" && onlyFind && findsQuickly(actor) ? "findIcon" : "matrixAction";

/** An Emergency Boost raises the attribute that the action leans on, or else Attack (ruling). */
function leaningOf(actor: Runner, { action, boost }: ActionForm): { attack: number; sleaze: number } {
  const { attack, sleaze } = anyPersona(actor).attributes;
  const leaning = { attack, sleaze };
  if (boost === "emergencyBoost") leaning[actionRule(action).linked ?? "attack"] += 1;
  return leaning;
}

const usedPrograms = (actor: Runner, form: ActionForm) =>
  programsFor(actor, form).filter((id) => form.programs.includes(id));

/** What the pool has, whatever its target. */
export function poolContext(actor: Runner, form: ActionForm): TestContext {
  const rule = actionRule(form.action);
  const programs = usedPrograms(actor, form);
  const lines = programs.flatMap((id): Modifier[] => [
    termLine("dice", `Program.${id}`, programRule(id).dice ?? 0),
    termLine("wildReplaces", `Program.${id}`, programRule(id).wild ?? 0),
  ]);
  const penalty = linkedPenalty(rule, leaningOf(actor, form));
  const network = form.action === "backdoorEntry" && targetAt(form.target)?.network;
  const probed = network ? backdoorIn(actor.system.folded.tally, network)?.netHits : 0;
  return {
    domains: ["matrix"],
    facts: withoutBlanks([
      MATRIX_FACTS.any,
      rule.isIllegal && MATRIX_FACTS.illegal,
      comparesRatings(rule) && MATRIX_FACTS.rated,
      form.boost === "signalScream" && IGNORES_NOISE,
    ]),
    modifiers: [
      termLine("dice", `Hacking.Linked.${rule.linked}`, -penalty),
      termLine("dice", "Hacking.backdoor", probed ?? 0),
      ...lines,
    ].filter(({ value }) => value),
    targets: rule.threshold ? ["threshold"] : [],
    freeEdge: freeEdgeFrom(programs),
  };
}

function thresholdOf({ action, knowsHash, depth }: ActionForm): number | null {
  if (action === "matrixSearch") return wholeNumber("depth", depth, 1, MOST_DEPTH);
  return action === "hashCheck" && knowsHash ? HACKING.knownHash : (actionRule(action).threshold ?? null);
}

export interface PreparedAction {
  context: TestContext;
  facts: Omit<Facts<"matrixAction">, "roll" | "answers" | "score">;
  targets: Target[];
  /** The dice of a file's encryption or bomb, where that is the opponent. */
  fileDice: number | null;
}

export function prepareAction(actor: Runner, form: ActionForm): PreparedAction {
  const { action } = form;
  const rule = actionRule(action);
  const targets = targetsOf(actor, form);
  const [first] = targets;
  const programs = [...usedPrograms(actor, form), ...(targets.length > 1 ? ["fork"] : [])];
  const isOutsider = ({ network }: Target): boolean => accessOf(actor, network) === "outsider";
  const toAdmin = action === "bruteForce" && form.toAdmin && targets.some(isOutsider);
  const file = first && rule.aim === "file" ? fileOf(actor, first, form) : undefined;
  const subject = file ?? (first && action === "crashProgram" ? programOf(first, form) : undefined);
  const none = { rating: 0, id: "" };
  const opposing = file && rule.fileRating && file[rule.fileRating];

  const defenders = (rule.against ? targets : []).map(({ actor: other, name, rating }) => ({
    actor: other?.uuid ?? "",
    name,
    defenseRating: ratingMet(other?.system.persona?.defenseRating ?? 2 * rating, programs, toAdmin),
  }));
  const rating = comparesRatings(rule)
    ? anyPersona(actor).attackRating + Number(form.boost === "emergencyBoost")
    : null;
  // Against two targets, the better Defense Rating is the one to beat.
  const best = Math.max(...defenders.map(({ defenseRating }) => defenseRating));
  const edge = rating === null ? 0 : edgeEarnedBy("attacker", { rating }, best);
  const gained: Change[] = edge ? [{ kind: "gainEdge", by: edge }] : [];
  const attended = targets.find(({ isAttended }) => isAttended);
  const { attribute = "", second = "" } = attended && rule.against ? defenseOf(attended, rule.against) : {};

  return {
    targets,
    fileDice: opposing ? opposing.rating * HACKING.fileDice : null,
    context: {
      ...poolContext(actor, form),
      changes: [...actionCost(actor, actionTaken(actor, form)), ...gained],
      opposed: defenders.length > 0 || !!opposing,
    },
    facts: {
      action,
      opponents: opposing
        ? [{ actor: "", name: t(`Hacking.${rule.fileRating}`), defenseRating: 0 }]
        : defenders,
      targets: targets.map((target) => ({
        ...exposureOf(target.actor),
        ...storedTarget(target),
        hasMonitor: target.actor?.system.persona?.kind !== "host",
        level: toAdmin || !isOutsider(target) ? "admin" : "user",
      })),
      defense: { attribute, second },
      threshold: thresholdOf(form),
      attack: leaningOf(actor, form).attack,
      rating,
      programs,
      isLicensed: isLicensed(actor),
      toAdmin,
      onlyFind: action === "matrixPerception" && form.onlyFind,
      subject: { id: subject?.id ?? "", name: subject?.name ?? "" },
      backdoor:
        (action === "backdoorEntry" && marksOf(actor, "backdoor", first?.network).at(-1)?.counter) || "",
      encryption: file?.encryption ?? none,
      // A bomb that is set beside another does not open the file.
      bomb: (action !== "setDataBomb" && file?.bomb) || none,
      exposure: exposureOf(actor),
    },
  };
}
