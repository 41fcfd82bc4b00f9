// The card of an IC's attack. All that a hit does is written on the intruder, so their player can apply it alone (X12).
import type { Facts } from "../../../../core/cards/card.ts";
import { nameOn, type Row } from "../../../../core/cards/view.ts";
import { integerField, textField } from "../../../../core/foundry/fields.ts";
import { counted, signed, t, term } from "../../../../core/foundry/language.ts";
import type { ApplyChoices } from "../../../../core/ledger/consequence.ts";
import { slotOf } from "../../../../core/ledger/rules/receipt.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { mayInspect } from "../../../../core/threads/audience.ts";
import { damageText } from "../../combat/facts.ts";
import { SURVIVAL_BUTTONS, type Harming } from "../../combat/harm.ts";
import type { ProcedureCard } from "../../procedures/card.ts";
import { procedureFields, type PoolThread } from "../../procedures/facts.ts";
import { opponentsView } from "../../procedures/opponents.ts";
import { leadersGlitch, waitingLines } from "../../procedures/view.ts";
import { isHit } from "../../rules/attack-procedure.ts";
import type { Opponent } from "../../rules/procedure.ts";
import { edgeEarnedBy } from "../../rules/weapons.ts";
import { forRunner, type Runner } from "../../runner/model.ts";
import { fullDefenseButton } from "../actions/card.ts";
import { matrixAction } from "../actions/commands.ts";
import { alertChanges, hostAround } from "../overwatch/books.ts";
import { exposureField, matrixHarm } from "../persona/harm.ts";
import { mark } from "../rules/books.ts";
import { icProcedure, type IcOutcome } from "../rules/ic-attack.ts";
import { icRow } from "../rules/ic.ts";
import { hitText, icName, resistedText } from "./words.ts";

const icFacts = () => ({
  ...procedureFields(),
  type: textField(),
  /** The uuid of its host, or "". */
  host: textField(),
  hostRating: integerField(),
  rating: integerField(),
  exposure: exposureField(),
});

type IcThread = PoolThread<"icAttack", IcOutcome>;

declare module "../../../../core/cards/card.ts" {
  interface CardFacts {
    icAttack: FactsOf<typeof icFacts>;
  }
}

declare module "../../../../core/threads/thread.ts" {
  interface Threads {
    icAttack: IcThread;
  }
}

/** What a hit comes to: its damage as dealt, and then as it is left. */
function effectsOf({ type }: Facts<"icAttack">, { netHits, dealt, suffered }: IcOutcome): string[] {
  if (!dealt) return [];
  const { lowers, does } = icRow(type);
  const boxes = suffered?.boxes ?? dealt.matrix;
  const felt = suffered?.biofeedback.boxes ?? (dealt.biofeedback ? dealt.feedback : 0);
  return withoutBlanks([
    boxes && t("Ic.matrixDamage", { count: boxes }),
    felt && damageText(felt, dealt.biofeedback === "stun"),
    lowers && netHits && `${term("Attribute", lowers)} ${signed(-netHits)}`,
    does && term("IcDone", does),
  ]);
}

function verdictOn(facts: Facts<"icAttack">, outcome: IcOutcome): Pick<Row, "result" | "tone"> {
  if (outcome.netHits === null) return { result: t("Card.toDefend"), tone: "open" };
  if (!outcome.dealt) return { result: t("Card.missed"), tone: "bad" };
  const effects = effectsOf(facts, outcome).join(" · ");
  if (!outcome.suffered) return { result: t("Ic.toResist", { damage: effects }), tone: "open" };
  return effects ? { result: effects, tone: "good" } : { result: t("Healing.noEffect"), tone: "mixed" };
}

function targetRow({ root: { facts }, state: { outcome }, gone }: IcThread, target: Opponent): Row {
  const { netHits, suffered } = outcome;
  const name = nameOn(target);
  if (gone.includes(target.actor)) return { name, result: t("Card.deleted"), tone: "open" };
  const edge = netHits === null && edgeEarnedBy("defender", facts, target.defenseRating);
  const shown = (actor: string, rating: number): number | string => (mayInspect(actor) ? rating : "?");
  return {
    name,
    detail: netHits === null ? resistedText(facts.type) : "",
    ...verdictOn(facts, outcome),
    buttons: netHits === null ? fullDefenseButton(target) : [],
    workings: withoutBlanks([
      t("Card.ratings", {
        attack: shown(facts.actor, facts.rating),
        defense: shown(target.actor, target.defenseRating),
      }),
      suffered &&
        t("Ic.before", { damage: effectsOf(facts, { ...outcome, suffered: null }).join(" · ") || "–" }),
    ]),
    notes: withoutBlanks([edge && t("Card.edgePending", { name, count: edge })]),
  };
}

function hitOn(
  actor: Runner,
  facts: IcThread["root"]["facts"],
  outcome: IcOutcome,
  choices: ApplyChoices,
): Harming {
  const { netHits, suffered } = outcome;
  if (!isHit(netHits) || !suffered) return { changes: [] };
  const { lowers, does } = icRow(facts.type);
  const owner = facts.host || facts.actor;
  // Nothing would give the attribute back to one who has left since.
  const isThere = !facts.host || hostAround(actor) === facts.host;
  const hit = {
    ...suffered,
    lowers: lowers && isThere ? { attribute: lowers, by: netHits } : undefined,
    lockedBy: does === "linkLock" ? owner : undefined,
    crashes: does === "crash",
    reboots: does === "reboot",
  };
  const noted =
    does === "spot" ? alertChanges(actor, owner) : does === "track" ? [mark("located", owner)] : [];
  return matrixHarm(actor, hit, choices, noted);
}

export const IC_CARD: ProcedureCard<"icAttack", IcOutcome> = {
  schema: icFacts,
  procedure: icProcedure,
  view(thread, draft) {
    const { type, hostRating, opponents } = thread.root.facts;
    const { outcome, hits } = thread.state;
    const { netHits, dealt } = outcome;
    const { lowers, does } = icRow(type);
    const glitch = leadersGlitch(thread);
    return {
      ...opponentsView(thread, draft, (target) => targetRow(thread, target)),
      what: `${t("Ic.strike")} → ${opponents.map(nameOn).join()}`,
      outcome:
        netHits === null
          ? { word: counted("Card.hits", hits), sub: glitch.word, tone: "open" }
          : {
              word: t(dealt ? "Outcome.hit" : "Outcome.miss"),
              sub: withoutBlanks([dealt && counted("Card.netHits", netHits), glitch.word]).join(" · "),
              tone: dealt ? "good" : "bad",
            },
      meaning: withoutBlanks([
        netHits === null && `${t("Ic.onHit")} ${hitText(type, hostRating)}`,
        dealt?.feedback && !dealt.biofeedback && t("Ic.notFelt"),
        dealt && lowers && netHits && t("IcMeans.lowers"),
        dealt && does && term("IcMeans", does),
        glitch.means,
        ...waitingLines({ ...thread, awaits: [] }),
      ]),
      page: "ic",
    };
  },
  consequences: ({ root: { id, facts }, state: { outcome }, counted: closes }, choices) =>
    facts.opponents.flatMap((target) =>
      forRunner(target, slotOf(id, "apply"), { key: "attack", name: icName(facts.type) }, (actor) => ({
        ...hitOn(actor, facts, outcome, choices),
        closes,
      })),
    ),
  buttons: {
    ...SURVIVAL_BUTTONS,
    nextAction: ({ data: { action = "", by }, dialog }) => matrixAction(by, action, { dialog }),
  },
};
