import { actorAt } from "../compat/documents.ts";
import { t, term, worded } from "../compat/language.ts";
import { helpers } from "../commands/skill-rolls.ts";
import { isCharacter } from "../data/actors.ts";
import { maySee } from "../data/audience.ts";
import { sameTask } from "../data/card-index.ts";
import type { Card } from "../data/cards.ts";
import { itemsOf } from "../data/items.ts";
import {
  followUps,
  isTakenBack,
  refusalFor,
  type CardThread,
  type ContestThread,
  type SkillThread,
} from "../data/threads.ts";
import { present } from "../dialogs/fields.ts";
import { netName, rollChips } from "../dialogs/skill-roll.ts";
import { keptDice } from "../dice/faces.ts";
import { actsFor } from "../play/rights.ts";
import { MOST_PLACES, rollLabel, setupSource } from "../play/skills/rolls.ts";
import { otherSide, SIDES, STRINGS, type Side } from "../rules/skills/contest.ts";
import { helps, scoreSkill } from "../rules/skills/roll.ts";
import { helpersOf, inputOf, scoreHelp, type SkillRoll } from "../rules/threads/skill.ts";
import { button, nameOn, toldText, type Button, type CardView, type Row } from "./view.ts";

type Helped = SkillThread | ContestThread;

/** A roll's dice, its reasons, and P4's arithmetic if there is any. */
export function rollRow(roll: SkillRoll, opposed: boolean, helped: Parameters<typeof inputOf>[1] = []): Row {
  const { kept, own, total, legendDie } = scoreSkill(inputOf(roll, helped), { opposed });
  const steps = present([
    own !== kept && t("Card.lessMajors", { by: `− ${kept - own}` }),
    total > own && t("Card.plusHelp", { by: `+ ${total - own}` }),
  ]);
  const stated = present([
    roll.goal && term("Goal", roll.goal),
    roll.aspect && term("Aspect", roll.aspect),
  ]).map((text) => ({ text }));
  return {
    detail: present([
      opposed && (roll.trick || roll.skill),
      t(roll.skilled ? "Column.skilled" : "Column.unskilled"),
    ]).join(" · "),
    dice: keptDice(roll.dice, kept),
    result: String(total),
    chips: [...rollChips(roll, opposed), ...stated],
    notes: present([
      steps.length && `${kept} ${steps.join(" ")} = ${total}`,
      legendDie && t("Die.doubleSix"),
    ]),
  };
}

/** P20: each helper of a side, and for the GM those struck out. */
function helperRows(thread: Helped, side: Side, helped: SkillRoll): Row[] {
  const { own } = scoreSkill(inputOf(helped), { opposed: thread.kind === "contest" });
  const mayStrike = game.user.isGM && !thread.closed;
  const counted = helpersOf(thread.state.helpers, side).map((help): Row => {
    const row = rollRow(help.roll, true);
    const verdict = t(helps(scoreHelp(help).own, own) ? "Card.helped" : "Card.notHelped", { result: own });
    const buttons = mayStrike ? [button("strike", { id: help.id })] : [];
    return { ...row, name: t("Card.helper", { name: help.name }), notes: [...row.notes!, verdict], buttons };
  });
  const struck = thread.replies.filter(
    (reply) =>
      reply.type === "help" && reply.facts.side === side && thread.refused.get(reply.id) === "struck",
  );
  return [
    ...counted,
    ...struck.map(({ id, facts }) => ({
      name: t("Card.helper", { name: facts.name }),
      notes: [t("Reason.struck")],
      muted: true,
      buttons: mayStrike ? [button("unstrike", { id })] : [],
    })),
  ];
}

const helpButton = (thread: Helped, side: Side, name?: string): Button[] =>
  helpers(thread, side).length
    ? [button("help", { side }, name ? { label: t("Button.helpSide", { name }) } : {})]
    : [];

function placesButton(thread: Helped): Button[] {
  const { places } = thread.root.facts;
  // Any claim will do, to learn whether the roll has closed.
  if (
    !game.user.isGM ||
    ["late", "takenBack"].includes(refusalFor(thread, { role: "help", actor: "any", side: "a" }) ?? "")
  )
    return [];
  return [
    button(
      "places",
      { places: Math.min(places, MOST_PLACES) },
      { label: t("Button.places", { count: places }) },
    ),
  ];
}

/** P6: a link to the earlier card with the same task and intent. */
function funOnce({ id, facts }: Card, told: { task: string; intent: string }): Button[] {
  const [earlier] = sameTask(facts.actor, facts.session, told).filter(
    (card) => maySee(card) && !isTakenBack(card),
  );
  return earlier && earlier.id !== id
    ? [button("showCard", { id: earlier.id }, { label: t("Card.funOnceLink") })]
    : [];
}

/** P21: adds what a Setup offers to any card that can be one. */
function withSetup(thread: CardThread, root: Card<"skill" | "trick" | "flaw">, view: CardView): CardView {
  const { setupFor } = root.facts;
  const links = [
    ...(view.links ?? []),
    ...funOnce(root, root.type === "skill" ? root.facts.roll : root.facts),
  ];
  if (!setupFor.actor) return { ...view, links };
  const [execution] = followUps(root, "execution");
  const offered = !execution && actsFor(setupFor.actor) ? [button("execution", {}, { main: true })] : [];
  return {
    ...view,
    meaning: [
      ...(view.meaning ?? []),
      t("Card.setup", { name: setupFor.name, gives: netName(setupSource(thread).by) }),
    ],
    buttons: [...offered, ...(view.buttons ?? [])],
    links: execution
      ? [...links, button("showCard", { id: execution.id }, { label: t("Card.execution") })]
      : links,
  };
}

