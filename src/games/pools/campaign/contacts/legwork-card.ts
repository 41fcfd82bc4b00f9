// The card of legwork: both rolls, how much is learned, and how much more can be bought (K2).
import { actsFor } from "../../../../core/actors/rights.ts";
import { facesField, someoneFields, type Someone } from "../../../../core/cards/card.ts";
import { button, type Button, type CardDraft, type CardView, type Row } from "../../../../core/cards/view.ts";
import {
  booleanField,
  groupField,
  integerField,
  listField,
  textField,
} from "../../../../core/foundry/fields.ts";
import { counted, t } from "../../../../core/foundry/language.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { asSentence, type Told } from "../../../../core/story/told.ts";
import { isTooOld } from "../../../../core/threads/verdicts.ts";
import { poolDice } from "../../dice/faces.ts";
import type { ProcedureCard } from "../../procedures/card.ts";
import { procedureFields } from "../../procedures/facts.ts";
import { leadersGlitch, rollsView, waitingLines } from "../../procedures/view.ts";
import { assistHits } from "../../rules/board.ts";
import { resolvePool } from "../../rules/dice.ts";
import { runnerOf } from "../../runner/model.ts";
import { nuyenText } from "../nuyen.ts";
import { bandOf, depthsForSale, legworkProcedure, MOST_DEPTH, type Learned } from "../rules/legwork.ts";
import { MOST_NUYEN } from "../rules/standing.ts";
import {
  buyLegwork,
  debtorOf,
  depthOf,
  payersOn,
  priceLegwork,
  purchase,
  type LegworkThread,
} from "./bargain.ts";

const legworkFacts = () => ({
  ...procedureFields(),
  contact: groupField({ id: textField(), name: textField() }),
  loyalty: integerField(),
  /** The contact's dice. */
  faces: facesField(),
  topic: textField(),
  /** Nuyen for each further point of depth; 0 until the GM names it. */
  price: integerField(0, 0, MOST_NUYEN),
  teamwork: booleanField(),
  /** The rest of the party, any of whom may pay that price. */
  team: listField(groupField(someoneFields())),
});

declare module "../../../../core/cards/card.ts" {
  interface CardFacts {
    legwork: FactsOf<typeof legworkFacts>;
  }
}

declare module "../../../../core/threads/thread.ts" {
  interface Threads {
    legwork: LegworkThread;
  }
}

/** What the contact has not told yet, and the ways to get it. */
function forSale(
  thread: LegworkThread,
  learned: Learned,
  depth: number,
): { lines: string[]; buttons: Button[] } {
  const { root } = thread;
  const { actor, contact, price } = root.facts;
  const depths = depthsForSale(learned, depth);
  if (!depths.length) return { lines: depth ? [t("Legwork.thatIsAll")] : [], buttons: [] };
  const kind = t(`Legwork.some.${bandOf(learned.knows)}`);
  const more = t("Legwork.knowsMore", {
    name: contact.name,
    count: depths.length,
    depth: learned.knows,
    kind,
  });
  if (!runnerOf(root.facts) || isTooOld(root, actor)) return { lines: [more], buttons: [] };

  const payer = price && payersOn(thread).find((one) => !isTooOld(root, one.actor));
  const offer = (to: number, { actor: by }: Someone): Button => {
    const words = { depth: to, price: nuyenText((to - depth) * price) };
    const texts = { label: t("Legwork.buy", words), short: t("Legwork.toDepth", words), price: words.price };
    return button("buy", { depth: to, price, payer: by }, texts);
  };
  return {
    lines: withoutBlanks([
      more,
      t(price ? "Legwork.eachCosts" : "Legwork.noPrice", { price: nuyenText(price) }),
      payer && payer.actor !== actor && t("Legwork.wouldPay", { name: payer.name }),
    ]),
    buttons: withoutBlanks([
      ...(payer ? depths.map((to) => offer(to, payer)) : []),
      actsFor(actor) && debtorOf(thread) && button("favour", {}, { label: t("Legwork.favour") }),
      game.user.isGM && button("price", {}, { label: t(price ? "Legwork.changePrice" : "Legwork.setPrice") }),
    ]),
  };
}

function view(thread: LegworkThread, draft: CardDraft): CardView {
  const { root, state } = thread;
  const { contact, topic, faces } = root.facts;
  const card = {
    ...rollsView(thread, draft),
    what: t("Label.legwork", { name: contact.name }),
    task: topic,
    page: "legwork",
  };
  const learned = state.outcome;
  if (!learned) {
    const meaning = withoutBlanks([t("Card.assists", { count: assistHits(state) }), ...waitingLines(thread)]);
    return { ...card, outcome: { word: t("Outcome.waiting"), tone: "open" }, meaning };
  }

  const depth = depthOf(thread);
  const band = bandOf(depth);
  const { lines, buttons } = forSale(thread, learned, depth);
  const glitch = leadersGlitch(thread);
  const { scored, hits } = resolvePool({ dice: faces });
  const theirs: Row = {
    name: contact.name,
    detail: t("Legwork.knows"),
    result: counted("Card.hits", hits),
    dice: poolDice(scored),
    folded: true,
  };
  return {
    ...card,
    outcome: {
      word: t(`Legwork.band.${band}`),
      sub: withoutBlanks([t("Legwork.depth", { depth, most: MOST_DEPTH }), glitch.word]).join(" · "),
      tone: depth ? (glitch.word ? "mixed" : "good") : "bad",
    },
    meaning: withoutBlanks([
      t(learned.knows ? `Legwork.means.${band}` : "Legwork.knowsNothing", { name: contact.name }),
      glitch.means,
      ...lines,
    ]),
    rows: [...card.rows, theirs, ...(buttons.length ? [{ buttons }] : [])],
  };
}

function tell(thread: LegworkThread): Told | null {
  const { name, contact, topic } = thread.root.facts;
  if (!thread.state.outcome) return null;
  const kind = t(`Legwork.some.${bandOf(depthOf(thread))}`);
  return {
    lead: asSentence(`${name}: ${topic || t("Legwork.title")}`),
    sentences: [t("Legwork.told", { name: contact.name, kind })],
    isNotable: true,
  };
}

export const LEGWORK_CARD: ProcedureCard<"legwork", Learned | null> = {
  schema: legworkFacts,
  parties: ({ team }) => team,
  procedure: legworkProcedure,
  view,
  tell,
  consequences: purchase,
  buttons: {
    buy: ({ message, data }) =>
      buyLegwork(message, { depth: Number(data.depth), price: Number(data.price), payer: data.payer }),
    favour: ({ message }) => buyLegwork(message, { favour: true }),
    price: ({ message }) => priceLegwork(message),
  },
};