export function skillCard(thread: SkillThread): CardView {
  const { roll } = thread.root.facts;
  const { success, extra } = thread.state.result;
  const word = success ? "success" : roll.longShot ? "majorTwist" : "twist";
  return withSetup(thread, thread.root, {
    game: "skills",
    what: present([worded(rollLabel(roll)), roll.category && term("Category", roll.category)]).join(" · "),
    told: toldText(roll),
    outcome: {
      word: t(`Outcome.${word}`),
      sub: extra ? `+ ${t(`Extra.${extra}`)}` : "",
      tone: !success ? "bad" : extra === "condition" ? "mixed" : "good",
    },
    meaning: present([
      t(`Means.${word}`),
      extra && t(`Means.${extra}`),
      !success && game.user.isGM && t("Means.funOnce"),
    ]),
    rows: [rollRow(roll, false, thread.state.helpers), ...helperRows(thread, "a", roll)],
    buttons: helpButton(thread, "a"),
    links: placesButton(thread),
    page: "table",
  });
}

export function trickCard(thread: CardThread, root: Card<"trick">): CardView {
  const outcome = { word: t("Outcome.success"), tone: "good" as const };
  const what = t("Label.trick", { name: root.facts.trick });
  return withSetup(thread, root, {
    game: "skills",
    what,
    told: toldText(root.facts),
    outcome,
    meaning: [t("Card.paidTrick")],
    page: "tricks",
  });
}

export function flawCard(thread: CardThread, root: Card<"flaw">): CardView {
  const { flaw, use } = root.facts;
  return withSetup(thread, root, {
    game: "skills",
    what: t(use === "goal" ? "Label.goal" : "Label.flaw", { name: flaw }),
    told: toldText(root.facts),
    outcome: { word: t("Outcome.twist"), tone: "bad" },
    meaning: [term("FlawUse", use), t("Means.twist")],
    page: use === "goal" ? "goal" : "flaws",
  });
}

function mayConcede(thread: ContestThread, uuid: string): boolean {
  const actor = actorAt(uuid);
  return (
    isCharacter(actor) &&
    actor.isOwner &&
    itemsOf(actor, "flaw").length > 0 &&
    !refusalFor(thread, { role: "concede", actor: uuid })
  );
}

export function contestCard(thread: ContestThread): CardView {
  const { facts } = thread.root;
  const { answer, result, concede, string, helpers: helping } = thread.state;
  const sides = { a: facts, b: answer ?? { ...facts.opponent, roll: null } };
  const names = { a: facts.name, b: nameOn(sides.b) };
  const rows = SIDES.flatMap((side): Row[] => {
    const { roll } = sides[side];
    if (!roll) return [];
    const row = rollRow(roll, true, helpersOf(helping, side));
    return [
      {
        ...row,
        name: names[side],
        notes: present([toldText(roll), ...row.notes!]),
        buttons: helpButton(thread, side, names[side]),
      },
      ...helperRows(thread, side, roll),
    ];
  });
  const card = {
    game: "skills",
    what: t("Card.against", { what: t("Label.contest"), name: names.b }),
    rows,
    page: "contests",
    links: [...placesButton(thread), ...funOnce(thread.root, facts.roll)],
  };

  if (!result) {
    const buttons = actsFor(facts.opponent.actor) ? [button("answer", {}, { main: true })] : [];
    return {
      ...card,
      outcome: { word: t("Outcome.waiting"), tone: "open" },
      meaning: [t("Card.waitingFor", { names: names.b })],
      buttons,
    };
  }
  if (!result.winner) {
    const conceding = SIDES.filter((side) => mayConcede(thread, sides[side].actor));
    const buttons = conceding.map((side) =>
      button(
        "concede",
        { actor: sides[side].actor },
        { label: t("Button.concedeAs", { name: names[side] }) },
      ),
    );
    return {
      ...card,
      outcome: { word: t("Outcome.tie"), tone: "mixed" },
      meaning: [t("Means.tie")],
      buttons,
    };
  }
  const loser = otherSide(result.winner);
  const owed = thread.awaits.length > 0;
  const choosing = owed && actsFor(sides[loser].actor);
  const strings = STRINGS.map((id): Row => ({
    choice: button("string", { string: id }, { label: t(`String.${id}`) }),
    notes: [t(`StringMeans.${id}`)],
  }));
  return {
    ...card,
    outcome: {
      word: t("Card.wins", { name: names[result.winner] }),
      sub: t(`Outcome.${result.victory}`),
      tone: result.victory === "total" ? "good" : "mixed",
    },
    meaning: present([
      concede && t("Card.conceded", { name: concede.name, flaw: concede.choice }),
      string
        ? `${term("String", string.choice)}: ${term("StringMeans", string.choice)}`
        : t(owed ? "Means.partial" : "Means.total", { name: names[loser] }),
    ]),
    rows: choosing ? [...rows, ...strings] : rows,
  };
}
